//! Single elements (4.1), marches (4.3), and keeping clear of others (4.4).

use crate::story::Story;

#[test]
fn a_single_element_moves_in_any_direction() {
    let mut story = Story::moving("a1 Bd 0,0 0");
    for leg in ["forward", "back", "slide left", "slide right"] {
        story.assert_limit(&format!("move a1 {leg}"), 1.5);
    }
    story.refuses("move a1 to -0.9,-1.22 facing 0", "can move 150p");
    story.orders("move a1 to -0.9,-1.2 facing 0");
    story.assert_at("a1", -0.9, -1.2, 0.0);
}

#[test]
fn a_leg_costs_the_longer_of_its_front_corners_straight_distances() {
    let mut story = Story::moving("a1 Bd 0,0 0");
    // The left corner goes from -0.5,0 to 0.4,1.2, which is 1.5; the right one only 0.22.
    story.allows("move a1 to 0.4,0.7 facing 90");
    story.refuses("move a1 to 0.4,0.72 facing 90", "can move 150p");
    // Turning about on the spot, each corner goes 1 across and 0.5 back.
    story.allows("move a1 to 0,-0.5 facing 180");
    Story::moving("a1 Hd 0,0 0").refuses("move a1 to 0,-0.5 facing 180", "not 112p");
}

#[test]
fn a_single_elements_wheel_costs_the_chord() {
    let story = Story::moving("a1 Bd 0,0 0").then("move a1 wheel right 90");
    story.assert_at("a1", 0.5, 0.5, 90.0);
    Story::moving("a1 Hd 0,0 0").assert_limit("move a1 wheel left 60 forward", 0.0);
}

#[test]
fn the_legs_of_a_move_add_up() {
    let mut story = Story::moving("a1 Bd 0,0 0");
    story.assert_limit("move a1 to 0.6,0 facing 0 forward", 0.9);
    story.assert_limit("move a1 forward 1 back", 0.5);
}

#[test]
fn the_rules_judge_a_detour_and_do_not_find_one() {
    let mut story = Story::moving("a1 LH 0,0 0; a2 Bd 0,0.5 0");
    story.refuses("move a1 to 1,1.2 facing 0", "in the way");
    story.orders("move a1 to 1,0 facing 0 to 1,1.2 facing 0");
    story.assert_at("a1", 1.0, 1.2, 0.0);
}

#[test]
fn while_a_base_turns_only_its_front_edge_must_stay_clear() {
    let mut story = Story::moving("a1 Bd 0,0 0; a2 Bd -1,0 0; a3 Bd 1,0 0");
    story.allows("move a1 to 0,-0.5 facing 180");
    story.allows("move a1 wheel left 30 forward 0.9");
    Story::moving("a1 Bd 0,0 0; a2 Bd 0,0.7 0").refuses("move a1 to 0,0 facing 180", "in the way");
}

#[test]
fn the_whole_base_must_end_clear() {
    Story::moving("a1 Bd 0,0 0; a3 Bd 1,0 0").refuses("move a1 wheel left 20", "in the way");
}

#[test]
fn a_base_fits_a_gap_of_exactly_its_width() {
    Story::moving("a1 Bd 0,0 0; a2 Wb -1,0.8 0; a3 Wb 1,0.8 0").allows("move a1 forward 1.5");
    Story::moving("a1 Bd 0,0 0; a2 Wb -1,0.8 0; a3 Wb 0.99,0.8 0").refuses("move a1 forward 1.5", "in the way");
}

#[test]
fn an_element_moves_once_a_bound() {
    let mut story = Story::moving("a1 Bd 0,0 0; a2 Bd 1,0.5 0; d1 Bd 0,4 180").then("move a1 forward 0.5");
    story.refuses("move a1 forward 0.5", "has moved");
    story.refuses("move a2,a1 forward 0.5", "has moved");
    story.orders("end; roll 1; end; roll 2; move a1 forward 0.5");
}

#[test]
fn a_marcher_moves_again_and_again_paying_each_time() {
    let mut story = Story::new("a1 daimyo 0,0 0; d1 Bd 0,15 180").then("roll 3");
    story.orders("move a1 forward 2.5; move a1 forward 2.5; move a1 forward 2.5");
    story.assert_at("a1", 0.0, 7.5, 0.0);
    story.refuses("move a1 forward 1", "0 PIPs left");
}

