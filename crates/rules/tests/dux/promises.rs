//! What holds in any game: a preview's order is legal, nothing typed or loaded panics, and old saves open.

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::table::{Hand, Point};
use gunbai_rules::view::{Intent, PieceId};
use gunbai_rules::{Author, Turn, registry};

use crate::story::Story;

const SCENARIOS: [&str; 3] = [
    include_str!("../../../../scenarios/dux-even.ron"),
    include_str!("../../../../scenarios/badon.ron"),
    include_str!("../../../../scenarios/catraeth.ron"),
];
const FINISHED: &str = include_str!("../../../../tests/saves/1/dux-finished.gunbai");
const MID_QUESTION: &str = include_str!("../../../../tests/saves/1/dux-mid-question.gunbai");

/// Drags and presses at random, as a player or as the umpire.
fn fidget(scenario: &str, umpired: bool, random: &mut Random) -> usize {
    let mut game = Story::of(scenario).game;
    game.set_umpired(umpired);
    for _ in 0..500 {
        let (position, pieces) = (game.position(), game.position().pieces());
        let ready: Vec<_> = pieces.iter().filter(|it| it.ready || umpired).collect();
        let (piece, other) = (random.pick(&ready).map_or(PieceId(0), |it| it.id), &pieces[random.below(pieces.len())]);
        let to = Point::new(random.between(-1.5, 25.5), random.between(-1.5, 17.5));
        let held = if random.chance(0.5) { position.group(piece) } else { vec![piece] };
        let intent = match random.below(8) {
            0 => Intent::Turn { pieces: held, degrees: 15.0 },
            1 => Intent::Wheel { pieces: held, corner: Hand::Left, towards: to },
            2..=4 => Intent::Drag { pieces: held, to: other.pose.map_or(to, |it| it.at), onto: Some(other.id) },
            _ => Intent::Drag { pieces: held, to, onto: None },
        };
        let mut buttons = position.choices(&[piece]);
        buttons.extend(position.query().into_iter().flat_map(|it| it.answers));
        buttons.extend(
            position
                .gift(other.id, 2, false)
                .map(|it| it.choice)
                .filter(|_| position.purse().is_some_and(|it| it.giving.is_some())),
        );
        buttons.extend(position.rulings(&[piece]).into_iter().filter(|it| umpired && !it.grave));
        assert!(!position.card(other.id).title.is_empty() && position.outlook(PieceId(999)).sees.is_empty());
        let order = match position.turn() {
            Turn::Chance(throw) if !umpired => Some(format!("roll{}", " 4".repeat(throw.dice.into()))),
            _ if random.chance(0.2) || ready.is_empty() => {
                random.pick(&buttons).filter(|it| it.legal).map(|it| it.order.clone())
            }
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
    let mut story = Story::new("a1 riders 7,5", "d1 riders 7,7");
    story.refuses("giv a1 1", "did you mean `give`?").refuses("give d1 300", "`give a1,a2 3`").refuses("", "`help`");
    story.turn_of("a1").refuses("move a1 forward NaN", "not a length").refuses("move a1 to 1e9,2", "not a length");
    story
        .refuses("move a1 wheel up 5", "write it like")
        .refuses("move a1 forward -1", "negative")
        .refuses("move a1,a1 back 1", "twice");
    story
        .refuses("move zz back 1", "there is no `zz`")
        .refuses("spend 1", "now")
        .refuses("charge a1 ax", "not an enemy");
    story
        .orders("MOVE A1 BACK 20mm")
        .refuses("roll 7 1", "from 1 to 6")
        .refuses("roll 1", "2 dice")
        .refuses("end", "Throw for");
}

#[test]
fn the_frozen_saves_open_and_the_unfinished_one_plays_on() {
    assert!(matches!(registry::open(FINISHED).unwrap().game.position().turn(), Turn::Over(_)));
    let mut story = Story { game: registry::open(MID_QUESTION).unwrap().game };
    assert_eq!(story.answers(), ["spend 1", "spend 2", "end"]);
    assert_eq!(story.orders("spend 1").hits("d1"), 1);
}

#[test]
fn a_save_with_any_one_number_changed_opens_and_is_told_or_is_refused() {
    let (mut random, mut refused) = (Random::new(1, Stream::Batch, 0), 0);
    let digits: Vec<usize> = MID_QUESTION.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
    for at in digits.into_iter().step_by(2) {
        let mut text = MID_QUESTION.to_owned();
        text.replace_range(at..=at, random.pick(&["0", "9", "127", "255", "-1"]).unwrap());
        let Ok(opened) = registry::open(&text) else {
            refused += 1;
            continue;
        };
        let mut game = opened.game;
        ["spend 1", "roll 6 1", "end", "end"].into_iter().for_each(|it| drop(game.submit(it, Author::Person)));
        assert!((0..game.steps()).all(|step| game.tell(step).is_some() && game.dictate(step).len() < 99));
    }
    assert!(refused > 0);
}
