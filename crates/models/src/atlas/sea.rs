//! The painted sea: pale over the shallows, deep blue beyond, and marked with waves as on a folding screen.

use glam::{UVec2, Vec2, Vec3, vec2};

use super::relief::{OFFING, Relief};
use crate::colour::{Colour, hex};
use crate::landscape::grid::Grid;
use crate::landscape::{sow, world};
use crate::noise::{Noise, ramp};
use crate::sculpt::Sculpt;

pub const SHALLOWS: Colour = hex(0x58A0A4);
const SHELF: Colour = hex(0x356F86);
const DEEP: Colour = hex(0x1E4260);
const CREST: Colour = hex(0x86B0C0);

pub fn pour(sculpt: &mut Sculpt, relief: &Relief) {
    let size = relief.inland.size;
    let coarseness = (size.element_product() / (72.0 * 44.0)).sqrt().max(0.8);
    let grid = Grid::new(size, 0.72 * coarseness, |at| relief.inland.sample(at));
    let mut vertex = |point| sculpt.vertex(world(grid.place(point), 0.0), Vec3::Y, water(relief, grid.place(point)));
    let vertices: Vec<u32> = grid.points().map(&mut vertex).collect();
    for point in grid.points().filter(|point| point.cmplt(grid.count - 1).all()) {
        let corners = [UVec2::ZERO, UVec2::X, UVec2::ONE, UVec2::Y].map(|step| grid.index(point + step));
        if corners.iter().any(|&corner| grid.values[corner] < grid.step.x) {
            let [a, b, c, d] = corners.map(|corner| vertices[corner]);
            sculpt.triangle([a, b, c]);
            sculpt.triangle([a, c, d]);
        }
    }
    for (at, lot) in sow(size, 3.7 * coarseness, Noise(11)) {
        if relief.inland.sample(at) < -1.6 && at.min(size - at).min_element() > 1.2 && lot.between(0, 0.0, 1.0) < 0.75 {
            wave(sculpt, at, lot.between(1, 0.45, 0.6), water(relief, at).lerp(CREST, lot.between(2, 0.25, 0.5)));
        }
    }
}

fn water(relief: &Relief, at: Vec2) -> Colour {
    let (out, swirl) = (-relief.inland.sample(at), Noise(12).cloud(at * vec2(0.22, 0.4)));
    let open = SHELF.lerp(DEEP * (0.8 + 0.45 * swirl), ramp(0.5, OFFING, out * (1.0 + 0.5 * swirl)));
    SHALLOWS.lerp(open, ramp(-0.3, 1.1, out))
}

/// Brushed arcs within arcs, as in the seigaiha pattern.
fn wave(sculpt: &mut Sculpt, at: Vec2, radius: f32, colour: Colour) {
    const STROKES: usize = 5;
    let (left, right) = (vec2(-0.7, -0.4), vec2(0.75, -0.75));
    for (middle, size) in [(left, 1.0), (left, 0.72), (left, 0.44), (right, 0.85), (right, 0.57)] {
        let edge = |stroke: usize, side: f32| {
            let part = stroke as f32 / STROKES as f32 * 2.0 - 1.0;
            let way = Vec2::from_angle(part).perp() * (size + side * 0.06 * (1.0 - part * part));
            world(at + (middle + way) * radius, 0.01)
        };
        for stroke in 0..STROKES {
            let corners = [edge(stroke, -1.0), edge(stroke, 1.0), edge(stroke + 1, 1.0), edge(stroke + 1, -1.0)];
            sculpt.fan(Vec3::Y, corners.map(|at| (at, colour)));
        }
    }
}
