//! The actions that keys are bound to.

use bevy::input::InputSystems;
use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

use super::settings::Settings;
use super::{Dialog, Layout};

/// Stored in the settings by name, so none is ever renamed.
#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect, Serialize, Deserialize)]
pub enum Action {
    GoOn,
    Undo,
    Redo,
    Suggest,
    TurnLeft,
    TurnRight,
    TurnAbout,
    Tape,
    Pause,
    Menu,
    Help,
    OwnSide,
    EnemySide,
    Overhead,
    Soldier,
    PanAway,
    PanNearer,
    PanLeft,
    PanRight,
    OrbitLeft,
    OrbitRight,
    TiltUp,
    TiltDown,
    ZoomIn,
    ZoomOut,
}

/// In the order of the enum.
const KEYS: [(Action, KeyCode, &str); 25] = [
    (Action::GoOn, KeyCode::Enter, "End moves, or throw"),
    (Action::Undo, KeyCode::KeyZ, "Undo"),
    (Action::Redo, KeyCode::KeyY, "Redo"),
    (Action::Suggest, KeyCode::KeyG, "Suggest a move"),
    (Action::TurnLeft, KeyCode::KeyQ, "Turn left 15°"),
    (Action::TurnRight, KeyCode::KeyE, "Turn right 15°"),
    (Action::TurnAbout, KeyCode::KeyR, "Turn about"),
    (Action::Tape, KeyCode::KeyT, "Tape measure"),
    (Action::Pause, KeyCode::Space, "Pause or play"),
    (Action::Menu, KeyCode::Escape, "Let go, or the menu"),
    (Action::Help, KeyCode::Slash, "This list"),
    (Action::OwnSide, KeyCode::Digit1, "View from your side"),
    (Action::EnemySide, KeyCode::Digit2, "From the enemy's"),
    (Action::Overhead, KeyCode::Digit3, "From overhead"),
    (Action::Soldier, KeyCode::Digit4, "At a soldier's eye"),
    (Action::PanAway, KeyCode::KeyW, "Pan away"),
    (Action::PanNearer, KeyCode::KeyS, "Pan nearer"),
    (Action::PanLeft, KeyCode::KeyA, "Pan left"),
    (Action::PanRight, KeyCode::KeyD, "Pan right"),
    (Action::OrbitLeft, KeyCode::ArrowLeft, "Orbit left"),
    (Action::OrbitRight, KeyCode::ArrowRight, "Orbit right"),
    (Action::TiltUp, KeyCode::ArrowUp, "Look down on it"),
    (Action::TiltDown, KeyCode::ArrowDown, "Look along it"),
    (Action::ZoomIn, KeyCode::Equal, "Zoom in"),
    (Action::ZoomOut, KeyCode::Minus, "Zoom out"),
];

impl Action {
    pub fn all() -> impl Iterator<Item = Action> {
        KEYS.into_iter().map(|(action, ..)| action)
    }

    pub fn usual_key(self) -> KeyCode {
        KEYS[self as usize].1
    }

    pub(super) fn label(self) -> &'static str {
        KEYS[self as usize].2
    }
}

/// As it is printed on the key.
pub(super) fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::Slash => "?".into(),
        KeyCode::Equal => "+".into(),
        KeyCode::Minus => "−".into(),
        _ => ["Key", "Digit", "Arrow"].iter().fold(format!("{key:?}"), |name, prefix| name.replace(prefix, "")),
    }
}

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn(InputMap::<Action>::default());
    app.add_plugins(InputManagerPlugin::<Action>::default())
        .add_systems(PreUpdate, bind.after(InputSystems).before(InputManagerSystem::Unify));
}

/// Keys typed into a dialog are not orders, and nor is the one that closed it while it is still held.
fn bind(
    (settings, dialog, layout): (Res<Settings>, Res<Dialog>, Res<Layout>),
    keys: Res<ButtonInput<KeyCode>>,
    bound: Single<(&mut InputMap<Action>, &mut ActionState<Action>)>,
) {
    let (mut map, mut state) = bound.into_inner();
    let is_stale = |key: KeyCode| keys.pressed(key) && !keys.just_pressed(key);
    let is_live = |action: &Action| map.get_buttonlike(action).is_some() || !is_stale(settings.key(*action));
    // Ctrl+Z undoes, as anywhere, but Ctrl+S does not pan.
    let is_chord =
        keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight]);
    let is_meant = |action: &Action| !is_chord || matches!(action, Action::Undo | Action::Redo);
    let live =
        Action::all().filter(|it| *dialog == Dialog::None && !layout.has_the_keys && is_live(it) && is_meant(it));
    let live = InputMap::new(live.map(|action| (action, settings.key(action))));
    // Unbound while its key is down, an action would stay pressed.
    for action in state.get_pressed().iter().filter(|it| live.get_buttonlike(it).is_none()) {
        state.release(action);
    }
    map.set_if_neq(live);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_finds_its_own_row_and_has_a_key_to_itself() {
        for (row, (action, key, _)) in KEYS.into_iter().enumerate() {
            assert_eq!(action as usize, row);
            assert_eq!(KEYS.iter().filter(|it| it.1 == key).count(), 1, "{key:?}");
        }
    }
}
