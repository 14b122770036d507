//! Crossing and defending palisades (2.3).

use gunbai_rules::view::Status;

use crate::story::Story;

const FENCE: &str = "palisade d 0,1 180";

fn at_the_fence(sketch: &str) -> Story {
    Story::moving(&format!("{FENCE}; {sketch}"))
}

#[test]
fn foot_defend_a_palisade_on_either_face_whoever_owns_it() {
    for fence in ["palisade d 0,1 180", "palisade d 0,1 0", "palisade a 0,1 0"] {
        let story = Story::moving(&format!("{fence}; a1 Bd 0,0 0; d1 Bd 0,1 180")).then("move a1 forward 1");
        assert_eq!(story.factors("a1", "d1"), [5, 6], "{fence}");
    }
}

#[test]
fn a_palisade_is_defended_with_at_least_half_the_front_along_it() {
    for (x, factor) in [(0.5, 6), (0.51, 5)] {
        let story = at_the_fence(&format!("a1 Bd {x},0 0; d1 Bd {x},1 180")).then("move a1 forward 1");
        assert_eq!(story.factors("a1", "d1"), [5, factor]);
    }
    assert_eq!(at_the_fence("a1 Sh 0,0 0; d1 Bd 0,1.01 180").factors("a1", "d1"), [4, 5]);
}

#[test]
fn a_palisade_blocks_no_shot_and_helps_only_against_the_other_side() {
    assert_eq!(at_the_fence("a1 Sh 0,0 0; d1 Bd 0,2 180").factors("a1", "d1"), [4, 5]);
    assert_eq!(at_the_fence("a1 Sh 0,0 0; d1 Bd 0,1 180").factors("a1", "d1"), [4, 6]);
    assert_eq!(at_the_fence("a1 Sh 0,3 180; d1 Bd 0,1 180").factors("a1", "d1"), [4, 5]);
    assert_eq!(at_the_fence("a1 Bd 0,0 0; d1 Sh 0,1 180").factors("a1", "d1"), [5, 4], "it is not shot at");
    assert_eq!(at_the_fence("a1 Sh 0,0 0; d1 Ln 0,1 180").factors("a1", "d1"), [2, 3], "horse do not defend");
}

#[test]
fn of_two_that_were_placed_at_a_palisade_its_owner_defends_it() {
    assert_eq!(Story::moving("palisade d 0,0 0; a1 Bd 0,0 0; d1 Bd 0,0 180").factors("a1", "d1"), [5, 6]);
    assert_eq!(Story::moving("palisade a 0,0 0; a1 Bd 0,0 0; d1 Bd 0,0 180").factors("a1", "d1"), [6, 5]);
}

#[test]
fn whoever_was_there_first_defends_it() {
    let mut story = at_the_fence("a1 Bd 0,0 0; d1 Bd 0,1 180").then("move a1 forward 1; end; roll 6 1");
    story.assert_at("d1", 0.0, 1.5, 180.0);
    story.orders("roll 6; move d1 forward 0.5");
    assert_eq!(story.factors("a1", "d1"), [6, 5]);
}

#[test]
fn a_defender_that_has_to_line_up_with_its_attacker_was_still_there_first() {
    let story = at_the_fence("a1 Bd 0.3,0 0; d1 Bd 0,1 180; d2 Bg -0.7,-0.2 180").then("move a1 forward 1");
    story.assert_at("d1", 0.3, 1.0, 180.0);
    assert_eq!(story.factors("a1", "d1"), [4, 6], "the baggage overlaps a1");
}

#[test]
fn foot_that_attack_horse_standing_at_a_palisade_do_not_defend_it() {
    let story = at_the_fence("a1 Bd 0,0 0; d1 Ln 0,1 180").then("move a1 forward 1");
    assert_eq!(story.factors("a1", "d1"), [3, 3]);
}

