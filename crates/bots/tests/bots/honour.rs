//! The opponents of Test of Honour. The harness, and the tests of every scenario, play it too.

use std::collections::BTreeSet;

use gunbai_bots::{Brief, coach, simulate};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::honour::{Ability, Mission, Skill, Territory, Varied, Warrior};
use gunbai_rules::stored::{Relief, Scenario, Seat};
use gunbai_rules::{Author, BySide, Match, Side, Terms, edit, read, registry};
use rayon::prelude::*;

use crate::harness::{battles, play_and_check};
use crate::staging::{bots, bundled, play_out, start};

const HOUSES: &str = "terrain: [
    Building(outline: [(8, 8), (10, 8), (10, 10), (8, 10)]),
    Building(outline: [(1, 8), (3, 8), (3, 10), (1, 10)]),
    Building(outline: [(15, 8), (17, 8), (17, 10), (15, 10)]),
],";

/// The attacker faces north, a force need not be legal, and the test gives every order and throw.
fn puzzle(fields: &str, attacker: &str, defender: &str, orders: &str) -> Box<dyn Match> {
    let text = format!(
        "(format: 1, rules: TestOfHonour, {fields} attacker: (edge: South, {attacker}), defender: (elements: [{defender}]))"
    );
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: 1, manual_dice: true };
    let mut game = registry::start(&read::draft(text.as_bytes()).expect("a draft").0, terms).expect("it can be set up");
    orders.split(';').for_each(|it| game.submit(it, Author::Person).expect(it));
    game
}

fn advice(game: &dyn Match) -> String {
    Brief::new(game, Side::Attacker).decide().expect("an order").order
}

/// Legal forces with any warriors, cards and territories, on any mission.
fn any_skirmish(seed: u64) -> Scenario {
    let (random, even) = (&mut Random::new(seed, Stream::Batch, 1), bundled("honour-even"));
    let generate = random.pick(&[Relief::Plain, Relief::Rolling, Relief::Hilly]).copied();
    let mut scenario = Scenario { mission: Mission::ALL[seed as usize % 3], generate, ..even };
    for side in Side::BOTH {
        let realm = &mut scenario.armies[side].realm;
        realm.territories = (0..random.below(12)).map(|_| Territory::ALL[random.below(16)]).collect();
        realm.dishonour = random.below(2) as u8;
    }
    for side in Side::BOTH {
        scenario.armies[side].elements.clear();
        for troop in [
            Warrior::WORDS[random.below(4)].0,
            "spearmen",
            "spearman",
            Warrior::WORDS[8 + random.below(11)].0,
            "spearman",
        ] {
            edit::add(&mut scenario, side, edit::recruit(troop));
        }
        for _ in 0..8 {
            let index = edit::add(&mut scenario, side, edit::recruit(Warrior::WORDS[4 + random.below(15)].0));
            if !read::faults(&scenario).is_empty() {
                edit::remove(&mut scenario, side, index);
            }
        }
        for recruit in scenario.armies[side]
            .elements
            .iter_mut()
            .filter(|it| it.troop.contains("hero") || it.troop.contains("samurai"))
        {
            let (mut skills, mut abilities) = (Skill::ALL, Ability::ALL);
            random.shuffle(&mut skills);
            random.shuffle(&mut abilities);
            recruit.prowess.skills = skills[..random.below(3)].into();
            recruit.prowess.varied = random.chance(0.5).then_some(Varied { up: abilities[0], down: abilities[1] });
        }
    }
    assert_eq!(read::faults(&scenario), []);
    scenario
}

#[test]
fn random_skirmishes_break_no_invariant() {
    // In this one a charge ends within a rounding of a house.
    const HARD: u64 = 12_860;
    (0..battles() as u64).into_par_iter().chain([HARD]).for_each(|seed| {
        let mut game = start(&any_skirmish(seed), bots("random", "random"), seed);
        play_and_check(game.as_mut(), &mut Random::new(seed, Stream::Batch, 0));
    });
}

