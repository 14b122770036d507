//! `gunbai report`. What is in the story is tested with the crate that prints it.

use std::collections::HashMap;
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

#[test]
fn in_every_system_the_exported_dead_add_up_to_the_losses_that_are_told() {
    let desk = Desk::new();
    for name in
        ["even-10", "dba-even-10", "dbm-even-10", "miyajima", "nagashino-umpired", "dux", "messengers", "honour-spy"]
    {
        let save = format!("{}/tests/saves/1/{name}-finished.gunbai", env!("CARGO_MANIFEST_DIR"));
        fs::copy(save, desk.path("game")).unwrap();
        ["csv", "json"].iter().for_each(|it| _ = desk.run(&format!("report game --quick -o game.{it}")).exits(0));
        let (csv, json): (_, Value) = (desk.read("game.csv"), serde_json::from_str(&desk.read("game.json")).unwrap());
        let rows: Vec<HashMap<String, String>> =
            csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect();
        assert_eq!(rows[rows.len() - 1]["bound"], json["bounds"].to_string(), "{name}");
        let [attacker, defender] = ["attacker", "defender"].map(|side| {
            let dead: u64 =
                rows.iter().filter(|it| it["side"] == side).filter_map(|it| it["losses"].parse::<u64>().ok()).sum();
            assert_eq!(json["losses"][side], dead, "{name}");
            format!("{} {dead}", json["armies"][side].as_str().unwrap())
        });
        desk.run("replay game").exits(0).prints(&[&format!("lost: {attacker}, {defender}.")]);
    }
}
