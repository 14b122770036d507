//! A passer-by at the kiosk. Each of the rig's frames is 0.4 seconds.

use bevy::input::ButtonState;
use bevy::prelude::*;
use egui_kittest::kittest::Queryable;
use gunbai::app::Dialog;
use gunbai::app::battle::{Aftermath, Battle, Playback, Shown};
use gunbai::app::show::{Act, Kiosk, Show};
use gunbai_rules::Side;
use gunbai_rules::stored::Actor;
use gunbai_rules::view::Cue;

use super::{Rig, SKIRMISH, act, show_of};
use crate::app::reach;

fn offers(rig: &Rig) -> Vec<String> {
    rig.get::<Kiosk>().visit.iter().flat_map(|it| &it.offers).filter_map(|it| it.preview.order.clone()).collect()
}

/// He has taken the attacker, and has his first moves before him.
fn visited(scenario: &str) -> Rig {
    let mut rig = show_of(&[("a.ron", scenario)], 1.0, true);
    rig.strike(KeyCode::KeyX);
    rig.harness.get_by_label("Choice 1").click();
    rig.until("his moves", |rig| offers(rig).len() > 1);
    rig
}

fn is_held(rig: &Rig) -> bool {
    rig.get::<Battle>().is_person(Side::Attacker)
}

#[test]
fn any_button_lets_him_take_a_side_and_play_one_of_three_moves_with_their_odds() {
    let mut rig = visited(SKIRMISH);
    let (orders, steps) = (offers(&rig), rig.game().steps());
    assert!(orders.len() == 3 && orders[0] != orders[1] && orders[1] != orders[2], "{orders:?}");
    rig.harness.step();
    assert_eq!(rig.harness.query_all_by_label_contains("Wins the battle: ").count(), 3);
    rig.strike(KeyCode::Digit2);
    assert_eq!(rig.game().actor(steps), Some(Actor::Person(Side::Attacker)));
    assert_eq!(rig.game().tell(steps).unwrap().order, orders[1]);
}

#[test]
fn after_45_idle_seconds_the_computer_takes_over_and_finishes_the_battle() {
    let mut rig = visited(SKIRMISH);
    rig.harness.run_steps(110);
    assert!(is_held(&rig));
    rig.harness.run_steps(5);
    assert!(!is_held(&rig) && rig.get::<Kiosk>().visit.is_none());
    rig.until("the result", |rig| act(rig) == Act::Result);
}

#[test]
fn however_busy_he_is_he_has_five_minutes() {
    let mut rig = visited(SKIRMISH);
    let left = rig.get::<Kiosk>().visit.as_ref().unwrap().seconds_left;
    assert!((250.0..=300.0).contains(&left), "{left}");
    let mut seconds = 0.0;
    while is_held(&rig) {
        // It only lights the next choice.
        rig.strike(KeyCode::ArrowRight);
        seconds += 0.4 * Rig::STRIKE as f32;
        assert!(seconds < left + 3.0);
    }
    assert!(seconds >= left);
}

#[test]
fn his_clock_stands_while_his_moves_are_worked_out() {
    let mut rig = show_of(&[("a.ron", include_str!("../../../scenarios/honour-village.ron"))], 1.0, true);
    rig.strike(KeyCode::KeyX);
    rig.harness.get_by_label("Choice 1").click();
    let clock = |rig: &Rig| rig.get::<Kiosk>().visit.as_ref().map(|it| (it.awaits_offers(), it.seconds_left)).unwrap();
    rig.until("the wait for his moves", |rig| clock(rig).0);
    let (_, left) = clock(&rig);
    rig.until("its end", |rig| {
        assert_eq!(clock(rig).1, left);
        !clock(rig).0
    });
}

#[test]
fn only_the_chord_opens_the_menu() {
    let mut rig = show_of(&[("a.ron", SKIRMISH)], 1.0, true);
    for key in [KeyCode::Escape, KeyCode::Slash, KeyCode::KeyK, KeyCode::Space, KeyCode::Escape] {
        rig.strike(key);
        assert!(!rig.shows("Quit") && *rig.get::<Dialog>() == Dialog::None && !rig.get::<Show>().paused, "{key:?}");
    }
    rig.key(KeyCode::ControlLeft, ButtonState::Pressed);
    rig.key(KeyCode::ShiftRight, ButtonState::Pressed);
    rig.strike(KeyCode::KeyK);
    assert!(rig.shows("Quit") && rig.shows("Options") && !rig.shows("Main menu"));
    // A menu that is left open locks itself again.
    rig.harness.run_steps(115);
    assert!(!rig.shows("Quit"));
}

#[test]
fn a_kill_that_is_taken_back_for_a_visitor_leaves_nobody_lying() {
    let mut rig = show_of(&[("a.ron", SKIRMISH)], 1.0, true);
    rig.until("the first kill", |rig| rig.get::<Playback>().cues().iter().any(|it| matches!(it, Cue::Remove { .. })));
    let step = rig.get::<Shown>().steps;
    rig.strike(KeyCode::KeyX);
    rig.strike(KeyCode::Digit1);
    assert_eq!(rig.game().actor(step), Some(Actor::TakeBack));
    rig.until("the game to go on", |rig| rig.get::<Shown>().steps > step);
    assert!(rig.get::<Aftermath>().all().iter().all(|it| it.step != step));
}

#[test]
fn every_button_of_the_locked_menu_is_in_reach() {
    for size in reach::windows() {
        let mut rig = show_of(&[("a.ron", SKIRMISH)], 1.0, true);
        rig.harness.set_size((size.x, size.y).into());
        rig.world().resource_mut::<Show>().menu_open = true;
        rig.harness.run_steps(3);
        assert!(rig.shows("Quit"));
        reach::assert_all_in_reach(&mut rig, &format!("the kiosk's menu at {size}"));
    }
}

#[test]
fn he_is_told_how_each_side_wins_before_he_takes_one() {
    let scenario = SKIRMISH.replace("terrain:", "victory: [(winner: Defender, when: Bound(9))], terrain:");
    let mut rig = show_of(&[("a.ron", &scenario)], 1.0, true);
    rig.strike(KeyCode::KeyX);
    assert!(rig.shows("Oda wins by holding out to the end of bound 9.") && rig.shows("Takeda wins "));
}

#[test]
fn he_can_play_on_in_a_skirmish() {
    let mut rig = visited(include_str!("../../../scenarios/honour-village.ron"));
    for _ in 0..4 {
        rig.until("his moves", |rig| offers(rig).len() > 1);
        let (order, steps) = (offers(&rig).remove(0), rig.game().steps());
        rig.strike(KeyCode::Digit1);
        assert_eq!(rig.game().tell(steps).unwrap().order, order);
    }
}
