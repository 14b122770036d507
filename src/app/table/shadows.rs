//! The sun as Bevy knows it. The paint does its own lighting, and takes only the shadow map from it.

use bevy::camera::visibility::RenderLayers;
use bevy::light::{CascadeShadowConfig, CascadeShadowConfigBuilder, DirectionalLightShadowMap};
use bevy::prelude::*;

use super::{Daylight, Lens, Quality, Showing};
use crate::app::Frame;
use crate::app::settings::Settings;

/// Trays stand this far out from the table, and nothing on it is higher than the other.
const OUTSKIRTS: f32 = 4.0;
const TALLEST: f32 = 2.5;
/// The shadows' reach changes in steps of this ratio, or their edges would crawl as the camera moves.
const NOTCH: f32 = 1.35;

pub(super) fn plugin(app: &mut App) {
    let sun =
        DirectionalLight { shadow_maps_enabled: true, shadow_depth_bias: 0.012, shadow_normal_bias: 1.4, ..default() };
    app.world_mut().spawn((sun, RenderLayers::default(), Visibility::Hidden));
    app.add_systems(Update, aim.in_set(Frame::Sculpting));
}

fn aim(
    (daylight, settings, showing): (Res<Daylight>, Res<Settings>, Res<Showing>),
    cameras: Query<&Transform, With<Lens>>,
    sun: Single<(&mut Transform, &mut Visibility, &mut RenderLayers, &mut CascadeShadowConfig), Without<Lens>>,
    mut map: ResMut<DirectionalLightShadowMap>,
) {
    let (mut transform, mut visibility, mut layers, mut cascades) = sun.into_inner();
    let quality = settings.quality.unwrap_or_default();
    visibility.set_if_neq(if quality == Quality::Low { Visibility::Hidden } else { Visibility::Inherited });
    if quality == Quality::Low {
        return;
    }
    transform.set_if_neq(Transform::default().looking_to(-daylight.sun, Vec3::Y));
    layers.set_if_neq(showing.layer());

    let (size, count) = if quality == Quality::High { (4096, 3) } else { (2048, 2) };
    if map.size != size {
        map.size = size;
    }
    let (low, high) =
        (vec3(-OUTSKIRTS, 0.0, OUTSKIRTS), vec3(daylight.table.x + OUTSKIRTS, TALLEST, -daylight.table.y - OUTSKIRTS));
    let corners = (0..8).map(|it| Vec3::select(BVec3::new(it & 1 > 0, it & 2 > 0, it & 4 > 0), high, low));
    let depths = cameras.iter().flat_map(|eye| corners.clone().map(|it| (it - eye.translation).dot(*eye.forward())));
    let (nearest, furthest) = depths.fold((f32::MAX, 0.0_f32), |(near, far), it| (near.min(it), far.max(it)));
    let near = NOTCH.powf(nearest.clamp(1.0, 1e4).log(NOTCH).floor()) - 0.8;
    let far = NOTCH.powf(furthest.max(near + 10.0).log(NOTCH).ceil());
    *cascades = CascadeShadowConfigBuilder {
        num_cascades: count,
        minimum_distance: near,
        maximum_distance: far,
        first_cascade_far_bound: near.lerp(far, 0.66 / count as f32),
        overlap_proportion: 0.1,
    }
    .build();
}
