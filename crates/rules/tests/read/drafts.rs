//! Scenarios that still have problems.

use gunbai_rules::stored::{Condition, Reserve, Terrain};
use gunbai_rules::table::{Edge, Point, Pose};
use gunbai_rules::{Place, Side, read, write};

use super::{FORD, MIKUNI, assert_problems, ford_with, load, refuse, reopen};

#[test]
fn a_draft_opens_whole_with_its_problems() {
    let typed = ford_with(&[("at: (11, 12)", "at: (11.5, 12)"), ("\"gunner\"", "\"dragon\"")]);
    let (scenario, problems) = read::draft(typed.as_bytes()).unwrap();
    assert_eq!(scenario.armies.defender.elements[1].troop, "dragon");
    assert_eq!(problems, refuse(&typed).list);
    assert_eq!(problems.len(), 2);
}

#[test]
fn a_draft_is_refused_if_typing_would_be_lost() {
    for change in [("title", "tilte"), ("Wood(", "Forest("), ("at: (11, 12)", "at: (11)"), ("Dbr,", "Dbr")] {
        assert!(read::draft(ford_with(&[change]).as_bytes()).is_err(), "{change:?}");
    }
}

#[test]
fn one_fault_hides_no_other() {
    let mut scenario = load(FORD);
    scenario.armies.defender.elements.clear();
    scenario.armies.attacker.elements[1].place = scenario.armies.attacker.elements[0].place;
    scenario.armies.attacker.elements[2].troop = "dragon".into();
    scenario.armies.attacker.reserves.push(Reserve {
        name: "x".repeat(201),
        when: Condition::Bound(2),
        edge: Edge::East,
        between: None,
        secret: false,
    });
    scenario.terrain.push(Terrain::Road { course: vec![] });
    let places: Vec<Place> = read::faults(&scenario).iter().map(|it| it.place).collect();
    let (attacker, reserve) = (Side::Attacker, Place::Reserve(Side::Attacker, 0));
    let expected =
        [Place::Terrain(2), Place::Army(Side::Defender), Place::Troop(attacker, 2), Place::Element(attacker, 1)];
    assert_eq!(places, [&expected[..], &[reserve, reserve]].concat());
    assert_eq!(reopen(&write::scenario(&scenario)), scenario);
}

#[test]
fn numbers_that_no_file_could_hold_are_faults() {
    for wild in [f64::NAN, f64::INFINITY, -1e300] {
        let mut scenario = load(MIKUNI);
        scenario.armies.attacker.elements[1].place = Some(Pose::new(Point::splat(wild), wild));
        scenario.armies.attacker.elements[2].reserve = Some(9);
        scenario.areas.insert("wild".into(), vec![Point::splat(wild); 3]);
        (scenario.table.width, scenario.base.width) = (wild, wild);
        let places: Vec<Place> = read::faults(&scenario).iter().map(|it| it.place).collect();
        let elements = [1, 2].map(|index| Place::Element(Side::Attacker, index));
        for place in [Place::Field("table"), Place::Field("base"), Place::Area(2)].into_iter().chain(elements) {
            assert!(places.contains(&place), "{place:?} for {wild}");
        }
        assert_eq!(reopen(&write::scenario(&scenario)).terrain, scenario.terrain);
    }
}

fn winning_when(condition: &str) -> String {
    let areas = "areas: {\"off\": [(25, 0), (30, 0), (30, 5)], \"on\": [(2, 2), (3, 2), (3, 3)], \"all\": [(-9, -9), (99, -9), (-9, 99)]}";
    ford_with(&[("format: 1,", &format!("format: 1, {areas}, victory: [(winner: Attacker, when: {condition})],"))])
}

#[test]
fn a_victory_line_that_can_never_hold_is_a_fault() {
    for (condition, words) in [
        ("Bound(49)", "night falls after bound 48"),
        ("InArea(Attacker, \"on\", 6)", "the attacker has at most 5"),
        ("Exited(Defender, North, 3)", "the defender has at most 2"),
        ("All([Bound(2), InArea(Attacker, \"off\")])", "wholly off the table"),
        ("Any([Bound(50), Bound(60)])", "raise `bound_limit`"),
    ] {
        let found = refuse(&winning_when(condition));
        assert_problems(&found, &[(found.place(&found.list[0]).0, words)]);
    }
    for condition in
        ["Bound(48)", "InArea(Attacker, \"on\", 5)", "InArea(Attacker, \"all\")", "Any([Bound(50), Bound(6)])"]
    {
        load(&winning_when(condition));
    }
}

#[test]
fn those_who_may_come_over_count_towards_a_victory_line() {
    // Sixteen of the Uesugi, and Narita's three.
    let counting = |count: u16| MIKUNI.replace("edge: South, count: 4", &format!("edge: South, count: {count}"));
    load(&counting(19));
    assert!(refuse(&counting(20)).list[0].cause.contains("at most 19"));
}
