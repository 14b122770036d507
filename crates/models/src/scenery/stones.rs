//! Stones that someone has stood on end: the old ones, and a cross.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec3, vec3};

use super::trees::outward;
use crate::colour::{Colour, STONE, hex};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed};

const LICHEN: Colour = hex(0x74804C);

pub fn standing_stones(sculpt: &mut Sculpt) {
    for stone in 0..6 {
        let (lot, bearing) = (Noise(stone + 50), TAU * stone as f32 / 6.0);
        let (height, lean) =
            (lot.between(0, 0.22, 0.42), vec3(lot.between(1, -0.04, 0.04), 0.0, lot.between(2, -0.03, 0.03)));
        let grey = STONE * lot.between(3, 0.8, 1.3);
        let slab =
            [(-0.3, 0.042, LICHEN * 0.6), (0.35, 0.046, grey), (0.88, 0.032, grey * 1.2), (1.0, 0.0, grey * 1.4)];
        sculpt.within(placed(outward(bearing) * 0.26, bearing), |sculpt| {
            sculpt.oval_limb(5, 1.6, &slab.map(|(up, girth, colour)| ((Vec3::Y * height + lean) * up, girth, colour)));
        });
    }
}

pub fn stone_cross(sculpt: &mut Sculpt) {
    sculpt.block(Vec3::Y * -0.1, vec3(0.26, 0.15, 0.2), STONE.lerp(LICHEN, 0.4));
    sculpt.block(Vec3::Y * 0.05, vec3(0.16, 0.05, 0.12), STONE);
    ringed_cross(sculpt, Vec3::Y * 0.1, 0.56, 0.16, STONE * 1.4);
}

/// Standing on `foot` and facing along z, with arms of this `reach`.
pub fn ringed_cross(sculpt: &mut Sculpt, foot: Vec3, height: f32, reach: f32, colour: Colour) {
    let (thick, heart) = (reach * 0.34, foot + Vec3::Y * (height - reach));
    sculpt.block(foot, vec3(thick, height, thick * 0.7), colour);
    sculpt.block(heart - Vec3::Y * thick / 2.0, vec3(reach * 2.0, thick, thick * 0.66), colour);
    sculpt.within(placed(heart, 0.0) * Affine3A::from_rotation_x(FRAC_PI_2), |sculpt| {
        let ring = [(-0.012, 0.55), (-0.012, 0.76), (0.012, 0.76), (0.012, 0.55)];
        sculpt.banded(12, Vec3::ZERO, 1.0, &ring.map(|(along, out)| (along, out * reach, colour * 0.85)));
    });
}
