//! The set views, each fitted to the room that the panels leave.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_panorbit_camera::PanOrbitCamera;
use gunbai_rules::Side;
use gunbai_rules::table::{Footprint, Point, Pose, turn_between};

use super::FIELD_OF_VIEW;
use super::Lie;
use crate::app::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    /// All of it in its frame, from a corner behind a side.
    Table(Side),
    /// With this side's edge at the bottom.
    Overhead(Side),
    /// As a map: from above with north at the top, and both shelves.
    Plan,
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
    /// As `Map`, but from lower, to see what stands on it.
    Diorama([Point; 2]),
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
    pub fn of(camera: &PanOrbitCamera) -> Shot {
        Shot {
            focus: camera.target_focus,
            yaw: camera.target_yaw,
            pitch: camera.target_pitch,
            radius: camera.target_radius,
        }
    }

    pub fn transform(&self) -> Transform {
        let rotation = Quat::from_rotation_y(self.yaw) * Quat::from_rotation_x(-self.pitch);
        Transform::from_translation(self.focus + rotation * Vec3::Z * self.radius).with_rotation(rotation)
    }

    /// Moved until these points just fill the part of the window that the panels leave.
    pub fn fitted(mut self, points: &[Vec3], layout: &Layout) -> Shot {
        let room = layout.table.size() / layout.window.y * (FIELD_OF_VIEW / 2.0).tan() * 0.97;
        for _ in 0..24 {
            let from_world = self.transform().compute_affine().inverse();
            let seen =
                points.iter().map(|&point| from_world.transform_point3(point)).map(|it| it.xy() / (-it.z).max(0.1));
            let bounds = seen.fold(Rect::EMPTY, |bounds, it| bounds.union_point(it));
            let away = Quat::from_rotation_y(self.yaw) * Vec3::NEG_Z;
            self.focus += (away * bounds.center().y + away.cross(Vec3::Y) * bounds.center().x) * self.radius * 0.7;
            self.radius *= (bounds.half_size() / room.max(Vec2::splat(0.01))).max_element().sqrt();
        }
        self
    }
}

pub(super) fn frame(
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
        framing.fitted.is_none_or(|fitted| fitted.0.size().distance(layout.table.size()) > 24.0 && untouched(fitted));
    let Some(view) = framing.view.filter(|_| stale) else { return };

    // The nearest equal turn, so that the camera never spins the long way round.
    let yaw = |facing: f64| now.yaw + turn_between(now.yaw.to_degrees().into(), -facing).to_radians() as f32;
    let table = Footprint::between(Point::ZERO, lie.size.far_corner());
    let whole = |side: Side, pitch: f32, shelf: bool| {
        let shelf = lie.shelf(side).corners().into_iter().filter(|_| shelf);
        // The near corners may be lost: nothing happens there, and everything else is the larger for it.
        let kept = Footprint { width: table.width * if pitch < 1.5 { 0.88 } else { 1.0 }, ..table };
        let points: Vec<Vec3> = kept.corners().into_iter().chain(shelf).map(|it| lie.lift(it).with_y(0.0)).collect();
        let radius = lie.size.far_corner().length() as f32 * 2.0;
        Shot { focus: lie.lift(lie.size.centre()).with_y(0.0), yaw: yaw(lie.edges[side].inward()), pitch, radius }
            .fitted(&points, &layout)
    };
    let shot = match view {
        View::Table(side) => {
            let corners =
                table.corners().into_iter().flat_map(|it| [0.6, -1.2].map(|height| lie.lift(it).with_y(height)));
            let points: Vec<Vec3> = corners.collect();
            let shot =
                Shot { yaw: yaw(lie.edges[side].inward() + 16.0), ..whole(side, 0.62, false) }.fitted(&points, &layout);
            Shot { radius: shot.radius * 1.04, ..shot }
        }
        View::Overhead(side) => whole(side, FRAC_PI_2 - 0.001, false),
        View::Plan => {
            let framed = Footprint::between(Point::splat(-1.0), lie.size.far_corner() + 1.0);
            let parts = [framed, lie.shelf(Side::Attacker), lie.shelf(Side::Defender)];
            let points: Vec<Vec3> =
                parts.iter().flat_map(Footprint::corners).map(|it| lie.lift(it).with_y(0.0)).collect();
            Shot { yaw: yaw(0.0), ..whole(Side::Defender, FRAC_PI_2 - 0.001, false) }.fitted(&points, &layout)
        }
        View::Behind { side, shelf } => whole(side, 0.8, shelf),
        View::Field { side, corners: [low, high] } => {
            let corners = Footprint::between(low, high).corners().into_iter();
            // With room for the heads of the furthest.
            let corners: Vec<Vec3> =
                corners.flat_map(|it| [0.0, 0.5].map(|height| lie.lift(it).with_y(height))).collect();
            Shot { focus: lie.lift(low.midpoint(high)).with_y(0.0), ..whole(side, 0.75, false) }
                .fitted(&corners, &layout)
        }
        View::Map([low, high]) | View::Diorama([low, high]) => {
            let pitch = if matches!(view, View::Map(_)) { 1.0 } else { 0.72 };
            let flat = |at: Point| Vec3::new(at.x as f32, 0.0, -at.y as f32);
            let radius = low.distance(high) as f32 * 2.0;
            let corners = Footprint::between(low, high).corners().map(flat);
            Shot { focus: flat(low.midpoint(high)), yaw: yaw(0.0), pitch, radius }.fitted(&corners, &layout)
        }
        View::Soldier(pose) => Shot {
            focus: lie.lift(pose.advanced(1.0).at) + Vec3::Y * 0.4,
            yaw: yaw(pose.facing()),
            pitch: 0.2,
            radius: 4.5,
        },
        View::Exact(shot) => shot,
        View::Place(at) => Shot { focus: lie.lift(at), radius: now.radius.min(16.0), ..now },
        View::Showcase(pose) => {
            Shot { focus: lie.lift(pose.at) + Vec3::Y * 0.6, yaw: yaw(pose.facing() + 138.0), pitch: 0.33, radius: 7.0 }
        }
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
