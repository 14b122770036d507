//! `gunbai list`.

use super::desk::Desk;

#[test]
fn every_listed_scenario_checks_by_its_name_in_any_case() {
    let desk = Desk::new();
    let list = desk.run("list --json").exits(0).json();
    let scenarios = list["scenarios"].as_array().unwrap();
    let names: Vec<&str> = scenarios.iter().map(|it| it["name"].as_str().unwrap()).collect();
    assert!(["nagashino", "miyajima", "even-10", "even-20", "even-38"].iter().all(|name| names.contains(name)));
    assert!(["Dbr", "Messengers"].iter().all(|rules| scenarios.iter().any(|it| it["rules"] == *rules)));
    desk.run(&format!("check {}", names.join(" ").to_uppercase())).exits(0);
}

#[test]
fn opponents_and_rules_are_listed_too() {
    Desk::new().run("list").exits(0).prints(&[
        "nagashino",
        "random",
        "charge",
        "daimyo",
        "impetuous",
        "De Bellis Renationis",
    ]);
}
