//! Turning to face (5.4).

use gunbai_rules::view::Status;

use crate::story::Story;

/// The enemy's base runs from -0.5 to 0.5 across, and from 0 to 0.5 ahead.
fn round_blades(sketch: &str) -> Story {
    Story::moving(&format!("d1 Bd 0,0 180; {sketch}"))
}

#[test]
fn an_element_contacted_only_in_flank_or_rear_turns_to_face_after_all_moves() {
    let mut story = round_blades("a1 Bd 1.5,0.5 270").then("charge a1 d1 left");
    story.assert_at("d1", 0.0, 0.0, 180.0);
    story.orders("end");
    story.assert_at("d1", 0.5, 0.5, 90.0);
    assert_eq!(story.factors("a1", "d1"), [5, 5]);
    round_blades("a1 Bd 0,1.5 180").then("charge a1 d1 rear; end").assert_at("d1", 0.0, 0.5, 0.0);
}

#[test]
fn it_turns_in_its_own_bound_too() {
    round_blades("a1 Bd 0.5,0.5 270; first: Defender").then("end").assert_at("d1", 0.5, 0.5, 90.0);
}

#[test]
fn it_does_not_turn_if_its_front_is_contacted_even_afterwards() {
    let story = round_blades("a1 Bd 1.5,0.5 270; a2 Bd 0,-1.2 0").then("charge a1 d1 left; charge a2 d1 front; end");
    story.assert_at("d1", 0.0, 0.0, 180.0);
    assert_eq!(story.fights(), ["a2 d1"]);
}

#[test]
fn it_faces_the_first_enemy_that_touched_it() {
    let sketch = "a1 Bd 1.5,0.5 270; a2 Bd -1.5,0.5 90";
    round_blades(sketch).then("charge a1 d1 left; charge a2 d1 right; end").assert_at("d1", 0.5, 0.5, 90.0);
    round_blades(sketch).then("charge a2 d1 right; charge a1 d1 left; end").assert_at("d1", -0.5, 0.5, 270.0);
    round_blades("a1 Bd -0.5,0.5 90; a2 Bd 0.5,0.5 270").then("end").assert_at("d1", -0.5, 0.5, 270.0);
}

#[test]
fn one_that_turns_to_its_rear_may_still_have_enemy_on_its_flank() {
    let story = round_blades("a1 Bd 1.5,0.5 270; a2 Bd 0,1.5 180").then("charge a2 d1 rear; charge a1 d1 left; end");
    story.assert_at("d1", 0.0, 0.5, 0.0);
    assert_eq!((story.fights(), story.factors("a2", "d1")), (vec!["a2 d1".to_owned()], [5, 4]));
}

#[test]
fn if_the_enemy_touches_the_sides_of_two_the_second_is_pushed_back() {
    let story = round_blades("d2 Bd 0,0.5 180; d3 Bd 0,1 180; a1 Bd 1.5,0.5 270").then("charge a1 d1 left; end");
    story.assert_at("d1", 0.5, 0.5, 90.0);
    story.assert_at("d2", 0.0, 1.0, 180.0);
    story.assert_at("d3", 0.0, 1.5, 180.0);
    assert_eq!(story.fights(), ["a1 d1"]);
    let horse = Story::moving("d1 Ln 0,0 180; d2 Ln 0,0.75 180; a1 Bd 0.5,0.5 270").then("end");
    horse.assert_at("d2", 0.0, 1.0, 180.0);
}

#[test]
fn one_that_cannot_turn_fights_as_it_stands() {
    let mut story = round_blades("d2 Bd 0,0.5 180; d3 Bd 0.2,1.6 90; a1 Bd 0.5,0.5 270").then("end");
    story.assert_at("d1", 0.0, 0.0, 180.0);
    story.assert_at("d2", 0.0, 0.5, 180.0);
    assert_eq!((story.fights(), story.factors("a1", "d1")), (vec!["a1 d1".to_owned()], [5, 4]));
    story.orders("roll 3 3");
    assert_eq!(story.status("d1"), Status::Destroyed);
}

#[test]
fn an_element_touched_in_the_side_by_an_enemy_that_is_not_lined_up_turns_too() {
    round_blades("a1 Bd 0.5,0.25 270").then("end").assert_at("d1", 0.5, 0.25, 90.0);
}

#[test]
fn a_flanker_that_is_itself_flanked_turns_away() {
    let story = round_blades("a1 Bd 0,0 0; a2 Bd 0.5,0.5 270; d2 Bd 1,1 180").then("end");
    story.assert_at("a2", 1.0, 1.0, 0.0);
    assert_eq!(story.fights(), ["a1 d1", "a2 d2"]);
}

#[test]
fn it_turns_to_an_enemy_that_is_not_lined_up_even_if_that_enemy_is_attacked_from_behind() {
    round_blades("a1 Bd 0.5,0.25 270; d2 Bd 1,0.25 270").then("end").assert_at("d1", 0.5, 0.25, 90.0);
}
