//! The opponents of Messengers. The harness, and the tests of every scenario, play it too.

use gunbai_bots::fairness::study;
use gunbai_bots::{Brief, coach, simulate};
use gunbai_rules::stored::Seat;
use gunbai_rules::{Author, BySide, Match, Side, Terms, registry};

use crate::harness::{play_and_check, random_battles};
use crate::staging::{bots, bundled, play_out, scenario, start};

const SCENARIOS: [&str; 3] = ["messengers-even", "messengers-kawanakajima", "messengers-nagashino"];

/// The attacker faces north, and the test gives every order and throw.
fn puzzle(attacker: &str, defender: &str, fields: &str, orders: &str) -> Box<dyn Match> {
    let armies = format!("attacker: (edge: South, {attacker}), defender: (elements: [{defender}])");
    let scenario = scenario(&format!("Scenario(format: 1, rules: Messengers, {armies}, {fields})"));
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: 1, manual_dice: true };
    let mut game = registry::start(&scenario, terms).expect("a sound scenario");
    orders.split(';').filter(|it| !it.is_empty()).for_each(|it| game.submit(it, Author::Person).expect(it));
    game
}

fn advice(game: &dyn Match) -> String {
    Brief::new(game, Side::Attacker).decide().expect("an order").order
}

#[test]
fn random_games_of_messengers_break_no_invariant() {
    random_battles(&SCENARIOS.map(bundled));
}

#[test]
fn nor_does_a_game_between_the_cleverest_and_the_most_careless() {
    let mut game = start(&bundled(SCENARIOS[2]), bots("ashigaru", "daimyo"), 3);
    play_and_check(game.as_mut(), &mut gunbai_rules::dice::Random::new(3, gunbai_rules::dice::Stream::Batch, 0));
}

#[test]
fn samurai_beats_random_and_charge_and_seldom_runs_out_of_time() {
    let even = bundled(SCENARIOS[0]);
    let tally = |attacker, defender| simulate(&even, &bots(attacker, defender), 40, 1, None, &|| ()).unwrap();
    let score = |rival| (tally("samurai", rival).score() + 1.0 - tally(rival, "samurai").score()) / 2.0;
    assert!(score("random") >= 0.9 && score("charge") >= 0.6);
    assert!(tally("samurai", "samurai").nightfalls < 4);
}

#[test]
fn it_sends_its_messenger_to_the_unit_that_is_in_the_fight_and_recalls_him_from_an_idle_one() {
    let army = r#"elements: [(troop: ashigaru, at: (2, 1)), (troop: samurai, at: (7, 6)), (troop: tent, at: (4, 1)), (troop: messenger)],
        script: (plan: [(order: Hold)])"#;
    let enemy = "(troop: ashigaru, at: (7, 7))";
    assert_eq!(advice(puzzle(army, enemy, "", "").as_ref()), "send a4 a2");
    assert_eq!(advice(puzzle(army, enemy, "", "send a4 a1; end; end").as_ref()), "recall a4");
}

#[test]
fn with_two_actions_it_goes_round_an_open_flank() {
    let mut game = puzzle(
        "elements: [(troop: mounted, at: (8, 6.4))]",
        "(troop: ashigaru, at: (7, 7))",
        "",
        "activate a1; roll 6",
    );
    for _ in 0..2 {
        game.submit(&advice(game.as_ref()), Author::Person).unwrap();
    }
    assert!(game.report(game.steps() - 1).iter().any(|it| it["kind"] == "contacted" && it["face"] != "front"));
}

#[test]
fn it_takes_the_tent_that_wins_the_game_before_an_open_rear() {
    let (army, enemy) = (
        "elements: [(troop: mounted, at: (7, 6))]",
        "(troop: teppo, at: (6.3, 7.5), facing: 0), (troop: tent, at: (7.7, 7))",
    );
    let raid = "victory: [(winner: Attacker, when: Destroyed(\"d2\"))]";
    assert_eq!(advice(puzzle(army, enemy, "", "activate a1; roll 2").as_ref()), "charge a1 d1");
    assert_eq!(advice(puzzle(army, enemy, raid, "activate a1; roll 2").as_ref()), "charge a1 d2");
}

#[test]
fn each_wing_follows_its_own_line_of_the_script() {
    let army = r#"elements: [(troop: ashigaru, at: (3, 3)), (troop: ashigaru, at: (9, 3)), (troop: ashigaru, at: (12, 3))],
        script: (wings: {"left": ["a1"], "right": ["a3"]}, plan: [(order: Hold), (wing: "left", order: Advance((3, 4))),
            (wing: "right", when: Bound(3), order: Withdraw, say: "Back.")])"#;
    let mut game = puzzle(army, "(troop: teppo, at: (7, 11.5))", "bound_limit: 12", "");
    game.set_manual_dice(false);
    game.set_seat(Side::Attacker, Seat::bot("samurai"));
    for _ in 0..5 {
        play_out(game.as_mut());
        game.submit("end", Author::Person).unwrap();
    }
    let north: Vec<f64> = game.position().pieces().iter().map(|it| it.footprint().unwrap().centre().y).collect();
    assert!((north[0] - 4.0).abs() < 0.2 && north[1] == 2.75 && north[2] < 1.0, "{north:?}");
    assert_eq!((0..game.steps()).flat_map(|it| game.tell(it).unwrap().remarks.say).collect::<Vec<_>>(), ["Back."]);
}

#[test]
fn the_coach_favours_the_stronger_army_and_gives_legal_advice() {
    let mut game = puzzle(
        "elements: [(troop: daimyo, at: (7, 5)), (troop: samurai, at: (8.5, 5))]",
        "(troop: teppo, at: (7, 6.5))",
        "",
        "activate a1; roll 6",
    );
    let [ours, theirs] = Side::BOTH.map(|side| coach::chance(game.position(), side).unwrap());
    assert!(ours > 0.9 && (ours + theirs - 1.0).abs() < 1e-9, "{ours} and {theirs}");
    assert!(coach::shortlist(game.position()).iter().filter(|it| it.chances.is_some()).count() > 1);
    game.submit(&coach::advise(game.position()).unwrap().decision.order, Author::Person).unwrap();
}

#[test]
fn a_study_counts_the_tent_as_lost_in_the_raids_that_are_won_by_it() {
    let raid = bundled(SCENARIOS[1]);
    let found =
        study(&raid, &bots("samurai", "samurai"), 30, 1, None, &|_| std::ops::ControlFlow::Continue(())).unwrap();
    let raids: u64 = found.endings().iter().filter(|it| it.words.contains("tent")).map(|it| it.games).sum();
    assert!(raids > 0 && found.elements.iter().any(|it| it.key == "tent" && it.deaths >= raids));
}
