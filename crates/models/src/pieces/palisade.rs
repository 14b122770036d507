//! Fences that troops fight behind.

use glam::{Vec3, vec3};
use gunbai_rules::view::Period;

use super::rampart::rampart;
use crate::colour::{Colour, STRAW, TIMBER, hex};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, corners};
use crate::{Model, VARIANTS};

const POSTS: usize = 7;
/// A gunner fires between them.
const RAILS: [f32; 3] = [0.12, 0.27, 0.46];
/// Pale, so that the line reads against grass and armour from across the table.
const STRIPPED: Colour = hex(0xD8B888);
const ROPE: Colour = hex(0x5E4826);

/// One base width of fence along x, thin enough for bases to touch it from either side.
pub fn palisade(period: Period, variant: u8) -> Model {
    let noise = Noise(u32::from(variant % VARIANTS) + 40);
    match period {
        Period::Sengoku => babosaku(noise),
        Period::DarkAge => rampart(noise),
    }
}

/// An open lattice of rough posts, lashed with straw rope.
fn babosaku(noise: Noise) -> Model {
    let mut sculpt = Sculpt::default();
    let (earth, bank) = (hex(0x7C6444), corners(0.5, 0.01, 0.04));
    sculpt.walls((corners(0.5, 0.04, -0.02), earth * 0.5), (bank, earth));
    sculpt.face(bank, earth);
    for post in 0..POSTS {
        let lot = noise.fork(post as u32);
        let foot = vec3((post as f32 + 0.5) / POSTS as f32 - 0.5, -0.04, 0.0);
        let top = foot + vec3(lot.between(0, -0.02, 0.02), lot.between(1, 0.53, 0.585), lot.between(2, -0.012, 0.012));
        let bark = STRIPPED * lot.between(3, 0.55, 1.1);
        sculpt.limb(4, &[(foot, 0.023, bark * 0.5), (top, 0.019, bark)]);
        sculpt.limb(4, &[(top, 0.019, STRAW), (top + Vec3::Y * 0.05, 0.0, STRAW * 1.3)]);
        for rail in RAILS {
            let knot = foot.lerp(top, (rail - foot.y) / (top.y - foot.y)) - Vec3::Z * 0.008;
            sculpt.turned(4, knot, &[(-0.024, 0.0, ROPE * 0.6), (0.0, 0.031, ROPE), (0.024, 0.0, ROPE * 1.4)]);
        }
    }
    for (index, rail) in RAILS.into_iter().enumerate() {
        let slope = noise.between(index, -0.012, 0.012);
        sculpt.log(5, vec3(-0.495, rail - slope, -0.02), vec3(0.495, rail + slope, -0.02), 0.014, STRIPPED);
    }
    // The braces lean along the fence, since the ground behind it is taken by bases.
    for side in [-1.0, 1.0] {
        sculpt.log(4, vec3(side * 0.46, 0.0, 0.035), vec3(side * 0.13, 0.48, 0.02), 0.013, TIMBER * 1.3);
    }
    sculpt.drybrush(0.2);
    sculpt.finish()
}
