//! The table itself: its ground, the models on it, and the camera.

mod air;
mod camera;
mod chalk;
mod daylight;
mod framing;
mod lens;
mod lie;
mod paint;
mod picture;
mod quality;
mod scenery;
mod sculpt;
mod shadows;

use bevy::prelude::*;

pub use air::{Air, Puff};
pub use camera::{FIELD_OF_VIEW, MAP_LAYER, Showing, TableCamera};
pub use chalk::{Chalk, Mark};
pub use daylight::Daylight;
pub use framing::{Framing, Shot, View};
pub use lens::Lens;
pub use lie::{Lie, kits};
pub use paint::Paint;
pub(super) use picture::{image, mesh};
pub use quality::Quality;
pub use scenery::{Prop, clear, furnish};
pub use sculpt::{Finish, Sculpt};

/// Part of the battle now on the table, and cleared away with it.
#[derive(Component, Default)]
pub struct OnTable;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, daylight::plugin, scenery::plugin));
}

/// Meshes and materials, which are only data until there is a renderer.
pub fn sculpting(app: &mut App) {
    app.add_plugins((paint::plugin, air::plugin, sculpt::plugin, chalk::plugin));
}

/// All that needs a renderer.
pub(super) fn drawing(app: &mut App) {
    app.add_plugins((sculpting, camera::drawing, lens::plugin, shadows::plugin));
}
