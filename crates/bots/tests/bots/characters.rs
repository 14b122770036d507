//! The six characters, and the wings that they use without listing them.

use gunbai_bots::{advance, character, characters};
use gunbai_rules::dbx::{Battle, Element, Subject};
use gunbai_rules::stored::Seat;
use gunbai_rules::{BySide, Side, Turn};

use crate::staging::{Story, battle, bundled, every_scenario, name, play_out, start};

#[test]
fn every_character_ends_every_scenario() {
    assert_eq!(characters().count(), 6);
    let seats: Vec<Seat> = characters().map(|(name, _)| character(&name.to_uppercase()).expect("a script")).collect();
    for scenario in every_scenario() {
        for pair in seats.chunks(2) {
            let mut game = start(&scenario, BySide::new(|side| pair[side as usize].clone()), 1);
            play_out(game.as_mut());
            assert!(matches!(game.position().turn(), Turn::Over(_)), "{}", name(game.as_ref()));
        }
    }
}

#[test]
fn every_army_has_wings_by_arm() {
    let army = r#"elements: [(troop: daimyo, at: (12, 3)), (troop: archer, at: (16, 3)), (troop: archer, at: (8, 3)),
        (troop: gunner, at: (11, 3)), (troop: ronin, at: (13, 3))]"#;
    let story = Story::new(army, "(troop: archer, at: (12, 13))");
    let wing = |name| {
        let ids = story.battle().wing(Subject { side: Side::Attacker, wing: &[], script: None }, name);
        ids.iter().map(|&id| story.battle().key(id)).collect::<Vec<_>>().join(" ")
    };
    let wings = ["General", "horse", "left horse", "right horse", "foot", "shot"].map(wing);
    assert_eq!(wings, ["a1", "a3 a2", "a3", "a2", "a4 a5", "a4"]);
}

/// A defender in this character, on an empty table, after so many bounds against an enemy who stands still.
fn after(bounds: u16, who: &str) -> Battle {
    let mut scenario = bundled("even-20");
    scenario.generate = None;
    let seats = BySide { attacker: character("patient").expect("a seat"), defender: character(who).expect("a seat") };
    let mut game = start(&scenario, seats, 1);
    while game.position().summary().bound <= bounds && advance(game.as_mut()) == Ok(true) {}
    battle(game.position()).expect("a game of DBR").clone()
}

/// The middle of one of the defender's wings.
fn middle(battle: &Battle, wing: &str) -> gunbai_rules::table::Point {
    let ids = battle.wing(Subject { side: Side::Defender, wing: &[], script: None }, wing);
    let wing: Vec<&Element> = ids.iter().map(|&id| battle.element(id)).collect();
    wing.iter().map(|it| it.pose.at).sum::<gunbai_rules::table::Point>() / wing.len() as f64
}

#[test]
fn each_character_is_seen_in_how_his_army_comes_on() {
    let [impetuous, patient, enveloping, methodical, harrying, hammering] =
        ["impetuous", "patient", "enveloping", "methodical", "harrying", "hammering"].map(|who| after(4, who));
    // The deployment zone ends 5 BW from the defender's edge.
    assert!(middle(&impetuous, "foot").y > 6.0 && middle(&patient, "foot").y <= 5.0);
    assert!(middle(&enveloping, "horse").y > 6.0 && middle(&enveloping, "foot").y <= 5.0);
    assert!(middle(&methodical, "horse").y < middle(&methodical, "foot").y);
    assert!(middle(&harrying, "shot").y > middle(&harrying, "foot").y + 0.5);
    assert!(middle(&hammering, "horse").x > middle(&hammering, "foot").x + 4.0);
}
