//! What each thing done with the mouse comes to.

use bevy::input::ButtonState;
use bevy::prelude::*;
use gunbai::app::battle::{Counsel, Grip, Proposal, Shown, Sway};
use gunbai::app::table::{Framing, View};
use gunbai_rules::Side;
use gunbai_rules::table::{Point, Pose};

use super::rig::{Rig, lucky_game, puzzle};

/// Three swordsmen abreast with their general behind, and one enemy so far ahead of the middle one.
fn line(gap: f64) -> Rig {
    let enemy = format!("(troop: \"spearman\", at: (12, {}), facing: 180)", 6.0 + gap);
    let swordsmen = [11, 12, 13].map(|x| format!("(troop: \"swordsman\", at: ({x}, 6), facing: 0),")).concat();
    Rig::playing(lucky_game(&puzzle(&enemy, &format!("{swordsmen} (troop: \"daimyo\", at: (8, 4), facing: 0)"), "")))
}

const MIDDLE: Point = Point::new(12.0, 5.75);

fn selected(rig: &Rig) -> usize {
    rig.get::<Grip>().selected.len()
}

fn pose(rig: &Rig, key: &str) -> Pose {
    rig.piece(key).pose.expect("it is on the table")
}

fn pips(rig: &Rig) -> u8 {
    rig.get::<Shown>().summary.pips.expect("the die is thrown")
}

#[test]
fn a_click_selects_the_group_a_second_one_element_and_shift_or_a_box_adds() {
    let mut rig = line(3.0);
    rig.click(MIDDLE);
    assert_eq!(selected(&rig), 3);
    rig.click(MIDDLE);
    assert_eq!(rig.get::<Grip>().selected, [rig.piece("d2").id]);
    rig.key(KeyCode::ShiftLeft, ButtonState::Pressed);
    rig.click(Point::new(13.2, 5.6));
    rig.key(KeyCode::ShiftLeft, ButtonState::Released);
    assert_eq!(selected(&rig), 2);
    rig.click(Point::new(18.0, 8.0));
    assert_eq!(selected(&rig), 0);
    rig.drag(Point::new(6.0, 2.0), Point::new(11.4, 7.0));
    assert_eq!(rig.get::<Grip>().selected, [rig.piece("d1").id, rig.piece("d4").id]);
}

#[test]
fn a_whole_drag_within_one_frame_moves_the_group_for_one_pip() {
    let mut rig = line(3.0);
    let before = pips(&rig);
    rig.grab(MIDDLE);
    rig.let_go(MIDDLE + Point::new(0.1, 1.0));
    for (key, x) in [("d1", 11.0), ("d2", 12.0), ("d3", 13.0)] {
        assert!(pose(&rig, key).at.distance(Point::new(x, 7.0)) < 0.01, "{key} is at {:?}", pose(&rig, key));
    }
    assert_eq!(pips(&rig), before - 1);
}

#[test]
fn too_long_a_drag_stops_at_the_allowance_and_says_why() {
    let mut rig = line(6.0);
    rig.hold(MIDDLE, MIDDLE + Point::Y * 3.0);
    assert!(rig.shows("can move 150p in good going") && rig.shows("1 PIP"));
    assert!(rig.get::<Proposal>().preview.as_ref().is_some_and(|it| it.ghosts.len() == 3 && !it.reach.is_empty()));
    rig.let_go(MIDDLE + Point::Y * 3.0);
    assert!((pose(&rig, "d2").at.y - 7.5).abs() <= 0.005, "{:?}", pose(&rig, "d2"));
}

#[test]
fn a_handle_wheels_about_the_other_corner_and_can_finish_a_move_for_no_more_pips() {
    let mut rig = line(3.5);
    let before = pips(&rig);
    rig.drag(MIDDLE, MIDDLE + Point::Y * 0.5);
    let handle = rig.get::<Grip>().handles(rig.get::<Shown>(), Sway::Side(Side::Defender))[1].1.at;
    let pivot = pose(&rig, "d1").corner(gunbai_rules::table::Hand::Left);
    // 3 BW from the pivot, 0.8 BW forward is 15 degrees.
    rig.drag(handle, handle + Point::new(0.0, 0.804));
    assert_eq!(pose(&rig, "d1").facing(), 345.0);
    assert!(pose(&rig, "d1").corner(gunbai_rules::table::Hand::Left).distance(pivot) < 1e-6);
    assert_eq!(pips(&rig), before - 1);
}

