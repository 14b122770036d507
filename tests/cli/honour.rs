//! `gunbai honour`: a club's evenings, as its organiser types them.

#![allow(clippy::unwrap_used, reason = "clippy knows a test's own body, but not what it calls")]

use serde_json::{Value, json};

use super::desk::{Desk, Run};

/// Ann has a Mine, and Bob a Network of Spies.
pub(super) fn club() -> Desk {
    let desk = Desk::new();
    desk.run("honour new club --seed 1").exits(0).prints(&["seed 1", "gunbai honour join club NAME"]);
    desk.run("honour join club Ann --dice XX,X1 --choose mine").exits(0);
    desk.run("honour join club Bob --dice XX,XX --choose spies").exits(0);
    desk
}

fn territories(desk: &Desk, player: &str) -> Value {
    desk.run(&format!("honour standings club {player} --json")).exits(0).json()["territories"].clone()
}

#[track_caller]
pub(super) fn refused(desk: &Desk, line: &str, phrases: &[&str]) -> Run {
    let before = desk.read("club");
    let run = desk.run(line).exits(1).complains(phrases);
    assert_eq!((desk.read("club"), run.out.as_str()), (before, ""));
    run
}

#[test]
fn six_players_type_in_twenty_results() {
    let desk = Desk::new();
    desk.run("honour new club --title Winter --battles 20 --seed 4").exits(0);
    let names = ["Ann", "Bob", "武田", "Zoë", "Дмитрий", "ليلى"];
    for name in &names[..5] {
        desk.run(&format!("honour join club {name} --dice XX,X1 --choose shrine")).exits(0);
    }
    // Four evenings. The winner comes first, and `=` is a draw.
    let evenings = ["01 23 40 12 34", "02 13 =24 03 14", "50 04 21 53 =01", "05 32 41 02 25"];
    for (week, evening) in evenings.iter().enumerate() {
        let date = format!("--date 2027-01-{:02}", 1 + 7 * week);
        if week == 2 {
            desk.run(&format!("honour join club {} --dice 0X,00 --choose road {date}", names[5])).exits(0);
        }
        for result in evening.split(' ') {
            let players: Vec<&str> = result.chars().filter_map(|it| Some(names[it.to_digit(10)? as usize])).collect();
            let end = if result.starts_with('=') { "--draw" } else { "--dice 2X" };
            desk.run(&format!("honour result club {} {end} {date}", players.join(" "))).exits(0);
        }
    }
    let standings = desk.run("honour standings club --json").exits(0).json();
    let row = |it: &Value| json!([it["place"], it["name"], it["territories"].as_array().unwrap().len(), it["lost"]]);
    let rows: Value = standings["players"].as_array().unwrap().iter().map(row).collect();
    let due = json!([
        [1, "Ann", 9, 2],
        [2, "Bob", 6, 3],
        [2, "武田", 6, 4],
        [4, "ليلى", 5, 2],
        [4, "Дмитрий", 5, 3],
        [4, "Zoë", 5, 4]
    ]);
    assert_eq!((rows, &standings["winners"], &standings["ended"]), (due, &json!(["Ann"]), &json!("battles")));
    refused(&desk, "honour result club Zoë Ann", &["ended after 20 battles", "honour end club --reopen"]);
    desk.run("check club").exits(0).prints(&["a ledger", "6 players and 20 battles", "Ann wins"]);
}

#[test]
fn bad_input_is_refused_with_its_reason_and_the_file_is_unchanged() {
    let desk = club();
    desk.run("honour result club Ann Bob --dice 22").exits(0).prints(&["Battle 1: Ann beat Bob.", "2 2: Castle"]);
    for (line, why) in [
        (
            "result club ann BOB",
            "already entered: Ann beat Bob in battle 1; if they really fought again, add --rematch",
        ),
        ("result club --battle 1 Bob", "battle 1 already has its result"),
        ("result club Anne Bob", "there is no player `Anne`; did you mean `Ann`?"),
        ("result club Ann Ann", "on both sides"),
        ("result club Bob Ann --dice X7", "each die is X, 0, 1 or 2"),
        ("result club Bob Ann --dice XX,XX,XX", "Bob has no re-roll"),
        ("result club Bob Ann --card Bob=toguh", "did you mean `Tough`?"),
        ("result club Bob Ann --caught Ann", "Ann had no Network of Spies"),
        ("join club Cho --choose castle", "a Castle can be rolled, but not chosen"),
        ("join club Cho --choose Fort", "a Fort can be rolled, but not chosen"),
        ("join club Cho --dice X1", "type both"),
        ("join club Cho --bot samuri", "did you mean `samurai`?"),
        ("join club ANN", "Ann has already joined"),
        ("force club Bob hero, 2 samurai, 2 bowmen", "it costs 19 points, and has 18"),
        ("force club Bob hero, spermen", "did you mean `spearmen`?"),
        ("brief club Ann Bob -o nowhere/brief.pdf", "its folder does not exist"),
    ] {
        refused(&desk, &format!("honour {line}"), &[why]);
    }
    for line in ["result club Ann", "brief club Ann Bob -o brief.txt", "correct club", "end club --until soon"] {
        desk.run(&format!("honour {line}")).exits(2);
    }
    desk.run("honour result club Ann Bob --rematch").exits(0).prints(&["Battle 2"]);
}

