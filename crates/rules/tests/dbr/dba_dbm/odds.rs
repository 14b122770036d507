//! Factors, grading and the loser's fate, worked out again from the manual's words.

use gunbai_rules::registry::{self, Question};
use gunbai_rules::stored::Rules;
use gunbai_rules::table::Going::{Difficult, Good, Rough};
use gunbai_rules::view::Forecast;

use super::BOTH;
use crate::story::Story;

const SYSTEMS: [Rules; 2] = [Rules::Dba, Rules::Dbm];
const CLASSES: [&str; 12] = ["Kn", "Cv", "LH", "Bd", "Sp", "Pk", "Bw", "Ax", "Wb", "Ps", "Hd", "Art"];
const DESTROYED: Option<usize> = Some(0);
const FLEES: Option<usize> = Some(1);
const RECOILS: Option<usize> = Some(2);

fn ask(rules: Rules, [first, second]: [&str; 2], rest: &Question) -> Forecast {
    registry::system(rules).odds(&Question { troops: [first.into(), second.into()], ..rest.clone() }).expect("odds")
}

/// Each side's destroyed, flees and recoils.
fn counts(forecast: &Forecast) -> [[u32; 3]; 2] {
    forecast.sides.each_ref().map(|it| [it.chances.destroyed, it.chances.flees, it.chances.recoils])
}

fn is_mounted(class: &str) -> bool {
    ["Kn", "Cv", "LH"].contains(&class)
}

/// One side of a question.
struct Fighter<'a> {
    class: &'a str,
    by: &'a str,
    first: bool,
    question: &'a Question,
}

impl Fighter<'_> {
    fn factor(&self) -> i32 {
        let Question { shooting, going, palisade, .. } = *self.question;
        let (foot, mounted) = match self.class {
            "Bd" => (5, 3),
            "Sp" => (4, 4),
            "Kn" | "Pk" => (3, 4),
            "Cv" => (3, 3),
            "Ax" | "Wb" | "Hd" => (3, 2),
            "Bw" => (2, 4),
            "Art" if shooting => (4, 4),
            _ => (2, 2),
        };
        let hampered = !shooting && going != Good && !["Ax", "Wb", "Bw", "Ps"].contains(&self.class);
        let fence = if self.first { -2 * i32::from(is_mounted(self.class)) } else { 1 };
        (if is_mounted(self.by) { mounted } else { foot }) - 2 * i32::from(hampered) + fence * i32::from(palisade)
    }

    /// As a place in the counts.
    fn fate(&self, doubled: bool) -> Option<usize> {
        let (Question { shooting, going, palisade, .. }, by) = (self.question, self.by);
        let (bad, open) = (*going != Good, *going == Good && (self.first || !palisade));
        let ridden_down = by == "Kn" && open;
        match (self.class, doubled) {
            _ if *shooting && self.first && by != "Bw" => None,
            ("Ps", true) if !(is_mounted(by) && open || ["Ax", "Bw", "Ps"].contains(&by)) => FLEES,
            ("Cv", true) if ["Pk", "Sp", "Hd"].contains(&by) && !bad => FLEES,
            ("LH", true) if !(is_mounted(by) || ["Bw", "Ps", "Art"].contains(&by) || bad) => FLEES,
            (_, true) => DESTROYED,
            ("Bd" | "Sp" | "Pk" | "Hd", _) if ridden_down || by == "Wb" => DESTROYED,
            ("Ax" | "Wb", _) if ridden_down => DESTROYED,
            ("Bw", _) if is_mounted(by) => DESTROYED,
            ("Ps", _) if ["Kn", "Cv"].contains(&by) && open => DESTROYED,
            ("Hd", _) if !shooting => None,
            ("Kn", _) if by == "LH" || bad || by == "Bw" && self.first => DESTROYED,
            ("Cv", _) if bad => FLEES,
            ("LH", _) if bad || by == "Art" => FLEES,
            ("Art", _) => DESTROYED.filter(|_| !shooting),
            _ => RECOILS,
        }
    }
}

