//! Dux Bellorum, through each command.

use serde_json::json;

use super::desk::Desk;

#[test]
fn the_referee_prompts_asks_and_tells_the_state_in_this_games_words() {
    let desk = Desk::new();
    let orders = "help; give d1,d2 2; give a1 1; end; end; end; move a1 forward 1; pass; roll 5 6; spend 1; state";
    let run = desk.orders("referee badon --manual-dice", orders).exits(0);
    let run = run.prints(&[
        "interrupt a3",
        "`interrupt d1`",
        "threw 11 against Bravery 10",
        "`spend 1` (spend 1 to move)",
        "0 of 6 hits",
    ]);
    assert!(!run.out.contains("PIP"));
    let state = desk.orders("referee badon --manual-dice --json", orders).exits(0).state();
    assert_eq!(
        [&state["elements"][0]["y"], &state["lp"], &state["points"][0]["points"]],
        [&json!(4.2), &json!(0), &json!(2)]
    );
}

#[test]
fn the_odds_are_of_both_sides_hits() {
    let desk = Desk::new();
    let odds = desk.run("odds --rules dux-bellorum warriors shieldwall --palisade --json").exits(0).json();
    assert_eq!([&odds["factors"], &odds["throws"]], [&json!([5, 3]), &json!(6_u32.pow(8))]);
    assert_eq!(odds["hits_on_first"][2], json!([3, 8 * 6_u32.pow(5)]));
    desk.run("odds --rules dux riders archers").exits(0).prints(&[
        "retreats",
        "Hits on bows",
        "+1 charging",
        "Both stand",
    ]);
    desk.run("odds --rules duxbellorum ronin bows").exits(1).complains(&["no troop `ronin`"]);
}

#[test]
fn a_simulation_names_the_victory_line_that_ended_its_battles() {
    Desk::new().run("simulate catraeth --games 30 --seed 1").exits(0).prints(&["wins when Deira has lost 50%"]);
}

#[test]
fn a_game_is_fought_replayed_and_reported() {
    let desk = Desk::new();
    desk.run("fight badon --seed 1 --save game").exits(0).prints(&[
        "Leader Point",
        "Arthur's riders came onto the field",
        "wins",
    ]);
    let replay = desk.run("replay game --json").exits(0);
    assert!(replay.events("given")[0]["elements"][0].is_string() && replay.events("struck")[0]["enemy"].is_string());
    desk.run("report game -o report.html --quick").exits(0);
    assert!(desk.read("report.html").contains("Aelle"));
}

#[test]
fn a_scenario_is_simulated_and_printed_and_keeps_its_rules() {
    let desk = Desk::new();
    assert_eq!(desk.run("simulate catraeth --games 4 --seed 1 --json").exits(0).json()["games"], 4);
    desk.run("plan badon -o plan.pdf").exits(0);
    desk.run("sheet dux-bellorum -o sheet.pdf").exits(0);
    desk.run("fight dux-even --rules dbr").exits(1).complains(&["cannot be played with"]);
}

#[test]
fn an_army_over_its_points_and_a_people_in_japan_are_refused() {
    let desk = Desk::new();
    desk.write("dear.ron", include_str!("../../scenarios/catraeth.ron").replace("points: 38,", ""));
    let run = desk.run("check dear.ron --json").exits(1);
    assert!(run.out.contains("costs 38 points, and may have 32"));
    desk.run("campaign new war --clan Saxons").exits(1).complains(&["Saxons"]);
}
