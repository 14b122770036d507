//! Farmhouses, a storehouse and the shrine gate. Their fronts face +Z.

use glam::{Vec3, vec3};

use crate::colour::{Colour, GOLD, LACQUER, LINEN, STONE, TIMBER, VERMILION, hex};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, corners};

pub const BEAM: Colour = hex(0x4A3524);

pub fn house(sculpt: &mut Sculpt, variant: u8) {
    let (width, depth, eaves, plaster) = match variant % 3 {
        0 => (0.42, 0.27, 0.33, hex(0xD9CBA6)),
        1 => (0.32, 0.26, 0.31, hex(0xC2A878)),
        _ => (0.25, 0.21, 0.44, LINEN),
    };
    let ring = |out: f32, height| corners(width + out, depth + out, height);
    sculpt.block(Vec3::Y * -0.15, vec3(width * 2.0 + 0.05, 0.18, depth * 2.0 + 0.05), STONE);
    sculpt.walls((ring(0.004, 0.03), TIMBER * 0.8), (ring(0.004, 0.13), TIMBER));
    sculpt.walls((ring(0.0, 0.13), plaster * 1.2), (ring(0.0, eaves + 0.02), plaster * 0.6));
    for post in ring(0.0, 0.03) {
        sculpt.limb(4, &[(post, 0.02, BEAM), (post.with_y(eaves), 0.02, BEAM)]);
    }
    for side in [-1.0, 1.0] {
        let mut panel = |x: f32, half: f32, low, high, colour| {
            let at = |x: f32, y| vec3(x * side, y, (depth + 0.008) * side);
            sculpt.face([at(x - half, low), at(x + half, low), at(x + half, high), at(x - half, high)], colour);
        };
        panel(-width * 0.4, 0.065, 0.03, 0.26, LACQUER);
        panel(width * 0.1, 0.01, 0.03, eaves, BEAM);
        for bar in [-0.05, 0.0, 0.05] {
            panel(width * 0.52 + bar, 0.016, 0.16, 0.25, BEAM);
        }
    }
    if variant % 3 == 2 {
        tiles(sculpt, width + 0.08, depth + 0.1, eaves);
    } else {
        sculpt.block(vec3(0.0, 0.04, depth + 0.06), vec3(width * 1.6, 0.025, 0.1), TIMBER * 1.5);
        thatch(
            sculpt,
            width + 0.09,
            depth + 0.09,
            eaves,
            hex(if variant.is_multiple_of(3) { 0xB99C62 } else { 0x9C8558 }),
        );
    }
}

/// A steep hipped roof laid in courses, with a smoke gable at each end of a weighted ridge.
fn thatch(sculpt: &mut Sculpt, width: f32, depth: f32, eaves: f32, straw: Colour) {
    let rise = 0.38;
    let ring = |up: f32, proud: f32| {
        corners(width - depth * up.min(0.62) * 0.8 + proud, depth * (1.0 - up * 0.94) + proud, eaves + 0.03 + rise * up)
    };
    sculpt.walls(
        (corners(width - 0.1, depth - 0.1, eaves), BEAM),
        (corners(width - 0.015, depth - 0.015, eaves - 0.02), BEAM),
    );
    sculpt.walls((corners(width - 0.015, depth - 0.015, eaves - 0.02), straw * 0.4), (ring(0.0, 0.0), straw * 0.7));
    for (low, high) in [(0.0, 0.3), (0.3, 0.62), (0.62, 1.0)] {
        course(sculpt, ring(low, 0.004), ring(high, 0.0), straw);
    }
    let (end, ridge) = (width - depth * 0.5, eaves + 0.03 + rise);
    for side in [-1.0, 1.0] {
        let at = |y: f32, z: f32| vec3((end + 0.01) * side, ridge - y, z * side);
        sculpt.face([at(0.125, 0.085), at(0.125, -0.085), at(0.03, 0.0)], LACQUER);
    }
    sculpt.log(5, vec3(-end - 0.02, ridge, 0.0), vec3(end + 0.02, ridge, 0.0), 0.034, BEAM * 1.3);
    for x in [-0.7, 0.0, 0.7] {
        sculpt.block(vec3(x * end, ridge - 0.04, 0.0), vec3(0.028, 0.085, 0.1), straw * 0.9);
    }
}