#[test]
fn nor_do_skirmishes_between_the_other_bots() {
    (0..battles() as u64 / 4).into_par_iter().for_each(|seed| {
        let rival = if seed == 0 { "daimyo" } else { ["charge", "ashigaru", "random", "samurai"][seed as usize % 4] };
        let mut game = start(&any_skirmish(seed), bots("samurai", rival), seed);
        play_and_check(game.as_mut(), &mut Random::new(seed, Stream::Batch, 0));
    });
}

#[test]
fn random_gives_every_kind_of_order() {
    let mut words = BTreeSet::new();
    for seed in 0..90 {
        let mut game = start(&any_skirmish(seed), bots("random", "random"), seed);
        play_out(game.as_mut());
        let orders = (0..game.steps()).filter_map(|step| game.tell(step)).map(|it| it.order);
        orders.for_each(|order| words.extend(order.split(' ').map(str::to_owned)));
    }
    let wanted = "place reserve move cautiously charge dishonourably shoot from reload rise search enter wait cry \
                  choose take reroll end";
    assert_eq!(wanted.split(' ').filter(|word| !words.contains(*word)).collect::<Vec<_>>(), Vec::<&str>::new());
}

#[test]
fn samurai_beats_random_and_charge_on_every_mission() {
    for mission in Mission::ALL {
        let even = Scenario { mission, ..bundled("honour-even") };
        let score =
            |attacker, defender| simulate(&even, &bots(attacker, defender), 20, 1, None, &|| ()).unwrap().score();
        let mirrored = |rival| (score("samurai", rival) + 1.0 - score(rival, "samurai")) / 2.0;
        // So few games can show only a collapse.
        assert!(mirrored("random") >= 0.8 && mirrored("charge") >= 0.55, "{mission:?}");
    }
}

#[test]
fn two_samurai_come_to_blows_and_do_not_wait_each_other_out() {
    let tally = simulate(&bundled("honour-even"), &bots("samurai", "samurai"), 40, 1, None, &|| ()).unwrap();
    assert!(tally.draws <= 14, "{} of 40 were drawn", tally.draws);
}

#[test]
fn either_side_can_win_each_scenario() {
    for name in ["honour-clash", "honour-village", "honour-spy"] {
        let wins = simulate(&bundled(name), &bots("samurai", "samurai"), 40, 1, None, &|| ()).unwrap().wins;
        assert!(wins.attacker.min(wins.defender) >= 6, "{name}: {wins:?}");
    }
}

#[test]
fn it_strikes_at_the_one_who_has_no_action_left() {
    let pair = "(troop: sergeant, at: (7.5, 8)), (troop: sergeant, at: (10.5, 8))";
    for spent in ["d1", "d2"] {
        let orders = format!("roll commoner; wait {spent}; roll samurai");
        let game = puzzle("", "elements: [(troop: samurai, at: (9, 6))]", pair, &orders);
        assert!(advice(game.as_ref()).starts_with(&format!("charge a1 {spent}")), "{}", advice(game.as_ref()));
    }
}

#[test]
fn its_commoners_draw_out_the_heros_avoids_and_it_stoops_to_finish_him() {
    let (own, enemy) =
        ("elements: [(troop: hero, at: (8, 7)), (troop: spearmen, at: (10, 7))]", "(troop: hero, at: (9, 9))");
    assert_eq!(advice(puzzle("", own, enemy, "roll commoner").as_ref()), "charge a2 d1");
    let mut game = puzzle("bound_limit: 1,", own, enemy, "roll commoner; wait a2");
    game.set_umpired(true);
    ["mark d1 actions 0", "roll samurai"].iter().for_each(|it| game.submit(it, Author::Person).expect(it));
    assert_eq!(advice(game.as_ref()), "charge a1 d1 dishonourably");
}

