//! The parts of Bevy that draw, set up as Gunbai needs them.

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::settings::WgpuSettings;
use bevy::render::{RenderApp, RenderPlugin};

use super::{campaign, honour, studio, table, ui};

pub(super) fn plugins(windows: WindowPlugin) -> PluginGroupBuilder {
    // In small blocks, so that what one battle needed is given back before the next.
    let blocks = wgpu::MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };
    let graphics = WgpuSettings { memory_hints: blocks, ..default() };
    DefaultPlugins
        .set(windows)
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A table at rest draws no frames, so a shader that came late would not be seen.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, render_creation: graphics.into(), ..default() })
        .set(PbrPlugin { prepass_enabled: false, add_default_deferred_lighting_plugin: false, ..default() })
}

/// All of Gunbai that needs a renderer.
pub(super) fn drawing(app: &mut App) {
    // Each mesh has a buffer of its own, as a shared one never shrinks. There are few enough of them.
    let mut slabs = app.sub_app_mut(RenderApp).world_mut().get_resource_or_init::<MeshAllocatorSettings>();
    slabs.slab_allocator_settings.large_threshold = 0;
    app.add_plugins((table::drawing, campaign::sculpting, honour::sculpting, studio::sculpting, ui::drawing));
}
