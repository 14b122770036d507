//! The opponents of Dux Bellorum. The harness, and the tests of every scenario, play it too.

use std::collections::BTreeSet;

use gunbai_bots::{Brief, advance, coach, simulate};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{Author, BySide, Match, Side, Terms, read, registry};

use crate::harness::{play_and_check, random_battles};
use crate::staging::{bots, bundled, play_out, start};

const SCENARIOS: [&str; 3] = ["dux-even", "badon", "catraeth"];

/// The attacker faces north, the lists do not apply, and the test gives every order and throw.
fn puzzle(attacker: &str, defender: &str, orders: &str) -> Box<dyn Match> {
    let text = format!(
        "(format: 1, rules: DuxBellorum, attacker: (edge: South, elements: [{attacker}]), defender: (elements: [{defender}]))"
    );
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: 1, manual_dice: true };
    let mut game = registry::start(&read::draft(text.as_bytes()).expect("a draft").0, terms).expect("it can be set up");
    orders.split(';').filter(|it| !it.is_empty()).for_each(|it| game.submit(it, Author::Person).expect(it));
    game
}

fn advice(game: &dyn Match, side: Side) -> String {
    Brief::new(game, side).decide().expect("an order").order
}

/// Each ready-made army against the next, with stratagems, on ground that is generated.
fn raids() -> Vec<Scenario> {
    let even = bundled(SCENARIOS[0]);
    let levy = registry::levy(even.rules).expect("its lists");
    let raid = |nth: usize| {
        let mut scenario =
            Scenario { generate: Some(gunbai_rules::stored::Relief::Hilly), house_rules: None, ..even.clone() };
        for side in Side::BOTH {
            let mut host = levy.lists[(nth + side as usize) % 6].ready.clone();
            host.stratagems.extend(levy.stratagems.iter().cycle().skip(nth).take(2).map(|it| (it.word, 1)));
            levy.write(&host, &mut scenario, side);
        }
        scenario
    };
    (0..6).map(raid).collect()
}

#[test]
fn random_games_of_dux_bellorum_break_no_invariant() {
    random_battles(&[SCENARIOS.map(bundled).into(), raids()].concat());
}

#[test]
fn nor_do_games_between_the_other_bots() {
    let games = raids()
        .into_iter()
        .map(|it| (it, bots("samurai", "charge")))
        .chain([(bundled("badon"), bots("ashigaru", "daimyo"))]);
    for (scenario, seats) in games {
        play_and_check(start(&scenario, seats, 3).as_mut(), &mut Random::new(3, Stream::Batch, 0));
    }
}

#[test]
fn samurai_beats_random_and_charge_and_seldom_runs_out_of_time() {
    let even = bundled(SCENARIOS[0]);
    let tally = |attacker, defender| simulate(&even, &bots(attacker, defender), 30, 1, None, &|| ()).unwrap();
    let score = |rival| (tally("samurai", rival).score() + 1.0 - tally(rival, "samurai").score()) / 2.0;
    assert!(score("random") >= 0.9 && score("charge") >= 0.6);
    assert!(tally("samurai", "samurai").nightfalls < 3);
}

#[test]
fn it_still_beats_them_with_save_dice() {
    let even = Scenario { house_rules: Some("(save_dice: true)".into()), ..bundled(SCENARIOS[0]) };
    let score = |attacker, defender| simulate(&even, &bots(attacker, defender), 40, 1, None, &|| ()).unwrap().score();
    let mirrored = |rival| (score("samurai", rival) + 1.0 - score(rival, "samurai")) / 2.0;
    // So few games can show only a collapse.
    assert!(mirrored("random") >= 0.75 && mirrored("charge") >= 0.55);
}

#[test]
fn either_side_can_win_each_scenario() {
    for name in SCENARIOS {
        let wins = simulate(&bundled(name), &bots("samurai", "samurai"), 120, 1, None, &|| ()).unwrap().wins;
        assert!(wins.attacker.min(wins.defender) >= 24, "{name}: {wins:?}");
    }
}

#[test]
fn samurai_finds_all_four_uses_for_its_points() {
    let mut uses = BTreeSet::new();
    for seed in 0..4 {
        let mut game = start(&bundled(SCENARIOS[0]), bots("samurai", "samurai"), seed);
        play_out(game.as_mut());
        uses.extend(
            (0..game.steps()).flat_map(|step| game.report(step)).filter_map(|it| it["on"].as_str().map(str::to_owned)),
        );
    }
    assert_eq!(uses.into_iter().collect::<Vec<_>>(), ["aggression", "bravery", "cancel", "interrupt"]);
}

#[test]
fn it_gives_its_points_to_the_unit_in_the_fight_and_keeps_them_for_sure_cancelling() {
    let game = |orders| {
        puzzle("(troop: riders, at: (9, 5))", "(troop: shieldwall, at: (2, 15)), (troop: warriors, at: (9, 5))", orders)
    };
    assert_eq!(advice(game("").as_ref(), Side::Defender), "give d2 3");
    assert_eq!(advice(game("give d2 1; end; end; end").as_ref(), Side::Defender), "end");
    assert_eq!(
        advice(game("give d2 1; end; end; end; pass; roll 6 6 1 1 1 1 1 1 1").as_ref(), Side::Defender),
        "spend 1"
    );
}

#[test]
fn it_takes_an_open_flank_and_with_points_to_spare_interrupts_to_save_its_skirmishers() {
    let mut game = puzzle("(troop: riders, at: (7, 6))", "(troop: shieldwall, at: (9, 7))", "end; end");
    game.submit(&advice(game.as_ref(), Side::Attacker), Author::Person).unwrap();
    assert!(game.position().forecasts()[0].sides[1].modifiers.iter().any(|it| it.0.contains("flank or rear")));
    let game =
        puzzle("(troop: riders, at: (9, 5))", "(troop: skirmishers, at: (9, 8))", "give d1 3; end; end; charge a1 d1");
    assert_eq!(advice(game.as_ref(), Side::Defender), "interrupt d1");
}

#[test]
fn the_coach_favours_the_stronger_army_and_its_advice_is_legal() {
    let game = puzzle(
        "(troop: noble_warriors, at: (9, 5)), (troop: noble_warriors, at: (10, 5))",
        "(troop: bows, at: (9, 11))",
        "",
    );
    assert!(coach::chance(game.position(), Side::Attacker).unwrap() > 0.8);
    let mut game = start(&bundled("catraeth"), bots("samurai", "samurai"), 1);
    for _ in 0..12 {
        advance(game.as_mut()).unwrap();
    }
    while !matches!(game.position().turn(), gunbai_rules::Turn::Player(..)) {
        advance(game.as_mut()).unwrap();
    }
    game.submit(&coach::advise(game.position()).unwrap().decision.order, Author::Person).unwrap();
}
