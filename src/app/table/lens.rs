//! What makes a camera draw the table, at the chosen quality.

use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::prelude::*;
use bevy::render::view::NoIndirectDrawing;

use super::{FIELD_OF_VIEW, Quality, Showing};
use crate::app::Frame;
use crate::app::adapter::Adapter;
use crate::app::settings::Settings;

/// On every camera that looks at the table or the map.
#[derive(Component, Default)]
#[require(Camera, RenderLayers, Projection = perspective())]
pub struct Lens;

fn perspective() -> Projection {
    PerspectiveProjection { fov: FIELD_OF_VIEW, near: 0.2, far: 3000.0, ..default() }.into()
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb(0.055, 0.048, 0.045)))
        // There are no lamps to sort into clusters.
        .add_systems(Startup, |mut clusters: ResMut<GlobalClusterSettings>| clusters.gpu_clustering = None)
        .add_systems(PreUpdate, choose_quality)
        .add_systems(Update, (fit, adjust).chain().in_set(Frame::Sculpting));
}

/// At the first start.
fn choose_quality(adapter: Res<Adapter>, mut settings: ResMut<Settings>) {
    if settings.quality.is_none() {
        settings.quality = Some(adapter.suits);
    }
}

fn fit(mut commands: Commands, adapter: Res<Adapter>, cameras: Query<Entity, Added<Lens>>) {
    for camera in &cameras {
        // The paint shader lights everything itself, and its colours are final.
        let mut camera = commands.entity(camera);
        camera.insert((Camera3d::default(), Tonemapping::None, DebandDither::Disabled, ClusterConfig::Single));
        if adapter.software {
            camera.insert(NoIndirectDrawing);
        }
    }
}

fn adjust(
    (settings, showing): (Res<Settings>, Res<Showing>),
    mut cameras: Query<(&mut Msaa, &mut RenderLayers), With<Lens>>,
) {
    for (mut msaa, mut layers) in &mut cameras {
        msaa.set_if_neq(if settings.quality > Some(Quality::Low) { Msaa::Sample4 } else { Msaa::Off });
        layers.set_if_neq(showing.layer());
    }
}
