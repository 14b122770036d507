//! Beside a real table.

use gunbai_rules::Side;

use crate::story::Story;

fn umpired() -> Story {
    let mut story = Story::new("a1 shieldwall 9,5", "d1 shieldwall 9,9");
    story.game.set_umpired(true);
    story
}

#[test]
fn a_breach_is_carried_out_with_a_note_and_no_test() {
    let mut story = umpired();
    story.turn_of("a1").orders("charge a1 d1");
    assert!(story.told().contains("Note: Wessex's shieldwall (a1) can move 2 BW, not 4 BW"), "{}", story.told());
    assert_eq!(story.counts(), [3 + 1, 3]);
}

#[test]
fn the_umpire_marks_removes_restores_and_declares() {
    let mut story = umpired();
    assert!(story.orders("hits d1 4").is_lost("d1"));
    assert_eq!(story.orders("restore d1").refuses("restore d1", "not been lost").hits("d1"), 3);
    assert_eq!(story.orders("result defender").outcome().unwrap().winner, Some(Side::Defender));
    story.orders("play-on; remove a1,ax,ay,d1,dx,dy; next; end");
    assert_eq!((story.outcome(), story.battle().bound()), (None, 4));
}

#[test]
fn a_fight_whose_unit_is_taken_off_is_passed_over() {
    let mut story = Story::new("a1 riders 9,5; a2 riders 12,5", "d1 shieldwall 9,5; d2 shieldwall 12,5");
    assert_eq!(story.dice().umpire("remove d2").sixes([0, 0]).battle().bound(), 2);
}

#[test]
fn what_the_dice_bring_about_is_read_out_in_the_owners_units() {
    let mut story = Story::new("a1 riders 9,5", "d1 shieldwall 9,5");
    story.sixes([1, 0]);
    let words: Vec<String> = story.game.dictate(story.game.steps() - 1).into_iter().map(|it| it.words).collect();
    assert_eq!(words, ["Britain's shieldwall (d1): mark it with 1 hit.", "Britain's shieldwall (d1): retreat 20 mm."]);
}

#[test]
fn end_passes_over_the_dice_of_one_phase_and_next_over_the_rest_of_the_turn() {
    let mut story = umpired();
    story.turn_of("a1").orders("move a1 forward 1; end");
    assert!(
        story.battle().may_move(story.unit("d1"))
            && story.battle().intention().is_none()
            && story.place("a1")[1] == 5.0
    );
    assert_eq!(story.orders("next").battle().bound(), 2);
}

#[test]
fn after_play_on_night_falls_thirty_turns_later() {
    let mut story = umpired();
    story.orders("next; result draw; play-on; remove a1,ax,ay");
    story.until(|it| it.outcome().is_some() || it.battle().bound() > 40);
    assert_eq!((story.outcome().map(|it| it.winner), story.battle().bound()), (Some(None), 2 + 30));
}
