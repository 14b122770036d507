//! `gunbai referee`: orders in, events out.

use serde_json::json;

use super::desk::{Desk, MELEE};

const BY_HAND: &str = "referee melee.ron --manual-dice --json";

#[test]
fn the_ford_is_deployed_and_begun() {
    let places = "place a3 at 6,12 facing 180; place a4 at 7,12 facing 180; place a5 at 8,12 facing 180";
    let orders = format!("state; {places}; end; roll 4; move a1,a2 forward 150p");
    let run = Desk::new().orders("referee ford.ron --manual-dice --json", &orders).exits(0);
    let before = &run.all("state")[0];
    assert_eq!((&before["bound"], &before["pips"]), (&json!(0), &json!(null)));
    assert_eq!(
        before["elements"][2],
        json!({ "id": "a3", "x": null, "y": null, "facing": null, "status": "off-table" })
    );
    let mut awaited = run.all("awaiting");
    awaited.dedup();
    assert_eq!(awaited, ["deployment", "pips", "orders"]);
    let mut after = run.state();
    after["elements"].as_array_mut().unwrap().truncate(1);
    let a1 = json!({ "id": "a1", "x": 12.0, "y": 10.5, "facing": 180.0, "status": "on-table" });
    assert_eq!(after, json!({ "bound": 1, "side": "attacker", "pips": 3, "winner": null, "elements": [a1] }));
    assert!(run.events("pips-thrown")[0]["text"].as_str().unwrap().contains('4'));
}

#[test]
fn a_refusal_names_its_line_changes_nothing_and_the_reading_goes_on() {
    let desk = Desk::new();
    let run = desk.orders(BY_HAND, "roll 7; ; roll 2; move a4 forward 99; dance; move a4 forward 1").exits(1);
    let lines: Vec<String> = run.all("refused").iter().map(|why| why.as_str().unwrap()[..7].to_owned()).collect();
    assert_eq!(lines, ["line 1:", "line 4:", "line 5:"]);
    assert_eq!(run.state(), desk.orders(BY_HAND, "roll 2; move a4 forward 1").exits(0).state());
    desk.orders("referee melee.ron --seed 1", "roll 6").exits(1).complains(&["line 1:", "--manual-dice"]);
}

#[test]
fn orders_load_however_they_were_saved() {
    let desk = Desk::new();
    let expected = desk.orders(BY_HAND, "roll 2; move a4 forward 1").state();
    let windows = "\u{feff}# Ōtani\r\n\r\n  ROLL 2 # PIPs\r\nMove A4 forward 1";
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in
        [windows.into(), utf16, windows.replace('\n', "").into(), b"roll 2 # caf\xe9\nmove a4 forward 1\n".to_vec()]
    {
        assert_eq!(desk.feed(BY_HAND, input).exits(0).state(), expected);
    }
    let junk = [b"\xc3\x28\n".to_vec(), vec![b'x'; 1 << 20], b"\nroll 2\nmove a4 forward 1".to_vec()].concat();
    let run = desk.feed(BY_HAND, junk).exits(1).prints(&["line 1: this line is not valid UTF-8", "line 2: this"]);
    assert_eq!((run.all("refused").len(), run.state()), (2, expected));
}

#[test]
fn undo_and_redo_stop_at_a_roll() {
    let desk = Desk::new();
    let run = desk.orders(BY_HAND, "roll 1; state; move a4 forward 1; state; undo; state; undo; redo").exits(1);
    let states = run.all("state");
    assert_ne!(states[0], states[1]);
    assert_eq!((&states[2], &states[3]), (&states[0], &states[1]));
    assert_eq!(run.all("refused").len(), 1);
    assert!(run.all("refused")[0].as_str().unwrap().starts_with("line 7:"));
    desk.orders("referee melee.ron --seed 1", "end; undo").exits(1).complains(&["line 2:", "take-back"]);
}

#[test]
fn a_take_back_crosses_rolls_is_recorded_and_brings_fresh_dice() {
    let desk = Desk::new();
    let run =
        desk.orders("referee melee.ron --seed 1 --json --save game", "state; end; take-back; state; end").exits(0);
    assert_eq!(run.all("state")[0], run.all("state")[1]);
    let combats = run.events("fought");
    assert_ne!(combats[..3], combats[3..]);
    assert_eq!(desk.run("replay game --json").events("take-back").len(), 1);
    let mistyped = desk.orders(BY_HAND, "take-back; roll 1; take-back; roll 6").exits(1);
    assert_eq!((mistyped.all("refused").len(), &mistyped.state()["pips"]), (1, &json!(6)));
}

#[test]
fn a_bot_takes_its_bound_and_the_dice_are_still_typed() {
    let run = Desk::new().orders(&format!("{BY_HAND} --attacker charge"), "roll 3; roll 1 1; roll 1 1; roll 1 1");
    let run = run.exits(0).complains(&["Seed"]);
    assert_eq!(run.all("awaiting"), ["pips", "roll", "roll", "roll", "pips"]);
    assert_eq!(run.state()["side"], "defender");
}

#[test]
fn a_finished_game_shows_its_winner_and_takes_no_more_orders() {
    let run = Desk::new().orders(BY_HAND, "roll 1; call-off; end").exits(1);
    assert_eq!((run.all("refused").len(), &run.state()["winner"]), (1, &json!("defender")));
    assert_eq!(run.all("awaiting"), ["pips", "orders"]);
}

#[test]
fn weather_is_a_roll_like_any_other() {
    let desk = Desk::new();
    desk.write("melee.ron", MELEE.replace("format: 1,", "format: 1, weather: Roll,"));
    assert_eq!(desk.orders(BY_HAND, "roll 3 3").exits(0).all("awaiting"), ["roll", "pips"]);
}

#[test]
fn a_person_is_prompted_and_can_ask_for_help_and_the_state() {
    let shown = ["Seed 1", "> Ōtani to move", "charge a3 d2 front", "at 12,12 facing 180", "Unfinished"];
    Desk::new().orders("referee melee.ron --seed 1", "help; state").exits(0).prints(&shown);
}

#[test]
fn quit_stops_as_the_end_of_input_does() {
    let desk = Desk::new();
    assert_eq!(desk.orders(BY_HAND, "roll 4; Quit; no such order").exits(0).out, desk.orders(BY_HAND, "roll 4").out);
}
