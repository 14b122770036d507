//! Scripts, in their own files and inside an army.

use gunbai_rules::read;
use gunbai_rules::stored::{Condition, Stance, Wing};
use gunbai_rules::table::Point;

use super::{FORD, assert_problems, ford_with, load, refuse};

const KATSUYORI: &str = r#"Script(
    format: 1,
    name: "Takeda Katsuyori",
    temper: (boldness: 0.9, patience: 0.1, flanking: 0.3),
    wings: {"horse": ["a2", "a3", "a4"], "foot": ["a5", "a6"]},
    plan: [
        (wing: "horse", order: Flank(Left)),
        (wing: "foot", order: Hold),
        (wing: "foot", when: Any([Bound(5), EnemyWithin(3)]), order: Attack, say: "The second wave goes in."),
        (when: LossesReach(0.25), order: Banzai),
    ],
)"#;

#[test]
fn a_script_reads_as_it_is_written() {
    let script = read::script(KATSUYORI.as_bytes()).unwrap();
    assert_eq!((script.temper.boldness, script.wings["foot"].len()), (0.9, 2));
    assert_eq!(script.plan[0].order, Stance::Flank(Wing::Left));
    assert_eq!(script.plan[2].when, Some(Condition::Any(vec![Condition::Bound(5), Condition::EnemyWithin(3.0)])));
    assert!(read::looks_like_script(KATSUYORI.as_bytes()) && !read::looks_like_script(FORD.as_bytes()));
}

#[test]
fn advance_takes_its_point_in_three_ways() {
    for order in ["Advance(12, 8)", "Advance((12, 8))", "Advance(to: (12, 8.0))"] {
        let script = read::script(KATSUYORI.replace("Hold", order).as_bytes()).unwrap();
        assert_eq!(script.plan[1].order, Stance::Advance(Point::new(12.0, 8.0)));
    }
}

#[test]
fn each_line_fails_by_itself() {
    let wrong = [("0.9", "9"), ("Flank(Left)", "Flank"), ("\"foot\", order", "\"fot\", order"), ("Bound", "Bond")];
    let text = wrong.iter().fold(KATSUYORI.replace("0.25", "25"), |text, (old, new)| text.replacen(old, new, 1));
    let expected = [(4, "from 0 to 1"), (7, "Flank(Left)"), (8, "`foot`?"), (9, "`Bound`?"), (10, "0.25")];
    assert_problems(&read::script(text.as_bytes()).unwrap_err(), &expected);
}

#[test]
fn ids_are_checked_against_the_army() {
    let found = read::script_for(KATSUYORI.as_bytes(), &load(FORD), gunbai_rules::Side::Attacker).unwrap_err();
    assert_problems(&found, &[(5, "no element `a6`")]);
    let inline = |id| ford_with(&[("edge: North,", &format!("script: Script(wings: {{\"van\": [\"{id}\"]}}),"))]);
    assert_eq!(load(&inline("a5")).armies.attacker.script.unwrap().wings["van"], ["a5"]);
    assert_problems(&refuse(&inline("d1")), &[(12, "no element `d1`")]);
}
