//! Groups and columns (4.2).

use crate::story::Story;

const LINE: &str = "a1 Bd 0,0 0; a2 Bd 1,0 0; a3 Bd 2,0 0";
const COLUMN: &str = "a1 Bd 0,0 0; a2 Bd 0,-0.5 0; a3 Bd 0,-1 0";

fn beside(formation: &str, sketch: &str) -> Story {
    Story::moving(&format!("{formation}; {sketch}"))
}

#[test]
fn a_group_has_one_facing_and_touches_edge_to_edge_and_corner_to_corner() {
    for second in ["Bd 1,0 0", "Bd 1.004,0 0", "Ln -1,0 0", "Ln 1,0.25 0", "Ln 0,-0.5 0", "Ln 0,0.75 0"] {
        beside("a1 Bd 0,0 0", &format!("a2 {second}")).allows("move a1,a2 forward 1");
    }
    for second in ["Bd 1.01,0 0", "Bd 1,0.2 0", "Bd 1,-0.5 0", "Bd 0.5,-0.5 0", "Bd 1,-0.5 180", "Bd 0,-0.51 0"] {
        beside("a1 Bd 0,0 0", &format!("a2 {second}")).refuses("move a1,a2 forward 1", "not one group");
    }
}

#[test]
fn members_that_face_a_hair_apart_keep_their_distance_as_they_advance() {
    let mut story = Story::moving("a1 Bd 0,0 0; a2 Bd 0.997,0 359.8");
    story.orders("move a2,a1 forward 1.5");
    story.assert_at("a1", 0.0, 1.5, 0.0);
    story.assert_at("a2", 0.997, 1.5, 359.8);
}

#[test]
fn any_connected_part_of_a_group_is_a_group() {
    let mut story = Story::moving(LINE);
    story.allows("move a3,a1,a2 forward 1");
    story.refuses("move a1,a3 forward 1", "not one group");
    story.refuses("move a1,a2,a1 forward 1", "named twice");
    story.orders("move a2,a3 forward 1");
    story.assert_at("a1", 0.0, 0.0, 0.0);
    story.assert_at("a3", 2.0, 1.0, 0.0);
}

#[test]
fn no_member_goes_further_than_its_own_allowance() {
    Story::moving("a1 Ln 0,0 0; a2 Hd 1,0 0").assert_limit("move a1,a2 forward", 1.0);
    beside(LINE, "Rough 2,-1 4,3").assert_limit("move a1,a2,a3 forward", 1.0);
}

#[test]
fn a_group_wheels_about_the_outer_front_corner_on_that_hand() {
    let mut story = Story::moving("a1 LH 0,0 0; a2 LH 1,0 0").then("move a1,a2 wheel left 60");
    story.assert_at("a1", -0.25, 0.433, 300.0);
    story.assert_at("a2", 0.25, 1.299, 300.0);
    story.undo();
    story.orders("move a1,a2 wheel right 60");
    story.assert_at("a1", 0.75, 1.299, 60.0);
    story.assert_at("a2", 1.25, 0.433, 60.0);
}

#[test]
fn a_wheel_is_measured_along_the_arc() {
    // An arc of 1.5 at a radius of 3 is 28.65°. Its chord would allow 28.96°.
    let mut story = Story::moving(LINE);
    story.allows("move a1,a2,a3 wheel left 28.64");
    story.refuses("move a1,a2,a3 wheel left 28.8", "can move 150p");
    // The last of a column has its outer corner 1.414 from the pivot, which allows 60.8°.
    let mut column = Story::moving(COLUMN);
    column.allows("move a1,a2,a3 wheel right 60.7");
    column.refuses("move a1,a2,a3 wheel right 61.2", "can move 150p");
}

#[test]
fn slow_troops_on_the_inside_do_not_hold_a_wheel_back() {
    let mut story = Story::moving("a1 Hd 0,0 0; a2 LH 1,0 0");
    story.allows("move a1,a2 wheel left 57");
    story.refuses("move a1,a2 wheel right 30", "can move 100p");
}

#[test]
fn wheels_and_advances_come_in_any_sequence_and_each_corner_keeps_its_own_count() {
    let mut story = Story::moving("a1 Bd 0,0 0; a2 Bd 1,0 0");
    // Each outer corner wheels 1.047 once, and is the pivot once.
    story.assert_limit("move a1,a2 wheel left 30 wheel right 30 forward", 0.452);
    story.orders("move a1,a2 forward 0.2 wheel left 30 forward 0.2");
    story.assert_at("a1", -0.167, 0.623, 330.0);
}

#[test]
fn a_group_never_moves_back_or_sideways() {
    let mut story = Story::moving(LINE);
    story.refuses("move a1,a2 back 1", "only advances and wheels");
    story.refuses("move a1,a2 to 0,1 facing 0", "only advances and wheels");
    story.refuses("move a1,a2 slide left 0.3", "only to line up");
}

