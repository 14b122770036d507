//! Keys, on any keyboard.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_panorbit_camera::PanOrbitCamera;
use gunbai::app::settings::Settings;
use gunbai::app::{Action, Dialog};

use super::housekeeping::{advance, duel};
use super::rig::{Rig, relaunch};

/// The key in this place goes down typing one thing, and comes up typing another.
fn type_at(rig: &mut Rig, key_code: KeyCode, [down, up]: [&str; 2]) {
    for (typed, state) in [(down, ButtonState::Pressed), (up, ButtonState::Released)] {
        let (logical_key, window) = (Key::Character(typed.into()), Entity::PLACEHOLDER);
        rig.world().write_message(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
    }
    rig.settle();
}

fn camera(rig: &mut Rig) -> &PanOrbitCamera {
    let world = rig.world();
    world.query::<&PanOrbitCamera>().single(world).expect("one camera")
}

#[test]
fn the_key_marked_z_undoes_on_a_german_a_french_and_a_russian_keyboard() {
    let mut rig = Rig::playing(duel());
    for (place, typed) in [(KeyCode::KeyY, ["z", "z"]), (KeyCode::KeyW, ["Z", "Â"]), (KeyCode::KeyZ, ["я", "я"])] {
        advance(&mut rig);
        assert!(rig.game().can_undo());
        type_at(&mut rig, place, typed);
        assert!(!rig.game().can_undo(), "{place:?}");
        assert_eq!(rig.get::<ButtonInput<KeyCode>>().get_pressed().len(), 0, "{place:?}");
    }
}

#[test]
fn with_ctrl_held_z_still_undoes_but_s_does_not_pan() {
    let focus = |rig: &mut Rig| camera(rig).target_focus;
    let mut rig = Rig::playing(duel());
    advance(&mut rig);
    let before = focus(&mut rig);
    rig.key(KeyCode::ControlLeft, ButtonState::Pressed);
    [KeyCode::KeyS, KeyCode::KeyZ].into_iter().for_each(|it| rig.tap(it));
    assert_eq!((focus(&mut rig), rig.game().can_redo()), (before, true));

    rig.key(KeyCode::ControlLeft, ButtonState::Released);
    rig.tap(KeyCode::KeyS);
    assert_ne!(focus(&mut rig), before);
}

#[test]
fn a_key_that_is_down_as_a_dialog_opens_does_not_go_on_turning_the_camera() {
    let yaw = |rig: &mut Rig| camera(rig).target_yaw;
    let mut rig = Rig::playing(duel());
    let at_first = yaw(&mut rig);
    rig.key(KeyCode::ArrowLeft, ButtonState::Pressed);
    rig.tap(KeyCode::Slash);
    rig.key(KeyCode::ArrowLeft, ButtonState::Released);
    let turned = yaw(&mut rig);
    rig.settle();
    assert!(*rig.get::<Dialog>() == Dialog::Help && turned != at_first);
    assert_eq!(yaw(&mut rig), turned);
}

#[test]
fn a_rebound_key_works_and_is_kept() {
    let mut rig = Rig::playing(duel());
    rig.tap(KeyCode::Slash);
    rig.press("T");
    rig.tap(KeyCode::KeyM);
    rig.press("Close");
    rig.tap(KeyCode::KeyM);
    assert!(rig.shows("Drag across the table to measure"));
    assert_eq!(relaunch(rig).get::<Settings>().key(Action::Tape), KeyCode::KeyM);
}

#[test]
fn an_escape_that_is_held_for_some_frames_closes_a_dialog_and_does_not_open_the_menu() {
    let mut rig = super::battles::briefed("even-10");
    ["Begin", "Help"].into_iter().for_each(|it| rig.press(it));
    rig.key(KeyCode::Escape, bevy::input::ButtonState::Pressed);
    rig.harness.key_down(bevy_egui::egui::Key::Escape);
    rig.harness.run_steps(6);
    assert_eq!(*rig.get::<Dialog>(), Dialog::None);
}
