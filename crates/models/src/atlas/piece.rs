//! One province's relief, cut once and painted whenever it changes hands.

use glam::{Vec2, Vec3, vec2};

use super::layout::Layout;
use super::mesh::Mesh;
use super::paint::Paint;
use super::relief::{Relief, Spot};
use super::rim::Rim;
use super::ring::Shape;
use crate::Model;
use crate::landscape::{sow, world};
use crate::noise::{Noise, ramp};
use crate::sculpt::Sculpt;

/// No tree grows this near a centre.
const CLEARING: f32 = 1.0;

pub struct Piece {
    /// Each with how far it is trodden bare by those who stand at the centre.
    spots: Vec<(Spot, f32)>,
    triangles: Vec<[u32; 3]>,
    trees: Vec<(Vec3, Noise)>,
    paddies: Vec<([Vec3; 4], Noise)>,
    pub rims: Vec<Rim>,
}

impl Piece {
    pub fn new(shape: &Shape, layout: &Layout, relief: &Relief) -> Piece {
        let mut mesh = Mesh::default();
        shape.rings.iter().for_each(|ring| mesh.fill(ring, relief.step()));
        let camp = (shape.room * 0.92).min(1.25);
        let trodden =
            |at: Vec2| ramp(camp, camp * 0.45, at.distance(shape.centre) * (0.7 + 0.6 * Noise(14).blotch(at * 2.0)));
        Piece {
            spots: mesh.points.iter().map(|&at| (relief.spot(at), trodden(at))).collect(),
            triangles: mesh.triangles,
            trees: plant(shape, relief),
            paddies: farm(shape, relief),
            rims: shape.rings.iter().map(|ring| Rim::new(ring, layout, relief)).collect(),
        }
    }

    pub fn model(&self, paint: &Paint) -> Model {
        let mut sculpt = Sculpt::default();
        for (spot, trodden) in &self.spots {
            sculpt.vertex(spot.at, spot.normal, paint.ground(spot, *trodden));
        }
        self.triangles.iter().for_each(|&triangle| sculpt.triangle(triangle));
        self.rims.iter().for_each(|rim| rim.carve(&mut sculpt, paint));
        for &(corners, lot) in &self.paddies {
            sculpt.fan(Vec3::Y, corners.map(|at| (at, paint.paddy(lot))));
        }
        for &(foot, lot) in &self.trees {
            let (leaves, size) = (paint.tree(lot), lot.between(2, 0.75, 1.25));
            sculpt.turned(4, foot, &[(-0.03, 0.1 * size, leaves * 0.45), (0.2 * size, 0.0, leaves * 1.6)]);
        }
        sculpt.finish()
    }
}

/// A patchwork of fields on the low ground.
fn farm(shape: &Shape, relief: &Relief) -> Vec<([Vec3; 4], Noise)> {
    let (noise, plot) = (Noise(shape.centre.x.to_bits()), vec2(0.22, 0.16) * relief.grain);
    let turn = Vec2::from_angle(noise.between(0, -0.7, 0.7));
    let field = |(column, row): (i32, i32)| {
        let place = |part: Vec2| shape.centre + turn.rotate((vec2(column as f32, row as f32) + part) * plot);
        let (middle, lot) = (place(Vec2::ZERO), noise.fork((column * 100 + row) as u32));
        let tilled = Noise(13).blotch(middle * 1.1) > lot.between(0, 0.45, 0.56);
        let free = || middle.distance(shape.centre) > 0.8 && relief.inland.sample(middle) > 0.42 && shape.holds(middle);
        let level = |spot: Spot| spot.altitude < 0.2 && spot.normal.y > 0.93;
        let corners = [(-0.44, -0.42), (0.44, -0.42), (0.44, 0.42), (-0.44, 0.42)].map(|part| place(part.into()));
        (tilled && free() && level(relief.spot(middle)))
            .then(|| (corners.map(|at| world(at, relief.height(at) + 0.01)), lot))
    };
    (-15..=15).flat_map(|column| (-20..=20).map(move |row| (column, row))).filter_map(field).collect()
}

fn plant(shape: &Shape, relief: &Relief) -> Vec<(Vec3, Noise)> {
    let (min, max) = shape.bounds;
    let sown = sow(max - min, 0.17 * relief.grain, Noise(min.x.to_bits())).map(|(at, lot)| (at + min, lot));
    let open = |&(at, _): &(Vec2, Noise)| relief.inland.sample(at) > 0.3 && at.distance(shape.centre) > CLEARING;
    let takes = |(at, lot): (Vec2, Noise)| {
        let spot = relief.spot(at);
        (spot.forest > lot.between(0, 0.35, 1.15) && shape.holds(at)).then_some((spot.at, lot))
    };
    sown.filter(open).filter_map(takes).collect()
}
