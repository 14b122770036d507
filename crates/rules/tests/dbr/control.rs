//! Zones of control (4.5).

use crate::story::Story;

const PINNED: &str = "zone of control";

/// The enemy's zone runs from -0.5 to 0.5 across, and from 0 to 1 ahead.
fn before_an_enemy(sketch: &str) -> Story {
    Story::moving(&format!("d1 Bd 0,1 180; {sketch}"))
}

#[test]
fn the_far_edge_counts_and_the_side_edges_do_not() {
    before_an_enemy("a1 Bd 0,0 0").refuses("move a1 slide left 1.2", PINNED);
    before_an_enemy("a1 Bd 0,-0.01 0").allows("move a1 slide left 1.2");
    before_an_enemy("a1 Bd -1,0.5 0").allows("move a1 slide left 1.2");
    before_an_enemy("a1 Bd -0.99,0.5 0").refuses("move a1 slide left 1.2", PINNED);
}

#[test]
fn a_zone_is_one_base_width_in_either_scale() {
    before_an_enemy("a1 Bd 0,0 0; scale: Normal").refuses("move a1 slide left 1.2", PINNED);
    before_an_enemy("a1 Bd 0,-0.01 0; scale: Normal").allows("move a1 slide left 1.2");
}

#[test]
fn everything_but_baggage_has_one() {
    Story::moving("a1 Bd 0,0.5 0; d1 Bg 0,1 180").allows("move a1 slide left 1.2");
    for troop in ["Art", "Sk", "LH"] {
        Story::moving(&format!("a1 Bd 0,0.5 0; d1 {troop} 0,1 180")).refuses("move a1 slide left 1.2", PINNED);
    }
}

#[test]
fn it_stops_at_the_first_element_or_palisade_in_it() {
    before_an_enemy("a1 Bd 0,0.2 0; a2 Bd 0,0.8 0").allows("move a1 slide left 1.2");
    before_an_enemy("a1 Bd 0,0.2 0; a2 Bd 0,0.8 0").refuses("move a2 slide left 1.2", PINNED);
    before_an_enemy("a1 Bd 0,0.5 0; a2 Bd 0,1 0").allows("move a1 slide left 1.2");
    before_an_enemy("a1 Bd 0,0.2 0; palisade d 0,0.6 180").allows("move a1 slide left 1.2");
    before_an_enemy("a1 Bd 0,0.6 0; palisade d 0,0.6 180").refuses("move a1 slide left 1.2", PINNED);
    before_an_enemy("a1 Bd 0,0.2 0; palisade d 1,0.6 180").refuses("move a1 slide left 1.2", PINNED);
}

#[test]
fn it_is_cut_across_its_whole_width() {
    before_an_enemy("a1 Bd -0.6,0.2 0; a2 Bd 0.9,0.8 0").allows("move a1 slide left 1.2");
}

#[test]
fn a_mover_may_advance_to_contact_that_enemys_front() {
    before_an_enemy("a1 Bd 0.7,0.3 20").then("charge a1 d1 front").assert_at("a1", 0.0, 1.0, 0.0);
}

#[test]
fn it_may_advance_straight_ahead_but_only_to_end_nearer() {
    before_an_enemy("a1 Bd 0.7,0.1 0").allows("move a1 forward 0.5");
    before_an_enemy("a1 Bd 0.7,-1 0").allows("move a1 forward 1.5");
    before_an_enemy("a1 Bd 0,0 180").refuses("move a1 forward 1", PINNED);
    before_an_enemy("a1 Bd 0,0.2 90").refuses("move a1 forward 0.3", PINNED);
    before_an_enemy("a1 Bd 0.7,0.1 0").refuses("move a1 to 0.6,0.5 facing 0", PINNED);
    before_an_enemy("a1 Bd 0,0.1 0").refuses("move a1 wheel left 15", PINNED);
}

#[test]
fn it_may_line_up_opposite_ending_no_further_away() {
    let mut story = before_an_enemy("a1 Bd 0.7,0.4 0");
    story.allows("move a1 to 0,0.4 facing 0");
    story.allows("move a1 to 0,0.8 facing 0");
    story.refuses("move a1 to 0,0.39 facing 0", PINNED);
    story.refuses("move a1 to 0.1,0.4 facing 0", PINNED);
    before_an_enemy("a1 Bd 0,0 180").allows("move a1 to 0,0.5 facing 0");
}

#[test]
fn it_may_go_straight_back() {
    let mut story = before_an_enemy("a1 Bd 0.3,0.4 15");
    story.allows("move a1 back 0.1");
    story.allows("move a1 back 1.5");
    story.refuses("move a1 back 1 slide right 0.4", PINNED);
    story.refuses("move a1 to 0.3,-0.6 facing 15", PINNED);
}

