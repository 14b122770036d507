//! A picture of a map, pinned by four corners and laid over the table to be drawn on.

use std::path::Path;
use std::sync::Arc;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use gunbai_models::{Model, Picture};
use gunbai_rules::table::Point;

use super::Studio;
use crate::app::table::{self, Lie, OnTable, Paint, Quality, Sculpt};
use crate::store::{self, Failure, Pinning};

/// Just above the ground, and under the chalk.
const CLEARANCE: f32 = 0.02;

pub struct Tracing {
    pub picture: Arc<Picture>,
    pub pinning: Pinning,
}

impl Tracing {
    pub fn open(pinning: Pinning) -> Result<Tracing, Failure> {
        Ok(Tracing { picture: Arc::new(store::load_picture(&pinning.file)?), pinning })
    }

    /// With the picture's own corners at the table's.
    pub fn of(file: &Path) -> Result<Tracing, Failure> {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
        Tracing::open(Pinning { file, pins: Pinning::WHOLE, strength: 0.7 })
    }
}

/// Whether the pins make a four-sided figure with no dent or twist, as a photograph of a rectangle does.
pub fn is_convex(pins: [[f32; 2]; 4]) -> bool {
    let pin = |nth: usize| Vec2::from(pins[nth % 4]);
    (0..4).all(|nth| (pin(nth + 1) - pin(nth)).perp_dot(pin(nth + 2) - pin(nth + 1)) > 1e-3)
}

/// The place in the picture of a place on the table, each from 0 to 1 across and down. It undoes a camera's perspective.
pub fn in_picture(pins: [[f32; 2]; 4], at: Vec2) -> Vec2 {
    let [north_west, north_east, south_east, south_west] = pins.map(|it| Vec2::from(it).extend(1.0));
    // The weights that make the fourth corner out of the other three.
    let weights = Mat3::from_cols(north_east, south_west, -north_west).inverse() * south_east;
    let origin = north_west * weights.z;
    let point = origin + (north_east * weights.x - origin) * at.x + (south_west * weights.y - origin) * at.y;
    point.truncate() / point.z
}

#[derive(Component)]
#[require(Transform, Visibility, OnTable, NotShadowCaster)]
pub(super) struct Sheet(Pinning);

fn drape(lie: &Lie, pinning: &Pinning) -> Model {
    let cells = (lie.size.far_corner() / 0.25).ceil().min(Point::splat(160.0)).as_uvec2();
    let mut model = Model::default();
    for (row, column) in (0..=cells.y).flat_map(|row| (0..=cells.x).map(move |column| (row, column))) {
        let share = UVec2::new(column, row).as_vec2() / cells.as_vec2();
        let at = Point::new(share.x.into(), (1.0 - share.y).into()) * lie.size.far_corner();
        model.positions.push((lie.lift(at).max(Vec3::new(f32::MIN, 0.0, f32::MIN)) + Vec3::Y * CLEARANCE).into());
        model.normals.push(Vec3::Y.into());
        model.colours.push([1.0, 1.0, 1.0, pinning.strength]);
        model.uvs.push(in_picture(pinning.pins, share).into());
        if row < cells.y && column < cells.x {
            let (corner, below) = (row * (cells.x + 1) + column, cells.x + 1);
            model.indices.extend([corner, corner + below, corner + 1, corner + 1, corner + below, corner + below + 1]);
        }
    }
    model
}

pub(super) fn lay_sheet(
    mut commands: Commands,
    (studio, lie): (Res<Studio>, Res<Lie>),
    (sheets, mut scenery): (Query<(Entity, &Sheet)>, Query<(&Sculpt, &mut Visibility)>),
    mut painted: Local<Option<(Arc<Picture>, Handle<Paint>)>>,
    (mut meshes, mut paints, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Paint>>, ResMut<Assets<Image>>),
) {
    let wanted = studio.traced();
    for (_, mut grass) in scenery.iter_mut().filter(|it| *it.0 == Sculpt::Undergrowth) {
        grass.set_if_neq(if wanted.is_some() { Visibility::Hidden } else { Visibility::Inherited });
    }
    painted.take_if(|(old, _)| studio.tracing.as_ref().is_none_or(|it| !Arc::ptr_eq(old, &it.picture)));
    if painted.is_some() && sheets.iter().next().map(|(_, it)| &it.0) == wanted.map(|it| &it.pinning) {
        return;
    }
    sheets.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let Some(Tracing { picture, pinning }) = wanted else { return };
    let (_, paint) = painted.get_or_insert_with(|| {
        let image = images.add(table::image(Picture::clone(picture), Quality::Medium));
        (picture.clone(), paints.add(Paint::tracing(image)))
    });
    let mesh = meshes.add(table::mesh(drape(&lie, pinning)));
    commands.spawn((Sheet(pinning.clone()), Mesh3d(mesh), MeshMaterial3d(paint.clone())));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_corners_are_the_pins_and_its_middle_is_where_their_diagonals_cross() {
        let pins = [[0.3, 0.2], [0.7, 0.2], [0.9, 0.8], [0.1, 0.8]];
        let places = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::splat(0.5)];
        // The far side is half as long as the near, so the diagonals cross a third of the way down.
        for (place, expected) in places.into_iter().zip(pins.into_iter().chain([[0.5, 0.4]])) {
            assert!(in_picture(pins, place).distance(expected.into()) < 1e-5, "{place}");
        }
        assert!(is_convex(pins) && !is_convex([pins[1], pins[0], pins[2], pins[3]]));
    }
}
