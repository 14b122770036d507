//! Switching a scenario among the three systems.

use gunbai_rules::registry::{self, Switched};
use gunbai_rules::stored::Rules::{self, Dba, Dbm, Dbr};
use gunbai_rules::stored::Scenario;
use gunbai_rules::{read, write};

use crate::sketch::{self, Frame};

fn scenario(sketch: &str) -> Scenario {
    sketch::scenario(&format!("{sketch}; d1 swordsman"), Frame::TABLE)
}

fn switched(sketch: &str, rules: Rules) -> Switched {
    registry::switch(&scenario(sketch), rules).expect("it can be switched")
}

fn troops(from: Rules, troops: &str, to: Rules) -> String {
    let army: String = (1..).zip(troops.split(' ')).map(|(n, it)| format!("; a{n} {it}")).collect();
    let army = switched(&format!("rules: {from:?}{army}"), to).scenario.armies.attacker;
    army.elements.iter().map(|it| it.troop.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_class_becomes_its_counterpart_and_a_figure_stays() {
    let dbr = "gunner Ln(F) Si Sk(S) Sh(S) Bd(I) Bd(S) Pk Bg";
    assert_eq!(troops(Dbr, dbr, Dbm), "gunner Kn(F) Cv(O) Ps(S) Bw(S) Bd(I) Bd(S) Pk Bg");
    assert_eq!(troops(Dbr, dbr, Dba), "gunner Kn Cv Ps gunner Sp Bd Pk Bg");
    assert_eq!(troops(Dba, "Kn Cv Ps Sp Bw", Dbr), "Ln(O) Si(O) Sk(O) Bd(I) Bw");
    assert_eq!(troops(Dbm, "Ax(S) Sp(I) Kn(F)", Dba), "Ax Sp Kn");
}

#[test]
fn it_says_what_changed() {
    let notes = switched("a1 Sh(S); a2 Sh(S); a3 Ln", Dba).notes;
    assert_eq!(notes[0], "In DBA, Sh(S) becomes Bw, Ln becomes Kn.");
    assert!(notes[1].contains("160 paces, not 100") && notes[2].contains("its general or 4"), "{notes:?}");
    assert_eq!(switched("a1 Sh", Dbr), Switched { scenario: scenario("a1 Sh"), notes: Vec::new() });
}

#[test]
fn a_class_with_no_counterpart_is_refused_and_that_system_is_not_offered() {
    let auxilia = scenario("rules: Dba; a1 Ax");
    let refusal = registry::switch(&auxilia, Dbr).unwrap_err().0;
    assert!(refusal.contains("DBR has nothing like Auxilia") && refusal.contains("a1"), "{refusal}");
    let offered = |it: &Scenario| registry::switches(it).iter().map(|it| it.rules).collect::<Vec<_>>();
    assert_eq!((offered(&auxilia), offered(&scenario("a1 Sh"))), (vec![Dba, Dbm], vec![Dbr, Dba, Dbm]));
}

#[test]
fn a_switch_that_would_make_the_scenario_unsound_is_refused() {
    // Bows bring a palisade in DBA, and none in DBR.
    let fenced = scenario("rules: Dba; a1 Bw 5,2 0; palisade a 5,2 0");
    assert!(registry::switch(&fenced, Dbr).unwrap_err().0.contains("palisades"));
}

#[test]
fn house_rules_carry_over_unless_they_change_a_class_or_something_that_is_not_there() {
    let general = "(distances: {River: Paces(150)}, break_point: (2, 5))";
    assert_eq!(switched(&format!("a1 Bd; house_rules: {general}"), Dba).scenario.house_rules.as_deref(), Some(general));
    let mixed = "(classes: {Sh: (range: 300)}, modifiers: {Superior: 2, Palisade: 2}, break_point: (2, 5))";
    let Switched { scenario, notes } = switched(&format!("a1 Bd; house_rules: {mixed}"), Dba);
    assert_eq!(scenario.house_rules.as_deref(), Some("(modifiers: {Palisade: 2}, break_point: (2, 5))"));
    assert_eq!(notes[0], "The house rules for Sh, Superior do not carry over from DBR.");
    assert_eq!(switched("a1 Bd; house_rules: (classes: {Bd: (v_foot: 4)})", Dbm).scenario.house_rules, None);
}

#[test]
fn every_bundled_battle_of_dbr_switches_and_is_written_back_so() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios")).expect("the folder");
    let mut count = 0;
    for typed in folder.flatten().filter_map(|it| std::fs::read(it.path()).ok()) {
        let Some(scenario) = read::scenario(&typed).ok().filter(|it| it.rules == Dbr) else { continue };
        for rules in [Dba, Dbm] {
            let switched = registry::switch(&scenario, rules).unwrap_or_else(|why| panic!("{}: {why}", scenario.title));
            assert_eq!(
                read::scenario(write::revise(&typed, &switched.scenario).as_bytes()).unwrap(),
                switched.scenario
            );
            count += 1;
        }
    }
    assert!(count >= 24);
}
