//! The changes that `balance` may make, and its search among them.

use std::ops::ControlFlow::{Break, Continue};

use gunbai_bots::balance::{Change, Kind, Progress, Report, Request, Scores, Verdict, balance, changes};
use gunbai_bots::{Seating, Tally, simulate};
use gunbai_rules::stored::{Condition, Scenario, Seat};
use gunbai_rules::{BySide, Side, read, registry};

use crate::staging::{bots, bundled, every_scenario, scenario, start};

fn of_kind(scenario: &Scenario, helping: Side, kind: Kind) -> Vec<(Change, Scenario)> {
    let all = changes(scenario, &Seating::from(&bots("samurai", "samurai")), helping);
    all.into_iter().filter(|(it, _)| it.kind == kind).collect()
}

fn words(changes: &[(Change, Scenario)]) -> Vec<&str> {
    changes.iter().map(|(it, _)| it.words.as_str()).collect()
}

#[test]
fn any_run_of_changes_leaves_a_sound_scenario_with_its_generals_and_its_places() {
    let seats = bots("samurai", "samurai");
    let generals = |it: &Scenario| -> Vec<String> {
        start(it, seats.clone(), 1).position().pieces().into_iter().filter(|it| it.general).map(|it| it.key).collect()
    };
    let is_placed = |it: &Scenario| it.recruits().all(|(_, it)| it.place.is_some() || it.reserve.is_some());
    for (nth, original) in every_scenario().into_iter().enumerate() {
        let mut scenario = original.clone();
        for helping in [Side::Attacker, Side::Defender, Side::Defender] {
            let mut all = changes(&scenario, &Seating::from(&seats), helping);
            assert!(all.len() >= 2, "{}", original.title);
            for (change, changed) in &all {
                assert!(read::limits(changed).is_empty() && registry::check(changed).is_empty(), "{change:?}");
                assert!(*changed != scenario && is_placed(changed) >= is_placed(&original), "{change:?}");
                assert_eq!(generals(changed), generals(&original), "{change:?}");
            }
            scenario = all.swap_remove(3 * nth % all.len()).1;
        }
    }
}

const CONVOY: &str = r#"Scenario(format: 1, bound_limit: 12,
    victory: [(winner: Attacker, when: Destroyed("D2")), (winner: Defender, when: Bound(12))],
    attacker: (name: "Takeda", elements: [(troop: "daimyo"), (troop: "archer", count: 2)]),
    defender: (name: "Oda", elements: [
            (troop: "daimyo", at: (5, 2)), (troop: "ronin", at: (9, 2)), (troop: "swordsman", at: (14, 2)),
            (troop: "gunner", at: (0.5, 5)), (troop: "gunner", at: (1.5, 5)), (troop: "gunner", at: (2.5, 5)),
        ],
        palisades: [(at: (0.5, 5), facing: 0)],
        reserves: [(name: "Sakai", when: All([Bound(6), Chance(0.5)]), elements: [(troop: "spearman")])],
        script: (wings: {"guns": ["d4", "d5", "d6"], "guard": ["d3"]}, plan: [(wing: "guns", order: Hold)]),
    ),
)"#;

#[test]
fn no_general_is_removed_nor_an_element_that_is_named_or_the_last_of_its_wing_or_reserve() {
    let fewer = of_kind(&scenario(CONVOY), Side::Attacker, Kind::RemoveElement);
    assert_eq!(words(&fewer), ["Remove Oda gunners (d6)"]);
    assert_eq!(fewer[0].1.armies.defender.script.as_ref().unwrap().wings["guns"], ["d4", "d5"]);
}

