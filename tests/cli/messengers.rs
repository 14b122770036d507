//! Messengers, through each command.

use serde_json::json;

use super::desk::Desk;

const RAID: &str = "referee messengers-kawanakajima --manual-dice";

#[test]
fn the_referee_prompts_helps_and_tells_the_state_in_this_games_words() {
    let (desk, orders) = (Desk::new(), "help; send a9 a1; activate a1; roll 4; move a1 forward 1; state");
    let run = desk.orders(RAID, orders).exits(0);
    let run = run.prints(&["recall a8", "+1 for its messenger: 2 actions", "with a1", "0 of 8 hits", "has 1 action"]);
    assert!(!run.out.contains("PIP"));

    let state = desk.orders(&format!("{RAID} --json"), orders).exits(0).state();
    assert_eq!(
        [&state["acting"], &state["actions"], &state["elements"][8]["with"]],
        [&json!("a1"), &json!(1), &json!("a1")]
    );
    assert_eq!([&state["elements"][0]["y"], &state["elements"][0]["hits"]], [&json!(8.6), &json!(0)]);
}

#[test]
fn the_odds_are_of_hits() {
    let desk = Desk::new();
    assert_eq!(
        desk.run("odds --rules messengers mounted ashigaru --json").exits(0).json()["hits"],
        json!([[1, 2], [2, 2], [3, 2]])
    );
    desk.run("odds --rules messengers teppo daimyo --shooting --palisade").exits(0).prints(&["hits on daimyo", "2/6"]);
    desk.run("odds --rules messengers ronin teppo").exits(1).complains(&["no troop `ronin`", "foot samurai"]);
}

#[test]
fn a_game_is_fought_replayed_and_reported() {
    let desk = Desk::new();
    desk.run("fight messengers-even --seed 1 --save game").exits(0).prints(&["galloped", "wins"]);
    let replay = desk.run("replay game --json").exits(0);
    assert!(replay.events("rode").len() >= 6 && replay.events("struck")[0]["enemy"].is_string());
    desk.run("report game -o report.html --quick").exits(0);
    assert!(desk.read("report.html").contains("Messenger"));
}

#[test]
fn a_scenario_is_simulated_and_printed_and_keeps_its_rules() {
    let desk = Desk::new();
    assert_eq!(desk.run("simulate messengers-nagashino --games 4 --seed 1 --json").exits(0).json()["games"], 4);
    desk.run("plan messengers-nagashino -o plan.pdf").exits(0);
    desk.run("fight messengers-even --rules dbr").exits(1).complains(&["cannot be played with"]);
}
