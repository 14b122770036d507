//! 1.3, 1.4 and 1.5: messengers and the tent.

use gunbai_rules::view::{Cue, Gait};

use crate::story::Story;

fn camp() -> Story {
    Story::new(
        "a1 ashigaru 7,5; a2 ashigaru 9,5; t tent 12,3; m1 messenger; m2 messenger",
        "d1 mounted 12,5; d2 teppo 7,7",
    )
}

#[test]
fn a_messenger_starts_in_the_tent_and_gallops_to_a_unit_and_back() {
    let mut story = camp();
    let start = story.piece("m1").pose;
    assert_eq!(story.post("m1"), "t");
    assert_eq!(story.orders("send m1 a1").post("m1"), "a1");
    let Cue::Move { gait: Gait::Marching, tracks } = &story.cues()[0] else { panic!("he is not seen to ride") };
    assert_eq!((tracks[0].element, tracks[0].path[0]), (story.id("m1"), start));
    assert!(story.piece("a1").base().distance_to(story.piece("m1").pose.at) < 0.01);
    assert_eq!(story.orders("end; end; recall m1").post("m1"), "t");
    assert_eq!(story.piece("m1").pose, start);
}

#[test]
fn he_rides_only_before_any_activation() {
    camp().orders("activate a2; roll 1").refuses("send m1 a1", "before the turn's first activation");
    camp().orders("end").refuses("send m1 a1", "whose turn it is");
}

#[test]
fn every_change_of_unit_passes_through_the_tent_at_one_journey_a_turn() {
    let mut story = camp();
    story.orders("send m1 a1").refuses("recall m1", "one journey");
    story.orders("end; end").refuses("send m1 a2", "by way of the tent");
    story.orders("recall m1").refuses("send m1 a2", "one journey");
    assert_eq!(story.orders("end; end; send m1 a2").post("m1"), "a2");
}

#[test]
fn a_unit_has_one_messenger_at_most_and_he_moves_with_it() {
    let mut story = camp();
    story.orders("send m1 a1").refuses("send m2 a1", "already has a messenger").refuses("send m2 d1", "is not of Oda");
    let [x, y, _] = story.place("m1");
    assert_eq!(story.orders("move a1 back 1; roll 1").place("m1"), [x, y - 1.0, 0.0]);
}

#[test]
fn a_messenger_is_eliminated_with_his_unit_and_is_not_a_loss() {
    let mut story = camp();
    story.worn("a1", 7).orders("send m1 a1; end; shoot d2 a1; roll 2; roll 6");
    assert!(story.is_lost("a1") && story.is_lost("m1") && !story.is_lost("m2"));
    assert_eq!(story.game.position().summary().armies.attacker.lost, 1.0);
}

#[test]
fn a_tent_is_eliminated_on_contact_with_those_inside_and_the_rest_then_stay_where_they_are() {
    let mut story = camp();
    story.orders("send m1 a1; end").refuses("shoot d2 t", "only a charge").orders("charge d1 t; roll 2");
    assert!(story.is_lost("t") && story.is_lost("m2") && !story.is_lost("m1"));
    assert_eq!(story.place("d1"), [12.0, 3.0, 180.0]);
    story.orders("end").refuses("recall m1", "with no tent").refuses("send m1 a2", "with no tent");
    assert_eq!(story.orders("activate a1; roll 4").actions(), 2);
}

#[test]
fn with_no_tent_messengers_are_shared_out_before_the_game_and_stay() {
    let mut story = Story::new("a1 ashigaru; a2 ashigaru 9,5; m1 messenger; m2 messenger 9,4.5", "d1 teppo 7,9");
    assert_eq!([story.post("m1"), story.post("m2")], ["a1", "a2"]);
    story.orders("place a1 at 7,2; send m1 ax; end").refuses("send m1 a1", "with no tent");
    assert_eq!(story.post("m1"), "ax");
}