#[test]
fn touching_a_palisade_is_not_crossing_it() {
    at_the_fence("a1 Bd 0,0 0").assert_limit("move a1 forward", 1.0);
    at_the_fence("a1 Bd 1,0 0").assert_limit("move a1 forward", 1.5);
    at_the_fence("a1 Bd 0,1 0").assert_limit("move a1 back", 1.5);
    at_the_fence("a1 Bd 0,1 0").assert_limit("move a1 slide left", 1.5);
    at_the_fence("a1 Ln 1,0 0").assert_limit("move a1 forward", 2.0);
}

#[test]
fn foot_cross_at_their_speed_for_difficult_going() {
    for (troop, distance) in [("Bd", 0.5), ("ronin", 1.0), ("Sh", 1.0), ("Sk", 1.5)] {
        at_the_fence(&format!("a1 {troop} 0,1 0")).assert_limit("move a1 forward", distance);
    }
    at_the_fence("a1 Art 0,1 0").refuses("move a1 forward 0.2", "across a palisade");
    at_the_fence("a1 Bd 0,1 0; Road 0,-3 0,5").assert_limit("move a1 forward", 0.5);
}

#[test]
fn foot_may_end_astride_it_with_no_penalty() {
    let story = at_the_fence("a1 Bd 0,1 0; d1 Bd 0,1.25 180").then("move a1 forward 0.5");
    story.assert_at("a1", 0.0, 1.25, 0.0);
    assert_eq!(story.factors("a1", "d1"), [5, 5]);
}

#[test]
fn mounted_cannot_cross_it() {
    let mut story = at_the_fence("a1 archer 0,0 0");
    story.allows("move a1 forward 1");
    for order in ["forward 1.01", "forward 2.5", "to 0,2 facing 0", "to 0,2 facing 20", "to 0.4,1.2 facing 90"] {
        story.refuses(&format!("move a1 {order}"), "mounted cannot cross");
    }
    at_the_fence("a1 archer 0.9,0 0").refuses("move a1 forward 2", "mounted cannot cross");
}

#[test]
fn mounted_contact_defenders_across_it_at_minus_two() {
    for order in ["move a1 forward 2", "charge a1 d1 front"] {
        let story = at_the_fence("a1 archer 0.3,0 0; d1 gunner 0,1 180").then(order);
        story.assert_at("a1", 0.0, 1.0, 0.0);
        assert_eq!(story.factors("a1", "d1"), [1, 3]);
    }
}

#[test]
fn defenders_are_not_in_the_open_and_lancers_do_not_pursue_across() {
    for troop in ["gunner", "swordsman"] {
        let story = at_the_fence(&format!("a1 Ln 0,0 0; d1 {troop} 0,1 180")).then("move a1 forward 1; end; roll 6 1");
        story.assert_at("d1", 0.0, 1.5, 180.0);
        story.assert_at("a1", 0.0, 1.0, 0.0);
    }
}

#[test]
fn foot_within_a_base_width_move_up_when_horse_reach_it() {
    for order in ["move a1 forward 1", "move a1 forward 2", "move a1 to 0,1 facing 0", "charge a1 d1 front"] {
        let story = at_the_fence("a1 Ln 0,0 0; d1 gunner 0,2 180").then(order);
        story.assert_at("d1", 0.0, 1.0, 180.0);
        story.assert_at("a1", 0.0, 1.0, 0.0);
        assert_eq!(story.factors("a1", "d1"), [1, 3], "{order}");
    }
}

#[test]
fn horse_that_stand_at_it_call_the_foot_up_again() {
    let story = at_the_fence("a1 Ln 0,1 0; d1 Bd 0,1.5 180").then("charge a1 d1 front");
    story.assert_at("d1", 0.0, 1.0, 180.0);
}

