//! Makes the keyboard's keys what a player takes them for, before they are bound to actions.

use std::collections::HashMap;

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_the_print.before(InputSystems))
        .add_systems(PreUpdate, hold_taps.after(InputSystems).before(InputManagerSystem::Unify));
}

/// Bevy names a key for its place on an American keyboard, where a German one has Y for Z.
fn follow_the_print(mut inputs: MessageMutator<KeyboardInput>, mut down: Local<HashMap<KeyCode, KeyCode>>) {
    for input in inputs.read() {
        let place = input.key_code;
        // What a key types can change while it is held, so it is let go under the name that it went down with.
        input.key_code = if input.state.is_pressed() {
            *down.entry(place).or_insert(printed(&input.logical_key).unwrap_or(place))
        } else {
            down.remove(&place).unwrap_or(place)
        };
    }
}

/// None for a key that does not move from one keyboard to another, or that is in another alphabet.
fn printed(key: &Key) -> Option<KeyCode> {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
        KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let Key::Character(typed) = key else { return None };
    match typed.parse::<char>().ok()?.to_ascii_lowercase() {
        letter @ 'a'..='z' => Some(LETTERS[usize::from(letter as u8 - b'a')]),
        '?' => Some(Slash),
        '+' => Some(Equal),
        '-' => Some(Minus),
        _ => None,
    }
}

/// A key pressed and let go within one slow frame would never be seen as down.
fn hold_taps(mut keys: ResMut<ButtonInput<KeyCode>>, mut held: Local<Vec<KeyCode>>) {
    let taps: Vec<KeyCode> = keys.get_just_pressed().copied().filter(|&key| !keys.pressed(key)).collect();
    for key in std::mem::replace(&mut *held, taps) {
        if !keys.just_pressed(key) {
            keys.release(key);
        }
    }
    for &key in held.iter() {
        keys.reset(key);
        keys.press(key);
    }
}
