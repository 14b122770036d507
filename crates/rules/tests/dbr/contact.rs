//! Moving into contact (5.1) and lining up (5.2).

use crate::story::Story;

/// The enemy's base runs from -0.5 to 0.5 across, and from 1 to 1.5 ahead. Its own left is to the east.
pub fn against_blades(sketch: &str) -> Story {
    Story::moving(&format!("d1 Bd 0,1 180; {sketch}"))
}

#[test]
fn contact_is_lined_up_with_the_front_a_side_or_the_rear() {
    against_blades("a1 Bd 0.2,0 0").then("charge a1 d1 front").assert_at("a1", 0.0, 1.0, 0.0);
    against_blades("a1 Bd 1.5,1.2 270").then("charge a1 d1 left").assert_at("a1", 0.5, 1.5, 270.0);
    against_blades("a1 Bd -1.5,1.2 90").then("charge a1 d1 right").assert_at("a1", -0.5, 1.5, 90.0);
    against_blades("a1 Bd 0.2,2.5 180").then("charge a1 d1 rear").assert_at("a1", 0.0, 1.5, 180.0);
}

#[test]
fn forward_stops_at_the_first_enemy_but_the_whole_distance_must_be_allowed() {
    let mut story = against_blades("a1 Bd 0,0.5 0");
    story.refuses("move a1 forward 1.6", "can move 150p");
    story.refuses("move a1 to 0,1.2 facing 0", "in the way");
    story.orders("move a1 forward 1.5");
    story.assert_at("a1", 0.0, 1.0, 0.0);
}

#[test]
fn artillery_never_moves_into_contact() {
    let mut story = against_blades("a1 Art 0,0.5 0; a2 Bd 1,0.5 0");
    story.allows("move a1 forward 0.4");
    for order in ["move a1 forward 0.5", "charge a1 d1 front", "move a1,a2 forward 1"] {
        story.refuses(order, "artillery never");
    }
    against_blades("a1 Art 0,-0.5 180").refuses("move a1 back 0.5", "artillery never");
    against_blades("a1 Art 1,1 0").refuses("move a1 wheel left 90", "can move");
}

#[test]
fn corner_to_corner_or_side_to_side_is_not_close_combat() {
    for distance in [1.0, 1.3] {
        let story = against_blades("a1 Bd 1,0 0").then(&format!("move a1 forward {distance}"));
        story.assert_at("a1", 1.0, distance, 0.0);
        assert_eq!(story.fights(), [""; 0]);
    }
}

#[test]
fn a_mover_that_reaches_the_enemy_slides_into_line_for_free() {
    for x in [0.3, -0.6, 0.99] {
        for order in ["move a1 forward 1.5", &format!("move a1 to {x},1 facing 0"), "charge a1 d1 front"] {
            against_blades(&format!("a1 Bd {x},-0.5 0")).then(order).assert_at("a1", 0.0, 1.0, 0.0);
        }
    }
    against_blades("a1 Bd 0.3,-0.51 0").refuses("charge a1 d1 front", "can move 150p");
    against_blades("a1 Bd 0.3,-0.51 0").then("move a1 forward 1.5").assert_at("a1", 0.3, 0.99, 0.0);
}

#[test]
fn it_pivots_into_line_for_free() {
    for start in ["-0.5,-0.2 20", "0.9,-0.1 320", "-0.9,0 45", "0.3,-0.4 350"] {
        for order in ["move a1 forward 1.5", "charge a1 d1 front"] {
            against_blades(&format!("a1 Bd {start}")).then(order).assert_at("a1", 0.0, 1.0, 0.0);
        }
    }
}

#[test]
fn a_wheel_stops_at_the_enemy_too() {
    let story = against_blades("a1 Bd -1,0.6 0; a2 Bd 0,0.6 0").then("move a1,a2 wheel left 40");
    story.assert_at("a2", 0.0, 1.0, 0.0);
    story.assert_at("a1", -1.0, 1.0, 0.0);
}

#[test]
fn no_front_corner_moves_more_than_a_base_width_in_lining_up() {
    // Its left corner meets the enemy's front at x = -0.15, which leaves its right corner 0.99 to go.
    against_blades("a1 Bd -0.9187,0.1881 70").then("move a1 forward 1.5").assert_at("a1", 0.0, 1.0, 0.0);
    // At x = -0.25 it has 1.025 to go.
    let story = against_blades("a1 Bd -1.0187,0.1881 70").then("move a1 forward 1.5");
    assert!(story.ask(|battle| battle.all_contacts().iter().all(|it| !it.lined_up)));
    assert_eq!(story.fights(), ["a1 d1"]);
}

#[test]
fn a_mover_that_touches_two_lines_up_with_the_nearer_or_else_the_earlier() {
    for (x, end) in [(0.4, 0.0), (0.5, 0.0), (0.6, 1.0)] {
        let story = against_blades(&format!("d2 Bd 1,1 180; a1 Bd {x},0 0")).then("move a1 forward 1");
        story.assert_at("a1", end, 1.0, 0.0);
    }
}

