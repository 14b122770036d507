//! What stands about a house. Each is about the origin, and no more than 0.2 deep along z.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3, vec3};

use crate::colour::{BAMBOO, Colour, GOLD, LACQUER, STONE, STRAW, TIMBER, hex};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed, scaled};

pub fn barrel(sculpt: &mut Sculpt, foot: Vec3, wood: Colour) {
    let staves = [
        (0.0, 0.06, wood),
        (0.035, 0.066, wood),
        (0.052, 0.069, BAMBOO),
        (0.125, 0.073, wood),
        (0.142, 0.074, BAMBOO),
        (0.175, 0.072, wood),
        (0.165, 0.0, wood * 1.3),
    ];
    sculpt.banded(8, foot, 1.0, &staves);
}

pub fn woodpile(sculpt: &mut Sculpt) {
    for (row, log) in (0..3).flat_map(|row| (0..5 - row).map(move |log| (row, log))) {
        let at = vec3((log as f32 + row as f32 / 2.0 - 2.0) * 0.062, 0.03 + row as f32 * 0.052, 0.0);
        sculpt.log(
            5,
            at - Vec3::Z * 0.06,
            at + Vec3::Z * 0.06,
            0.031,
            TIMBER * Noise(row).between(log as usize, 0.9, 1.9),
        );
    }
}

pub fn bale(sculpt: &mut Sculpt, centre: Vec3) {
    let profile =
        [(-0.11, 0.0, STRAW), (-0.095, 0.052, STRAW * 0.8), (-0.012, 0.062, STRAW), (0.012, 0.062, STRAW * 0.4)];
    sculpt.within(placed(centre, 0.0) * Affine3A::from_rotation_x(FRAC_PI_2), |sculpt| {
        sculpt.banded(6, Vec3::ZERO, 1.0, &profile);
        sculpt.banded(6, Vec3::ZERO, 1.0, &[profile[3], (0.095, 0.052, STRAW), (0.11, 0.0, STRAW * 0.8)]);
    });
}

pub fn bales(sculpt: &mut Sculpt) {
    for (x, y) in [(-0.095, 0.0), (0.095, 0.0), (0.0, 0.09)] {
        sculpt.within(placed(vec3(x, y, 0.0), 1.57) * scaled(0.85), |sculpt| bale(sculpt, Vec3::Y * 0.06));
    }
}

pub fn stone_lantern(sculpt: &mut Sculpt, foot: Vec3) {
    let post = [(0.0, 0.065), (0.035, 0.06), (0.045, 0.028), (0.17, 0.026), (0.195, 0.06), (0.2, 0.04)];
    sculpt.banded(6, foot, 1.0, &post.map(|(y, girth)| (y, girth, STONE * 1.2)));
    let lamp =
        [(0.2, 0.04, STONE), (0.26, 0.04, GOLD), (0.255, 0.085, STONE), (0.31, 0.018, STONE * 1.2), (0.35, 0.0, STONE)];
    sculpt.banded(6, foot, 1.0, &lamp);
}

/// Hanging from `hook`.
pub fn paper_lantern(sculpt: &mut Sculpt, hook: Vec3) {
    let red = hex(0xFF5028);
    let profile = [
        (-0.16, 0.0, LACQUER),
        (-0.15, 0.028, LACQUER),
        (-0.13, 0.046, red),
        (-0.09, 0.054, red * 1.5),
        (-0.05, 0.046, red),
        (-0.03, 0.026, LACQUER),
        (0.0, 0.0, LACQUER),
    ];
    sculpt.turned(7, hook, &profile);
}
