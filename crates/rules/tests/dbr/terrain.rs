//! Going, roads and water (2.1), and what blocks sight (2.2).

use crate::story::Story;

fn swordsmen_on(terrain: &str) -> Story {
    Story::moving(&format!("a1 Bd 0,0 0; {terrain}"))
}

fn sees_through(terrain: &str) -> bool {
    Story::moving(&format!("a1 Sh 0,0 0; d1 Bd 0,2 180; {terrain}")).shots() == ["a1 > d1"]
}

#[test]
fn each_kind_of_ground_has_its_going() {
    let kinds = [
        ("Hill", 1.5),
        ("Rough", 1.0),
        ("Paddy", 1.0),
        ("Wood", 0.5),
        ("Marsh", 0.5),
        ("SteepHill", 0.5),
        ("Village", 0.5),
    ];
    for (kind, distance) in kinds {
        swordsmen_on(&format!("{kind} -3,-3 3,3")).assert_limit("move a1 forward", distance);
    }
}

#[test]
fn a_base_partly_in_worse_going_is_in_it() {
    swordsmen_on("Rough 0.49,-3 3,3").assert_limit("move a1 forward", 1.0);
    swordsmen_on("Rough 0.5,-3 3,3").assert_limit("move a1 forward", 1.5);
    swordsmen_on("Rough -3,-3 3,-0.49").assert_limit("move a1 forward", 1.0);
    swordsmen_on("Rough -3,-3 3,-0.5").assert_limit("move a1 forward", 1.5);
}

#[test]
fn the_worst_going_touched_limits_the_whole_move() {
    swordsmen_on("Wood -3,1.2 3,3").assert_limit("move a1 forward", 1.2);
    swordsmen_on("Rough -3,-3 3,3; Marsh -3,0.3 3,3").assert_limit("move a1 forward", 0.5);
    swordsmen_on("Marsh -0.1,0.2 0.1,0.3").refuses("move a1 forward 1.5", "can move 50p");
}

#[test]
fn a_detour_round_bad_going_keeps_the_better_speed() {
    let mut story = Story::moving("a1 LH 0,0 0; Marsh 0.6,-0.7 2,0.2");
    story.refuses("move a1 to 1,1 facing 0", "can move 100p");
    story.allows("move a1 to 0,1 facing 0 to 1,1 facing 0");
}

#[test]
fn a_road_ignores_the_going_and_crosses_rivers() {
    swordsmen_on("Road 0,-3 0,5; Wood -3,-3 3,3").assert_limit("move a1 forward", 2.0);
    swordsmen_on("Road 0,-3 0,5; River -3,1 3,1").assert_limit("move a1 forward", 2.0);
    Story::moving("a1 Art 0,0 0; Road 0,-3 0,5; Wood -3,-3 3,3").assert_limit("move a1 forward", 1.0);
}

#[test]
fn road_speed_is_for_following_the_road_throughout() {
    swordsmen_on("Road 0,-3 0,1").assert_limit("move a1 forward", 1.5);
    swordsmen_on("Road 0,0.6 0,5").assert_limit("move a1 forward", 1.5);
    swordsmen_on("Road 0,-3 0,1 4,1").assert_limit("move a1 forward", 1.5);
    swordsmen_on("Road -3,0 3,0").assert_limit("move a1 slide right", 1.5);
}

#[test]
fn a_quarter_of_a_base_width_from_a_roads_line_is_on_it() {
    swordsmen_on("Road 0.25,-3 0.25,5").assert_limit("move a1 forward", 2.0);
    swordsmen_on("Road 0.26,-3 0.26,5").assert_limit("move a1 forward", 1.5);
}

