//! Learning by playing: the guided battle, the guided first round of a campaign, and a hint for each new rule.

mod hints;
pub mod rules;
mod witness;

use bevy::prelude::*;

pub use hints::Hints;

use super::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<witness::Witnessed>()
        .init_resource::<Hints>()
        .add_systems(Update, (witness::watch, hints::gather).chain().in_set(Frame::Overlays));
}