#[test]
fn a_drag_onto_an_enemy_shows_the_odds_and_snaps_into_contact() {
    let mut rig = line(1.2);
    let enemy = rig.base("a1").centre() + Point::X * 0.3;
    rig.hold(MIDDLE, enemy);
    // +5 against +5 with two overlaps. Inferior, it is doubled on 1 v 1-6, 2 v 3-6 and 3 v 5-6: 12 throws.
    assert!(rig.shows("-2 overlapped or flanked") && rig.shows("33% destroyed (12/36)"));
    rig.let_go(enemy);
    assert_eq!(pose(&rig, "d2"), pose(&rig, "a1").turned(180.0));
}

#[test]
fn undo_and_redo_work_by_key_but_a_roll_needs_a_take_back() {
    let mut rig = line(6.0);
    let start = pose(&rig, "d2");
    rig.drag(MIDDLE, MIDDLE + Point::Y);
    let moved = pose(&rig, "d2");
    rig.tap(KeyCode::KeyZ);
    assert_eq!(pose(&rig, "d2"), start);
    rig.tap(KeyCode::KeyY);
    assert_eq!(pose(&rig, "d2"), moved);

    rig.tap(KeyCode::Enter);
    rig.tap(KeyCode::KeyZ);
    assert_eq!(rig.get::<Shown>().summary.bound, 2);
    rig.press("Take back");
    rig.press("Yes");
    assert_eq!((rig.get::<Shown>().summary.bound, rig.last_order().as_str()), (1, "take-back"));
}

#[test]
fn the_timeline_looks_back_without_changing_the_game() {
    let mut rig = line(6.0);
    let start = pose(&rig, "d2");
    rig.drag(MIDDLE, MIDDLE + Point::Y);
    let (moved, steps) = (pose(&rig, "d2"), rig.game().steps());
    rig.press("◀");
    assert_eq!(pose(&rig, "d2"), start);
    rig.drag(MIDDLE, MIDDLE + Point::Y * 0.5);
    rig.press("Now");
    assert_eq!((pose(&rig, "d2"), rig.game().steps()), (moved, steps));
}

#[test]
fn a_suggestion_is_shown_and_played_only_when_accepted() {
    let mut rig = line(1.2);
    let steps = rig.game().steps();
    rig.press("Suggest");
    let order = rig.get::<Counsel>().suggestion.as_ref().and_then(|it| it.preview.order.clone()).expect("an order");
    assert_eq!(rig.game().steps(), steps);
    rig.press("Do it");
    assert_eq!(rig.game().tell(steps).map(|it| it.order), Some(order));
}

#[test]
fn the_tape_reads_the_same_from_any_camera_and_over_a_hill() {
    let hill = "terrain: [Hill(outline: [(12, 6), (18, 6), (18, 12), (12, 12)])],";
    let scenario = puzzle("(troop: \"ronin\", at: (5, 14))", "(troop: \"ronin\", at: (5, 2))", hill);
    let mut rig = Rig::playing(lucky_game(&scenario));
    rig.press("Tape");
    for view in [
        View::Overhead(Side::Defender),
        View::Behind { side: Side::Attacker, shelf: true },
        View::Place(Point::new(12.0, 7.0)),
    ] {
        rig.world().resource_mut::<Framing>().cut_to(view);
        rig.settle();
        rig.drag(Point::new(11.0, 5.0), Point::new(14.0, 9.0));
        let (from, to) = rig.get::<Grip>().tape.expect("something is measured");
        assert!((from.distance(to) - 5.0).abs() < 0.005, "{view:?}: {from} to {to}");
    }
}

#[test]
fn a_move_stops_at_the_same_limit_from_any_camera() {
    for view in [
        View::Overhead(Side::Attacker),
        View::Table(Side::Attacker),
        View::Table(Side::Defender),
        View::Place(Point::new(12.0, 7.0)),
    ] {
        let mut rig = line(6.0);
        rig.world().resource_mut::<Framing>().cut_to(view);
        rig.settle();
        rig.drag(MIDDLE, MIDDLE + Point::Y * 3.0);
        assert!((pose(&rig, "d2").at.y - 7.5).abs() <= 0.005, "{view:?}: {:?}", pose(&rig, "d2"));
    }
}

#[test]
fn a_handle_that_only_trembles_costs_nothing_and_a_spent_move_says_what_stops_a_wheel() {
    let mut rig = line(3.5);
    let before = pips(&rig);
    let handle = |rig: &Rig| rig.get::<Grip>().handles(rig.get::<Shown>(), Sway::Side(Side::Defender))[1].1.at;
    rig.click(MIDDLE);
    // Along the front and a little forward, which is two degrees.
    rig.drag(handle(&rig), handle(&rig) + Point::new(0.5, 0.12));
    assert_eq!((pose(&rig, "d1").facing(), pips(&rig)), (0.0, before));

    rig.drag(MIDDLE, MIDDLE + Point::Y * 3.0);
    rig.drag(handle(&rig), handle(&rig) + Point::Y);
    assert!(rig.shows("can move 150p in good going"));
}