#[test]
fn an_element_follows_a_road_round_a_bend() {
    let mut story = swordsmen_on("Road 0,-3 0,1 4,1; Wood -3,-3 5,3");
    story.assert_limit("move a1 road", 2.0);
    story.orders("move a1 road 2");
    story.assert_at("a1", 1.0, 1.0, 90.0);
    swordsmen_on("Road 0,-3 0,1").refuses("move a1 road 1.2", "stays on it");
    swordsmen_on("").refuses("move a1 road 1", "on a road");
}

#[test]
fn a_river_limits_a_move_that_touches_it_to_fifty_paces() {
    swordsmen_on("River -3,1 3,1").assert_limit("move a1 forward", 0.75);
    swordsmen_on("River -3,0.25 3,0.25").assert_limit("move a1 forward", 0.5);
    swordsmen_on("River -3,-0.7 3,-0.7").assert_limit("move a1 forward", 0.5);
    swordsmen_on("River -3,0.25 3,0.25; scale: Normal").assert_limit("move a1 forward", 1.0);
    Story::moving("a1 LH(F) 0,0 0; River -3,0 3,0").assert_limit("move a1 forward", 0.5);
}

#[test]
fn a_waterway_is_impassable() {
    let mut story = Story::on_table("a1 Bd 21,5 90; d1 Bd 5,12 180; Waterway(edge: East, depth: 2)").then("roll 6");
    story.allows("move a1 forward 1");
    story.refuses("move a1 forward 1.01", "impassable");
}

#[test]
fn woods_villages_and_crests_block_sight_and_nothing_else_does() {
    for kind in ["Wood", "Village", "Hill", "SteepHill"] {
        assert!(!sees_through(&format!("{kind} -3,0.7 3,1.3")), "{kind}");
    }
    for terrain in ["Marsh -3,0.7 3,1.3", "Paddy -3,0.7 3,1.3", "Rough -3,0.7 3,1.3", "River -3,1 3,1"] {
        assert!(sees_through(terrain), "{terrain}");
    }
    assert!(sees_through("Wood 0,0.7 3,1.3"), "a line may run along the edge of a wood");
}

#[test]
fn troops_within_fifty_paces_of_the_edge_see_out_and_are_seen() {
    for kind in ["Wood", "Village"] {
        assert!(sees_through(&format!("{kind} -5,-5 5,0.5")));
        assert!(!sees_through(&format!("{kind} -5,-5 5,0.51")));
        assert!(sees_through(&format!("{kind} -5,1.5 5,7")));
        assert!(!sees_through(&format!("{kind} -5,1.49 5,7")));
    }
    assert!(sees_through("Wood -5,-5 5,1; scale: Normal"));
    assert!(!sees_through("Wood -5,-5 5,1.01; scale: Normal"));
}

#[test]
fn troops_at_the_edge_of_a_wood_do_not_see_back_through_it() {
    assert!(!sees_through("Wood -5,-0.2 5,1.8"));
}

#[test]
fn a_crest_is_ground_higher_than_both_ends() {
    assert!(sees_through("Hill -5,-1 5,1"), "from the top");
    assert!(sees_through("Hill -9,1 9,9"), "up the slope");
    assert!(!sees_through("Hill -5,-0.5 5,2.5"), "from one slope to the other");
}

#[test]
fn troops_that_only_touch_a_wood_do_not_see_through_it_and_are_not_seen() {
    assert!(!sees_through("Wood -5,0 5,0.8"));
    assert!(!sees_through("Wood -5,1.2 5,2"));
    assert!(!sees_through("Village -5,0 5,2; scale: Normal"));
}

#[test]
fn the_whole_base_touches_the_going_even_while_it_turns() {
    // Each lies clear of the front edge, and of the base at both ends of the move.
    for (terrain, limit) in [("Marsh 0.9,-2 1.1,-0.3", "100p"), ("River 1,-2 1,-0.55", "50p")] {
        for facing in [0, 1] {
            let order = format!("move a1 to 2,0 facing {facing}");
            Story::moving(&format!("a1 LH 0,0 0; {terrain}")).refuses(&order, &format!("can move {limit}"));
        }
    }
}
