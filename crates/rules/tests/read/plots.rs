//! Areas, victory lines, commands, reserves and fences as they are typed.

use gunbai_rules::Side;
use gunbai_rules::stored::Condition;
use gunbai_rules::table::Edge;

use super::{assert_problems, load, refuse};

const FENCED: &str = r#"Scenario(format: 1, terrain: [Fence(course: [(0, 4), (24, 4)])],
areas: {"beyond the fence": [(0, 0), (24, 0), (24, 4), (0, 4)]},
victory: [
    (winner: Attacker, when: InArea(side: Attacker, area: "beyond the fence", count: 2)),
    (winner: Defender, when: Bound(24)),
],
attacker: (elements: [(troop: "ronin"), (troop: "daimyo")]),
defender: (
    commands: [(name: "Oda", general: "d1", player: "left seat"), (name: "Tokugawa", general: "d9")],
    elements: [(id: "d10", troop: "gunner", command: "Tokugawa"), (id: "d1", troop: "daimyo"), (id: "d9", troop: "daimyo")],
    reserves: [(name: "Sakai", when: All([Bound(16), Chance(0.5)]), edge: East, between: (2, 10), secret: true,
                elements: [(troop: "spearman", count: 3)])],
))"#;

fn with(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(FENCED.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "there is no `{old}`");
        text.replacen(old, new, 1)
    })
}

#[test]
fn a_general_is_in_his_own_command_and_the_rest_default_to_the_first() {
    let army = load(FENCED).armies.defender;
    let posted: Vec<_> = army.elements.iter().map(|it| (it.id.as_str(), army.command_of(it), it.reserve)).collect();
    let reserve = Some(0);
    assert_eq!(
        posted,
        [
            ("d10", 1, None),
            ("d1", 0, None),
            ("d9", 1, None),
            ("d2", 0, reserve),
            ("d3", 0, reserve),
            ("d4", 0, reserve)
        ]
    );
    assert_eq!((army.reserves[0].edge, army.reserves[0].between), (Edge::East, Some((2.0, 10.0))));
}

#[test]
fn a_condition_takes_its_parts_by_name_or_in_order() {
    for typed in ["Exited(Attacker, South, 1)", "Exited(edge: south, side: \"attacker\")"] {
        let when = load(&with(&[("Bound(24)", typed)])).victory.remove(1).when;
        assert_eq!(when, Condition::Exited { side: Side::Attacker, edge: Edge::South, count: 1 });
    }
}

#[test]
fn every_problem_is_found_at_once_on_its_own_line() {
    let text = with(&[
        ("(24, 4)])]", "(0, 4)])]"),
        ("area: \"beyond the fence\"", "area: \"beyond the fense\""),
        ("Bound(24)", "Destroyed(\"d77\")"),
        ("(troop: \"daimyo\")", "(troop: \"diamyo\")"),
        ("general: \"d1\"", "general: \"a1\""),
        ("command: \"Tokugawa\"", "command: \"Tokugwa\""),
        ("(2, 10)", "(2, 20)"),
        ("count: 3", "at: (3, 3)"),
    ]);
    let expected = [
        (1, "goes nowhere"),
        (4, "did you mean `beyond the fence`?"),
        (5, "no element \"d77\""),
        (7, "did you mean `daimyo`?"),
        (9, "no element `a1` to be this command's general"),
        (10, "did you mean `Tokugawa`?"),
        (11, "runs from 0 to 16"),
        (12, "leave `at` out"),
    ];
    assert_problems(&refuse(&text), &expected);
}

#[test]
fn one_slip_is_one_problem() {
    for (old, new, line, words) in [
        ("(24, 4), (0, 4)]}", "(12, 0)]}", 2, "encloses nothing"),
        ("(24, 4), (0, 4)]}", "4]}", 2, "not a point"),
        ("count: 2", "cuont: 2", 4, "did you mean `count`?"),
        ("count: 2", "count: 0", 4, "from 1 to 500"),
        ("side: Attacker, ", "", 4, "write it like InArea("),
        ("winner: Defender", "winner: Oda", 5, "use one of Attacker, Defender"),
        ("Chance(0.5)", "Chance(50)", 11, "from 0 to 1"),
        ("Chance(0.5)", "Engaged(\"Tokugaw\")", 11, "did you mean `Tokugawa`?"),
        ("secret:", "secert:", 11, "did you mean `secret`?"),
        ("\"d9\")],", "\"d9\"), (name: \"Ii\")],", 9, "has no elements"),
        ("(troop: \"daimyo\")]", "(troop: \"daimyo\")], commands: [(name: \"ODA\")]", 9, "two commands are named"),
        ("(id: \"d9\", ", "(id: \"d9\", command: \"Oda\", ", 9, "is in another command"),
        (
            "(troop: \"daimyo\")]",
            "(troop: \"daimyo\")], script: (plan: [(order: Hold, when: InArea(Attacker, x))])",
            7,
            "no area",
        ),
        ("(0, 4), (24, 4)])]", "(0, 4), (400, 4), (0, 5), (400, 5), (0, 6), (400, 6)])]", 1, "more than 2000"),
    ] {
        assert_problems(&refuse(&with(&[(old, new)])), &[(line, words)]);
    }
}

#[test]
fn nothing_leaves_by_water() {
    let text = with(&[("terrain: [", "terrain: [Waterway(edge: West), "), ("Bound(24)", "Exited(Defender, West)")]);
    assert_problems(&refuse(&text), &[(5, "waterway")]);
}
