//! The parts of Bevy that draw, set up as Gunbai needs them.

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;

pub(super) fn plugins(window: Option<Window>) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: window, ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A table at rest draws no frames, so a shader that came late would not be seen.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(PbrPlugin { prepass_enabled: false, add_default_deferred_lighting_plugin: false, ..default() })
}