/// One layer of thatch, in bundles that have weathered unevenly.
pub fn course(sculpt: &mut Sculpt, low: [Vec3; 4], high: [Vec3; 4], straw: Colour) {
    let noise = Noise(low[0].y.to_bits());
    for (this, next, bundles) in [(0, 1, 8), (1, 2, 5), (2, 3, 8), (3, 0, 5)] {
        for bundle in 0..bundles {
            let at =
                |ring: [Vec3; 4], edge: usize| ring[this].lerp(ring[next], (bundle + edge) as f32 / bundles as f32);
            let straw = straw * noise.between(this * 8 + bundle, 0.85, 1.1);
            let (lit, dark) = (straw * 1.12, straw * 0.66);
            sculpt.shaded_face(&[(at(low, 0), lit), (at(low, 1), lit * 0.9), (at(high, 1), dark), (at(high, 0), dark)]);
        }
    }
}

fn tiles(sculpt: &mut Sculpt, width: f32, depth: f32, eaves: f32) {
    const ROWS: usize = 9;
    let (slate, ridge) = (hex(0x646B76), eaves + 0.19);
    for side in [-1.0, 1.0] {
        for row in 0..ROWS {
            let x = |edge: usize| side * width * ((row + edge) as f32 / ROWS as f32 * 2.0 - 1.0);
            let (low, high) = (|edge| vec3(x(edge), eaves - 0.03, side * depth), |edge| vec3(x(edge), ridge, 0.0));
            sculpt.shaded_face(&[
                (low(0), slate * 0.6),
                (low(1), slate * 1.3),
                (high(1), slate * 1.2),
                (high(0), slate * 0.5),
            ]);
        }
        let gable = |y, z: f32| vec3(side * (width - 0.08), y, z * side);
        sculpt.face([gable(eaves, depth - 0.06), gable(eaves, 0.06 - depth), gable(ridge - 0.005, 0.0)], LINEN * 0.7);
    }
    sculpt.log(4, vec3(-width, ridge, 0.0), vec3(width, ridge, 0.0), 0.026, slate * 1.6);
}

/// The gate, with a stone lantern on each side of the way through it.
pub fn shrine_gate(sculpt: &mut Sculpt) {
    torii(sculpt);
    let lantern =
        [(-0.08, 0.05), (0.03, 0.045), (0.04, 0.02), (0.13, 0.02), (0.145, 0.042)].map(|(y, girth)| (y, girth, STONE));
    for foot in [-0.26, 0.26].map(|x| vec3(x, 0.0, 0.17)) {
        sculpt.banded(4, foot, 1.0, &lantern);
        sculpt.banded(
            4,
            foot,
            1.0,
            &[(0.145, 0.03, STONE), (0.19, 0.03, GOLD), (0.185, 0.065, STONE), (0.24, 0.0, STONE)],
        );
    }
}

pub fn torii(sculpt: &mut Sculpt) {
    for side in [-1.0, 1.0] {
        let (foot, top) = (vec3(side * 0.23, -0.1, 0.0), vec3(side * 0.195, 0.6, 0.0));
        sculpt.limb(6, &[(foot, 0.032, VERMILION), (top, 0.026, VERMILION)]);
        sculpt.limb(6, &[(foot, 0.04, LACQUER), (foot.lerp(top, 0.26), 0.036, LACQUER)]);
    }
    sculpt.block(Vec3::Y * 0.45, vec3(0.58, 0.04, 0.03), VERMILION);
    sculpt.block(Vec3::Y * 0.49, vec3(0.05, 0.09, 0.036), LACQUER);
    // The lintel sweeps up at both ends.
    for (height, reach, radius, colour) in [(0.59, 0.33, 0.032, VERMILION), (0.625, 0.38, 0.034, LACQUER * 1.5)] {
        let knot = |along: f32| {
            let girth = if along.abs() > 1.0 { 0.0 } else { radius };
            (vec3(along * reach, height + 0.045 * along * along, 0.0), girth, colour)
        };
        sculpt.limb(4, &[-1.02, -1.0, -0.45, 0.45, 1.0, 1.02].map(knot));
    }
}
