//! The orbit camera, its set views, and moving it by keys.

use std::f32::consts::FRAC_PI_2;

use bevy::camera::SubCameraView;
use bevy::input::mouse::AccumulatedMouseScroll;
use bevy::prelude::*;
use bevy_panorbit_camera::{PanOrbitCamera, PanOrbitCameraPlugin, PanOrbitCameraSystemSet, TrackpadBehavior};
use gunbai_rules::Side;
use gunbai_rules::table::{Point, Pose};
use leafwing_input_manager::prelude::ActionState;

use super::Lie;
use crate::app::Frame;
use crate::app::ui::{Action, Layout};

const FIELD_OF_VIEW: f32 = 0.55;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    /// With this side's edge at the bottom.
    Overhead(Side),
    /// The whole table from behind a side, and its shelf if it is deploying.
    Behind {
        side: Side,
        shelf: bool,
    },
    /// From behind a side, just the ground between these two corners.
    Field {
        side: Side,
        corners: [Point; 2],
    },
    /// Over the shoulders of troops who stand here.
    Soldier(Pose),
    /// Closer in on a place, from the same direction.
    Place(Point),
    /// Low along the lines, for the menu.
    Showcase(Pose),
    /// The campaign's map between these two corners, from the south.
    Map([Point; 2]),
    Exact(Shot),
}

/// The view asked for. It follows the window's size until the player moves the camera.
#[derive(Resource, Default)]
pub struct Framing {
    view: Option<View>,
    /// The panels' layout that it was fitted to, and the result.
    fitted: Option<(Rect, Shot)>,
    /// Cut to this many times its distance, and glide only from there.
    cut: Option<f32>,
}

impl Framing {
    pub fn glide_to(&mut self, view: View) {
        *self = Framing { view: Some(view), fitted: None, cut: None };
    }

    pub fn cut_to(&mut self, view: View) {
        *self = Framing { view: Some(view), fitted: None, cut: Some(1.0) };
    }

    /// Comes to the view just asked for from this many times its distance.
    pub fn swoop(&mut self, from: f32) {
        self.cut = Some(from);
    }
}

/// A camera on a sphere round its focus. At a yaw of 0 it looks north.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub focus: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    pub radius: f32,
}

impl Shot {
    fn of(camera: &PanOrbitCamera) -> Shot {
        Shot {
            focus: camera.target_focus,
            yaw: camera.target_yaw,
            pitch: camera.target_pitch,
            radius: camera.target_radius,
        }
    }

    fn transform(&self) -> Transform {
        let rotation = Quat::from_rotation_y(self.yaw) * Quat::from_rotation_x(-self.pitch);
        Transform::from_translation(self.focus + rotation * Vec3::Z * self.radius).with_rotation(rotation)
    }

