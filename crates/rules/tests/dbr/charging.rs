//! Contacting a side or the rear (5.3), and the ways that `charge` finds.

use crate::contact::against_blades;
use crate::story::Story;

#[test]
fn to_contact_a_side_a_mover_starts_wholly_beyond_its_line() {
    against_blades("a1 LH 1,2.9 180").allows("charge a1 d1 left");
    let mut story = against_blades("a1 LH 0.99,2.9 180");
    story.refuses("charge a1 d1 left", "wholly beyond");
    story.refuses("move a1 to 0.9,2.1 facing 270 to 0.5,1.5 facing 270", "wholly beyond");
    against_blades("a1 LH 1,2.9 180").refuses("charge a1 d1 right", "wholly beyond");
}

#[test]
fn to_contact_the_rear_it_starts_wholly_behind_the_line_of_the_rear_edge() {
    against_blades("a1 LH 1.2,2 270").allows("charge a1 d1 rear");
    let mut story = against_blades("a1 LH 1.2,1.99 270");
    story.refuses("charge a1 d1 rear", "wholly behind");
    story.refuses("move a1 to 0.4,2.1 facing 200 to 0,1.5 facing 180", "wholly behind");
}

#[test]
fn running_into_a_side_lines_up_front_corners() {
    for y in [0.6, 1.2, 1.9] {
        let story = against_blades(&format!("a1 Bd 1.5,{y} 270")).then("move a1 forward 1.5");
        story.assert_at("a1", 0.5, 1.5, 270.0);
    }
}

#[test]
fn an_overlap_swings_onto_the_side_whatever_the_distance() {
    for order in ["charge a2 d1 left", "move a2 wheel left 90", "move a2 to 0.5,1.5 facing 270"] {
        let mut story = against_blades("a1 Bd 0,1 0; a2 Bd 1,1 0; Wood -3,-3 3,3");
        assert_eq!(story.cost(order), 2);
        story.orders(order);
        story.assert_at("a2", 0.5, 1.5, 270.0);
    }
    let alongside = against_blades("a1 Bd 0,1 0; a2 Hd -1,1.3 0; Wood -3,-3 3,3").then("charge a2 d1 right");
    alongside.assert_at("a2", -0.5, 1.5, 90.0);
}

#[test]
fn but_only_given_room_and_no_other_zone_to_obey() {
    against_blades("a1 Bd 0,1 0; a2 Bd 1,1 0; d2 Bg 1.2,2.6 0").refuses("charge a2 d1 left", "in the way");
    against_blades("a1 Bd 0,1 0; a2 Bd 1,1 0; d2 Bd 1,2 180").refuses("charge a2 d1 left", "zone of control");
    against_blades("a1 Bd 0,1 0; a2 Bd 1,0.9 0; Wood -3,-3 3,3").refuses("charge a2 d1 left", "can move 50p");
    let mut arriving = against_blades("a1 Bd 0,1 0; a2 Bd 1,0.5 0").then("move a2 forward 0.5");
    arriving.refuses("charge a2 d1 left", "has moved");
}

#[test]
fn charge_finds_a_detour() {
    let mut story = Story::moving("a1 LH 0,0 0; a2 Bd 0,0.5 0; d1 Bd 1,1.4 180");
    story.refuses("move a1 to 1,1.4 facing 0", "in the way");
    story.orders("charge a1 d1 front");
    story.assert_at("a1", 1.0, 1.4, 0.0);
    against_blades("a1 LH 1.1,0.2 0").then("charge a1 d1 left").assert_at("a1", 0.5, 1.5, 270.0);
}

#[test]
fn charge_goes_round_bad_going_and_other_zones() {
    Story::moving("a1 LH 0,0 0; d1 Bd 1,1.4 180; Marsh -0.5,0.1 0.4,1")
        .then("charge a1 d1")
        .assert_at("a1", 1.0, 1.4, 0.0);
    let zone = "a1 LH(F) 0,0 0; d1 Bd 1.5,1.5 180; d2 Bd -1.1,1.1 90";
    Story::moving(zone).then("charge a1 d1").assert_at("a1", 1.5, 1.5, 0.0);
}

#[test]
fn charge_needs_an_enemy_and_a_free_edge() {
    let mut story = against_blades("a1 Bd 0,1 0; a2 LH 1.5,0 0");
    story.refuses("charge a2 a1", "is a friend");
    story.refuses("charge a2 d1 front", "in the way");
}

#[test]
fn charge_succeeds_just_when_the_nearest_corners_are_within_the_allowance() {
    for degrees in (5..90).step_by(10) {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let from =
            |distance: f64| against_blades(&format!("a1 Bd {},{} 0", 1.0 + distance * sin, 1.0 - distance * cos));
        from(1.49).then("charge a1 d1 front").assert_at("a1", 0.0, 1.0, 0.0);
        from(1.51).refuses("charge a1 d1 front", "can move 150p");
    }
}

#[test]
fn charge_reaches_with_a_corner_what_it_could_not_reach_by_turning_square() {
    // Its left corner is 1.48 short of the enemy's front, and its right corner 2.12.
    let story = against_blades("a1 Bd 0.2,-0.8014 40").then("charge a1 d1 front");
    story.assert_at("a1", 0.0, 1.0, 0.0);
}
