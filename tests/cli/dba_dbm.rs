//! `--rules`, and `gunbai sheet`.

use serde_json::json;

use super::desk::Desk;

#[test]
fn a_scenario_is_switched_and_its_save_keeps_the_rules() {
    let desk = Desk::new();
    desk.run("fight even-10 --rules dba --seed 1 --save game --json").exits(0).complains(&["160 paces, not 100"]);
    assert!(desk.read("game").contains(r#""rules":"Dba""#));
    desk.run("referee game --rules DBA").exits(0);
    desk.run("referee game --rules dbm").exits(2).complains(&["keeps its rules"]);
    desk.run("fight even-10 --rules chess").exits(1).complains(&["does not play `chess`", "Dbm"]);
}

#[test]
fn the_other_commands_switch_too() {
    let desk = Desk::new();
    desk.orders("referee even-10 --rules dbm --seed 1", "state").exits(0).prints(&["Kn(F)"]);
    desk.run("simulate even-10 --rules dba --games 4 --seed 1").exits(0).prints(&["gunbai fight even-10 --rules dba"]);
    desk.run("plan nagashino --rules dbm --for umpire -o plan.svg").exits(0).complains(&["Ln(F) becomes Kn(F)"]);
    assert!(desk.read("plan.svg").contains("Multitudinis"));
}

#[test]
fn odds_are_given_in_one_system_or_compared() {
    let desk = Desk::new();
    assert_eq!(desk.run("odds archer spearman --rules dba --json").exits(0).json()["factors"], json!([3, 4]));
    desk.run("odds Sh Bd --rules dba").exits(1).complains(&["DBA has no Shot", "use `Bw`"]);
    let compared = desk.run("odds Ln(F) Sh --rules dbr,dba,dbm --json").exits(0).json();
    let each = |key: &str| json!([0, 1, 2].map(|nth| compared["systems"][nth][key].clone()));
    assert_eq!(each("troops"), json!([["Ln(F)", "Sh(O)"], ["Kn", "gunner Bw"], ["Kn(F)", "gunner Bw(O)"]]));
    assert_eq!(each("factors"), json!([[3, 2], [3, 4], [3, 4]]));
    desk.run("odds archer spearman --rules dbr,dba").exits(0).prints(&["spearman Bd(I)", "spearman Sp", "no effect"]);
}

#[test]
fn a_reference_sheet_is_one_page() {
    let desk = Desk::new();
    desk.run("sheet dbm -o dbm.pdf").exits(0).prints(&["Wrote dbm.pdf: 1 page."]);
    desk.run("sheet chess -o chess.pdf").exits(1).complains(&["does not play `chess`"]);
    desk.run("sheet dba -o dba.txt").exits(2);
}

#[test]
fn a_campaign_is_played_with_either() {
    let desk = Desk::new();
    for (rules, stored, title) in
        [("dba", r#""rules":"Dba""#, "Antiquitatis"), ("dbm", r#""rules":"Dbm""#, "Multitudinis")]
    {
        desk.run(&format!("campaign run --rules {rules} --rounds 4 --seed 1 --save {rules}")).exits(0);
        assert!(desk.read(rules).contains(stored));
        desk.run(&format!("campaign status {rules}")).exits(0).prints(&[title]);
    }
}
