//! A die in a clan's colours.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};

use crate::colour::{LACQUER, lightness};
use crate::sculpt::Sculpt;
use crate::{Kit, Model, livery};

/// Half the width of the flat of a face.
const FLAT: f32 = 0.39;
const FACES: [Vec3; 6] = [Vec3::Y, Vec3::X, Vec3::Z, Vec3::NEG_Z, Vec3::NEG_X, Vec3::NEG_Y];

/// A cube of side 1 about the origin, with 1 on +Y, 2 on +X, 3 on +Z, and opposite faces adding up to 7.
pub fn die(kit: impl Into<Kit>) -> Model {
    marked(kit.into(), |index| {
        let radius = if index == 0 { 0.16 } else { 0.095 };
        let rim =
            |pip: Vec2| (0..14).map(move |step| pip * 0.235 + Vec2::from_angle(TAU * step as f32 / 14.0) * radius);
        pips(index + 1).map(|pip| rim(pip).collect()).collect()
    })
}

/// A die whose faces, in the order +Y, +X, +Z, -Z, -X and -Y, are inked with convex shapes, each anticlockwise.
pub fn marked(kit: Kit, marks: impl Fn(usize) -> Vec<Vec<Vec2>>) -> Model {
    let (mut sculpt, livery) = (Sculpt::default(), livery(kit));
    // A pale mon on a pale field will do for a flag, but a roll must be read at a glance.
    let faint = (lightness(livery.field()) - lightness(livery.ink())).abs() < 35.0;
    let ink = if faint { LACQUER } else { livery.ink() };
    for (index, out) in FACES.into_iter().enumerate() {
        let across = Vec3::new(out.y, out.z, out.x);
        let on_face = |at: Vec2| out * 0.5 + across * at.x + out.cross(across) * at.y;
        let steps = [-0.5, -0.45, -FLAT, FLAT, 0.45, 0.5];
        let grid = steps.map(|y| {
            steps.map(|x| {
                let square = on_face(vec2(x, y));
                let core = square.clamp(Vec3::splat(-FLAT), Vec3::splat(FLAT));
                let normal = (square - core).normalize();
                let worn = 1.0 - normal.dot(out);
                sculpt.vertex(core + normal * (0.5 - FLAT), normal, livery.field() + worn * 0.15)
            })
        });
        for (row, column) in (0..5).flat_map(|row| (0..5).map(move |column| (row, column))) {
            sculpt.triangle([grid[row][column], grid[row][column + 1], grid[row + 1][column + 1]]);
            sculpt.triangle([grid[row][column], grid[row + 1][column + 1], grid[row + 1][column]]);
        }
        for mark in marks(index) {
            sculpt.fan(out, mark.into_iter().map(|at| (on_face(at) + out * 0.003, ink)));
        }
    }
    sculpt.finish()
}

fn pips(count: usize) -> impl Iterator<Item = Vec2> {
    let pairs = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(1.0, 0.0)].into_iter().take(count / 2);
    pairs.flat_map(|pip| [pip, -pip]).chain((count % 2 == 1).then_some(Vec2::ZERO))
}
