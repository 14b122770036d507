//! Writing a scenario out.

use gunbai_rules::stored::{Bases, Condition};
use gunbai_rules::table::Units;
use gunbai_rules::{Side, edit, read, refit, registry, write};

use super::whims::Whim;
use super::{FORD, MIKUNI, bundled, load, reopen};

#[test]
fn the_ford_is_written_as_a_person_would_type_it() {
    let expected = r#"Scenario(
    format: 1,
    title: "The ford",
    terrain: [
        Wood(outline: [(1, 9), (4, 8.5), (5, 12), (2, 12.5)]),
        Road(course: [(19, 0), (18.5, 8), (19.5, 16)]),
    ],
    attacker: (
        clan: Takeda,
        elements: [
            (id: "a1", troop: "daimyo", name: "Takeda Katsuyori", at: (12, 12)),
            (id: "a2", troop: "Bd(I)", at: (11, 12)),
            (troop: "ronin", count: 3),
        ],
    ),
    defender: (
        clan: Oda,
        elements: [
            (id: "d1", troop: "daimyo", at: (12, 2)),
            (id: "d2", troop: "gunner", at: (12, 5)),
        ],
        palisades: [(at: (12, 5))],
    ),
)
"#;
    assert_eq!(write::scenario(&load(FORD)), expected);
}

#[test]
fn every_bundled_scenario_reads_back_from_lines_that_fit() {
    for (name, text) in bundled() {
        let (scenario, written) = (load(&text), write::scenario(&load(&text)));
        assert_eq!(load(&written), scenario, "{name}");
        let is_one_text =
            |line: &str| line.ends_with("\",") && !line.split('"').next().is_some_and(|it| it.contains('('));
        assert_eq!(written.lines().find(|it| it.chars().count() > 120 && !is_one_text(it)), None, "{name}");
    }
}

#[test]
fn whatever_is_done_to_a_scenario_it_is_judged_and_reads_back() {
    for seed in 0..40 {
        let (mut whim, mut scenario) = (Whim(seed), if seed % 2 == 0 { load(FORD) } else { edit::blank() });
        (0..seed).for_each(|_| whim.change(&mut scenario));
        let written = write::scenario(&scenario);
        assert_eq!(reopen(&written), scenario, "seed {seed}\n{written}");
        assert_eq!(read::faults(&scenario).is_empty(), read::scenario(written.as_bytes()).is_ok(), "seed {seed}");
    }
}

#[test]
fn the_table_and_bases_are_in_the_owners_units() {
    for (table, base, expected) in [
        ("6x4ft", 60.0, "base: (width: \"60mm\"),\n    table: (width: \"6ft\", depth: \"4ft\"),\n    terrain"),
        ("180x120cm", 40.0, "\"The ford\",\n    table: (width: \"180cm\", depth: \"120cm\"),\n    terrain"),
        ("44x30in", 25.4, "base: (width: \"1in\"),\n    table: (width: \"44in\", depth: \"30in\"),\n    terrain"),
    ] {
        let (sides, units): (_, Units) = refit::read_table(table).unwrap();
        let mut scenario = refit::refit(&load(FORD), Some(Bases::wide(base)), Some(sides)).unwrap();
        scenario.units = units;
        let written = write::scenario(&scenario).replace("2.5ft", "30in");
        assert!(written.contains(expected), "{written}");
        assert_eq!(load(&write::scenario(&scenario)), scenario);
    }
}

#[test]
fn scripts_and_conditions_read_back_by_themselves() {
    let scenario = load(MIKUNI);
    for side in Side::BOTH {
        let script = scenario.armies[side].script.as_ref().unwrap();
        assert_eq!(&read::script_for(write::script(script).as_bytes(), &scenario, side).unwrap(), script);
    }
    let ruler = registry::ruler(&scenario);
    for condition in scenario.conditions() {
        assert_eq!(&read::condition(&write::condition(condition), ruler).unwrap(), condition);
    }
    assert_eq!(read::condition("enemywithin(“12cm”)", ruler), Ok(Condition::EnemyWithin(3.0)));
    assert_eq!(read::condition("Bond(3)", ruler).unwrap_err().list[0].cure, "did you mean `Bound`?");
    for wrong in ["", "All([", "Bound(3) Bound(4)", "// nothing", "\0"] {
        assert!(read::condition(wrong, ruler).is_err(), "{wrong}");
    }
}
