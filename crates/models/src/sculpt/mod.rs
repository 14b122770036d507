//! A model in the making: coloured faces, gathered under a frame that can be moved about.

mod growth;
mod round;

use glam::{Affine3A, Quat, Vec3, vec3};

use crate::Model;
use crate::colour::{Colour, SNOW};
use crate::noise::ramp;

#[derive(Default)]
pub struct Sculpt {
    model: Model,
    frame: Affine3A,
    fine: bool,
}

/// A frame moved to a place and turned to the left.
pub fn placed(at: Vec3, yaw: f32) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_rotation_y(yaw), at)
}

pub fn scaled(scale: f32) -> Affine3A {
    Affine3A::from_scale(Vec3::splat(scale))
}

impl Sculpt {
    pub fn finish(self) -> Model {
        self.model
    }

    /// Carves in another frame, which must not mirror or stretch.
    pub fn within<T>(&mut self, frame: Affine3A, carve: impl FnOnce(&mut Sculpt) -> T) -> T {
        let outer = self.frame;
        self.frame = outer * frame;
        let carved = carve(self);
        self.frame = outer;
        carved
    }

    /// Carves with rounder limbs and smaller leaves, for a model that is seen larger than it was drawn for.
    pub fn finely<T>(&mut self, carve: impl FnOnce(&mut Sculpt) -> T) -> T {
        let outer = std::mem::replace(&mut self.fine, true);
        let carved = carve(self);
        self.fine = outer;
        carved
    }

    /// How many of something small to carve, where `count` would do for a coarse model.
    pub fn as_many_as(&self, count: usize) -> usize {
        if self.fine { count * 3 } else { count }
    }

    /// Glues on a finished model.
    pub fn add(&mut self, frame: Affine3A, model: &Model) {
        let first = self.model.positions.len() as u32;
        self.within(frame, |sculpt| {
            for ((&at, &normal), colour) in model.positions.iter().zip(&model.normals).zip(&model.colours) {
                sculpt.vertex(at.into(), normal.into(), Vec3::from_slice(colour));
            }
        });
        self.model.indices.extend(model.indices.iter().map(|index| first + index));
    }

    pub fn vertex(&mut self, at: Vec3, normal: Vec3, colour: Colour) -> u32 {
        self.model.positions.push(self.frame.transform_point3(at).into());
        self.model.normals.push(self.frame.transform_vector3(normal).normalize_or(Vec3::Y).into());
        self.model.colours.push(colour.min(Vec3::ONE).extend(1.0).into());
        self.model.positions.len() as u32 - 1
    }

    pub fn triangle(&mut self, corners: [u32; 3]) {
        self.model.indices.extend(corners);
    }

    /// A fan about the first corner, lit as if it faced along `normal`.
    pub fn fan(&mut self, normal: Vec3, corners: impl IntoIterator<Item = (Vec3, Colour)>) {
        let first = self.model.positions.len() as u32;
        for (at, colour) in corners {
            let latest = self.vertex(at, normal, colour);
            if latest >= first + 2 {
                self.triangle([first, latest - 1, latest]);
            }
        }
    }

    pub fn shaded_face(&mut self, corners: &[(Vec3, Colour)]) {
        self.fan(facing(corners), corners.iter().copied());
    }

    pub fn face<const N: usize>(&mut self, corners: [Vec3; N], colour: Colour) {
        self.shaded_face(&corners.map(|at| (at, colour)));
    }

    /// Something thin, seen from both sides. Light comes through it, so neither side goes dark.
    pub fn shaded_sheet(&mut self, corners: &[(Vec3, Colour)]) {
        let normal = facing(corners) * 0.6;
        self.fan(Vec3::Y + normal, corners.iter().copied());
        self.fan(Vec3::Y - normal, corners.iter().take(1).chain(corners.iter().skip(1).rev()).copied());
    }