fn assert_as_the_manual_says(rules: Rules, troops: [&str; 2], question: &Question) {
    let fighters = [0, 1].map(|side| Fighter { class: troops[side], by: troops[1 - side], first: side == 0, question });
    let (factors, mut expected) = (fighters.each_ref().map(Fighter::factor), [[0; 3]; 2]);
    for throw in 0..36 {
        let totals = [factors[0] + 1 + throw / 6, factors[1] + 1 + throw % 6];
        for loser in (0..2).filter(|&side| totals[side] < totals[1 - side]) {
            let fate = fighters[loser].fate(2 * totals[loser] <= totals[1 - loser]);
            fate.into_iter().for_each(|fate| expected[loser][fate] += 1);
        }
    }
    let forecast = ask(rules, troops, question);
    let found = (forecast.sides.each_ref().map(|it| it.factor()), counts(&forecast));
    assert_eq!(found, (factors, expected), "{rules:?} {troops:?} {question:?}");
}

#[test]
fn every_class_has_its_factor_and_meets_its_fate_against_every_other() {
    for troops @ [first, second] in CLASSES.into_iter().flat_map(|first| CLASSES.map(|second| [first, second])) {
        for (going, palisade) in [(Good, false), (Good, true), (Rough, false), (Difficult, false)] {
            let can_be =
                |shooting: &bool| (!shooting || ["Bw", "Art"].contains(&first)) && !(palisade && is_mounted(second));
            for shooting in [false, true].into_iter().filter(can_be) {
                let question = Question { going, palisade, shooting, ..Question::default() };
                SYSTEMS.into_iter().for_each(|rules| assert_as_the_manual_says(rules, troops, &question));
            }
        }
    }
}

#[test]
fn dbm_has_grading_and_dba_has_none() {
    let plain = Question::default();
    assert_eq!(counts(&ask(Rules::Dba, ["swordsman", "ronin"], &plain)), [[0, 0, 15], [0, 0, 15]]);
    // The fast, at 5 less 1, are doubled on a 1 against a 5 or 6. The inferior lose the six ties too.
    assert_eq!(counts(&ask(Rules::Dbm, ["swordsman", "ronin"], &plain)), [[0, 0, 15], [2, 0, 13]]);
    assert_eq!(counts(&ask(Rules::Dbm, ["swordsman", "spearman"], &plain)), [[0, 0, 15], [2, 0, 19]]);
    // The superior make five losses by one into ties.
    assert_eq!(counts(&ask(Rules::Dbm, ["Bd", "Bd(S)"], &plain)), [[0, 0, 15], [0, 0, 10]]);
}

#[test]
fn the_published_odds_hold() {
    for rules in SYSTEMS {
        let forecast = ask(rules, ["Sp", "Bw"], &Question::default());
        assert_eq!((counts(&forecast), forecast.no_effect), ([[0, 0, 6], [9, 0, 17]], 4));
        let published = [[15, 6, 15], [21, 5, 10], [26, 4, 6], [30, 3, 3], [33, 2, 1]];
        for ((enemy, overlaps), odds) in
            [("Bd", 0), ("Sp", 0), ("Pk", 0), ("Pk", 1), ("Pk", 2)].into_iter().zip(published)
        {
            let it = ask(rules, ["Bd", enemy], &Question { overlaps: [0, overlaps], ..Question::default() });
            assert_eq!([it.sides[1].chances.any(), it.no_effect, it.sides[0].chances.any()], odds);
        }
        assert_eq!(counts(&ask(rules, ["swordsman", "swordsman"], &Question::default())), [[0, 0, 15], [0, 0, 15]]);
    }
}

#[test]
fn knights_die_on_bows_only_in_the_bound_that_they_charge() {
    for (rules, _) in BOTH {
        let survives = |at: &str, orders: &str| {
            let story = Story::moving(&format!("{rules}; a1 Kn 0,{at} 0; d1 Bw 0,0 180")).then(orders);
            story.status("a1") == gunbai_rules::view::Status::OnTable
        };
        assert_eq!(
            [survives("-1", "charge a1 d1 front; end; roll 3 3"), survives("0", "end; roll 3 3")],
            [false, true]
        );
    }
}

#[test]
fn knights_that_charge_the_flank_of_bows_only_recoil() {
    for (rules, _) in BOTH {
        let story = Story::moving(&format!("{rules}; a1 Kn -1,0.5 90; d1 Bw 0,0 180"));
        story.then("charge a1 d1 right; end; roll 3 3").assert_at("a1", -1.25, 0.5, 90.0);
    }
}
