//! Beside a real table.

use gunbai_rules::Side::Defender;

use crate::story::Story;

fn umpired() -> Story {
    let mut story = Story::on("a1 hero 18,6; a2 bowmen 14,6", "d1 hero 18,30; d2 spearman 18,20", "units: Inches");
    story.game.set_umpired(true);
    story
}

#[test]
fn a_move_that_is_too_long_is_noted_and_still_takes_its_action() {
    let mut story = umpired();
    story.orders("roll samurai; move a1 to 18in,16in").stands("a1", 18.0, 16.0).is_done();
    assert!(story.told().contains("Note: Oda's hero (a1) can move 6\""));
    assert_eq!(story.unit("a1").actions, 2);
}

#[test]
fn a_charge_out_of_turn_and_out_of_reach_is_fought() {
    let mut story = umpired();
    story.orders("charge a1 d2").stands("a1", 18.0, 19.0).awaits("strike", 5).orders("end").is_done();
    story.refuses("charge a1 a2", "is not an enemy").refuses("shoot a1 d2", "no bow");
}

#[test]
fn the_umpire_sets_markers_and_takes_off_and_puts_back() {
    let mut story = umpired();
    story.orders("hits d2 2; mark a2 men 2; mark a2 fallen; remove d2; restore d2").stands("d2", 18.0, 20.0);
    assert_eq!((story.unit("d2").blood, story.unit("a2").men(), story.unit("a2").fallen), (2, 2, true));
    assert!(!story.orders("rise a2").unit("a2").fallen);
    story
        .refuses("mark a2 men 4", "from 1 to 3")
        .refuses("mark a1 men 2", "cannot be read")
        .refuses("restore d2", "has not been lost");
}

#[test]
fn a_token_whose_last_taker_is_removed_passes_to_the_enemy() {
    assert_eq!(umpired().orders("roll commoner; remove a2,ax").battle().side(), Defender);
}

#[test]
fn a_dead_mans_token_from_a_real_bag_passes_the_draw() {
    let mut story = umpired();
    assert_eq!(story.orders("remove a2,ax,d2,dx; roll commoner").is_done().battle().side(), Defender);
}

#[test]
fn a_result_can_be_declared_and_withdrawn() {
    let mut story = umpired();
    assert_eq!(story.orders("result defender").winner(), Some(Defender));
    assert_eq!(story.orders("play-on").is_done().position().summary().bound, 2);
}

#[test]
fn what_the_dice_bring_is_read_out_on_the_owners_tape() {
    let mut story = umpired();
    story.orders("charge a1 d2; roll X 0 0 0 0");
    let words: Vec<String> = story.game.dictate(story.game.steps() - 1).into_iter().map(|it| it.words).collect();
    assert_eq!(words, ["Oda's hero (a1): mark with 1 blood drop.", "Oda's hero (a1): step back 1 in."]);
}
