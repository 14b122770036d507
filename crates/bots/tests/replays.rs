//! In every rule system, a game is the same however often it is played, replayed or sought through in one process.

use gunbai_bots::advance;
use gunbai_rules::stored::Seat;
use gunbai_rules::view::Position;
use gunbai_rules::{BySide, Match, Terms, read, registry};

/// One of each kind of game, and one with commands and a reserve.
const SCENARIOS: [&str; 5] = [
    include_str!("../../../scenarios/even-10.ron"),
    include_str!("../../../scenarios/dux-even.ron"),
    include_str!("../../../scenarios/messengers-even.ron"),
    include_str!("../../../scenarios/honour-spy.ron"),
    include_str!("bots/tangled.ron"),
];

fn seen(position: &dyn Position) -> impl PartialEq + use<> {
    (position.turn(), position.summary(), position.pieces(), position.markers())
}

/// The finished game, and how it stood after each step.
fn played(scenario: &str, bot: &str) -> (Box<dyn Match>, Vec<Box<dyn Position>>) {
    let scenario = read::scenario(scenario.as_bytes()).expect("a sound scenario");
    let terms = Terms { seats: BySide::new(|_| Seat::bot(bot)), seed: 4, manual_dice: false };
    let mut game = registry::start(&scenario, terms).expect("a sound scenario");
    let mut positions = vec![game.position().snapshot()];
    while advance(game.as_mut()).expect("a legal order") {
        positions.push(game.position().snapshot());
    }
    assert!(positions.len() == game.steps() && game.steps() > 10, "{}", scenario.title);
    (game, positions)
}

#[test]
fn a_replay_forwards_and_another_backwards_show_every_step_as_it_was_played() {
    for (game, positions) in SCENARIOS.map(|it| played(it, "charge")) {
        let (title, steps) = (&game.header().scenario.title, 0..game.steps());
        for order in [Vec::from_iter(steps.clone()), Vec::from_iter(steps.rev())] {
            let replay = registry::open(&game.save()).unwrap().game;
            for step in order {
                assert!(seen(&*replay.position_after(step + 1)) == seen(&*positions[step]), "{title}, step {step}");
                assert_eq!(replay.tell(step), game.tell(step), "{title}, step {step}");
            }
        }
    }
}

/// `samurai` keeps some of its sums from one order to the next, for each thread.
#[test]
fn a_game_after_others_is_the_same_as_on_a_fresh_thread() {
    let save = |scenario| played(scenario, "samurai").0.save();
    let first = SCENARIOS.map(|it| std::thread::spawn(move || save(it)).join().unwrap());
    assert!(SCENARIOS.map(save) == first);
}
