//! `gunbai` and `gunbai continue`, where there is no display.

#![cfg(any(target_os = "linux", not(feature = "window")))]

use super::desk::Desk;

#[test]
fn with_no_display_the_battle_is_fought_in_the_terminal() {
    let desk = Desk::new();
    desk.run("").exits(0).complains(&["display", "terminal"]).prints(&["Nagashino", "Elements lost"]);
    let flags = "ford.ron --seed 2 --attacker charge";
    assert_eq!(desk.run(flags).exits(0).out, desk.run(&format!("fight {flags}")).out);
    desk.run("nagasino").exits(1).complains(&["did you mean `nagashino`?"]);
}

#[test]
fn continue_gives_a_person_his_side_back_and_keeps_saving() {
    let desk = Desk::new();
    desk.run("continue").exits(1).complains(&["no game to continue"]);
    desk.run("melee.ron --attacker person --seed 1 --save game").exits(0).prints(&["to move"]);
    assert_eq!(desk.run("continue --json").exits(0).state()["bound"], 1);
    let moved = desk.orders("continue --json", "move a4 forward 1").exits(0).state();
    assert_eq!(moved["elements"][3]["y"], 11.0);
    assert_eq!(desk.run("game --json").exits(0).state(), moved);
}
