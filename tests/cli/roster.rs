//! `gunbai roster`.

use serde_json::json;

use super::desk::{Desk, ford};

#[test]
fn a_roster_goes_into_a_typed_file_and_leaves_the_rest_of_it_alone() {
    let desk = Desk::new();
    desk.write("takeda.csv", "Troop;Count\nDaimyo;1\nBd(I);1\nronin;5\n");
    let run = desk.run("roster import takeda.csv --into ford.ron --side Attacker").exits(0);
    assert_eq!(run.out, "ford.ron: the attacker has 7 elements: 5 kept, 2 added and 0 removed.\n");
    assert_eq!(desk.read("ford.ron"), ford().replace("count: 3", "count: 5"));
}

#[test]
fn a_bundled_army_goes_out_and_comes_back_unchanged() {
    let desk = Desk::new();
    desk.run("roster export mikuni --side defender -o hojo.csv").exits(0).prints(&["19 elements"]);
    assert!(desk.read("hojo.csv").starts_with("\u{feff}name,troop,count,command\r\nHōjō Ujiteru,daimyo,1,Ujiteru\r\n"));
    desk.run("roster import hojo.csv --into mikuni --side defender").exits(1).complains(&["-o FILE"]);
    let run = desk.run("roster import hojo.csv --into mikuni --side defender -o mine.ron --json").exits(0).json();
    assert_eq!((&run["kept"], &run["added"], &run["problems"]), (&json!(19), &json!(0), &json!([])));
    assert_eq!(desk.read("mine.ron"), include_str!("../../scenarios/mikuni.ron"));
}

#[test]
fn a_roster_can_be_added_and_printed() {
    let desk = Desk::new();
    desk.write("allies.csv", "name,troop,command\n=Ieyasu,daimyo,Tokugawa\n");
    desk.run("roster import allies.csv --into ford.ron --side defender --add").exits(0).prints(&["Oda, Tokugawa"]);
    let printed = desk.run("roster export ford.ron --side defender").exits(0).out;
    assert_eq!(printed, "name,troop,count,command\n,daimyo,1,Oda\n,gunner,1,Oda\n'=Ieyasu,daimyo,1,Tokugawa\n");
    assert_eq!(desk.run("roster export ford.ron --side defender --json").json()["rows"][2]["name"], "=Ieyasu");
    desk.run("check ford.ron").exits(0);
}

#[test]
fn a_bad_sheet_names_its_rows_and_changes_nothing() {
    let desk = Desk::new();
    desk.write("bad.csv", "troop,count\nguner,2\n\nronin,many\n");
    let run = desk.run("roster import bad.csv --into ford.ron --side defender").exits(1);
    run.complains(&["bad.csv, row 2", "did you mean `gunner`?", "bad.csv, row 4", "`many`"]);
    assert_eq!(desk.read("ford.ron"), ford());
}

#[test]
fn a_scenario_with_problems_is_saved_with_a_warning_and_opens_again() {
    let desk = Desk::new();
    desk.write("horse.csv", "troop\ndaimyo\n");
    desk.run("roster import horse.csv --into ford.ron --side defender").exits(0).complains(&["may have 0 palisades"]);
    desk.write("guns.csv", "troop\ngunner\n");
    assert_eq!(desk.run("roster import guns.csv --into ford.ron --side defender --add").exits(0).err, "");
}

#[test]
fn no_file_of_another_kind_is_overwritten() {
    let desk = Desk::new();
    desk.write("oda.csv", "troop\ngunner\n");
    desk.run("referee ford.ron --seed 1 --save game.gunbai").exits(0);
    let before = ["oda.csv", "game.gunbai", "ford.ron"].map(|name| desk.read(name));
    let import =
        |to: &str| desk.run(&format!("roster import oda.csv --into ford.ron --side defender -o {to}")).exits(1);
    import("oda.csv").complains(&["not a scenario"]);
    import("game.gunbai").complains(&["a saved game"]);
    desk.run("roster export ford.ron --side defender -o ford.ron").exits(1).complains(&["over a scenario"]);
    desk.run("roster export ford.ron --side defender -o game.gunbai").exits(1).complains(&["a saved battle"]);
    assert_eq!(["oda.csv", "game.gunbai", "ford.ron"].map(|name| desk.read(name)), before);
}