#[test]
fn it_slides_half_a_base_width_free_to_line_up_with_enemy_within_one_ahead() {
    let story = beside(LINE, "d1 Bd 2.5,2.5 180").then("move a1,a2,a3 forward 1.5 slide right 0.5");
    story.assert_at("a1", 0.5, 1.5, 0.0);
    beside(LINE, "d1 Bd 2.51,2.5 180").refuses("move a1,a2,a3 forward 1.5 slide right 0.51", "at most 50p");
    beside(LINE, "d1 Bd 2.5,2.51 180").refuses("move a1,a2,a3 forward 1.5 slide right 0.5", "within 100p");
    beside(LINE, "d1 Bd 2.5,2.5 180").refuses("move a1,a2,a3 forward 1.5 slide right 0.4", "only to line up");
}

#[test]
fn only_a_column_moves_as_a_group_through_difficult_going_a_river_or_a_palisade() {
    for awkward in ["Wood -0.4,0.1 0.4,3", "River -3,0.4 0,0.4", "palisade a 0,0.1 0"] {
        beside(LINE, awkward).refuses("move a1,a2,a3 forward 0.5", "only a column");
        beside(COLUMN, awkward).assert_limit("move a1,a2,a3 forward", 0.5);
    }
}

#[test]
fn only_a_column_has_road_speed() {
    beside(COLUMN, "Road 0,-3 0,5").assert_limit("move a1,a2,a3 forward", 2.0);
    beside(LINE, "Road 0,-3 0,5; Road 1,-3 1,5").assert_limit("move a1,a2 forward", 1.5);
    beside(LINE, "Road 0,-3 0,5").refuses("move a1,a2 road 1", "a column");
}

#[test]
fn a_column_bends_along_a_road_each_member_moving_the_same_distance() {
    let mut story = beside(COLUMN, "Road 0,-3 0,1 9,1").then("move a1,a2,a3 road 1.75");
    story.assert_at("a1", 0.75, 1.0, 90.0);
    story.assert_at("a2", 0.25, 1.0, 45.0);
    story.assert_at("a3", 0.0, 0.75, 0.0);
    story.assert_limit("move a1,a2,a3 forward", 2.0);
    story.orders("move a3,a2,a1 road 2");
    story.assert_at("a1", 2.75, 1.0, 90.0);
    story.assert_at("a3", 1.75, 1.0, 90.0);
    story.allows("move a1,a2,a3 wheel left 20");
}

#[test]
fn the_head_of_a_bent_column_can_go_on_alone() {
    let story = beside(COLUMN, "Road 0,-3 0,1 9,1").then("move a1,a2,a3 road 1.75; move a1 forward 1");
    story.assert_at("a1", 1.75, 1.0, 90.0);
}

#[test]
fn a_column_on_a_road_is_blocked_like_any_other() {
    beside(COLUMN, "Road 0,-3 0,1 9,1; a4 Wb 1,1 90").refuses("move a1,a2,a3 road 2", "in the way");
}

#[test]
fn no_member_of_a_group_is_in_close_combat() {
    let mut story = beside(LINE, "d1 Bd 2,0 180");
    story.refuses("move a1,a2,a3 forward 1", "in close combat");
    story.allows("move a1,a2 forward 1");
}

#[test]
fn a_group_is_still_a_group_after_a_thousand_wheels_and_its_pivot_stays_put() {
    let mut story = Story::new("a1 daimyo 0,0 0; a2 Ln 1,0 0; a3 Bd 0,-0.75 0; bound_limit: 1000");
    for _ in 0..200 {
        story.orders("roll 5");
        (0..5).for_each(|_| story.orders("move a1,a2,a3 wheel left 7.29"));
        story.orders("end; roll 1; end");
    }
    // That is 20 full turns and a quarter, about -0.5,0.
    story.assert_at("a1", -0.5, 0.5, 270.0);
    story.assert_at("a2", -0.5, 1.5, 270.0);
    story.orders("roll 1; move a1,a2,a3 forward 1");
}

#[test]
fn a_straight_road_makes_no_column_of_elements_that_do_not_touch() {
    for second in ["0,-0.6 0", "0.2,-0.5 0"] {
        let mut story = beside("a1 Bd 0,0 0; Road 0,-3 0,5", &format!("a2 Bd {second}"));
        story.refuses("move a1,a2 forward 1", "not one group");
        story.refuses("move a1,a2 road 1", "a column");
    }
}

#[test]
fn a_column_on_a_road_stops_at_the_first_enemy_bent_or_not() {
    for leg in ["forward", "road"] {
        let story = beside(COLUMN, "Road 0,-3 0,5; d1 Bd 0,1.2 180").then(&format!("move a1,a2,a3 {leg} 2"));
        story.assert_at("a1", 0.0, 1.2, 0.0);
        story.assert_at("a3", 0.0, 0.2, 0.0);

        let mut story = beside(COLUMN, "Road 0,-3 0,1 9,1; d1 Bd 1.8,1 270").then("move a1,a2,a3 road 1.75");
        story.orders(&format!("end; roll 1; end; roll 6; move a1,a2,a3 {leg} 2"));
        story.assert_at("a1", 1.8, 1.0, 90.0);
        assert_eq!(story.fights(), ["a1 d1"]);
    }
}
