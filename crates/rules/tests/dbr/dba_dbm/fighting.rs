//! Ranges, rear support, bad going and pursuit, on the table.

use super::BOTH;
use crate::story::Story;

/// What the troops in files behind a1 add to its die against an enemy.
fn support(rules: &str, front: &str, behind: &[&str], enemy: &str, ground: &str) -> i32 {
    let factor = |behind: &[&str]| {
        let ranks: String =
            (1..).zip(behind).map(|(n, it)| format!("a{} {it} 0,{} 0;", n + 1, -0.5 * f64::from(n))).collect();
        Story::moving(&format!("{rules}; a1 {front} 0,0 0; {ranks} d1 {enemy} 0,0 180; {ground}")).factors("a1", "d1")
            [0]
    };
    factor(behind) - factor(&[])
}

#[test]
fn rear_support_depends_on_the_enemy() {
    for (rules, _) in BOTH {
        for enemy in ["Kn", "Cv", "LH", "Bd", "Sp", "Pk", "Bw", "Ax", "Wb", "Ps", "Hd"] {
            let given = |front, behind| support(rules, front, &[behind], enemy, "");
            let is = |classes: &[&str]| i32::from(classes.contains(&enemy));
            let close_order = 1 - is(&["Cv", "LH", "Bw", "Ps"]);
            assert_eq!([given("Pk", "Pk"), given("Wb", "Wb")], [3 * close_order, close_order], "{enemy}");
            assert_eq!(given("Sp", "Sp"), is(&["Kn", "Sp"]), "{enemy}");
            assert_eq!(["Bd", "Sp", "Ax"].map(|it| given(it, "Ps")), [is(&["Kn", "Cv", "LH", "Wb"]); 3], "{enemy}");
        }
    }
}

#[test]
fn one_rank_supports_only_in_good_going_and_only_the_classes_named() {
    for (rules, _) in BOTH {
        assert_eq!(support(rules, "Pk", &["Pk", "Pk"], "Bd", ""), 3);
        assert_eq!(support(rules, "Pk", &["Pk"], "Bd", "Paddy -2,-3 2,-0.8"), 0);
        assert_eq!(support(rules, "Bd", &["Ps"], "Kn", "Paddy -2,-3 2,-0.8"), 0);
        for (front, behind) in [("Pk", "Ps"), ("Bw", "Ps"), ("Bd", "Bd"), ("Sp", "Pk"), ("Bw", "Bw")] {
            assert_eq!(support(rules, front, &[behind], "Kn", ""), 0, "{behind} behind {front}");
        }
    }
}

#[test]
fn bad_going_hampers_foot_that_are_in_it_and_mounted_that_fight_into_it() {
    for (rules, _) in BOTH {
        let factors = |own| {
            Story::moving(&format!("{rules}; a1 {own} 0,0 0; d1 Sp 0,0 180; Paddy -2,0.2 2,3")).factors("a1", "d1")
        };
        assert_eq!([factors("Bd"), factors("Cv")], [[5, 4 - 2], [3 - 2, 4 - 2]]);
    }
}

#[test]
fn bows_reach_200_paces_and_artillery_500() {
    for (rules, paces) in BOTH {
        for (troop, range) in [("Bw", 200.0), ("gunner", 200.0), ("Art", 500.0)] {
            let shots =
                |gap: f64| Story::moving(&format!("{rules}; a1 {troop} 0,0 0; d1 Bd 0,{} 180", gap / paces)).shots();
            assert_eq!((shots(range), shots(range + 5.0)), (vec!["a1 > d1".to_owned()], vec![]), "{troop}");
        }
    }
}

#[test]
fn only_knights_and_warband_pursue() {
    for (rules, _) in BOTH {
        for (troop, depth) in
            [("Kn", 0.75), ("Wb", 0.5), ("Cv", 0.0), ("LH", 0.0), ("Bd", 0.0), ("Sp", 0.0), ("Ax", 0.0)]
        {
            let story = Story::moving(&format!("{rules}; a1 {troop} 0,0 0; d1 Bw 0,0 180")).then("end; roll 6 1");
            story.assert_at("a1", 0.0, depth, 0.0);
        }
    }
}