#[test]
fn it_keeps_its_heros_hand_for_the_cards_that_he_uses_himself() {
    let own = "elements: [(troop: hero, at: (8, 3)), (troop: samurai, at: (10, 3))]";
    let taker =
        |card| advice(puzzle("", own, "(troop: hero, at: (9, 16))", &format!("roll fate; roll {card}")).as_ref());
    assert_eq!(["nimble", "tough"].map(taker), ["choose a1"; 2]);
    assert_eq!(["inspiring", "drillmaster"].map(taker), ["choose a2"; 2]);
}

#[test]
fn it_moves_its_sergeant_to_send_a_commoner_in() {
    let own = "elements: [(troop: sergeant, at: (9, 3)), (troop: spearmen, at: (9, 7))]";
    let mut game = puzzle(
        "",
        own,
        "(troop: bowman, at: (9, 9.5))",
        "roll commoner; wait a2; roll commoner; wait d1; roll commoner",
    );
    let order = advice(game.as_ref());
    assert!(order.starts_with("move a1"), "{order}");
    game.submit(&order, Author::Person).unwrap();
    assert_eq!(advice(game.as_ref()), "charge a2 d1");
}

#[test]
fn it_searches_for_the_spy_and_walks_him_home() {
    let fields = format!("mission: TheSpy, {HOUSES}");
    let mut game =
        puzzle(&fields, "elements: [(troop: hero, at: (9, 7.8))]", "(troop: spearman, at: (1, 17))", "roll samurai");
    assert_eq!(advice(game.as_ref()), "search a1");
    ["search a1", "roll 2 1 0 0 0", "roll samurai"].iter().for_each(|it| game.submit(it, Author::Person).expect(it));
    game.submit(&advice(game.as_ref()), Author::Person).unwrap();
    assert!(game.position().pieces()[0].pose.unwrap().at.y < 5.0);
}

#[test]
fn in_the_last_turn_it_takes_the_house_that_wins_the_village() {
    let own = "elements: [(troop: spearmen, at: (2, 7.5)), (troop: spearmen, at: (9, 4.5))]";
    let fields = format!("mission: HoldTheVillage, bound_limit: 1, {HOUSES}");
    let mut game = puzzle(&fields, own, "(troop: spearmen, at: (16, 10.5))", "roll commoner");
    game.submit(&advice(game.as_ref()), Author::Person).unwrap();
    let houses = game.position().skirmishing().unwrap().objectives;
    assert_eq!(houses.iter().filter(|it| it.holder == Some(Side::Attacker)).count(), 2);
}

#[test]
fn it_follows_a_script_and_speaks_its_lines() {
    let own =
        |order| format!("elements: [(troop: hero, at: (9, 3))], script: (plan: [(order: {order}, say: \"So.\")])");
    let reached = |order| {
        let mut game = puzzle("", &own(order), "(troop: hero, at: (9, 17))", "roll samurai");
        let decision = Brief::new(game.as_ref(), Side::Attacker).decide().unwrap();
        assert_eq!(decision.remarks.say, ["So."]);
        game.submit(&decision.order, Author::Person).unwrap();
        game.position().pieces()[0].pose.unwrap().at.y
    };
    assert!(reached("Attack") > 5.0 && reached("Hold") == 3.0 && reached("Withdraw") < 1.5);
}

#[test]
fn the_coach_favours_the_stronger_force_and_its_advice_is_legal() {
    let own = "elements: [(troop: hero, at: (9, 6)), (troop: samurai, at: (8, 6)), (troop: samurai, at: (10, 6))]";
    let mut game = puzzle("", own, "(troop: hero, at: (9, 9))", "roll samurai");
    let chance = coach::chance(game.position(), Side::Attacker).unwrap();
    assert!(chance > 0.7, "{chance}");
    game.submit(&coach::advise(game.position()).unwrap().decision.order, Author::Person).unwrap();
}