    /// Moved until these points just fill the part of the window that the panels leave.
    fn fitted(mut self, points: &[Vec3], layout: &Layout) -> Shot {
        let room = layout.table.size() / layout.window.y * (FIELD_OF_VIEW / 2.0).tan() * 0.97;
        for _ in 0..24 {
            let from_world = self.transform().compute_affine().inverse();
            let seen =
                points.iter().map(|&point| from_world.transform_point3(point)).map(|it| it.xy() / (-it.z).max(0.1));
            let bounds = seen.fold(Rect::EMPTY, |bounds, it| bounds.union_point(it));
            let away = Quat::from_rotation_y(self.yaw) * Vec3::NEG_Z;
            self.focus += away * bounds.center().y * self.radius * 0.7;
            self.radius *= (bounds.half_size() / room.max(Vec2::splat(0.01))).max_element().sqrt();
        }
        self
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
    let lens = PerspectiveProjection { fov: FIELD_OF_VIEW, near: 0.2, far: 3000.0, ..default() };
    app.world_mut().spawn((
        TableCamera,
        Camera::default(),
        Projection::from(lens),
        Transform::from_xyz(0.0, 9.0, 9.0),
        orbit,
    ));
}

pub(super) fn drawing(app: &mut App) {
    app.add_plugins(PanOrbitCameraPlugin)
        .add_systems(Update, share_mouse.in_set(Frame::Sculpting))
        .add_systems(PostUpdate, zoom_to_pointer.after(PanOrbitCameraSystemSet));
}

fn frame(
    mut framing: ResMut<Framing>,
    lie: Res<Lie>,
    layout: Res<Layout>,
    camera: Single<(&mut PanOrbitCamera, &mut Transform)>,
) {
    let (mut camera, mut transform) = camera.into_inner();
    let now = Shot::of(&camera);
    let untouched = |(_, shot): (Rect, Shot)| {
        shot.focus.distance(now.focus) + (shot.radius - now.radius).abs() + (shot.yaw - now.yaw).abs() < 0.01
    };
    let stale =
        framing.fitted.is_none_or(|fitted| fitted.0.size().distance(layout.table.size()) > 60.0 && untouched(fitted));
    let Some(view) = framing.view.filter(|_| stale) else { return };

    // The nearest equal turn, so that the camera never spins the long way round.
    let yaw = |facing: f64| {
        now.yaw + gunbai_rules::table::turn_between(now.yaw.to_degrees().into(), -facing).to_radians() as f32
    };
    let table = gunbai_rules::table::Footprint::between(Point::ZERO, lie.size.far_corner());
    let whole = |side: Side, pitch: f32, shelf: bool| {
        let shelf = lie.shelf(side).corners().into_iter().filter(|_| shelf);
        // The near corners may be lost: nothing happens there, and everything else is the larger for it.
        let kept =
            gunbai_rules::table::Footprint { width: table.width * if pitch < 1.5 { 0.88 } else { 1.0 }, ..table };
        let points: Vec<Vec3> = kept.corners().into_iter().chain(shelf).map(|it| lie.lift(it).with_y(0.0)).collect();
        let radius = lie.size.far_corner().length() as f32 * 2.0;
        Shot { focus: lie.lift(lie.size.centre()).with_y(0.0), yaw: yaw(lie.edges[side].inward()), pitch, radius }
            .fitted(&points, &layout)
    };
    let shot = match view {
        View::Overhead(side) => whole(side, FRAC_PI_2 - 0.001, false),
        View::Behind { side, shelf } => whole(side, 0.8, shelf),
        View::Field { side, corners: [low, high] } => {
            let corners =
                gunbai_rules::table::Footprint::between(low, high).corners().map(|it| lie.lift(it).with_y(0.0));
            Shot { focus: lie.lift(low.midpoint(high)).with_y(0.0), ..whole(side, 0.75, false) }
                .fitted(&corners, &layout)
        }
        View::Map([low, high]) => {
            let flat = |at: Point| Vec3::new(at.x as f32, 0.0, -at.y as f32);
            let radius = low.distance(high) as f32 * 2.0;
            let corners = gunbai_rules::table::Footprint::between(low, high).corners().map(flat);
            Shot { focus: flat(low.midpoint(high)), yaw: yaw(0.0), pitch: 1.0, radius }.fitted(&corners, &layout)
        }
        View::Soldier(pose) => Shot {
            focus: lie.lift(pose.advanced(1.0).at) + Vec3::Y * 0.4,
            yaw: yaw(pose.facing()),
            pitch: 0.2,
            radius: 4.5,
        },
        View::Exact(shot) => shot,
        View::Place(at) => Shot { focus: lie.lift(at), radius: now.radius.min(16.0), ..now },
        View::Showcase(pose) => Shot {
            focus: lie.lift(pose.advanced(0.6).slid(-1.0).at) + Vec3::Y * 0.3,
            yaw: yaw(pose.facing() + 118.0),
            pitch: 0.5,
            radius: 9.5,
        },
    };
    (camera.target_focus, camera.target_yaw, camera.target_pitch, camera.target_radius) =
        (shot.focus, shot.yaw, shot.pitch, shot.radius);
    camera.force_update = true;
    if let Some(from) = framing.cut {
        let shot = Shot { radius: shot.radius * from, ..shot };
        (camera.focus, camera.yaw, camera.pitch, camera.radius) =
            (shot.focus, Some(shot.yaw), Some(shot.pitch), Some(shot.radius));
        *transform = shot.transform();
    }
    framing.fitted = Some((layout.table, shot));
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
    window: Single<&Window>,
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
    window: Single<&Window>,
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
