//! Each mistake is reported once, at its own line, with all the others.

use gunbai_rules::read;

use super::{FORD, assert_problems, ford_with, refuse};

#[test]
fn every_problem_is_found_at_once() {
    let found = refuse(&ford_with(&[
        ("title:", "titel:"),
        ("Wood(", "Wod("),
        ("(18.5, 8), (19.5, 16)", "(19, 0)"),
        ("at: (12, 12)", "at: (12, NaN)"),
        ("\"ronin\"", "\"ronnin\""),
        ("id: \"d1\"", "id: \"A1\""),
    ]));
    let expected = [
        (3, "did you mean `title`?"),
        (7, "did you mean `Wood`?"),
        (8, "goes nowhere"),
        (14, "finite"),
        (16, "ronin"),
        (23, "used twice"),
    ];
    assert_problems(&found, &expected);
}

#[test]
fn one_mistake_is_one_problem() {
    let mistakes = [
        ("elements: [", "elemnts: [", 13, "did you mean `elements`?"),
        ("attacker:", "atacker:", 10, "did you mean `attacker`?"),
        ("troop: \"gunner\", ", "", 24, "needs `troop`"),
        ("at: (11, 12)", "att: (11, 12)", 15, "did you mean `at`?"),
        ("at: (11, 12), ", "", 15, "no place"),
        ("at: (11, 12)", "at: (11, 12, 3)", 15, "not a point"),
        ("count: 3", "count: 2.5", 16, "whole number"),
        ("count: 3", "count: 3, id: \"x\"", 16, "cannot share"),
        ("id: \"a2\"", "id: \"left wing\"", 15, "typed in an order"),
        ("width: 24", "width: \"wide\"", 5, "not a length"),
        ("width: 24", "width: -24", 5, "from 4 to 200"),
        ("edge: South", "edge: East", 19, "not opposite"),
        ("edge: South", "edge: South, landing: true", 19, "only the attacker"),
        ("edge: South", "edge: South, clan: Tokugava", 21, "did you mean `Tokugawa`?"),
        ("rules: Dbr", "rules: TestOfHonor", 4, "did you mean `TestOfHonour`?"),
        ("rules: Dbr", "rules: Dbr, rules: Dbr", 4, "given twice"),
        ("format: 1,", "", 1, "needs `format`"),
        ("(5, 12), (2, 12.5)", "(7, 8)", 7, "encloses nothing"),
        ("\"The ford\",", "\"The ford\"", 4, "comma is missing"),
        ("\"The ford\",", "\"The ford,", 3, "never closed"),
        ("\"The ford\"", "'The ford'", 3, "double quotes"),
        ("12.5)]),", "12.5)),", 7, "opened on line 7"),
        ("bound\n)", "bound\n", 1, "never closed"),
        ("Scenario(", "Script(", 1, "not a scenario"),
    ];
    for (old, new, line, words) in mistakes {
        assert_problems(&refuse(&ford_with(&[(old, new)])), &[(line, words)]);
    }
}

#[test]
fn the_rules_own_faults_point_at_their_lines() {
    let overlap = refuse(&ford_with(&[("at: (11, 12)", "at: (11.5, 12)")]));
    assert!(matches!(overlap.place(&overlap.list[0]).0, 14 | 15), "{overlap}");
    let second_palisade = ("facing: 0)],", "facing: 0),\n(at: (14, 5))],");
    assert_problems(&refuse(&ford_with(&[second_palisade])), &[(27, "palisade")]);
    let house_rule = ("first: Attacker,", "house_rules: (\n\nnonsense: 1,\n),");
    assert_problems(&refuse(&ford_with(&[house_rule])), &[(30, "nonsense")]);
}

#[test]
fn bad_house_rules_and_troops_do_not_hide_an_overlap() {
    let mistakes = [("(11, 12)", "(11.5, 12)"), ("gunner", "guner"), ("first: Attacker", "house_rules: (nonsense: 1)")];
    assert_problems(&refuse(&ford_with(&mistakes)), &[(15, "a1"), (24, "gunner"), (28, "nonsense")]);
}

#[test]
fn a_newer_format_is_refused_with_both_numbers_and_nothing_else() {
    let found = refuse(&ford_with(&[("format: 1,", "dragons: 3, format: 7,")]));
    assert_problems(&found, &[(2, "format 7, and this Gunbai reads up to format 1")]);
}

#[test]
fn a_file_cut_or_missing_a_character_anywhere_never_panics() {
    let text = FORD.replace("The ford", "関ヶ原 “Ōtani”");
    for (at, letter) in text.trim_end().char_indices() {
        assert!(!refuse(&text[..at]).list.is_empty());
        let shorter = format!("{}{}", &text[..at], &text[at + letter.len_utf8()..]);
        if let Err(found) = read::scenario(shorter.as_bytes()) {
            assert!(!found.list.is_empty(), "{shorter}");
            assert!(found.list.iter().all(|problem| found.text.get(problem.span.clone()).is_some()), "{shorter}");
        }
    }
}
