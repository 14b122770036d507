//! A skirmish on paper: round bases, a village, turns and sword dice.

use gunbai_print::report::Format;

use crate::press::{assert_holds, pages, pdf, played, quick_report};

const FEUD: &str = r#"Scenario(
    format: 1, title: "A feud", rules: TestOfHonour, base: (width: "2in"),
    terrain: [
        Building(outline: [(2, 8), (5, 8), (5, 10), (2, 10)]),
        Bamboo(outline: [(13, 7), (16, 7), (16, 10), (13, 10)]),
        Barrier(course: [(2, 6), (5, 6)]),
    ],
    attacker: (clan: Oda, edge: North, elements: [(troop: "mounted hero", name: "Saburo"), (troop: "spearman", count: 5)]),
    defender: (clan: Mori, territories: ["Shrine"], dishonour: 1, elements: [(troop: "hero"), (troop: "bowmen", count: 2)]),
)"#;

#[test]
fn a_plan_keys_the_village_and_gives_round_bases_no_facing() {
    let plan = pages(&pdf(FEUD, "umpire")).join(" ");
    assert_holds(&plan, &["Building", "impassable", "Bamboo", "Low barrier", "end of turn 5", "Bases to cut out"]);
    assert_holds(&plan, &["Mounted hero 51 mm round", "Spearman 25 mm round", "Bowmen 51 mm round"]);
    assert!(!plan.contains("Facing") && !plan.contains("mm deep"), "{plan}");
}

#[test]
fn a_report_counts_swords_and_not_pips() {
    // The Shrine's Test of Honour: Honour 5, less one for the card. A fair die averages 4 swords in 6.
    let report = pages(&quick_report(played(FEUD, "roll 2 2 2 2").as_ref(), Format::Pdf)).join(" ");
    assert_holds(&report, &["Lucky. 4 thrown, averaging 2.00 swords.", "0.00 to 1.40"]);
}
