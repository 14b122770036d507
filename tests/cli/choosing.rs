//! `fight a3` in `referee`: choosing the order of combats is always optional.

use super::desk::{Desk, MELEE, Run};

const SEEDED: &str = "referee melee.ron --seed 2 --json";

/// The first element of each combat.
fn fighters(run: &Run) -> Vec<serde_json::Value> {
    run.events("fought").iter().map(|event| event["scores"][0]["element"].clone()).collect()
}

#[test]
fn unchosen_combats_go_in_scenario_order_before_the_next_line_or_the_end() {
    let desk = Desk::new();
    for orders in ["end", "end; roll", "end; state", "end; move d4 forward 1"] {
        let run = desk.orders(SEEDED, orders);
        assert_eq!(fighters(&run), ["a1", "a2", "a3"], "{orders}");
        assert!(run.all("state").iter().all(|state| state["bound"] == 2), "{orders}");
    }
}

#[test]
fn either_participant_chooses_a_combat() {
    let desk = Desk::new();
    assert_eq!(fighters(&desk.orders(SEEDED, "end; # next; ; fight d3").exits(0)), ["a3", "a1", "a2"]);
    let by_hand = "roll 1; end; fight a2; roll 1 1; roll 1 1; roll 1 1";
    let run = desk.orders("referee melee.ron --manual-dice --json", by_hand).exits(0);
    assert_eq!(fighters(&run), ["a2", "a1", "a3"]);
}

#[test]
fn the_last_combat_may_be_named_although_it_was_thrown_unasked() {
    let desk = Desk::new();
    assert_eq!(fighters(&desk.orders(SEEDED, "end; fight a3; fight a2; fight a1").exits(0)), ["a3", "a2", "a1"]);
    let run = desk.orders(SEEDED, "end; fight a4; fight a3; fight a3").exits(1);
    assert_eq!(run.all("refused").len(), 2);
    assert_eq!(fighters(&run), ["a3", "a1", "a2"]);
}

#[test]
fn choosing_a_combat_lets_the_shots_fall_first() {
    let desk = Desk::new();
    let with_guns = |text: String, (general, y): (&str, f64)| {
        text.replace(general, &format!("{general} (troop: gunner, at: (2, {y})), (troop: gunner, at: (22, {y})),"))
    };
    desk.write("melee.ron", [("(12, 12)),", 9.0), ("(12, 4)),", 7.5)].into_iter().fold(MELEE.to_owned(), with_guns));
    let run = desk.orders(SEEDED, "end; fight a3").exits(0);
    assert_eq!(run.events("shot").len(), 2);
    assert_eq!(fighters(&run), ["a3", "a1", "a2"]);
}
