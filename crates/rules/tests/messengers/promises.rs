//! What holds in any game: a preview's order is legal, nothing typed or loaded panics, and old saves open.

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::table::{Hand, Point};
use gunbai_rules::view::{Intent, PieceId};
use gunbai_rules::{Author, Turn, registry};

use crate::story::Story;

const SCENARIOS: [&str; 3] = [
    include_str!("../../../../scenarios/messengers-even.ron"),
    include_str!("../../../../scenarios/messengers-kawanakajima.ron"),
    include_str!("../../../../scenarios/messengers-nagashino.ron"),
];
const FINISHED: &str = include_str!("../../../../tests/saves/1/messengers-finished.gunbai");
const MID_CHALLENGE: &str = include_str!("../../../../tests/saves/1/messengers-mid-challenge.gunbai");

/// Drags and presses at random, as a player or as the umpire.
fn fidget(scenario: &str, umpired: bool, random: &mut Random) -> usize {
    let mut game = Story::of(scenario).game;
    game.set_umpired(umpired);
    for _ in 0..500 {
        let (position, pieces) = (game.position(), game.position().pieces());
        let ready: Vec<_> = pieces.iter().filter(|it| it.ready || umpired).collect();
        let (piece, other) = (random.pick(&ready).map_or(PieceId(0), |it| it.id), &pieces[random.below(pieces.len())]);
        let to = Point::new(random.between(-1.5, 16.5), random.between(-1.5, 13.5));
        let intent = match random.below(8) {
            0 => Intent::Turn { pieces: vec![piece], degrees: 15.0 },
            1 => Intent::Wheel { pieces: vec![piece], corner: Hand::Left, towards: to },
            2..=4 => Intent::Drag { pieces: vec![piece], to: other.pose.map_or(to, |it| it.at), onto: Some(other.id) },
            _ => Intent::Drag { pieces: vec![piece], to, onto: None },
        };
        let mut buttons = position.choices(&[piece]);
        buttons.extend(position.rulings(&[piece]).into_iter().filter(|it| umpired && !it.grave));
        assert!(!position.card(other.id).title.is_empty() && position.outlook(PieceId(999)).sees.is_empty());
        let order = match position.turn() {
            Turn::Chance(throw) if !umpired => Some(format!("roll{}", " 5".repeat(throw.dice.into()))),
            _ if random.chance(0.25) => random.pick(&buttons).filter(|it| it.legal).map(|it| it.order.clone()),
            _ if umpired => position.nudge(&intent).order,
            _ => position.preview(&intent, None).order,
        };
        order.iter().for_each(|it| game.submit(it, Author::Person).unwrap_or_else(|why| panic!("{it}: {why}")));
        assert!(umpired || game.position().breaches().is_empty(), "{order:?}: {:?}", game.position().breaches());
    }
    assert_eq!(registry::open(&game.save()).expect("it reopens").game.position().pieces(), game.position().pieces());
    game.steps()
}

#[test]
fn whatever_a_gesture_or_a_button_offers_is_accepted() {
    for (nth, umpired) in (0..3).flat_map(|nth| [(nth, false), (nth, true)]) {
        assert!(fidget(SCENARIOS[nth], umpired, &mut Random::new(nth as u64, Stream::Batch, 0)) > 100);
    }
}

#[test]
fn an_order_that_cannot_be_read_is_refused_with_its_form() {
    let mut story = Story::new("a1 teppo 7,5", "d1 teppo 7,7");
    story.refuses("shot a1 d1", "did you mean `shoot`?").refuses("shoot a1", "`shoot a3 d2`").refuses("", "`help`");
    story.refuses("move a1 forward NaN", "not a length").refuses("move a1 to 1e9,2", "not a length");
    story.refuses("face a1 inf", "not a facing").refuses("move zz back 1", "there is no `zz`").refuses("roll 4", "now");
    story.orders("ACTIVATE A1").refuses("roll 7", "from 1 to 6").refuses("roll 1 2", "one die").refuses("end", "dice");
}

#[test]
fn the_frozen_saves_open_and_the_unfinished_one_plays_on() {
    assert!(matches!(registry::open(FINISHED).unwrap().game.position().turn(), Turn::Over(_)));
    let mut story = Story { game: registry::open(MID_CHALLENGE).unwrap().game };
    assert_eq!(story.post("m1"), "a1");
    assert_eq!(story.orders("refuse").hits("d1"), 1);
}

#[test]
fn a_save_with_any_one_number_changed_opens_and_is_told_or_is_refused() {
    let (mut random, mut refused) = (Random::new(1, Stream::Batch, 0), 0);
    let digits: Vec<usize> = MID_CHALLENGE.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
    for at in digits {
        let mut text = MID_CHALLENGE.to_owned();
        text.replace_range(at..=at, random.pick(&["0", "9", "127", "255", "-1"]).unwrap());
        let Ok(opened) = registry::open(&text) else {
            refused += 1;
            continue;
        };
        let mut game = opened.game;
        ["accept", "roll 6 1", "roll 6", "end"].into_iter().for_each(|it| drop(game.submit(it, Author::Person)));
        assert!((0..game.steps()).all(|step| game.tell(step).is_some() && game.dictate(step).len() < 99));
    }
    assert!(refused > 0);
}
