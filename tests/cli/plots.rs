//! Objectives, reserves and commands at the command line.

use serde_json::json;

use super::desk::Desk;

const DASH: &str = r#"Scenario(format: 1,
    victory: [(winner: Attacker, when: Exited(Attacker, South, 2))],
    attacker: (
        commands: [(name: "Van", player: "Aiko"), (name: "Rear")],
        elements: [(troop: "daimyo", at: (5, 1)), (troop: "daimyo", command: "Rear", at: (9, 1))],
    ),
    defender: (
        elements: [(troop: "daimyo", at: (20, 9))],
        reserves: [(name: "Sakai", when: Chance(0.5), secret: true, elements: [(troop: "ronin")])],
    ))"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("dash.ron", DASH);
    desk
}

#[test]
fn commands_take_turns_and_win_by_leaving() {
    let (desk, orders) = (desk(), "roll 2; exit a1; end; roll 1; state; exit a2; end");
    let run = desk.orders("referee dash.ron --manual-dice --json --save game", orders).exits(0);
    let began: Vec<_> = run.events("command-began").iter().map(|it| it["command"].clone()).collect();
    assert_eq!(began, ["Van", "Rear"]);
    let midway = &run.all("state")[0];
    assert_eq!(
        (&midway["command"], &midway["pips"], &midway["commands"][0]["player"]),
        (&json!("Rear"), &json!(1), &json!("Aiko"))
    );
    let statuses: Vec<_> = midway["elements"].as_array().unwrap().iter().map(|it| it["status"].clone()).collect();
    assert_eq!(statuses, ["exited", "on-table", "on-table", "off-table"]);
    assert_eq!(run.events("ended")[0]["outcome"]["ending"], json!({ "objective": 0 }));
    desk.run("replay game").exits(0).prints(&["Takeda wins: 2 Takeda elements have left by the south edge"]);
}

#[test]
fn a_chance_is_typed_in_like_any_other_die() {
    let run = desk().orders("referee dash.ron --manual-dice --json", "roll 1; end; roll 1; end; roll 4").exits(0);
    assert!(run.all("awaiting").contains(&json!("roll")));
    assert_eq!(
        (&run.events("arrived")[0]["reserve"], &run.state()["elements"][3]["status"]),
        (&json!("Sakai"), &json!("on-table"))
    );
}

#[test]
fn a_bots_secret_is_kept_from_the_person_against_it() {
    for json in ["", "--json"] {
        let line = format!("referee dash.ron --manual-dice --defender charge {json}");
        let run = desk().orders(&line, "state; roll 1; end; roll 1; end; roll 3; state").exits(0);
        assert!(!run.out.contains("Sakai") && !run.out.contains("d2"), "{}", run.out);
    }
}

#[test]
fn undo_does_not_cross_the_coming_of_a_secret_reserve() {
    let (desk, timed) = (desk(), DASH.replace("Chance(0.5)", "Bound(2)"));
    let undo = |scenario: &str, flags: &str| {
        desk.write("dash.ron", scenario);
        desk.orders(&format!("referee dash.ron --manual-dice --json {flags}"), "roll 1; end; roll 1; end; undo")
    };
    assert_eq!(undo(&timed, "").exits(1).prints(&["take-back"]).state()["elements"][3]["status"], "on-table");
    for run in [undo(&timed.replace("secret: true,", ""), ""), undo(&timed, "--umpire")] {
        assert_eq!(run.exits(0).state()["elements"][3]["status"], "off-table");
    }
}

#[test]
fn a_command_is_seated_by_its_name_and_keeps_its_seat_in_a_save() {
    let desk = desk();
    let run = desk.run("referee dash.ron --command van=charge --seed 1 --json --save game").exits(0);
    assert_eq!(run.state()["command"], "Rear");
    desk.run("replay game").exits(0).prints(&["Van; Aiko; held by charge"]);
    desk.run("referee dash.ron --command Vann=charge").exits(1).complains(&["did you mean `Van`?"]);
    desk.run("referee dash.ron --command Van").exits(2);
    let orders =
        |more: &str| desk.run(&format!("simulate dash.ron --games 4 --seed 1 --json {more}")).json()["orders"].clone();
    assert_ne!(orders(""), orders("--command Van=random"));
    desk.run("fight dash.ron --command Van=person").exits(2).complains(&["only bots"]);
}
