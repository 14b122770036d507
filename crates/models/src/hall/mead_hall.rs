//! The furniture of a Dark Age hall: braziers, and plank walls hung with shields.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::DARK;
use crate::colour::{Colour, hex};
use crate::noise::Noise;
use crate::sculpt::Sculpt;

const EMBER: Colour = hex(0xC84A14);
const FLAME: Colour = hex(0xF4BC58);
const PLANKS: usize = 14;

pub fn brazier(sculpt: &mut Sculpt, foot: Vec3) {
    let iron = DARK * 2.5;
    sculpt.turned(8, foot, &[(0.0, 0.6, iron), (0.2, 0.12, iron), (1.2, 0.1, iron), (1.7, 0.85, iron + EMBER * 0.06)]);
    sculpt.turned(8, foot, &[(1.7, 0.85, EMBER * 0.25), (1.8, 0.0, EMBER)]);
    for tongue in 0..5 {
        let out = Vec2::from_angle(TAU * tongue as f32 / 5.0) * 0.3;
        let flame = [(1.7, 0.26, EMBER), (2.1, 0.24, FLAME * 0.8), (Noise(8).between(tongue, 2.6, 3.3), 0.0, FLAME)];
        sculpt.turned(4, foot + vec3(out.x, 0.0, out.y), &flame);
    }
}

/// Facing +Z. It has no back, so that it never stands between a player and the floor.
pub fn wall(sculpt: &mut Sculpt) {
    let light = |x: f32, y: f32| (1.0 - 0.15 * y) * (1.0 - (x / 7.5).powi(2));
    for plank in 0..PLANKS {
        let (left, oak) = (plank as f32 - PLANKS as f32 / 2.0, hex(0x503620) * Noise(9).between(plank, 0.6, 1.1));
        let corner = |(x, y): (f32, f32)| (vec3(left + x, y, 0.0), DARK + oak * light(left + x, y));
        sculpt.shaded_face(&[(0.03, 0.0), (0.97, 0.0), (0.97, 5.8), (0.03, 5.8)].map(corner));
    }
    for (x, paint) in [(-4.2, 0x24405A), (-1.4, 0x7A2018), (1.4, 0x2C4A2A), (4.2, 0x7A2018)] {
        shield(sculpt, vec3(x, 3.0, 0.05), 1.1, [hex(0x9A8458), hex(paint)].map(|it| DARK + it * light(x, 3.0)));
    }
}

/// Painted in eighths, and facing +Z.
pub fn shield(sculpt: &mut Sculpt, centre: Vec3, radius: f32, colours: [Colour; 2]) {
    let at = |step: usize, out: f32, lift: f32| {
        centre + (Vec2::from_angle(TAU * step as f32 / 16.0) * radius * out).extend(lift)
    };
    sculpt.fan(Vec3::Z, (0..16).map(|step| (at(step, 1.0, 0.0), colours[0])));
    for step in [0, 4, 8, 12] {
        sculpt.face(
            [at(0, 0.0, 0.01), at(step, 0.88, 0.01), at(step + 1, 0.88, 0.01), at(step + 2, 0.88, 0.01)],
            colours[1],
        );
    }
    sculpt.fan(Vec3::Z, (0..8).map(|step| (at(step * 2, 0.24, 0.02), colours[0] * 1.4)));
}
