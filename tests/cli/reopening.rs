//! A game that is stopped at any moment goes on as the same game.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::desk::Desk;

#[test]
fn a_save_cut_at_any_line_or_within_one_plays_on_to_the_same_end() {
    let desk = Desk::new();
    desk.run("fight melee.ron --seed 3 --defender random --save whole").exits(0);
    let whole = desk.read("whole");
    let ends: Vec<usize> = whole.match_indices('\n').map(|(at, _)| at + 1).skip(1).take(16).collect();
    assert!(whole[..ends[15]].matches("\"fought\"").count() > 1, "the cuts must fall between combats");
    for cut in ends.into_iter().flat_map(|end| [end, end + 20]) {
        desk.write("cut", &whole.as_bytes()[..cut]);
        let run = desk.run("referee cut --save cut").exits(0);
        assert_eq!(run.err.contains("cut short"), !whole[..cut].ends_with('\n'), "{}", run.err);
        assert!(desk.read("cut") == whole, "cut at byte {cut}");
    }
}

#[test]
fn a_referee_killed_in_mid_combat_has_the_same_dice_to_come() {
    let desk = Desk::new();
    let mut command = desk.command("referee melee.ron --seed 9 --json --save killed");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"end\nfight a2\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("\"fought\"")));
    child.kill().unwrap();
    child.wait().unwrap();

    let resumed = desk.orders("referee killed --json --save killed", "fight a3; end").exits(0);
    let unbroken = desk.orders("referee melee.ron --seed 9 --json --save whole", "end; fight a2; fight a3; end");
    assert_eq!(resumed.state(), unbroken.state());
    assert_eq!(desk.read("killed"), desk.read("whole"));
}

#[test]
fn a_save_cut_inside_a_character_opens() {
    let desk = Desk::new();
    desk.run("referee melee.ron --save game").exits(0);
    let torn = desk.read("game") + "{\"order\":\"関";
    desk.write("game", &torn.as_bytes()[..torn.len() - 1]);
    desk.run("check game").exits(0).complains(&["line 4", "cut short"]);
}

#[test]
fn damage_before_the_last_line_is_refused_with_its_line() {
    let desk = Desk::new();
    desk.orders("referee melee.ron --save game", "end").exits(0);
    desk.write("game", desk.read("game").replacen("pips-thrown", "pips-throne", 1));
    desk.run("referee game").exits(1).complains(&["game, line 3", "damaged"]);
}

#[test]
fn a_save_keeps_its_seats_its_seed_and_its_file_unless_asked() {
    let desk = Desk::new();
    desk.run("referee melee.ron --seed 4 --defender charge --save game").exits(0);
    let saved = desk.read("game");
    let next_to_move =
        |flags: &str| desk.orders(&format!("referee game --json {flags}"), "end").state()["side"].clone();
    assert_eq!([next_to_move(""), next_to_move("--defender person --seed 4")], ["attacker", "defender"]);
    desk.run("referee game --seed 5 --save game").exits(2).complains(&["the seed 4"]);
    assert_eq!(desk.read("game"), saved);
}
