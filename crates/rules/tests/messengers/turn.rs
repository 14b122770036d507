//! 1, 1.1 and 1.2: the turn, activation and actions.

use gunbai_rules::{Prompt, Side, Turn};

use crate::story::Story;

fn two_against_one() -> Story {
    Story::new("a1 ashigaru 7,5; a2 foot-samurai 8.2,5; t tent 12,1; m1 messenger", "d1 foot-samurai 7.6,6")
}

#[test]
fn sides_alternate_and_the_attacker_starts() {
    let mut story = two_against_one();
    for side in [Side::Attacker, Side::Defender, Side::Attacker] {
        assert_eq!(story.game.position().turn(), Turn::Player(side, Prompt::Orders));
        story.orders("end");
    }
    story.refuses("activate a1", "whose turn it is");
}

#[test]
fn each_unit_is_activated_once_in_any_order_and_is_finished_with_before_the_next() {
    let mut story = two_against_one();
    story.orders("activate a2; roll 6; move a2 back 0.5; activate a1; roll 2");
    story.refuses("move a2 back 0.5", "has had its activation").refuses("activate a2", "has had its activation");
    story.refuses("activate a1", "has had its activation").orders("end; end; activate a2; roll 2");
    story.refuses("activate t", "not a unit").refuses("activate m1", "not a unit");
}

#[test]
fn a_total_of_1_is_no_action_2_to_4_is_one_and_5_or_more_is_two() {
    for (die, alone, attended) in [(1, 0, 1), (2, 1, 1), (3, 1, 1), (4, 1, 2), (5, 2, 2), (6, 2, 2)] {
        let throw = format!("activate a1; roll {die}");
        assert_eq!(two_against_one().orders(&throw).actions(), alone);
        assert_eq!(two_against_one().orders("send m1 a1").orders(&throw).actions(), attended);
    }
    two_against_one().orders("activate a1; roll 1").refuses("face a1 90", "no actions left");
}

#[test]
fn two_actions_may_be_any_two_in_any_order() {
    let each = ["move a1 back 0.25", "shoot a1 d1; roll 1", "charge a1 d1; roll 1"];
    for (first, second) in (0..3).flat_map(|first| (0..3).map(move |second| (first, second))) {
        let mut story = Story::new("a1 ashigaru 7,5", "d1 foot-samurai 7,6");
        assert_eq!(story.orders("activate a1; roll 5").orders(each[first]).actions(), 1);
        assert_eq!(story.orders(each[second]).actions(), 0);
        assert_eq!(story.hits("d1"), u8::from(first > 0) + u8::from(second > 0));
        story.refuses("shoot a1 d1", "no actions left");
    }
}

#[test]
fn a_challenge_takes_two_actions() {
    two_against_one().orders("activate a2; roll 4").refuses("challenge a2 d1", "takes two actions");
    assert_eq!(two_against_one().orders("activate a2; roll 5; challenge a2 d1; refuse").actions(), 0);
}

#[test]
fn actions_are_never_saved() {
    let mut story = two_against_one();
    assert_eq!(story.orders("activate a1; roll 6; end; end; activate a1; roll 1").actions(), 0);
}

#[test]
fn an_order_to_a_fresh_unit_activates_it_and_is_carried_out_only_with_the_actions_for_it() {
    assert_eq!(two_against_one().orders("move a1 back 1; roll 1").place("a1"), [7.0, 5.0, 0.0]);
    let mut story = two_against_one();
    assert_eq!(story.orders("move a1 back 1; roll 5").place("a1"), [7.0, 4.0, 0.0]);
    assert_eq!(story.actions(), 1);
    assert_eq!(story.orders("challenge a2 d1; roll 3").actions(), 1);
    two_against_one().refuses("move a1 back 2", "can move 6\", not 8\"");
}
