//! What the guide says, and what it points at.

use bevy::prelude::World;
use bevy_egui::egui::Ui;

pub(super) fn panels(_ui: &mut Ui, _world: &mut World) {}
