//! 2.3.

use gunbai_rules::Side::{Attacker, Defender};
use gunbai_rules::Turn;
use gunbai_rules::stored::honour::Skill;

use crate::story::Story;

fn forces() -> Story {
    Story::new("a1 hero 18,6; a2 samurai 22,6; a3 spearmen 14,6", "d1 hero 18,30")
}

#[test]
fn the_bag_has_a_token_for_every_action_and_three_of_fate() {
    let story = forces();
    assert_eq!(story.bag(), [3 + 2 + 3, 3, 3]);
    assert!(matches!(story.position().turn(), Turn::Chance(throw) if throw.faces[..4] == [8, 3, 3, 0]));
}

#[test]
fn the_players_draw_in_turn_and_give_the_action_to_a_warrior_of_that_class() {
    let mut story = forces();
    assert_eq!(story.orders("roll samurai").bag(), [7, 3, 3]);
    story
        .refuses("wait a3", "cannot take a samurai token")
        .refuses("wait d1", "is not of Oda")
        .refuses("end", "a1, a2");
    story.orders("wait a2; roll samurai").refuses("wait a1", "is not of Takeda");
    story.orders("wait d1; roll samurai; wait a2; roll samurai; wait d1; roll samurai");
    story.refuses("wait a2", "has no action left").orders("wait a1");
    assert_eq!(story.bag(), [3, 3, 3]);
}

#[test]
fn a_token_that_the_drawer_cannot_use_goes_to_his_opponent() {
    let mut story = forces();
    story.orders("roll samurai; wait a1; roll commoner; wait dx; roll commoner; wait a3; roll commoner");
    assert!(story.told().contains("Takeda drew a commoner token, and had to pass it to Oda"));
    assert_eq!(story.orders("wait ax").battle().side(), Attacker);
    story.refuses("roll commoner", "there is no `commoner` in the bag");
}

#[test]
fn two_fate_tokens_bring_cards_and_the_third_ends_the_turn() {
    let mut story = forces();
    story.orders("roll fate").awaits("card", 1).orders("roll nimble");
    assert_eq!(story.answers(), ["choose a1", "choose a2", "end"]);
    story.orders("choose a2; roll fate; roll nimble; roll samurai; wait a1");
    assert!(story.unit("a2").skills.has(Skill::Nimble) && story.unit("d1").skills.has(Skill::Nimble));
    assert_eq!((story.bag(), story.position().summary().bound), ([7, 3, 1], 1));
    story.orders("roll fate").is_done();
    assert_eq!((story.bag(), story.position().summary().bound), ([8, 3, 3], 2));
}

#[test]
fn the_tokens_of_the_slain_leave_the_bag() {
    let mut story = forces();
    assert_eq!(story.umpire("remove a2,a3").bag(), [6, 2, 3]);
}

#[test]
fn the_scenario_says_who_draws_first() {
    assert_eq!(Story::on("a1 hero 18,6", "d1 hero 18,30", "first: Defender").battle().side(), Defender);
}

#[test]
fn the_wrong_kind_of_throw_is_refused_with_the_right_one() {
    let mut story = forces();
    story.refuses("roll 1", "`roll` one of samurai, commoner, fate").refuses("roll samuria", "did you mean `samurai`");
    story.refuses("wait a1", "to draw from the bag");
}