    pub fn sheet<const N: usize>(&mut self, corners: [Vec3; N], colour: Colour) {
        self.shaded_sheet(&corners.map(|at| (at, colour)));
    }

    /// Overlapping strips of armour from an upper edge down to a lower, each dark where it tucks under the last.
    pub fn lames(&mut self, upper: [Vec3; 2], lower: [Vec3; 2], colours: &[Colour]) {
        let at = |side: usize, edge: usize| upper[side].lerp(lower[side], edge as f32 / colours.len() as f32);
        for (lame, &colour) in colours.iter().enumerate() {
            let (lit, tucked) = (colour * 1.2, colour * 0.5);
            self.shaded_face(&[
                (at(0, lame + 1), lit),
                (at(1, lame + 1), lit),
                (at(1, lame), tucked),
                (at(0, lame), tucked),
            ]);
        }
    }

    /// A face given for the right side of something, or its mirror if `side` is negative.
    pub fn flank<const N: usize>(&mut self, side: f32, mut corners: [(Vec3, Colour); N]) {
        if side < 0.0 {
            corners.reverse();
        }
        self.shaded_face(&corners.map(|(at, colour)| (at.with_x(at.x * side), colour)));
    }

    /// A box standing on `foot`, darker low down, and with no underside.
    pub fn block(&mut self, foot: Vec3, size: Vec3, colour: Colour) {
        let low = corners(size.x / 2.0, size.z / 2.0, 0.0).map(|at| foot + at);
        let high = low.map(|at| at + Vec3::Y * size.y);
        self.walls((low, colour * 0.7), (high, colour));
        self.face(high, colour * 1.1);
    }

    /// An upright rectangle that faces +Z, from left to right and from low to high.
    pub fn panel(&mut self, [left, right]: [f32; 2], [low, high]: [f32; 2], z: f32, colour: Colour) {
        self.face([(left, low), (right, low), (right, high), (left, high)].map(|(x, y)| vec3(x, y, z)), colour);
    }

    /// Four flat faces between two rings of [`corners`].
    pub fn walls(&mut self, (low, below): ([Vec3; 4], Colour), (high, above): ([Vec3; 4], Colour)) {
        for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            self.shaded_face(&[(low[this], below), (low[next], below), (high[next], above), (high[this], above)]);
        }
    }

    /// A painter's last two steps: a dark wash that pools below `wash`, and a pale brush over whatever faces up.
    pub fn drybrush(&mut self, wash: f32) {
        self.repaint(|at, normal, colour| {
            let caught = normal.y.max(0.0).powi(2);
            colour * (0.62 + 0.38 * ramp(0.0, wash, at.y)) * (1.0 + 0.12 * normal.y) + vec3(0.02, 0.019, 0.018) * caught
        });
    }

    /// Whitens whatever has a normal that rises by more than `steepest`.
    pub fn snow(&mut self, steepest: f32) {
        self.repaint(|_, normal, colour| colour.lerp(SNOW * 0.85, 0.85 * ramp(steepest, steepest + 0.2, normal.y)));
    }

    fn repaint(&mut self, brush: impl Fn(Vec3, Vec3, Colour) -> Colour) {
        let Model { positions, normals, colours, .. } = &mut self.model;
        for ((&at, &normal), colour) in positions.iter().zip(&*normals).zip(colours) {
            *colour = brush(at.into(), normal.into(), Vec3::from_slice(colour)).min(Vec3::ONE).extend(1.0).into();
        }
    }
}

/// A level rectangle, anticlockwise from above.
pub fn corners(half_width: f32, half_depth: f32, height: f32) -> [Vec3; 4] {
    [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, z)| vec3(x * half_width, height, z * half_depth))
}

fn facing(corners: &[(Vec3, Colour)]) -> Vec3 {
    let spoke = |index: usize| corners[index].0 - corners[0].0;
    (2..corners.len()).map(|index| spoke(index - 1).cross(spoke(index))).sum::<Vec3>().normalize_or(Vec3::Y)
}