#[test]
fn an_element_that_a_seats_script_names_is_not_removed() {
    let script = read::script(br#"Script(format: 1, wings: {"right": ["d6"]})"#).ok();
    let seats = BySide { attacker: Seat::bot("samurai"), defender: Seat::Bot { name: "samurai".into(), script } };
    let all = changes(&scenario(CONVOY), &Seating::from(&seats), Side::Attacker);
    assert!(words(&all).contains(&"Remove Oda gunners (d4)") && !words(&all).contains(&"Remove Oda gunners (d6)"));
}

#[test]
fn an_added_element_lengthens_the_line_and_joins_its_wing_or_its_reserve() {
    let more = of_kind(&scenario(CONVOY), Side::Defender, Kind::AddElement);
    assert_eq!(more[0].0.words, "Give Oda one more element of gunners (d8), beside d6");
    let army = &more[0].1.armies.defender;
    assert_eq!(army.elements[6].place, Some([3.5, 5.0, 0.0].into()));
    assert_eq!(army.script.as_ref().unwrap().wings["guns"], ["d4", "d5", "d6", "d8"]);
    let late = more.last().unwrap().1.armies.defender.elements.last().unwrap();
    assert_eq!((late.id.as_str(), late.troop.as_str(), late.reserve, late.place), ("d8", "spearman", Some(0), None));
}

#[test]
fn an_army_that_deploys_itself_may_be_given_a_troop_that_only_its_enemy_has() {
    let mut scenario = skirmish(2, 2);
    scenario.armies.attacker.elements[1].troop = "archer".into();
    let added = of_kind(&scenario, Side::Defender, Kind::AddElement);
    let troops: Vec<&str> = added.iter().map(|(_, it)| it.armies.defender.elements[3].troop.as_str()).collect();
    assert_eq!(troops, ["swordsman", "archer"]);
}

#[test]
fn a_palisade_goes_in_front_of_shot_who_have_none() {
    let convoy = scenario(CONVOY);
    let more = of_kind(&convoy, Side::Defender, Kind::AddPalisade);
    assert_eq!(words(&more), ["Give Oda a palisade in front of d5", "Give Oda a palisade in front of d6"]);
    let fewer = of_kind(&convoy, Side::Attacker, Kind::RemovePalisade);
    assert_eq!(words(&fewer), ["Remove the palisade of Oda in front of d4"]);
}

#[test]
fn a_reserve_keeps_its_chance_and_comes_within_the_day() {
    let bounds = |helping| -> Vec<Condition> {
        let all = of_kind(&scenario(CONVOY), helping, Kind::ReserveBound);
        all.into_iter().map(|(_, it)| it.armies.defender.reserves[0].when.clone()).collect()
    };
    let from = |bound| Condition::All(vec![Condition::Bound(bound), Condition::Chance(0.5)]);
    assert_eq!([bounds(Side::Defender), bounds(Side::Attacker)], [[4, 2].map(from), [8, 10].map(from)]);
}

#[test]
fn a_victory_for_holding_out_moves_with_the_bound_limit() {
    for (helping, limits) in [(Side::Defender, vec![10, 8]), (Side::Attacker, vec![14, 16])] {
        let all = of_kind(&scenario(CONVOY), helping, Kind::BoundLimit);
        assert_eq!(all.iter().flat_map(|(_, it)| it.bound_limit).collect::<Vec<_>>(), limits);
        all.iter().for_each(|(_, it)| assert_eq!(it.victory[1].when, Condition::Bound(it.bound_limit.unwrap())));
    }
}

fn skirmish(attackers: usize, defenders: usize) -> Scenario {
    let army = |count| format!(r#"(elements: [(troop: "daimyo"), (troop: "swordsman", count: {count})])"#);
    let (attacker, defender) = (army(attackers), army(defenders));
    scenario(&format!("Scenario(format: 1, table: (width: 16, depth: 10), attacker: {attacker}, defender: {defender})"))
}

fn balanced(scenario: &Scenario, games: u64, threads: usize) -> Report {
    let request = Request { games, seed: 3, threads: Some(threads), ..Request::default() };
    balance(scenario, &bots("charge", "charge"), request, &|_| Continue(())).expect("a search").expect("a report")
}

#[test]
fn a_cure_brings_a_lopsided_battle_near_the_target_on_other_seeds() {
    let lopsided = skirmish(2, 4);
    let report = balanced(&lopsided, 200, 2);
    let score = |it| simulate(it, &bots("charge", "charge"), 300, 99, None, &|| ()).unwrap().score();
    let (before, after) = (score(&lopsided), score(&report.cures[report.best.unwrap()].scenario));
    assert!(before < 0.35 && (0.38..0.62).contains(&after), "{before} and then {after}");
    assert!(report.cures.is_sorted_by_key(|it| it.changes.len()));
    assert!(report.cures.iter().all(|it| it.scores.first.games >= 80 && it.scores.second.games == 40));
}

#[test]
fn one_seed_gives_one_report_on_any_number_of_threads() {
    assert_eq!(balanced(&skirmish(1, 3), 20, 1), balanced(&skirmish(1, 3), 20, 3));
}

#[test]
fn a_scenario_that_meets_its_target_is_left_alone() {
    let report = balanced(&Scenario { bound_limit: Some(1), ..skirmish(2, 2) }, 20, 1);
    assert_eq!((report.verdict, report.tried, report.best), (Verdict::AlreadyFair, 0, None));
}

#[test]
fn there_is_no_cure_for_a_battle_that_is_won_before_it_is_fought() {
    let mut foregone = skirmish(2, 2);
    foregone.victory = scenario(CONVOY).victory.split_off(1);
    foregone.victory[0].when = Condition::Any(vec![Condition::Bound(1)]);
    let report = balanced(&foregone, 20, 1);
    assert_eq!((report.verdict, report.scores.first.score(), report.cures.len()), (Verdict::NoCure, 0.0, 0));
}

#[test]
fn bots_disagree_only_by_more_than_chance() {
    let tally = |attacker, defender| Tally {
        games: attacker + defender,
        wins: BySide { attacker, defender },
        ..Tally::default()
    };
    let disagree = |second| Scores { first: tally(500, 500), second }.disagree();
    assert_eq!([tally(130, 70), tally(13, 7), tally(53_000, 47_000)].map(disagree), [true, false, false]);
}

#[test]
fn a_search_can_be_called_off() {
    let watch = |it: &Progress| if it.battles < 3 { Continue(()) } else { Break(()) };
    let request = Request { games: 1_000_000, ..Request::default() };
    assert_eq!(balance(&bundled("even-10"), &bots("charge", "charge"), request, &watch), Ok(None));
}

#[test]
fn an_objective_is_made_harder_for_the_stronger_side_but_never_needs_most_of_its_army() {
    let line = r#"areas: {"hill": [(9, 1), (12, 1), (12, 4)]}, victory: [(winner: Attacker, when: InArea(Attacker, "hill", 2)),"#;
    let raid = scenario(&CONVOY.replace("victory: [", line).replace("count: 2)]", "count: 5)]"));
    let counts = |helping| of_kind(&raid, helping, Kind::ObjectiveCount);
    assert_eq!(words(&counts(Side::Attacker)), ["Make it 1 of Takeda in “hill” to win, not 2"]);
    // Two thirds of six is four.
    let harder = counts(Side::Defender).into_iter().map(|(_, it)| it.victory[0].when.clone());
    assert!(harder.eq([3, 4].map(|count| Condition::InArea { side: Side::Attacker, area: "hill".into(), count })));
}
