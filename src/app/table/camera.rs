//! The orbit camera, and moving it by mouse and keys.

use std::f32::consts::FRAC_PI_2;

use bevy::camera::SubCameraView;
use bevy::camera::visibility::RenderLayers;
use bevy::input::mouse::AccumulatedMouseScroll;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_panorbit_camera::{PanOrbitCamera, PanOrbitCameraPlugin, PanOrbitCameraSystemSet, TrackpadBehavior};
use gunbai_rules::table::Point;
use leafwing_input_manager::prelude::ActionState;

use super::Lie;
use super::framing::{Framing, Shot, frame};
use crate::app::{Action, Frame, Layout};

pub const FIELD_OF_VIEW: f32 = 0.55;

/// The map shares the world with the table, and the camera sees one or the other.
pub const MAP_LAYER: usize = 1;

#[derive(Component)]
#[require(super::Lens)]
pub struct TableCamera;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Showing {
    #[default]
    Table,
    /// With its far corner.
    Map(Point),
}

impl Showing {
    pub(super) fn layer(self) -> RenderLayers {
        RenderLayers::layer(if self == Showing::Table { 0 } else { MAP_LAYER })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Framing>()
        .init_resource::<Showing>()
        .add_systems(Update, (steer, frame, centre_between_panels).chain().in_set(Frame::Overlays));
    let orbit = PanOrbitCamera {
        button_orbit: MouseButton::Right,
        button_pan: MouseButton::Middle,
        trackpad_behavior: TrackpadBehavior::blender_default(),
        trackpad_pinch_to_zoom_enabled: true,
        pitch_lower_limit: Some(0.08),
        pitch_upper_limit: Some(FRAC_PI_2 - 0.001),
        zoom_lower_limit: 1.5,
        zoom_upper_limit: Some(900.0),
        zoom_sensitivity: 0.4,
        ..default()
    };
    app.world_mut().spawn((TableCamera, Transform::from_xyz(0.0, 9.0, 9.0), orbit));
}

pub(super) fn drawing(app: &mut App) {
    app.add_plugins(PanOrbitCameraPlugin)
        .add_systems(Update, share_mouse.in_set(Frame::Sculpting))
        .add_systems(PostUpdate, zoom_to_pointer.after(PanOrbitCameraSystemSet));
}

fn steer(
    actions: Single<&ActionState<Action>>,
    time: Res<Time<Real>>,
    (lie, showing): (Res<Lie>, Res<Showing>),
    mut camera: Single<&mut PanOrbitCamera>,
) {
    let axis = |less, more| f32::from(actions.pressed(&more)) - f32::from(actions.pressed(&less));
    let seconds = time.delta_secs().min(0.1);
    let pan = Vec3::new(axis(Action::PanLeft, Action::PanRight), 0.0, axis(Action::PanAway, Action::PanNearer));
    let focus =
        camera.target_focus + Quat::from_rotation_y(camera.target_yaw) * pan * camera.target_radius * 0.5 * seconds;
    // However it is panned, the table stays in reach.
    let far = if let Showing::Map(corner) = *showing { corner } else { lie.size.far_corner() }.as_vec2();
    camera.target_focus = focus.clamp(Vec3::new(-8.0, 0.0, -far.y - 8.0), Vec3::new(far.x + 8.0, 3.0, 8.0));
    camera.target_yaw += axis(Action::OrbitLeft, Action::OrbitRight) * 1.4 * seconds;
    camera.target_pitch += axis(Action::TiltDown, Action::TiltUp) * 0.9 * seconds;
    camera.target_radius *= 1.0 + axis(Action::ZoomIn, Action::ZoomOut) * 1.5 * seconds;
}

fn centre_between_panels(layout: Res<Layout>, mut camera: Single<&mut Camera, With<TableCamera>>) {
    let size = layout.window.as_uvec2().max(UVec2::ONE);
    let view = Some(SubCameraView { full_size: size, size, offset: layout.window / 2.0 - layout.table.center() });
    if camera.sub_camera_view != view {
        camera.sub_camera_view = view;
    }
}

/// Leaves the wheel and the buttons to a panel under the pointer.
fn share_mouse(
    layout: Res<Layout>,
    window: Single<&Window, With<PrimaryWindow>>,
    buttons: Res<ButtonInput<MouseButton>>,
    (keys, showing): (Res<ButtonInput<KeyCode>>, Res<Showing>),
    mut orbit: Single<&mut PanOrbitCamera>,
) {
    if !buttons.any_pressed([orbit.button_orbit, orbit.button_pan]) {
        orbit.enabled = window.cursor_position().is_some_and(|at| layout.is_over_table(at));
        // A mouse with no middle button pans with Shift held.
        let shift = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        (orbit.button_orbit, orbit.button_pan) = match *showing {
            _ if shift => (MouseButton::Middle, MouseButton::Right),
            Showing::Table => (MouseButton::Right, MouseButton::Middle),
            Showing::Map(_) => (MouseButton::Right, MouseButton::Left),
        };
    }
}

/// Keeps whatever is under the pointer there as the wheel turns.
fn zoom_to_pointer(
    window: Single<&Window, With<PrimaryWindow>>,
    wheel: Res<AccumulatedMouseScroll>,
    camera: Single<(&Camera, &mut PanOrbitCamera)>,
    mut radius: Local<f32>,
) {
    let (camera, mut orbit) = camera.into_inner();
    let before = Shot { radius: std::mem::replace(&mut *radius, orbit.target_radius), ..Shot::of(&orbit) };
    let pointer = window.cursor_position().filter(|_| wheel.delta.y != 0.0 && before.radius > 0.0);
    let ray = pointer.and_then(|at| camera.viewport_to_world(&before.transform().into(), at).ok());
    if let Some(under) = ray.and_then(|it| it.plane_intersection_point(before.focus, InfinitePlane3d::new(Vec3::Y))) {
        orbit.target_focus += (under - before.focus).clamp_length_max(before.radius) * (1.0 - *radius / before.radius);
    }
}
