//! A scenario's changes to the tables.

use gunbai_rules::registry;
use gunbai_rules::view::Status;

use crate::sketch::{self, Frame};
use crate::story::{Story, battle};

/// The example at the end of the manual.
fn example() -> &'static str {
    let manual = include_str!("../../../../docs/rules.md");
    let block = manual.rsplit("```").nth(1).expect("the manual ends with an example");
    block.trim_start_matches("ron").trim().trim_end_matches(',')
}

fn housed(sketch: &str) -> Story {
    Story::moving(&format!("{sketch}; {}", example()))
}

#[test]
fn the_manuals_example_changes_play_as_it_says() {
    assert_eq!(housed("a1 Sh 0,0 0; d1 Bd 0,3 180; palisade d 0,3 180").factors("a1", "d1"), [4, 7]);
    housed("a1 Bd 0,0 0; Paddy -3,-3 3,3").assert_limit("move a1 forward", 0.5);
    assert_eq!(housed("a0 daimyo 9,0 0; a1 Bd 0,0 0").cost("move a1 forward 1"), 1);
    assert_eq!(housed("a1 Ln 0,0 0; d1 Bd 0,0 180").then("end; roll 4 3").status("d1"), Status::OnTable);
    assert_eq!(housed("a1 Bd 0,0 0; a2 Bd 1,0 0").summary().armies.attacker.break_point, 4.0);
}

#[test]
fn speeds_factors_surcharges_pursuit_and_passing_can_be_changed() {
    let rules = "house_rules: (surcharges: {NoGeneral: 0}, classes: {Bd: (v_foot: 4, pursues: true, passes: [Wb],
        speed: (good: 300, rough: 100, difficult: 50, road: 300))})";
    let mut story = Story::moving(&format!("a1 Bd 0,0 0; a2 Wb 0,1 0; a3 Bd 5,0 0; d3 Pk 5,0 180; {rules}"));
    story.assert_limit("move a1 forward", 3.0);
    assert_eq!((story.cost("move a1 forward 2"), story.factors("a3", "d3")), (1, [4, 3]));
    story.then("end; roll 3 3").assert_at("a3", 5.0, 0.5, 0.0);
}

#[test]
fn a_longer_zone_of_control_reaches_as_far_as_it_says() {
    let mut story = Story::moving("a1 Bd 0,0 0; d1 Bd 0,6 180; house_rules: (distances: {Control: Bw(6)})");
    story.refuses("move a1 slide left 0.3", "zone of control");
}

#[test]
fn a_save_keeps_the_tables_that_it_was_played_with() {
    let scenario = sketch::scenario(&format!("a1 Bd; d1 Bd; {}", example()), Frame::TABLE);
    let reopened = registry::open(&sketch::start(&scenario, None).save()).unwrap().game;
    assert_eq!(battle(reopened.position()).rules().tables.break_point, (1, 2));
}

#[test]
fn bad_house_rules_are_refused() {
    for (rules, words) in [
        ("modifers: {Palisade: 2}", "did you mean `modifiers`"),
        ("modifiers: {Palisad: 2}", "did you mean `Palisade`"),
        ("classes: {Bd: (v_fot: 2)}", "did you mean `v_foot`"),
        ("modifiers: {Palisade: 100}", "from -9 to 9"),
        ("classes: {Bd: (v_foot: 99)}", "from -9 to 9"),
        ("classes: {Sh: (range: -1)}", "from 0 to 2000"),
        ("distances: {March: Bw(NaN)}", "from 0 to 200"),
        ("surcharges: {Artillery: 200}", "from 0 to 6"),
        ("break_point: (1, 0)", "a fraction"),
    ] {
        let problems = sketch::problems(&format!("a1 Bd; d1 Bd; house_rules: ({rules})"));
        assert!(problems.contains(words), "{rules}: {problems}");
    }
}
