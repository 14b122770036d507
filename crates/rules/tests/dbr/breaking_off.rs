//! Leaving close combat (4.6).

use crate::story::Story;

fn fighting(own: &str, enemy: &str, sketch: &str) -> Story {
    Story::moving(&format!("a1 {own} 0,0 0; d1 {enemy} 0,0 180; {sketch}"))
}

#[test]
fn a_faster_element_breaks_off_straight_back_its_full_move() {
    let mut story = fighting("ronin", "swordsman", "");
    story.refuses("move a1 back 1.9", "full move: 200p");
    story.refuses("move a1 back 2.1", "can move 200p");
    story.allows("move a1 to 0,-2 facing 0");
    story.orders("move a1 back 2");
    story.assert_at("a1", 0.0, -2.0, 0.0);
    story.refuses("move a1 forward 1", "has moved");
    assert_eq!(story.fights(), [""; 0]);
}

#[test]
fn no_other_move_leaves_close_combat() {
    let mut story = fighting("LH", "Bd", "d2 Bd 1,0 180");
    for order in ["move a1 slide left 2", "move a1 to 0,-1 facing 180", "move a1 back 2 slide left 0.5", "charge a1 d2"]
    {
        story.refuses(order, "in close combat");
    }
    fighting("LH", "Bd", "a2 LH 0,-0.75 0").refuses("move a1,a2 back 2.5", "in close combat");
}

#[test]
fn it_must_be_faster_in_that_going() {
    fighting("Bd", "Bd", "").refuses("move a1 back 1.5", "no faster");
    fighting("Sh", "Bd", "").refuses("move a1 back 1.5", "no faster");
    fighting("Sh", "Bd", "Rough -3,-3 3,3").allows("move a1 back 1.5");
    fighting("Ln", "Bd", "Wood -3,-3 3,3").refuses("move a1 back 0.5", "no faster");
}

#[test]
fn its_full_move_is_what_the_ground_behind_allows() {
    fighting("LH", "Bd", "Rough -3,-4 3,-1.5").allows("move a1 back 2");
    fighting("LH", "Bd", "Rough -3,-4 3,-1.5").refuses("move a1 back 1.9", "full move: 200p");
    fighting("LH", "Bd", "Wood -3,-4 3,-2.25").allows("move a1 back 1.5");
    fighting("LH", "Bd", "Wood -3,-4 3,-2.25").refuses("move a1 back 1", "full move: 150p");
}

#[test]
fn it_cannot_break_off_with_enemy_on_its_flank_or_no_room_behind() {
    fighting("LH", "Bd", "d2 Bd 0.5,-0.5 270").refuses("move a1 back 2.5", "in close combat");
    fighting("LH", "Bd", "a2 Bd 0,-2 0").refuses("move a1 back 2.5", "in the way");
    fighting("LH", "Bd", "d2 Bd 1,0 180").allows("move a1 back 2.5");
}

#[test]
fn lancers_pursue_one_that_breaks_off() {
    fighting("LH", "Ln", "").then("move a1 back 2.5").assert_at("d1", 0.0, -0.75, 180.0);
    fighting("LH", "Bd", "").then("move a1 back 2.5").assert_at("d1", 0.0, 0.0, 180.0);
}

#[test]
fn a_pursuer_that_catches_it_fights_in_the_next_bound() {
    let mut story = fighting("LH", "Ln", "River -3,-0.5 3,-0.5").then("move a1 back 0.5; end");
    story.assert_at("d1", 0.0, -0.5, 180.0);
    story.orders("roll 1");
    assert_eq!(story.fights(), ["d1 a1"]);
}

#[test]
fn but_a_pursuer_that_is_then_charged_fights_at_once() {
    let story = fighting("LH", "Ln", "a2 Bd 1.5,-0.25 270").then("move a1 back 2.5; move a2 forward 1");
    assert_eq!(story.fights(), ["a2 d1"]);
}

#[test]
fn a_road_gives_it_no_choice_of_distance() {
    let mut story = fighting("ronin", "swordsman", "Road 0,-5 0,5; Wood -3,-5 3,3");
    story.assert_limit("move a1 back", 1.0);
    story.refuses("move a1 back 0.9", "full move: 100p");
}
