//! The table's wooden frame, mitred and bound with brass at the corners.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec2, vec3};

use super::{Landscape, world};
use crate::colour::{Colour, GOLD, hex};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed};

const WALNUT: Colour = hex(0x66402A);
const TOP: f32 = 0.06;
const LENGTHS: usize = 14;
/// The moulding from the inside out: distance from the ground's edge, height, and the tone of the strip that ends there.
const MOULDING: [(f32, f32, f32); 13] = [
    (0.0, -0.12, 0.0),
    (0.0, TOP - 0.02, 0.5),
    (0.035, TOP, 1.7),
    (0.13, TOP, 1.0),
    (0.2, TOP, 0.85),
    (0.31, TOP, 1.08),
    (0.37, TOP, 0.9),
    (0.46, TOP, 1.05),
    (0.53, TOP - 0.05, 1.45),
    (0.53, -0.16, 0.9),
    (0.44, -0.24, 0.4),
    (0.44, -0.6, 0.6),
    (0.44, -1.0, 0.45),
];

pub fn build(sculpt: &mut Sculpt, landscape: &Landscape) {
    surround(sculpt, landscape.size, landscape.noise);
    for (side, corner, turn, length) in sides(landscape.size) {
        sculpt.within(placed(world(corner, 0.0), turn), |sculpt| {
            let cells = landscape.relief.surface.count[side % 2] - 1;
            let edge = |cell: u32| {
                let along = length * cell as f32 / cells as f32;
                vec3(along, landscape.settle(corner + Vec2::from_angle(turn) * along).y, 0.0)
            };
            // Where a hill runs off the table, it is cut through and boarded.
            for (from, to) in (0..cells).map(|cell| (edge(cell), edge(cell + 1))).filter(|(a, b)| a.y.max(b.y) > 0.02) {
                sculpt.face([from.with_y(-0.1), to.with_y(-0.1), to, from], WALNUT * 0.55);
            }
        });
    }
}

/// The frame alone, round anything level.
pub fn surround(sculpt: &mut Sculpt, size: Vec2, noise: Noise) {
    for (side, corner, turn, length) in sides(size) {
        sculpt.within(placed(world(corner, 0.0), turn), |sculpt| {
            rail(sculpt, noise, side, length);
            brass(sculpt, length);
        });
    }
}

/// Each side's number, first corner, turn and length. It is carved as if it were the south: along +X, with +Z outward.
fn sides(size: Vec2) -> impl Iterator<Item = (usize, Vec2, f32, f32)> {
    let corners = [Vec2::ZERO, size * Vec2::X, size, size * Vec2::Y];
    (0..4).map(move |side| (side, corners[side], FRAC_PI_2 * side as f32, size[side % 2]))
}

fn rail(sculpt: &mut Sculpt, noise: Noise, side: usize, length: f32) {
    for (strip, edges) in MOULDING.windows(2).enumerate() {
        let corner = |edge: usize, cut: usize| {
            let ((out, height, _), part) = (edges[edge], cut as f32 / LENGTHS as f32);
            let grain = noise.blotch(vec2(cut as f32 * 0.6 + side as f32 * 20.0, (strip + edge) as f32 * 0.8));
            (vec3(part * (length + 2.0 * out) - out, height, out), WALNUT * edges[1].2 * (0.72 + 0.56 * grain))
        };
        for cut in 0..LENGTHS {
            sculpt.shaded_face(&[corner(1, cut), corner(1, cut + 1), corner(0, cut + 1), corner(0, cut)]);
        }
    }
}

/// Half of the plate at each end, which meets the next side's half on the mitre.
fn brass(sculpt: &mut Sculpt, length: f32) {
    for (end, inward) in [(0.0, 1.0), (length, -1.0)] {
        let outline = [(0.6, 0.25), (0.5, 0.08), (-0.08, 0.08), (-0.42, 0.42), (0.5, 0.42)];
        let mut plate = outline.map(|(x, z)| (vec3(end + x * inward, TOP + 0.004, z), GOLD * (0.5 - 0.25 * x)));
        if inward < 0.0 {
            plate.reverse();
        }
        sculpt.shaded_face(&plate);
        let rivet = Vec3::new(end + 0.36 * inward, TOP, 0.25);
        sculpt.turned(6, rivet, &[(0.0, 0.05, GOLD * 0.25), (0.035, 0.0, GOLD)]);
    }
}