#[test]
fn a_mover_that_enters_one_is_bound_by_it() {
    let mut story = before_an_enemy("a1 LH -1.2,0.5 0");
    story.refuses("move a1 slide right 2.4", PINNED);
    story.refuses("move a1 slide right 0.3", PINNED);
    story.allows("move a1 slide right 1.2");
    before_an_enemy("a1 LH -1.2,-0.01 0").allows("move a1 slide right 2.4");
}

#[test]
fn a_mover_turns_as_it_likes_before_it_enters() {
    before_an_enemy("a1 LH 0.3,-1 0").allows("move a1 wheel left 10 forward 1.3");
}

#[test]
fn in_several_zones_it_picks_one_to_obey() {
    let mut story = before_an_enemy("d2 Bd 1,1 180; a1 Bd 0.4,0.3 0");
    story.allows("charge a1 d1 front");
    story.allows("charge a1 d2 front");
    story.allows("move a1 to 1,0.3 facing 0");
    story.refuses("move a1 to 0.6,0.3 facing 0", PINNED);
}

#[test]
fn it_may_cut_across_one_zone_into_the_next() {
    before_an_enemy("d2 Bd 1,1 180; a1 LH 0,-0.5 0").allows("charge a1 d2 front");
}

#[test]
fn it_cannot_leave_one_zone_by_obeying_another() {
    before_an_enemy("d2 Bd 1,1 180; a1 LH 0,0.3 0").refuses("charge a1 d2 front", PINNED);
    let crossing = "d2 Bd 2.2,1 180; a1 LH -1.1,0.5 0; scale: Normal";
    before_an_enemy(crossing).refuses("move a1 to 2.2,0.5 facing 0 forward 1", PINNED);
}

#[test]
fn a_pinned_element_cannot_go_round_the_flank() {
    before_an_enemy("a1 LH 0.9,0.5 0").refuses("move a1 to 1.2,0.5 facing 0 to 1.2,1.5 facing 270", PINNED);
}

#[test]
fn a_group_obeys_if_each_member_does() {
    let mut story = before_an_enemy("a1 Bd 0.3,0.2 0; a2 Bd 1.3,0.2 0; a3 Bd 0.3,-0.3 0");
    story.allows("move a1,a2,a3 forward 0.5");
    story.allows("move a1,a2,a3 slide left 0.3");
    story.allows("move a1,a2,a3 forward 1");
    story.refuses("move a1,a2 wheel right 10", PINNED);
}

#[test]
fn outcome_moves_ignore_zones() {
    let story = Story::moving("a1 Bd 0,0 0; d1 Sk 0,0 180; a2 Bd 1,1.5 270").then("end; roll 6 1");
    story.assert_at("d1", 0.0, 2.5, 0.0);
}

#[test]
fn a_groups_slide_is_no_way_out_of_the_zone_of_an_enemy_that_it_does_not_line_up_with() {
    // d2 faces the side of a1, whose base is 0.2 inside its zone.
    let sketch = "a1 Bd 0,0.2 0; a2 Bd 1,0.2 0; d1 Bd 1.3,1 180";
    Story::moving(sketch).allows("move a1,a2 slide right 0.3");
    let mut story = Story::moving(&format!("{sketch}; d2 Bd -1.3,0 90"));
    story.refuses("move a1,a2 slide right 0.3", PINNED);
    story.refuses("move a1,a2 slide right 0.3 forward 0.2", PINNED);
}

#[test]
fn a_line_slides_into_place_opposite_a_line() {
    for line in ["a1 Bd 0.3,0.2 0; a2 Bd 1.3,0.2 0", "a1 Bd -0.7,0.2 0; a2 Bd 0.3,0.2 0"] {
        let mut story = before_an_enemy(&format!("d2 Bd 1,1 180; d3 Bd 2,1 180; {line}"));
        for legs in ["slide left 0.3", "slide left 0.3 forward 0.5", "forward 0.5 slide left 0.3"] {
            story.allows(&format!("move a1,a2 {legs}"));
        }
    }
}

#[test]
fn the_head_of_a_bent_column_takes_the_zone_for_those_behind_it() {
    // The road bends by 20°, and a2 is still rounding the bend when it comes within 1 BW of the enemy.
    let sketch = "a1 Bd 0,0 0; a2 Bd 0,-0.5 0; Road 0,-3 0,1 3.4202,10.3969; d1 Bd 0.684,2.8794 200";
    let mut story = Story::moving(sketch).then("move a1,a2 road 1.2; end; roll 6; move d1 forward 1.3; end; roll 6");
    story.orders("move a1,a2 forward 1");
    assert_eq!(story.fights(), ["a1 d1"]);
}

#[test]
fn a_zone_is_cut_short_by_an_element_in_its_furthest_corner() {
    Story::moving("a1 Bd -1.688,0.502 320; d1 Bd 0,0 320; d2 Bd 1,0.507 35").allows("move a1 forward 1");
}