#[test]
fn a_group_lines_up_as_a_whole_if_it_can() {
    let story = against_blades("d2 Bd 1,1 180; a1 Bd 0.3,0 0; a2 Bd 1.3,0 0; a3 Bd 2.3,0 0; a4 Bd 0.3,-0.5 0")
        .then("move a1,a2,a3,a4 forward 1.5");
    story.assert_at("a3", 2.0, 1.0, 0.0);
    story.assert_at("a4", 0.0, 0.5, 0.0);
    assert_eq!(story.fights(), ["a1 d1", "a2 d2"]);
    assert_eq!(story.factors("a2", "d2"), [5, 4]);
}

#[test]
fn otherwise_only_the_elements_that_touch_do() {
    // At 20°, the far end of the line would have more than a base width to go.
    let line = "a1 Bd 0,0 20; a2 Bd 0.9397,-0.342 20; a3 Bd 1.8794,-0.684 20; a4 Bd 2.8191,-1.026 20";
    let story = Story::moving(&format!("d1 Bd 0,1.1104 180; {line}")).then("move a1,a2,a3,a4 forward 1.5");
    story.assert_at("a1", 0.0, 1.1104, 0.0);
    story.assert_at("a4", 3.1611, -0.0863, 20.0);
}

#[test]
fn those_that_touch_line_up_in_whatever_order_they_were_named() {
    // Friends stand beside the rear rank on one hand and the front rank on the other, so the whole cannot slide.
    let sketch = "d2 Bd 1,1 180; a1 Bd 0.3,0 0; a2 Bd 1.3,0 0; a3 Bd 0.3,-0.5 0; a8 Bd -0.7,0.5 0; a9 Bd 2.3,1 0";
    for group in ["a1,a2,a3", "a3,a2,a1"] {
        let story = against_blades(sketch).then(&format!("move {group} forward 1"));
        story.assert_at("a1", 0.0, 1.0, 0.0);
        story.assert_at("a2", 1.0, 1.0, 0.0);
        story.assert_at("a3", 0.3, 0.5, 0.0);
    }
}

#[test]
fn if_other_enemy_leave_no_room_the_element_touched_lines_up_instead() {
    for order in ["move a1 forward 1.5", "charge a1 d1 front"] {
        let story = against_blades("d2 Bd -0.7,0.5 180; a1 Bd 0.3,-0.2 0").then(order);
        story.assert_at("a1", 0.3, 1.0, 0.0);
        story.assert_at("d1", 0.3, 1.0, 180.0);
    }
}

#[test]
fn so_too_if_terrain_leaves_no_room() {
    let story = against_blades("a1 Ln 0.3,0 0; palisade d -0.7,0.6 180").then("move a1 forward 1.5");
    story.assert_at("a1", 0.3, 1.0, 0.0);
    story.assert_at("d1", 0.3, 1.0, 180.0);
}

#[test]
fn if_neither_can_they_fight_where_they_touch_as_if_front_to_front() {
    let mut story = against_blades("d2 Bd -0.7,0.5 180; d3 Bd 1,1.2 180; a1 Bd 0.3,-0.2 0");
    story.refuses("charge a1 d1 front", "d2");
    story.orders("move a1 forward 1.5");
    story.assert_at("a1", 0.3, 1.0, 0.0);
    assert_eq!(story.factors("a1", "d1"), [4, 5], "d2 overlaps it, side to side");
    story.orders("end; roll 6 1");
    story.assert_at("d1", 0.0, 1.5, 180.0);
}

#[test]
fn if_friends_leave_no_room_they_fight_where_they_touch() {
    let story = against_blades("a2 Wb -0.7,0.9 0; a1 Bd 0.3,0 0").then("move a1 forward 1");
    story.assert_at("a1", 0.3, 1.0, 0.0);
    story.assert_at("d1", 0.0, 1.0, 180.0);
    assert_eq!(story.fights(), ["a1 d1"]);
}

#[test]
fn a_kinked_line_is_no_way_to_avoid_battle() {
    for facing in [150, 165, 195, 210] {
        let (sin, cos) = f64::from(facing - 180).to_radians().sin_cos();
        // Hinged on the front corner of d1, and a little clear of it.
        let kinked = format!("d2 Bd {},{} {facing}", 0.52 + 0.5 * cos + 0.5 * (-sin).max(0.0), 1.0 - 0.5 * sin);
        for x in [0.0, 0.25, 0.5] {
            let line = format!("a1 Bd {},-0.4 0; a2 Bd {x},-0.4 0; a3 Bd {},-0.4 0", x - 1.0, x + 1.0);
            let story = against_blades(&format!("{kinked}; {line}")).then("move a1,a2,a3 forward 1.5");
            assert_ne!(story.fights(), [""; 0], "{facing}°, from {x}");
        }
    }
}
