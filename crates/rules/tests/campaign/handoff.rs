//! A battle's way to the table and back (7.1).

use gunbai_rules::campaign::{Handoff, Ledger, Order, Verdict};
use gunbai_rules::stored::{Rules, Season, Seat, Terrain, WeatherPlan};
use gunbai_rules::{Author, BySide, Match, Side, Turn, read, registry};

use crate::story::{ARMY_ATTACKS, ARMY_LANDS, Story};
use crate::whim::campaigns;

const GREAT: &str = "daimyo,4archer,5gunner,5spearman,14ronin 5spearman,4ronin";
const SMALL: &str = "daimyo,archer,gunner -";

/// Mino is inland, Ise on the coast, and Mikawa over the sea.
pub fn awaiting(at: &str, more: &str, seed: u64) -> Ledger {
    let (from, forces) =
        (if at == "mikawa" { "shima" } else { "owari" }, if more.contains("garrisons") { GREAT } else { SMALL });
    // The two sides share thirty ronin.
    let story =
        Story::new(&format!("{from} oda {}; {at} takeda {forces}; {more}", forces.replace("14ronin", "8ronin")));
    let orders = if at == "mikawa" { ARMY_LANDS.into() } else { ARMY_ATTACKS.replace("mino", at) };
    story.then(&orders).then("table").ledger(seed)
}

fn handoff(at: &str, more: &str, seed: u64) -> Handoff {
    awaiting(at, more, seed).handoff().expect("a battle is awaited")
}

pub fn begin(handoff: &Handoff) -> Box<dyn Match> {
    handoff.start(BySide::new(|_| Seat::Person)).expect("it starts")
}

/// Deploys both sides on opposite wings, and throws the first PIPs.
fn deploy(handoff: &Handoff) -> Box<dyn Match> {
    let (mut game, depth) = (begin(handoff), handoff.scenario.table.depth);
    while let Turn::Player(side, gunbai_rules::Prompt::Deployment) = game.position().turn() {
        for recruit in &handoff.scenario.armies[side].elements {
            let columns = if side == Side::Attacker { 3..8 } else { 16..21 };
            let rows = [(3.0, 0), (depth - 3.0, 180)];
            let places = columns
                .flat_map(|x| rows.map(|(y, facing)| format!("place {} at {x},{y} facing {facing}", recruit.id)));
            assert!({ places }.any(|it| game.submit(&it, Author::Person).is_ok()), "{} has no place", recruit.id);
        }
        game.submit("end", Author::Person).expect("the deployment ends");
    }
    game.roll().expect("PIPs are awaited");
    game
}

#[test]
fn rule_7_1_each_figure_becomes_one_element() {
    let handoff = handoff("mino", "", 1);
    let elements = &handoff.scenario.armies.attacker.elements;
    assert_eq!(elements.iter().map(|it| it.troop.as_str()).collect::<Vec<_>>(), ["daimyo", "archer", "gunner"]);
    assert_eq!(elements[0].name.as_deref(), Some("Oda Nobunaga"));
    let (cornered, free) = (&handoff.scenario.armies, self::handoff("mino", "hida takeda - gunner", 1).scenario.armies);
    assert!(cornered.attacker.can_retreat && !cornered.defender.can_retreat && free.defender.can_retreat);
}

#[test]
fn rule_7_1_the_ground_has_the_provinces_coast_and_the_rounds_season() {
    let seas =
        |at| handoff(at, "", 1).scenario.terrain.iter().filter(|it| matches!(it, Terrain::Waterway { .. })).count();
    assert_eq!(["mino", "ise", "mikawa"].map(seas), [0, 1, 1]);
    assert!(handoff("mikawa", "", 1).scenario.armies.attacker.landing);
    let scenario = handoff("mino", "weather; round 4", 1).scenario;
    assert_eq!((scenario.season, scenario.weather), (Season::Winter, WeatherPlan::Rolled));
    assert_ne!(handoff("mino", "", 1).scenario.weather, WeatherPlan::Rolled);
}

#[test]
fn dba_and_dbm_are_fought_to_the_campaigns_own_break_point() {
    for (word, rules) in [("dba", Rules::Dba), ("dbm", Rules::Dbm)] {
        for at in ["mino", "mikawa"] {
            let handoff = handoff(at, &format!("{word}; garrisons"), 1);
            assert_eq!(handoff.scenario.rules, rules);
            let army = begin(&handoff).position().summary().armies.defender;
            assert!(army.start > 30.0 && army.break_point == (army.start / 3.0).ceil(), "{army:?}");
            assert_eq!(read::scenario(handoff.sheet().as_bytes()).unwrap(), handoff.scenario);
        }
    }
}

#[test]
fn every_battle_is_a_sound_scenario_whose_sheet_reads_back() {
    for (seed, at) in (0..campaigns(4)).flat_map(|seed| ["mino", "ise", "mikawa"].map(|at| (seed, at))) {
        for more in [format!("weather; round {}", 2 + seed % 4), format!("garrisons; fortress {at}")] {
            let handoff = handoff(at, &more, seed);
            assert!(!more.contains("garrisons") || handoff.scenario.armies.defender.elements.len() == 43);
            assert_eq!([read::limits(&handoff.scenario), registry::check(&handoff.scenario)], [[], []], "{at} {seed}");
            assert_eq!(read::scenario(handoff.sheet().as_bytes()).unwrap(), handoff.scenario, "{at} {seed}");
        }
    }
}

#[test]
fn a_finished_battle_gives_its_result() {
    for (at, left) in [("mino", 3), ("mikawa", 0)] {
        let mut ledger = awaiting(at, "", 1);
        let handoff = ledger.handoff().unwrap();
        let mut game = deploy(&handoff);
        assert!(handoff.result(&*game).unwrap_err().0.contains("not over"));
        game.submit("call-off", Author::Person).unwrap();
        let result = handoff.result(&*game).unwrap();
        assert_eq!((result.verdict, result.survivors.attacker.len()), (Verdict::CalledOff, left));
        assert!(self::handoff("ise", "", 1).result(&*game).unwrap_err().0.contains("another battle"));
        ledger.submit(&Order::Result(result), None).unwrap();
        assert!(ledger.handoff().is_none() && ledger.submit(&Order::Result(result), None).is_err());
    }
}

#[test]
fn rule_7_6_stalling_never_gets_the_dice() {
    let handoff = handoff("mino", "", 1);
    let mut game = deploy(&handoff);
    while !matches!(game.position().turn(), Turn::Over(_)) {
        game.roll().or_else(|_| game.submit("end", Author::Person)).unwrap();
    }
    assert_eq!(handoff.result(&*game).unwrap().verdict, Verdict::Nightfall);
}

#[test]
fn rule_7_6_half_the_attackers_in_the_defenders_zone_are_pressing_at_nightfall() {
    for (movers, verdict) in [(&["a1"][..], Verdict::Nightfall), (&["a1", "a2"], Verdict::Pressing)] {
        let mut handoff = handoff("mino", "", 1);
        handoff.scenario.terrain.clear();
        let mut game = deploy(&handoff);
        while !matches!(game.position().turn(), Turn::Over(_)) {
            // A move is refused in the enemy's bound, for want of PIPs, and at the table's edge.
            movers.iter().for_each(|id| drop(game.submit(&format!("move {id} forward 1"), Author::Person)));
            game.roll().or_else(|_| game.submit("end", Author::Person)).unwrap();
        }
        assert_eq!(handoff.result(&*game).unwrap().verdict, verdict);
    }
}
