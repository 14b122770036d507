//! `gunbai report`. What is in the story is tested with the crate that prints it.

use std::fs;

use serde_json::Value;

use super::desk::Desk;

#[test]
fn a_saved_battle_is_reported_in_each_format_and_the_figures_are_those_of_the_fight() {
    let desk = Desk::new();
    let fight = desk.run("fight ford.ron --seed 3 --save ford.gunbai --json").exits(0).json();
    for ending in ["html", "pdf", "csv", "json"] {
        desk.run(&format!("report ford.gunbai --quick -o ford.{ending}")).exits(0).prints(&["Wrote"]);
    }
    assert!(desk.read("ford.html").contains("Takeda Katsuyori") && desk.read("ford.csv").contains("step,bound"));
    assert!(fs::read(desk.path("ford.pdf")).unwrap().starts_with(b"%PDF"));
    let events: Value = serde_json::from_str(&desk.read("ford.json")).unwrap();
    ["winner", "bounds", "losses"].iter().for_each(|key| assert_eq!(events[key], fight[key], "{key}"));
}

#[test]
fn it_refuses_a_scenario_and_writes_over_neither_that_nor_a_save() {
    let desk = Desk::new();
    desk.run("report ford.ron -o ford.html").exits(1).complains(&["not a saved game", "gunbai plan"]);
    desk.run("fight ford.ron --seed 3 --save ford.json").exits(0);
    let saved = desk.read("ford.json");
    desk.run("report ford.json -o ford.json").exits(1);
    desk.run("report ford.json -o ford.ron").exits(2).complains(&[".html or .pdf"]);
    assert_eq!(desk.read("ford.json"), saved);
}
