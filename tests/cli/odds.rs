//! `gunbai odds`.

use serde_json::json;

use super::desk::Desk;

#[test]
fn archers_against_swordsmen_are_counted_out_of_36() {
    let desk = Desk::new();
    let expected = json!({
        "factors": [3, 3],
        "first": { "destroyed": 2, "flees": 0, "recoils": 13 },
        "second": { "destroyed": 15, "flees": 0, "recoils": 0 },
        "no_effect": 6,
    });
    assert_eq!(desk.run("odds archer swordsman --json").exits(0).json(), expected);
    desk.run("odds archer swordsman").exits(0).prints(&["15/36 (41.7%)", "No effect: 6/36"]);
}

#[test]
fn each_flag_changes_the_factors() {
    let desk = Desk::new();
    let questions = [
        ("DAIMYO bd(o) --rules dbr", [4, 3]),
        ("archer gunner --palisade", [1, 3]),
        ("swordsman ronin --overlaps 1,2", [4, 3]),
        ("gunner swordsman --shooting", [4, 5]),
        ("archer swordsman --going rough", [2, 3]),
    ];
    for (question, factors) in questions {
        assert_eq!(
            desk.run(&format!("odds {question} --json")).exits(0).json()["factors"],
            json!(factors),
            "{question}"
        );
    }
}

#[test]
fn a_bad_question_gets_its_cure() {
    let desk = Desk::new();
    desk.run("odds archer swordman").exits(1).complains(&["swordsman"]);
    desk.run("odds archer ronin --rules Chess").exits(1).complains(&["does not play", "Dbr"]);
    desk.run("odds archer ronin --overlaps 3,0").exits(2).complains(&["from 0 to 2"]);
}
