//! The Dark Age figures are sound, cost no more than the Japanese, and can be told apart.

mod sound;

use glam::{Vec3, vec3};
use gunbai_models::{Model, PropKind, VARIANTS, element, fallen, livery, prop};
use gunbai_rules::stored::{Clan, Season};
use gunbai_rules::view::DarkAge::{self, *};
use gunbai_rules::view::{Figure, Missile, Rank};
use sound::{FIGURES, bounds};

/// What a general's standard may add.
const STANDARD: usize = 250;
const RANKS: [Rank; 3] = [Rank::Ordinary, Rank::Noble, Rank::Companions];
const RANKED: [fn(Rank) -> DarkAge; 3] = [Shieldwall, Warriors, Riders];

fn units() -> impl Iterator<Item = DarkAge> {
    let skirmishers = [Missile::Bow, Missile::Javelin].map(|it| [FootSkirmishers(it), MountedSkirmishers(it)]);
    let ranked = RANKED.into_iter().flat_map(|unit| RANKS.map(unit));
    ranked.chain(skirmishers.concat()).chain([Chariots, Cataphracts, Bows, Monks])
}

fn kits() -> impl Iterator<Item = (Clan, u8)> {
    Clan::PEOPLES.into_iter().flat_map(|people| (0..VARIANTS).map(move |variant| (people, variant)))
}

fn model(unit: DarkAge, people: Clan, general: bool) -> Model {
    element(Figure::DarkAge(unit), people, general, 0.75, 0, Season::Summer)
}

fn corners(model: &Model, triangle: &[u32]) -> [Vec3; 3] {
    [0, 1, 2].map(|nth| model.positions[triangle[nth] as usize].into())
}

/// That of the dearest Japanese horse or foot.
fn budget(unit: DarkAge) -> usize {
    let alike = |figure: Figure| figure != Figure::Tent && figure.is_mounted() == Figure::DarkAge(unit).is_mounted();
    let troops = FIGURES.into_iter().filter(|it| alike(it.0)).map(|it| it.2).fold(0, usize::max);
    troops + if unit.troops() == "Companions" { STANDARD } else { 0 }
}

#[test]
fn every_unit_stands_on_a_base_of_any_depth_within_budget() {
    let mut faults = Vec::new();
    for unit in units() {
        // Each depth meets each variant, since four and three have no common factor.
        for ((people, variant), depth) in kits().zip([0.4, 0.5, 0.75, 1.0].into_iter().cycle()) {
            let model = element(Figure::DarkAge(unit), people, false, depth, variant, Season::Summer);
            let is_off = |&&[x, y, z]: &&[f32; 3]| y < 0.06 && !(x.abs() <= 0.5 && (0.0..=depth).contains(&z));
            let (triangles, stray) = (model.indices.len() / 3, model.positions.iter().find(is_off));
            if triangles > budget(unit) || stray.is_some() || bounds(&model).0.y < 0.0 {
                faults.push(format!("{unit:?} {people:?} {variant} at {depth}: {triangles} triangles, {stray:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn nobles_show_above_the_ordinary_and_companions_above_nobles() {
    for unit in RANKED {
        let heights = RANKS.map(|rank| bounds(&model(unit(rank), Clan::Britons, false)).1.y);
        assert!(heights.is_sorted_by(|low, high| low + 0.15 < *high), "{:?}: {heights:?}", unit(Rank::Noble));
    }
}

#[test]
fn a_general_has_one_standard_whatever_he_leads() {
    for unit in units() {
        let [troops, general] = [false, true].map(|it| model(unit, Clan::Welsh, it));
        assert!(bounds(&general).1.y > 1.7 && (general.indices.len() - troops.indices.len()) / 3 <= STANDARD);
        assert_eq!(troops == general, unit.troops() == "Companions", "{unit:?}");
    }
}

#[test]
fn a_shieldwall_has_no_gap_and_warriors_have_many() {
    let gaps = |unit| {
        let model = model(unit, Clan::Saxons, false);
        let triangles: Vec<_> = model.indices.chunks(3).map(|it| corners(&model, it)).collect();
        let is_covered = |at: Vec3| {
            let hides =
                |[a, b, c]: &[Vec3; 3]| [(a, b), (b, c), (c, a)].iter().all(|&(p, q)| (q - p).cross(at - p).z < 0.0);
            triangles.iter().any(hides)
        };
        (-44..=44).filter(|&x| !is_covered(vec3(x as f32 / 100.0, 0.22, 0.0))).count()
    };
    assert_eq!(RANKS.map(|rank| gaps(Shieldwall(rank))), [0; 3]);
    assert!(gaps(Warriors(Rank::Ordinary)) > 10);
}

#[test]
fn every_unit_shows_its_sides_colour_on_its_men_as_well_as_its_base() {
    let blue = |unit, people: Clan| -> f32 {
        let model = model(unit, people, false);
        let is_blue = |nth: u32| model.colours[nth as usize][2] > 2.0 * model.colours[nth as usize][0];
        let painted = model.indices.chunks(3).filter(|it| is_blue(it[0])).map(|it| corners(&model, it));
        painted.filter(|[a, ..]| a.y > 0.15).map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum()
    };
    for unit in units() {
        // In square base widths, of which one is about 2,500 pixels.
        let [picts, romans] = [Clan::Picts, Clan::Romans].map(|people| blue(unit, people));
        assert!(picts > 0.1 && romans < 0.01, "{unit:?}: {picts} and {romans}");
    }
}

#[test]
fn the_fallen_lie_flat_by_a_shield_of_their_colour() {
    for (unit, (people, variant)) in units().flat_map(|unit| kits().map(move |kit| (unit, kit))) {
        let figure = Figure::DarkAge(unit);
        let (model, depth) = (fallen(figure, people, variant), if figure.is_mounted() { 0.75 } else { 0.4 });
        let ((min, max), triangles) = (bounds(&model), model.indices.len() / 3);
        let fits = min.cmpge(vec3(-0.5, -0.01, 0.0)).all() && max.cmple(vec3(0.5, 0.12, depth)).all();
        assert!(fits && triangles < 500, "{unit:?} {people:?} {variant}: {triangles}, from {min} to {max}");
        let device = Vec3::from(livery(people).mon.map(|byte| (f32::from(byte) / 255.0).powf(2.2)));
        assert!(model.colours.iter().any(|it| Vec3::from_slice(it).distance(device) < 0.02), "{unit:?} {people:?}");
    }
}

#[test]
fn scenery_is_sound_and_cheap_and_its_trees_are_bare_in_winter() {
    use PropKind::*;
    let triangles = |kind, season| {
        let model = prop(kind, season);
        assert!(bounds(&model).0.y < 0.0, "{kind:?} would float on a slope");
        model.indices.len() / 3
    };
    for kind in [Roundhouse(0), MeadHall, Hayrick, StandingStones, StoneCross] {
        assert!(triangles(kind, Season::Winter) < 450, "{kind:?}");
    }
    for tree in [Oak(0), Ash(1), Birch(2)] {
        let (leafy, bare) = (triangles(tree, Season::Summer), triangles(tree, Season::Winter));
        assert!(leafy < 320 && bare < leafy * 2 / 3, "{tree:?}: {leafy} and {bare}");
    }
}
