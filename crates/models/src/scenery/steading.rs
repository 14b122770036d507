//! A Dark Age village: roundhouses, the lord's hall and a rick. Their doors face +Z.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::buildings::{BEAM, course};
use super::trees::outward;
use crate::colour::{Colour, LACQUER, STRAW, TIMBER, hex};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, corners};

const DAUB: Colour = hex(0xCDB994);
const MOSS: Colour = hex(0x6E7440);

pub fn roundhouse(sculpt: &mut Sculpt, noise: Noise) {
    let reed = hex(0xB49A62).lerp(hex(0x8C7A58), noise.between(0, 0.0, 1.0));
    sculpt.turned(12, Vec3::ZERO, &[(-0.15, 0.37, DAUB * 0.4), (0.08, 0.365, DAUB), (0.25, 0.36, DAUB * 0.5)]);
    cone(sculpt, 20, &[(0.18, 0.455), (0.33, 0.33), (0.48, 0.2), (0.62, 0.085)], reed, noise);
    // The smoke finds its own way out, and blackens the peak.
    sculpt.turned(6, Vec3::ZERO, &[(0.59, 0.115, reed * 0.55), (0.73, 0.0, reed * 0.22)]);
    for side in [-1.0, 1.0] {
        sculpt.limb(4, &[(vec3(side * 0.095, -0.1, 0.5), 0.018, BEAM), (vec3(side * 0.095, 0.25, 0.5), 0.018, TIMBER)]);
        let porch = [(0.15, 0.21, 0.53, 1.1), (0.15, 0.21, 0.36, 0.7), (0.0, 0.37, 0.24, 0.6), (0.0, 0.34, 0.53, 1.1)];
        let cheek = [(0.0, 0.5), (0.0, 0.33), (0.25, 0.33), (0.25, 0.5)];
        sculpt.flank(side, cheek.map(|(y, z)| (vec3(0.095, y - 0.02, z), DAUB * 0.6)));
        sculpt.flank(side, porch.map(|(x, y, z, tone)| (vec3(x, y, z), reed * tone)));
    }
    let door = [(-0.09, -0.05), (0.09, -0.05), (0.09, 0.255), (0.0, 0.33), (-0.09, 0.255)];
    sculpt.face(door.map(|(x, y)| vec3(x, y, 0.495)), LACQUER * 0.6);
}

pub fn hayrick(sculpt: &mut Sculpt) {
    sculpt.turned(8, Vec3::ZERO, &[(-0.1, 0.12, STRAW * 0.4), (0.17, 0.17, STRAW * 0.8)]);
    cone(sculpt, 12, &[(0.15, 0.195), (0.28, 0.13), (0.39, 0.01)], STRAW * 1.1, Noise(3));
    sculpt.pole(Vec3::Y * 0.35, vec3(0.01, 0.48, 0.0), 0.012, TIMBER);
}

/// Courses of thatch between heights and radii, each ragged where it hangs over the last.
fn cone(sculpt: &mut Sculpt, bundles: usize, courses: &[(f32, f32)], reed: Colour, noise: Noise) {
    for (nth, pair) in courses.windows(2).enumerate() {
        let (&[(low, wide), (high, narrow)], lot) = (&[pair[0], pair[1]], noise.fork(nth as u32));
        for bundle in 0..bundles {
            let out = |edge: usize| outward(TAU * (bundle + edge) as f32 / bundles as f32);
            let hem = |edge: usize| {
                let ragged = lot.between((bundle + edge) % bundles, 0.0, 0.022);
                out(edge) * (wide + 0.012 + ragged) + Vec3::Y * (low - ragged)
            };
            let top = |edge: usize| out(edge) * narrow + Vec3::Y * high;
            let reed =
                reed.lerp(MOSS, lot.between(bundle + 30, 0.0, 0.8).powi(3)) * lot.between(bundle + 60, 0.85, 1.1);
            sculpt.shaded_face(&[(hem(0), reed * 1.12), (hem(1), reed), (top(1), reed * 0.62), (top(0), reed * 0.62)]);
        }
    }
}

/// Long walls of upright planks under a steep roof, whose gable boards end in horses' heads.
pub fn mead_hall(sculpt: &mut Sculpt) {
    const PLANKS: usize = 12;
    let (long, wide, eaves, ridge) = (0.52, 0.24, 0.26, 0.66);
    sculpt.walls((corners(long, wide, -0.15), BEAM), (corners(long, wide, eaves + 0.03), TIMBER * 0.7));
    let roof = |up: f32, proud: f32| {
        corners(long + 0.02, (wide + 0.09) * (1.0 - up) + proud, eaves - 0.02 + (ridge - eaves) * up)
    };
    for (low, high) in [(0.0, 0.36), (0.36, 0.7), (0.7, 1.0)] {
        course(sculpt, roof(low, 0.012), roof(high, 0.0), hex(0xA89060));
    }
    sculpt.log(5, vec3(-long, ridge - 0.02, 0.0), vec3(long, ridge - 0.02, 0.0), 0.032, MOSS * 0.8);
    for side in [-1.0, 1.0] {
        for plank in 0..PLANKS {
            let (is_door, left) = (plank == 5 || plank == 6, (plank as f32 / PLANKS as f32 * 2.0 - 1.0) * long);
            let at = |x: f32, y| vec3((left + x) * side, y, (wide + 0.005) * side);
            let (width, colour) = if is_door { (0.09, LACQUER * 0.6) } else { (0.066, DAUB * [0.9, 0.7][plank % 2]) };
            sculpt.face([at(0.0, 0.0), at(width, 0.0), at(width, eaves), at(0.0, eaves)], colour);
        }
        let x = side * (long + 0.03);
        let gable = [
            vec3(x, 0.0, side * wide),
            vec3(x, 0.0, -side * wide),
            vec3(x, eaves + 0.06, -side * wide),
            vec3(x, ridge - 0.04, 0.0),
            vec3(x, eaves + 0.06, side * wide),
        ];
        sculpt.face(gable, TIMBER);
        sculpt.pole(vec3(x, -0.1, 0.0), vec3(x, ridge - 0.04, 0.0), 0.022, BEAM);
        for z in [-1.0, 1.0] {
            let board = [
                (eaves - 0.04, wide + 0.11, 0.022),
                (ridge + 0.03, -0.03, 0.022),
                (ridge + 0.075, -0.075, 0.03),
                (ridge + 0.01, -0.135, 0.0),
            ];
            sculpt.limb(4, &board.map(|(y, out, radius)| (vec3(x + side * 0.01, y, out * z), radius, BEAM * 1.6)));
        }
    }
}
