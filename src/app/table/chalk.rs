//! Lines and washes of colour, draped over the ground.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use gunbai_models::Model;
use gunbai_rules::table::{Footprint, Point, Pose};

use super::Lie;
use super::{Paint, picture};
use crate::app::Frame;

/// Clear of the ground between its vertices, and under the top of a base.
const CLEARANCE: f32 = 0.03;
/// Marks bend with the ground at least this often, until they are huge.
const GRAIN: f64 = 0.35;

#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(Transform, Visibility, super::OnTable)]
pub struct Chalk(pub Vec<Mark>);

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Wash(Footprint, Srgba),
    Line { points: Vec<Point>, width: f64, colour: Srgba },
}

impl Mark {
    pub fn circle(at: Point, radius: f64, width: f64, colour: Srgba) -> Mark {
        Mark::ring((0..24).map(|step| Pose::new(at, f64::from(step) * 15.0).advanced(radius).at), width, colour)
    }

    pub fn ring(points: impl IntoIterator<Item = Point>, width: f64, colour: Srgba) -> Mark {
        let mut points: Vec<Point> = points.into_iter().collect();
        points.extend(points.first().copied());
        Mark::Line { points, width, colour }
    }

    /// An arrowhead with its tip at a pose, and pointing the way that it faces.
    pub fn chevron(tip: Pose, size: f64, colour: Srgba) -> Mark {
        let barb = |hand: f64| tip.advanced(-size).slid(hand * size).at;
        Mark::Line { points: vec![barb(-1.0), tip.at, barb(1.0)], width: size * 0.36, colour }
    }

    /// The same line over a dark one, to show on snow as well as on grass.
    pub fn edged(self) -> [Mark; 2] {
        let mut edge = self.clone();
        if let Mark::Line { width, colour, .. } = &mut edge {
            (*width, *colour) = (*width + 0.07, Srgba::rgb(0.16, 0.09, 0.06));
        }
        [edge, self]
    }

    /// A faint wash with a firm edge.
    pub fn zone(footprint: Footprint, colour: Srgba, strength: f32) -> [Mark; 2] {
        [
            Mark::Wash(footprint, colour.with_alpha(strength)),
            Mark::ring(footprint.corners(), 0.035, colour.with_alpha(0.7)),
        ]
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drape.in_set(Frame::Sculpting));
}

fn drape(
    mut commands: Commands,
    changed: Query<(Entity, &Chalk), Changed<Chalk>>,
    lie: Res<Lie>,
    mut chalk_paint: Local<Option<Handle<Paint>>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut paints: ResMut<Assets<Paint>>,
) {
    let paint = chalk_paint.get_or_insert_with(|| paints.add(Paint::sheer(Vec4::ONE, 0.0)));
    for (entity, Chalk(marks)) in &changed {
        let mut model = Model::default();
        for mark in marks {
            match mark {
                Mark::Wash(footprint, colour) => wash(&mut model, &lie, footprint, *colour),
                Mark::Line { points, width, colour } => {
                    for pair in points.windows(2).filter(|pair| pair[0] != pair[1]) {
                        let line = Footprint::line(pair[0], pair[1]);
                        let ribbon = Footprint {
                            width: line.width + width * 0.6,
                            depth: *width,
                            ..line.shifted(line.ahead * width / 2.0)
                        };
                        wash(&mut model, &lie, &ribbon, *colour);
                    }
                }
            }
        }
        if model.indices.is_empty() {
            commands.entity(entity).try_remove::<Mesh3d>();
        } else {
            let mesh = Mesh3d(meshes.add(picture::mesh(model)));
            commands.entity(entity).try_insert((
                mesh,
                MeshMaterial3d(paint.clone()),
                NoFrustumCulling,
                NotShadowCaster,
            ));
        }
    }
}

fn wash(model: &mut Model, lie: &Lie, footprint: &Footprint, colour: Srgba) {
    let [across, along] =
        [footprint.width, footprint.depth].map(|length| (length / GRAIN).ceil().clamp(1.0, 80.0) as u32);
    let ([front_left, front_right, _, rear_left], first) = (footprint.corners(), model.positions.len() as u32);
    for (row, column) in (0..=along).flat_map(|row| (0..=across).map(move |column| (row, column))) {
        let at = front_left.lerp(front_right, f64::from(column) / f64::from(across))
            + (rear_left - front_left) * f64::from(row) / f64::from(along);
        model.positions.push((lie.lift(at) + Vec3::Y * CLEARANCE).into());
        model.normals.push(Vec3::Y.into());
        model.colours.push(LinearRgba::from(colour).to_f32_array());
        if row < along && column < across {
            let (corner, below) = (first + row * (across + 1) + column, across + 1);
            model.indices.extend([corner, corner + below, corner + 1, corner + 1, corner + below, corner + below + 1]);
        }
    }
}
