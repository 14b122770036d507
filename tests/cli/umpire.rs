//! `gunbai referee` beside a real table: mirroring a game, and commanding the enemy.

use serde_json::json;

use super::desk::{Desk, MELEE};

const MIRROR: &str = "referee melee.ron --umpire --json --save game";
const APART: &str = r#"Scenario(format: 1, table: (width: "6ft", depth: "4ft"),
    attacker: (elements: [(troop: "daimyo", at: (20, 25)), (troop: "ronin", at: (21, 25)), (troop: "ronin", at: (22, 25))]),
    defender: (
        elements: [(troop: "daimyo", at: (21, 3))],
        reserves: [(name: "Sakai", when: Bound(20), secret: true, elements: [(troop: "ronin", count: 5)])],
    ))"#;

fn apart() -> Desk {
    let desk = Desk::new();
    desk.write("apart.ron", APART);
    desk
}

#[test]
fn a_mirrored_game_with_breaches_and_no_dice_saves_and_replays() {
    let (desk, say) = (Desk::new(), r#"say "Table #2: "Yamagata" falls" # at last"#);
    let orders = format!(
        "place a4 at 3,3 facing 90; remove d2; restore d2; pips 4; state; bound 7 defender; {say}; \
         move a1 back 3; remove d1,d3; result attacker"
    );
    let run = desk.orders(MIRROR, &orders).exits(0);
    let midway = &run.all("state")[0];
    assert_eq!(midway["elements"][3], json!({ "id": "a4", "x": 3.0, "y": 3.0, "facing": 90.0, "status": "on-table" }));
    assert_eq!((&midway["pips"], &midway["elements"][5]["status"]), (&json!(4), &json!("on-table")));
    assert_eq!((&run.state()["bound"], &run.state()["winner"]), (&json!(7), &json!("attacker")));
    assert_eq!(run.events("said")[0]["words"], r#"Table #2: "Yamagata" falls"#);
    assert_eq!(run.events("noted")[0]["breach"], "too-far");
    assert!(run.events("pips-thrown").is_empty() && desk.read("game").lines().skip(1).all(|it| it.contains("umpire")));

    let replay = desk.run("replay game --json").exits(0);
    assert_eq!((replay.all("event"), replay.state()), (run.all("event"), run.state()));
    desk.run("replay game").exits(0).prints(&["Note: ", "moved in the bound of 小早川", "Ōtani, the attacker, wins"]);
    // The save remembers that it is umpired.
    let reopened = desk.orders("referee game --json", "restore d1").exits(0).state();
    assert_eq!((&reopened["winner"], &reopened["bound"]), (&json!(null), &json!(8)));
}

#[test]
fn the_seed_throws_only_when_it_is_asked() {
    let desk = Desk::new();
    let run = desk.orders(&format!("{MIRROR} --seed 1"), "end; roll 3 3; roll; next; roll; take-back").exits(0);
    assert_eq!((run.events("fought").len(), run.events("pips-thrown").len()), (2, 1));
    assert_eq!((&run.state()["bound"], &run.state()["pips"]), (&json!(2), &json!(null)));
}

#[test]
fn a_strict_game_points_to_the_flag_and_can_be_taken_over() {
    let desk = Desk::new();
    desk.orders("referee melee.ron --manual-dice --save game", "remove d2").exits(1).complains(&["--umpire"]);
    desk.orders("referee game --umpire", "remove d2; undo; help").exits(0).prints(&["is undone", "restore d2"]);
}

#[test]
fn a_bot_reads_its_orders_out_only_for_a_real_table() {
    let desk = apart();
    let run = desk.orders("referee apart.ron --attacker charge --manual-dice --json", "roll 1").exits(0);
    let dictation = &run.all("dictation")[0];
    // Their pace is that of the slowest: 200 paces, which is 80 mm.
    assert_eq!(dictation["text"], "These three (a1, a2, a3): advance 3 1/8 in.");
    assert_eq!((dictation["elements"].as_array().unwrap().len(), &run.state()["side"]), (3, &json!("defender")));
    assert!(desk.run("referee apart.ron --attacker charge --seed 1 --json").exits(0).all("dictation").is_empty());
}

#[test]
fn one_side_is_mirrored_while_a_bot_commands_the_other() {
    let line = "referee apart.ron --attacker charge --manual-dice --umpire";
    let run = apart().orders(line, "pips 1; place d1 at 21,15; next; roll 1").exits(0).prints(&["Note: ", "Bound 4"]);
    assert_eq!(run.out.matches("→ These three").count(), 2, "{}", run.out);
}

/// util-linux's `script` gives the program a terminal to read from.
#[test]
#[cfg(target_os = "linux")]
fn at_a_keyboard_each_order_waits_for_enter() {
    if std::process::Command::new("script").arg("--version").output().is_err() {
        return eprintln!("skipped: `script` is not installed");
    }
    let desk = apart();
    let orders_given = |keys: &str| {
        let mut command = desk.program("script");
        let referee = r#""$GUNBAI" referee apart.ron --attacker charge --manual-dice"#;
        command.env("GUNBAI", env!("CARGO_BIN_EXE_gunbai")).args(["-qec", referee, "/dev/null"]);
        super::desk::Run::of(command, keys.into()).exits(0).prints(&["press Enter"]).out.matches('→').count()
    };
    assert_eq!([orders_given("roll 3\nstate\nquit\n"), orders_given("roll 3\n\nquit\n")], [1, 2]);
}

#[test]
fn the_terrain_is_listed_at_the_start() {
    let desk = Desk::new();
    let terrain = "terrain: [Wood(outline: [(1, 9), (4, 8.5), (2, 12.5)]), Waterway(edge: East, depth: 2)],";
    desk.write("melee.ron", MELEE.replace("format: 1,", &format!("format: 1, {terrain}")));
    let listed = ["24 × 16 BW (96 × 64 cm)", "wood, inside 1,9  4,8.5  2,12.5", "waterway 2 deep, along the east edge"];
    desk.run("referee melee.ron --manual-dice").exits(0).prints(&listed);
}

#[test]
fn state_does_not_count_a_bots_secret_reserve() {
    let desk = apart();
    desk.orders("referee apart.ron --manual-dice --defender charge", "state")
        .exits(0)
        .prints(&["0 of 1, and is beaten at 1"]);
    desk.orders("referee apart.ron --manual-dice", "state").exits(0).prints(&["0 of 6, and is beaten at 2"]);
}
