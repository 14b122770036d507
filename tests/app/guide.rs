//! Learning by playing: the guided battle, the guided round, and the hints.

mod battle;
mod hints;
mod round;

use bevy::prelude::Vec2;
use gunbai::app::Opening;

use super::rig::Rig;

/// Quits, and starts the program again with the same home.
fn relaunch(rig: Rig) -> Rig {
    Rig::new(rig.folder, Vec2::new(1280.0, 720.0), |_| Opening::Menu)
}
