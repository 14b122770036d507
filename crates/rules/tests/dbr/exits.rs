//! Leaving the table (10.4).

use gunbai_rules::Side;
use gunbai_rules::stored::Ending;
use gunbai_rules::table::Point;
use gunbai_rules::view::{Intent, Position, Status};

use crate::story::Story;

/// The attacker wins by taking so many off the north edge.
fn with(count: u8, troops: &str) -> Story {
    let victory = format!("victory: [(winner: Attacker, when: Exited(Attacker, North, {count}))]");
    Story::on_table(&format!("{troops}; d1 daimyo 22,5 180; {victory}")).then("roll 6")
}

#[test]
fn an_element_leaves_if_its_move_reaches_the_edge_and_is_no_loss() {
    let mut story = with(2, "a1 swordsman 5,14.5 0 general; a2 swordsman 7,14.4 0");
    story.refuses("exit a2", "can move 150p");
    story.refuses("move a1 forward 1.6", "a1");
    assert_eq!(story.cost("exit a1"), 1);
    story.orders("exit a1");
    assert_eq!((story.status("a1"), story.summary().armies.attacker.lost), (Status::Exited, 0.0));
    assert_eq!(story.cost("move a2 forward 1"), 2);
    story.orders("end");
    assert_eq!(story.outcome(), None);
}

#[test]
fn only_the_named_side_leaves_and_only_by_the_named_edge() {
    let mut story = with(1, "a1 swordsman 0.5,8 270 general; d2 swordsman 20,15.5 0");
    story.refuses("exit a1", "can move");
    story.orders("end; roll 6");
    story.refuses("exit d2", "opens no edge");
}

#[test]
fn a_group_leaves_for_one_pip_if_its_rear_rank_can_reach_the_edge() {
    let column = |front: f64| {
        let troops =
            format!("a1 swordsman 5,{front} 0 general; a2 swordsman 6,{front} 0; a3 swordsman 5,{} 0", front - 0.5);
        with(3, &troops)
    };
    column(14.9).refuses("exit a1,a2,a3", "(a3) can move");
    let mut story = column(15.0);
    assert_eq!(story.cost("exit a3,a2,a1"), 1);
    // Nothing is left on the table, but the line is tested first.
    story.orders("exit a1,a2,a3; end");
    assert_eq!(story.outcome().map(|it| (it.winner, it.ending)), Some((Some(Side::Attacker), Ending::Objective(0))));
}

#[test]
fn an_army_that_has_all_left_without_winning_has_lost() {
    let victory = "victory: [(winner: Attacker, when: All([Exited(Attacker, North), Bound(9)]))]";
    let story =
        Story::on_table(&format!("a1 swordsman 5,15 0; d1 daimyo 22,5 180; {victory}")).then("roll 6; exit a1; end");
    assert_eq!(story.outcome().and_then(|it| it.winner), Some(Side::Defender));
}

#[test]
fn a_single_element_leaves_in_any_direction_and_a_group_only_ahead() {
    let mut story = with(3, "a1 swordsman 5,15 90 general; a2 swordsman 4.5,15 90; a3 swordsman 9,15.5 180");
    story.refuses("exit a1,a2", "straight ahead");
    story.orders("exit a1; exit a3");
}

#[test]
fn leaving_is_a_move_like_any_other() {
    with(1, "a1 swordsman 5,15 0; Wood 4,15.2 6,16").refuses("exit a1", "difficult going");
    with(1, "a1 swordsman 5,15 0; d2 swordsman 5,15.5 180").refuses("exit a1", "(d2) is in the way");
    with(1, "a1 swordsman 5,16 0; d2 swordsman 5,15.5 0").refuses("exit a1", "close combat");
    with(1, "a1 swordsman 5,16 0; d2 swordsman 5,15 0").refuses("exit a1", "zone of control");
    with(1, "a1 archer 5,15 0; Fence 3,15.5 8,15.5").refuses("exit a1", "palisade");
    with(1, "a1 swordsman 5,14 0; d2 swordsman 8,14 0").then("move a1 forward 1").refuses("exit a1", "has moved");
}

#[test]
fn dragging_over_the_edge_gives_the_order() {
    let order = with(1, "a1 swordsman 5,15 0").ask(|battle| {
        let pieces = battle.find("a1").into_iter().collect();
        battle.preview(&Intent::Drag { pieces, to: Point::new(5.0, 16.4), onto: None }, None).order
    });
    assert_eq!(order.as_deref(), Some("exit a1"));
}
