//! The figures and small pieces of a skirmish are sound, fit their bases, and can be told apart.

#[expect(dead_code, reason = "the list of elements is for other tests")]
mod sound;

use glam::{Vec2, Vec3, vec2};
use gunbai_models::{Counter, Model, VARIANTS, bag, counter, element, fallen, livery, sword_die, token};
use gunbai_rules::stored::honour::{Arms, Warrior};
use gunbai_rules::stored::{Clan, Season};
use gunbai_rules::view::Figure;
use sound::bounds;

fn warriors() -> Vec<Warrior> {
    let depleted =
        [Arms::Spear, Arms::Bow, Arms::Musket].into_iter().flat_map(|arms| [1, 2].map(|men| Warrior::Group(arms, men)));
    Warrior::WORDS.into_iter().map(|(_, it)| it).chain(depleted).chain([Warrior::Spy]).collect()
}

fn sculpt(warrior: Warrior, clan: Clan, variant: u8) -> Model {
    element(Figure::Skirmish(warrior), clan, warrior.is_hero(), warrior.diameter() as f32, variant, Season::Summer)
}

/// How far from a point of the table it spreads, below a height.
fn spread(model: &Model, middle: Vec2, below: f32) -> f32 {
    model.positions.iter().filter(|at| at[1] < below).map(|&[x, _, z]| vec2(x, z).distance(middle)).fold(0.0, f32::max)
}

#[test]
fn every_warrior_stands_within_a_round_base_of_his_own_diameter() {
    for (warrior, variant) in warriors().into_iter().flat_map(|it| (0..VARIANTS).map(move |variant| (it, variant))) {
        let (model, radius) =
            (sculpt(warrior, Clan::ALL[usize::from(variant)], variant), warrior.diameter() as f32 / 2.0);
        assert!(bounds(&model).0.y >= 0.0, "{warrior:?} sinks through the table");
        let feet = spread(&model, Vec2::Y * radius, 0.12);
        assert!((radius - 0.01..=radius).contains(&feet), "{warrior:?} {variant} spreads {feet}");
        assert!(model.indices.len() / 3 < 6000, "{warrior:?}: {}", model.indices.len() / 3);
    }
}

#[test]
fn no_two_warriors_are_alike() {
    let all: Vec<_> = warriors().into_iter().map(|it| (it, sculpt(it, Clan::Oda, 0))).collect();
    for (nth, (warrior, model)) in all.iter().enumerate() {
        all[..nth]
            .iter()
            .for_each(|(other, its)| assert!(model.positions != its.positions, "{warrior:?} is {other:?}"));
    }
}

#[test]
fn a_group_shows_the_men_that_it_has_left() {
    for arms in [Arms::Spear, Arms::Bow, Arms::Musket] {
        let aloft = |men| {
            sculpt(Warrior::Group(arms, men), Clan::Oda, 1).positions.iter().filter(|at| at[1] > 0.2).count() as f32
        };
        assert_eq!([2, 3].map(|men| (aloft(men) / aloft(1)).round()), [2.0, 3.0], "{arms:?}");
    }
}

#[test]
fn rank_shows_in_height() {
    let samurai = |hero| Warrior::Samurai { hero, mounted: false, bow: false };
    let ranks = [Warrior::Spy, samurai(false), samurai(true), Warrior::BannerBearer];
    let heights = ranks.map(|it| bounds(&sculpt(it, Clan::Oda, 0)).1.y);
    assert!((0.62..0.75).contains(&heights[0]) && heights.is_sorted_by(|low, high| low + 0.05 < *high), "{heights:?}");
}

#[test]
fn a_rim_is_the_colour_of_its_side() {
    for clan in [Clan::Takeda, Clan::Uesugi] {
        let model = sculpt(Warrior::Musician, clan, 0);
        let rim =
            model.positions.iter().zip(&model.colours).filter(|([x, y, z], _)| *y < 0.05 && x.hypot(z - 0.25) > 0.22);
        let paint: Vec3 = rim.map(|(_, colour)| Vec3::from_slice(colour)).sum();
        assert_eq!(paint.max_position(), Vec3::from(livery(clan).field.map(f32::from)).max_position(), "{clan:?}");
    }
}

#[test]
fn the_fallen_lie_low_where_they_stood_and_a_token_is_about_the_origin() {
    for warrior in warriors() {
        let (figure, radius) = (Figure::Skirmish(warrior), warrior.diameter() as f32 / 2.0);
        let slain = fallen(figure, Clan::Mori, 1);
        let (min, max) = bounds(&slain);
        assert!(
            min.y >= 0.0 && max.y < 0.12 && spread(&slain, Vec2::Y * radius, 1.0) < 0.52,
            "{warrior:?}: {min} to {max}"
        );
        let token = token(figure, Clan::Mori, Season::Winter);
        assert!(bounds(&token).0.y >= 0.0 && spread(&token, Vec2::ZERO, 0.05) < radius * 0.7, "{warrior:?}");
    }
}

#[test]
fn a_sword_die_has_a_cross_two_blanks_two_single_swords_and_a_pair() {
    let die = sword_die(Clan::Takeda);
    assert!(bounds(&die).1.abs_diff_eq(Vec3::splat(0.5), 0.01));
    let ink = |out: Vec3| die.positions.iter().filter(|&&at| out.dot(at.into()) > 0.501).count();
    let (sword, two_bars) = (ink(Vec3::Z), 8);
    assert!(sword > two_bars);
    assert_eq!([Vec3::Y, Vec3::X, Vec3::NEG_X, Vec3::NEG_Z, Vec3::NEG_Y].map(ink), [two_bars, 0, 0, sword, 2 * sword]);
}

#[test]
fn counters_are_small_and_all_different_and_the_bag_stands_on_the_table() {
    let all = Counter::ALL.map(counter);
    for (nth, model) in all.iter().enumerate() {
        let (min, max) = bounds(model);
        assert!(
            min.y.abs() < 0.005 && (0.17..0.23).contains(&(max.x - min.x)),
            "{:?}: {min} to {max}",
            Counter::ALL[nth]
        );
        assert!(!all[..nth].contains(model));
    }
    let (min, max) = bounds(&bag());
    assert!(min.y == 0.0 && (1.1..1.3).contains(&max.y), "{min} to {max}");
}