#[test]
fn nobody_else_moves_up() {
    for (troop, y, facing) in [("Bd", 2.01, 180.0), ("Bd", 2.0, 0.0), ("Ln", 1.5, 180.0), ("Art", 1.5, 180.0)] {
        let story = at_the_fence(&format!("a1 Ln 0,0 0; d1 {troop} 0,{y} {facing}")).then("move a1 forward 1");
        story.assert_at("d1", 0.0, y, facing);
    }
    at_the_fence("a1 Bd 0,0 0; d1 Bd 0,1.5 180").then("move a1 forward 1").assert_at("d1", 0.0, 1.5, 180.0);
    at_the_fence("a1 Ln 0,0 0; d1 Bd 0,1.5 180").then("move a1 forward 0.9").assert_at("d1", 0.0, 1.5, 180.0);
    let ranks = at_the_fence("a1 Ln 0,0 0; d1 Bd 0,1.5 180; d2 Bd 0,2 180").then("move a1 forward 1");
    ranks.assert_at("d2", 0.0, 2.0, 180.0);
}

#[test]
fn a_line_of_horse_meets_a_line_of_foot_at_the_fence() {
    let sketch = "palisade d 1,1 180; a1 Ln 0.3,0 0; a2 Ln 1.3,0 0; d1 Sh 0,1.5 180; d2 Sh 1,1 180";
    let story = at_the_fence(sketch).then("move a1,a2 forward 2");
    story.assert_at("a1", 0.0, 1.0, 0.0);
    assert_eq!([story.factors("a1", "d1"), story.factors("a2", "d2")], [[1, 3], [1, 3]]);
}

#[test]
fn a_recoil_across_it_is_allowed_to_foot_and_fatal_to_mounted() {
    let foot = at_the_fence("a1 Bd 0,0.3 0; d1 Bd 0,0.3 180").then("end; roll 4 3");
    foot.assert_at("d1", 0.0, 0.8, 180.0);
    let horse = at_the_fence("a1 Bd 0,0 0; d1 Ln 0,0 180").then("end; roll 4 3");
    assert_eq!(horse.status("d1"), Status::Destroyed);
    let just_short = at_the_fence("a1 Bd 0,-0.5 0; d1 Ln 0,-0.5 180").then("end; roll 4 3");
    just_short.assert_at("d1", 0.0, 0.25, 180.0);
}

#[test]
fn foot_placed_against_horse_defend_only_their_own_palisade() {
    assert_eq!(Story::moving("palisade d 0,0 0; a1 Ln 0,0 0; d1 Bd 0,0 180").factors("a1", "d1"), [1, 4]);
    assert_eq!(Story::moving("palisade a 0,0 0; a1 Ln 0,0 0; d1 Bd 0,0 180").factors("a1", "d1"), [3, 3]);
}

#[test]
fn foot_move_up_too_when_it_is_lining_up_that_brings_the_horse_to_it() {
    let horse = "a1 Ln 0,0 10; a2 Ln 0.9848,-0.1736 10";
    let story = at_the_fence(&format!("palisade d 1,1 180; {horse}; d1 Sh 0,1.5 180; d2 Sh 1,1.5 180"));
    let story = story.then("move a1,a2 forward 2");
    story.assert_at("a2", 1.0, 1.0, 0.0);
    story.assert_at("d2", 1.0, 1.0, 180.0);
    assert_eq!([story.factors("a1", "d1"), story.factors("a2", "d2")], [[1, 3], [1, 3]]);
}

#[test]
fn foot_move_up_from_one_base_width_in_either_scale() {
    for (y, end) in [(2.0, 1.0), (2.01, 2.01)] {
        let story = at_the_fence(&format!("a1 Ln 0,0 0; d1 Bd 0,{y} 180; scale: Normal")).then("move a1 forward 1");
        story.assert_at("d1", 0.0, end, 180.0);
    }
}

#[test]
fn artillery_defends_one_as_foot_do() {
    assert_eq!(at_the_fence("a1 Ln 0,0 0; d1 Art 0,1 180").then("move a1 forward 1").factors("a1", "d1"), [1, 3]);
}

#[test]
fn a_rear_that_swings_over_it_in_a_turn_does_not_cross_it() {
    at_the_fence("a1 Bd 0,1.5 0").assert_limit("move a1 to 0,1.5 facing 30 to 0,1.5 facing 0 forward", 0.982);
}