#[test]
fn each_command_names_the_next() {
    let desk = Desk::new();
    let run = desk.run("honour new club Ann --rivals 2 --seed 1 --json").exits(0).json();
    assert_eq!(run["awaited"].as_array().unwrap().len(), 1, "the bots have chosen");
    assert_eq!(run["awaited"][0]["commands"], json!(["gunbai honour choose club Ann TERRITORY"]));
    desk.run("honour choose club Ann").exits(0).prints(&["Gambling House"]);

    let desk = club();
    desk.run("honour result club Ann Bob --dice X2").exits(0);
    let underdog = desk.run("honour result club Bob Ann --dice XX").exits(0);
    underdog.prints(&["Bob may keep Swamp", "gunbai honour keep club Bob", "gunbai honour reroll club Bob"]);
    desk.run("honour reroll club Bob --dice 21").exits(0).prints(&["gave up Swamp", "honour result club WINNER LOSER"]);
    assert_eq!(territories(&desk, "Bob"), json!(["Swamp", "Swamp", "Network of Spies", "Fort"]));
    desk.run("honour end club").exits(0).prints(&["Ann and Bob share the victory", "-o campaign.html"]);
}

#[test]
fn a_briefing_has_the_points_the_effects_and_the_rolls() {
    let desk = club();
    let shown =
        ["Hold the village", "19 points for any warriors", "Forest", "X: the spy is caught", "--battle 1 WINNER"];
    desk.run("honour brief club Ann Bob --mission village").exits(0).prints(&shown);
    let (before, again) = (desk.read("club"), desk.run("honour brief club Bob Ann --json").exits(0).json());
    assert_eq!(
        (&again["battle"], &again["attacker"]["points"]["any"], desk.read("club")),
        (&json!(1), &json!(19), before)
    );
    assert_eq!(desk.run("honour brief club -o brief.pdf --json").exits(0).json()["pages"], 1);
    desk.run("honour roll club Bob spy --dice x").exits(0).prints(&["the spy is caught"]);
    desk.run("honour result club --battle 1 Ann --card Ann:second=nimble").exits(0).prints(&["Bob's spy was caught"]);
    assert_eq!(territories(&desk, "Bob"), json!(["Swamp", "Swamp"]));
    desk.run("honour force club Ann").exits(0).prints(&["Nimble"]);
}

#[test]
fn an_old_entry_is_corrected_and_the_history_shows_it() {
    let desk = club();
    desk.run("honour result club Ann Bob --dice 22 --dishonour Bob").exits(0);
    desk.run("honour result club Ann Bob --dice 21 --rematch").exits(0);
    desk.run("honour correct club --battle 1 Bob Ann").exits(0);
    desk.run("honour correct club --player Ann --name Anne --territories X0,forest,stables").exits(0);
    assert_eq!(territories(&desk, "Anne"), json!(["Support of the Temple", "Forest", "Stables", "Fort"]));
    let bob = || desk.run("honour standings club Bob --json").json();
    assert_eq!((&bob()["territories"][3], &bob()["dishonour"]), (&json!("Castle"), &json!(1)));
    desk.run("honour correct club --battle 1 --clear").exits(0);
    assert_eq!((&bob()["won"], &bob()["dishonour"]), (&json!(1), &json!(0)));
    let told = ["Since corrected: Battle 1: Ann beat Bob.", "Correction to battle 1: Bob beat Ann."];
    desk.run("honour history club").exits(0).prints(&told);
}

#[test]
fn a_skirmish_is_fought_from_its_scenario_and_its_result_is_taken_once() {
    let desk = club();
    desk.run("honour scenario club Ann Bob --mission clash -o one.ron").exits(0).prints(&["--from one.gunbai"]);
    let fought = desk.run("fight one.ron --attacker charge --defender charge --seed 2 --save one.gunbai --json");
    let winner = match fought.exits(0).json()["winner"].as_str() {
        Some("attacker") => json!("Ann"),
        Some("defender") => json!("Bob"),
        _ => Value::Null,
    };
    refused(&desk, "honour result club --from one.ron", &["not a saved skirmish"]);
    assert_eq!(desk.run("honour result club --from one.gunbai --json").exits(0).json()["winner"], winner);
    refused(&desk, "honour result club --from one.gunbai", &["battle 1 already has its result"]);
}

#[test]
fn bots_fight_each_other_and_settle_what_follows() {
    let desk = Desk::new();
    desk.run("honour new club --seed 3").exits(0);
    ["Ann", "Bob"].iter().for_each(|name| _ = desk.run(&format!("honour join club {name} --bot charge")).exits(0));
    for battle in 1..=2 {
        let result = desk.run("honour result club Ann Bob --fight --json").exits(0).json();
        assert_eq!((&result["battle"], &result["awaited"]), (&json!(battle), &json!([])));
        assert_eq!(result["winner"].is_null(), result["territory"].is_null());
    }
}

#[test]
fn a_skirmish_leaves_the_same_ledger_from_its_save_as_fought_at_once() {
    let desk = Desk::new();
    desk.run("honour new club --seed 3").exits(0);
    ["Ann", "Bob"].iter().for_each(|name| _ = desk.run(&format!("honour join club {name} --bot charge")).exits(0));
    let seed = desk.run("honour scenario club Ann Bob -o one.ron --json").exits(0).json()["seed"].clone();
    desk.run(&format!("fight one.ron --attacker charge --defender charge --seed {seed} --save one")).exits(0);
    let before = desk.read("club");
    let [from_save, at_once] = ["--from one", "--fight"].map(|way| {
        desk.write("club", &before);
        desk.run(&format!("honour result club {way} --date 2100-01-01")).exits(0);
        desk.read("club")
    });
    assert!(from_save == at_once && from_save != before);
}
