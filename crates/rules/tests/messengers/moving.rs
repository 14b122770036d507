//! 2.2: moves, pivots and the ground.

use crate::story::{Story, patch};

const FENCE: &str = "terrain: [Fence(course: [(4, 5), (10, 5)])]";

fn active(troop: &str, fields: &str) -> Story {
    let mut story = Story::with(&format!("a1 {troop} 7,5"), "d1 teppo 13,10", fields);
    story.orders("activate a1; roll 6");
    story
}

/// It can go just so many inches ahead.
#[track_caller]
fn moves(troop: &str, fields: &str, inches: f64) {
    let mut story = active(troop, fields);
    story.refuses(&format!("move a1 forward {}\"", inches + 0.1), &format!("can move {inches}\""));
    assert_eq!(story.orders(&format!("move a1 forward {inches}\"")).place("a1"), [7.0, 5.0 + inches / 4.0, 0.0]);
}

#[test]
fn foot_move_6_inches_and_riders_9() {
    [("ashigaru", 6.0), ("teppo", 6.0), ("foot-samurai", 6.0), ("mounted", 9.0)]
        .iter()
        .for_each(|it| moves(it.0, "", it.1));
}

#[test]
fn a_unit_pivots_freely_before_and_after_a_move() {
    let mut story = active("ashigaru", "");
    // Its centre goes from (7, 4.75) due east for the whole 6", and it ends facing south.
    assert_eq!(story.orders("move a1 to 8.5,4.5 facing 180").actions(), 1);
    assert_eq!(story.orders("face a1 90; face a1 270").place("a1"), [8.25, 4.75, 270.0]);
    assert_eq!(story.actions(), 1);
}

#[test]
fn a_pivot_by_itself_is_a_move_and_none_follows_a_charge() {
    assert_eq!(active("ashigaru", "").orders("face a1 90").actions(), 1);
    let mut story = Story::new("a1 ashigaru 7,5", "d1 teppo 7,6");
    story.orders("charge a1 d1; roll 2; roll 1").refuses("face a1 90", "no actions left");
}

#[test]
fn a_charge_allows_one_pivot_of_45_degrees() {
    let charger = |facing: u16| Story::new(&format!("a1 mounted 7,5 {facing}"), "d1 teppo 7,7");
    assert_eq!(charger(45).orders("charge a1 d1; roll 2").place("a1")[2], 0.0);
    charger(100).refuses("charge a1 d1", "one pivot of 45°");
    Story::new("a1 foot-samurai 7,5", "d1 teppo 7,6.6").refuses("charge a1 d1", "can move 6\"");
}

#[test]
fn no_unit_passes_through_another_and_a_move_into_contact_is_a_charge() {
    let mut story = Story::new("a1 mounted 7,5; a2 ashigaru 7,5.7; a3 ashigaru 9,5", "d1 teppo 7,6.5; d2 teppo 9,6");
    story.refuses("charge a1 d1", "(a2) is in the way").refuses("move a3 forward 1", "charge it, or stop short");
    Story::new("a1 mounted 7,5; a2 ashigaru 7,5.7", "").refuses("move a1 forward 2", "(a2) is in the way");
    Story::new("a1 mounted 7,5", "d1 teppo 7,5.4").refuses("move a1 forward 2", "(d1) is in the way");
    Story::new("a1 mounted 7,1", "").refuses("move a1 back 1", "table's edge");
}

#[test]
fn a_unit_in_a_tight_line_can_still_move_off_at_a_slant() {
    let mut story = Story::new("a1 ashigaru 7,5; a2 ashigaru 8,5; a3 ashigaru 6,5", "");
    assert_eq!(story.orders("move a1 to 7.5,6.2; roll 2").place("a1"), [7.5, 6.2, 0.0]);
}

#[test]
fn a_slant_is_no_way_through_a_friend_who_stands_ahead() {
    // a2 covers nearly half of a1's front, and a corner of a1 swings over him at the start, or else at the end.
    let behind = || Story::new("a1 foot-samurai 7,5; a2 teppo 7.55,5.5", "d1 teppo 6.5,6.3 170");
    behind().refuses("move a1 to 6.9,6.1", "(a2) is in the way").refuses("charge a1 d1", "in the way");
    Story::new("a1 mounted 7,4.5; a2 teppo 7.55,5.5", "").refuses("move a1 to 6.9,6.25", "(a2) is in the way");
    behind().orders("move a1 to 5.6,5");
}

#[test]
fn brush_and_steep_hills_halve_everyone_and_marsh_is_as_paddy() {
    let area = [5.0, 4.0, 9.0, 9.0];
    for ground in [patch("Rough", area), patch("Hill", area).replace("outline", "steep: true, outline")] {
        moves("ashigaru", &ground, 3.0);
        moves("mounted", &ground, 4.5);
    }
    active("mounted", &patch("Marsh", [5.0, 5.5, 9.0, 9.0])).refuses("move a1 forward 2", "riders cannot enter");
}

#[test]
fn foot_move_at_half_speed_in_woods_paddy_and_villages_and_riders_not_at_all() {
    for kind in ["Wood", "Paddy", "Village"] {
        moves("ashigaru", &patch(kind, [5.0, 4.0, 9.0, 9.0]), 3.0);
        active("mounted", &patch(kind, [5.0, 5.5, 9.0, 9.0])).refuses("move a1 forward 2", "riders cannot enter");
    }
}

#[test]
fn all_ford_a_river_at_half_speed() {
    let river = "terrain: [River(course: [(0, 5.2), (15, 5.2)], width: 0.5)]";
    moves("ashigaru", river, 3.0);
    moves("mounted", river, 4.5);
}

#[test]
fn foot_take_an_action_to_cross_a_palisade_and_riders_cannot() {
    moves("ashigaru", FENCE, 3.0);
    active("ashigaru", FENCE).refuses("move a1 forward 0.3", "a palisade is in the way");
    active("mounted", FENCE).refuses("move a1 forward 1", "a palisade is in the way");
    Story::with("a1 foot-samurai 7,5", "d1 teppo 7,6", FENCE).refuses("charge a1 d1", "a palisade is in the way");
}

#[test]
fn a_road_adds_3_inches_and_takes_riders_through_a_village() {
    let street = "terrain: [Road(course: [(7, 0), (7, 12)]), Village(outline: [(5, 4), (9, 4), (9, 9), (5, 9)])]";
    moves("ashigaru", street, 9.0);
    moves("mounted", street, 12.0);
}