#[test]
fn a_march_stays_more_than_four_hundred_paces_from_every_enemy() {
    for (scale, y) in [("Condensed", 6), ("Normal", 10)] {
        let mut story =
            Story::moving(&format!("a1 Bd 0,0 0; d1 Bg 0,{y} 180; scale: {scale}")).then("move a1 forward 1");
        story.allows("move a1 forward 0.99");
        story.refuses("move a1 forward 1", "only a march");
    }
}

#[test]
fn every_part_of_every_move_of_a_march_counts() {
    Story::moving("a1 Bd 0,0 0; d1 Bd 0,4 180").then("move a1 back 1").refuses("move a1 back 1", "only a march");
    // Both ends are further off than the middle, where it passes 3.98 from the enemy's side.
    let passing = "a1 LH(F) 0,-1 0; d1 Bd 4.98,1.25 180";
    Story::moving(passing).then("move a1 forward 1").refuses("move a1 forward 3", "only a march");
}

#[test]
fn each_member_of_a_group_marches_or_not_by_its_own_distance() {
    let mut story = Story::moving("a1 Bd 0,0 0; a2 Bd 1,0 0; d1 Bd -4.5,0.5 180").then("move a1,a2 forward 1");
    story.refuses("move a1 forward 1", "only a march");
    story.allows("move a2 forward 1");
}

#[test]
fn a_base_never_leaves_the_table_by_choice() {
    let mut story = Story::on_table("a1 Bd 1,1 0; d1 Bd 12,12 180").then("roll 6");
    story.allows("move a1 to 0.5,0.5 facing 0");
    story.refuses("move a1 back 0.51", "edge");
    story.refuses("move a1 slide left 0.51", "edge");
}

#[test]
fn only_certain_troops_pass_through_friends() {
    let classes = ["Ln", "Si", "LH", "Bd", "Pk", "Sh", "Bw", "Wb", "Sk", "Hd", "Art", "Bg"];
    for mover in &classes[..11] {
        let pairs = (-6..).zip(classes).map(|(n, it)| format!("a{n} {mover}(F) {0},0 0; aa{n} {it} {0},0 180;", 2 * n));
        let mut story = Story::moving(&format!("{} scale: Normal", pairs.collect::<String>()));
        for (n, friend) in (-6..).zip(classes) {
            let order = format!("move a{n} forward 2");
            match (*mover, friend) {
                ("Sh" | "Bw", "Bd" | "Pk") | ("Bd" | "Pk", "Sh" | "Bw") | ("Sk", _) | ("Ln" | "Si" | "LH", "Sk") => {
                    story.allows(&order);
                }
                _ => story.refuses(&order, "in the way"),
            }
        }
    }
}

#[test]
fn they_pass_through_friends_facing_the_same_or_the_opposite_way_and_end_clear() {
    let mut story = Story::moving("a1 Sh 0,0 0; a2 Bd 0,0.5 0; a3 Bd 0.4,-0.5 0");
    story.allows("move a1 forward 1");
    story.allows("move a1 back 1");
    story.refuses("move a1 forward 0.99", "in the way");
    Story::moving("a1 Sh 0,0 0; a2 Bd 0.2,0.5 90").refuses("move a1 forward 1.5", "in the way");
    Story::moving("a1 Sh 0,0 0; a2 Bd 0,0.7 2").refuses("move a1 forward 1.5", "in the way");
    Story::moving("a1 Sk 0,0 0; d1 Bg 0,1.2 0").refuses("move a1 to 0,1.5 facing 0", "in the way");
}

#[test]
fn a_line_passes_through_a_line() {
    let story = Story::moving("a1 Bd 0,0 0; a2 Bd 1,0 0; a3 Sh 0,0.5 0; a4 Sh 1,0.5 0").then("move a1,a2 forward 1");
    story.assert_at("a2", 1.0, 1.0, 0.0);
}

#[test]
fn a_base_turns_the_shorter_way_round() {
    // Turning to the right, its left corner swings forward into a2; turning to the left, its right corner does not.
    let mut story = Story::moving("a1 Bd 0,0 0; a2 Bd -0.75,0.6 0");
    story.refuses("move a1 to 0,0 facing 80", "in the way");
    story.allows("move a1 to 0,0 facing 280");
}

#[test]
fn no_element_passes_through_a_friend_while_it_turns() {
    let mut story = Story::moving("a1 Sh 0,0 0; a2 Bd 0,0.5 0");
    story.refuses("move a1 to 0,1.2 facing 10", "in the way");
    story.allows("move a1 forward 1.2 to 0,1.2 facing 10");
}
