//! The table itself: its ground, the models on it, and the camera.

mod camera;
mod chalk;
mod lens;
mod lie;
mod paint;
mod quality;
mod scenery;
mod sculpt;

use bevy::prelude::*;

pub use camera::{Framing, MAP_LAYER, Shot, Showing, TableCamera, View};
pub use chalk::{Chalk, Mark};
pub use lens::Lens;
pub use lie::Lie;
pub use paint::Paint;
pub(super) use paint::mesh;
pub use quality::Quality;
pub use scenery::lay_out;
pub use sculpt::{Finish, Sculpt};

/// Part of the battle now on the table, and cleared away with it.
#[derive(Component, Default)]
pub struct OnTable;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, scenery::plugin));
}

/// Meshes and materials, which are only data until there is a renderer.
pub fn sculpting(app: &mut App) {
    app.add_plugins((paint::plugin, sculpt::plugin, chalk::plugin));
}

/// All that needs a renderer.
pub(super) fn drawing(app: &mut App) {
    app.add_plugins((sculpting, camera::drawing, lens::plugin));
}
