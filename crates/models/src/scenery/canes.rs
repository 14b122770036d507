//! Bamboo to the scale of skirmishers: bare below and feathery above, so that men can be seen among it.

use std::f32::consts::TAU;

use glam::Vec3;

use super::trees::{ROOT, outward};
use crate::colour::{STRAW, hex};
use crate::noise::Noise;
use crate::sculpt::Sculpt;

const JOINTS: usize = 7;

pub fn canes(sculpt: &mut Sculpt, noise: Noise) {
    for cane in 0..4 {
        let (lot, out) = (noise.fork(cane), outward(cane as f32 * 2.4));
        let (height, green) = (lot.between(0, 1.25, 1.8), hex(0x5C9440).lerp(hex(0xB0B858), lot.between(1, 0.0, 1.0)));
        let along = |part: f32| ROOT + out * (0.06 + 0.03 * cane as f32 + 0.2 * part.powi(3)) + Vec3::Y * height * part;
        for joint in 0..JOINTS {
            let [low, high] = [joint, joint + 1].map(|it| it as f32 / JOINTS as f32);
            let girth = |part: f32| 0.023 * (1.0 - 0.8 * part * part);
            let node = (along(high - 0.012), girth(high), green);
            sculpt.limb(
                4,
                &[(along(low), girth(low), green * 0.55), node, (along(high), girth(high) * 1.3, STRAW * 1.3)],
            );
        }
        for sprig in 0..6 {
            let (lot, part) = (lot.fork(sprig), 0.68 + 0.064 * sprig as f32);
            let bearing = sprig as f32 * 2.4 + lot.between(0, 0.0, TAU / 6.0);
            leaves(sculpt, along(part) + outward(bearing) * 0.04, bearing, part, lot);
        }
    }
}

/// A hand of narrow blades that droop from one twig.
fn leaves(sculpt: &mut Sculpt, twig: Vec3, bearing: f32, light: f32, lot: Noise) {
    for leaf in 0..4 {
        let out = outward(bearing + (leaf as f32 - 1.5) * 0.6);
        let (tip, across) = (
            twig + out * lot.between(leaf, 0.13, 0.19) - Vec3::Y * lot.between(leaf + 4, 0.0, 0.12),
            out.cross(Vec3::Y) * 0.018,
        );
        let (belly, green) = (
            twig.lerp(tip, 0.4) + Vec3::Y * 0.025,
            hex(0x3C6C2C).lerp(hex(0x9CC050), light * lot.between(leaf + 8, 0.3, 1.0)),
        );
        sculpt.fan(Vec3::Y, [twig, belly + across, tip, belly - across].map(|at| (at, green)));
        sculpt.face([twig, belly - across, tip, belly + across], green * 1.4);
    }
}
