//! The besiegers' lines.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};
use gunbai_rules::stored::Clan;

use crate::colour::{STRAW, TIMBER, hex};
use crate::heraldry::{Detail, Flag, maku};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed};
use crate::{Model, livery};

const BAYS: usize = 16;
const RADIUS: f32 = 0.8;
/// Half the length of a bay.
const HALF: f32 = 0.159;

/// A ring 1.7 across with its origin in the middle, wide enough to go round a fortress.
pub fn siege_camp(clan: Clan) -> Model {
    let (mut sculpt, livery, earth) = (Sculpt::default(), livery(clan), hex(0x7C6444));
    let bank = [(-0.14, 0.86, earth * 0.4), (0.0, 0.85, earth * 0.6), (0.04, RADIUS, earth), (-0.1, 0.74, earth * 0.5)];
    sculpt.turned(BAYS * 2, Vec3::ZERO, &bank);
    for bay in 0..BAYS {
        let turn = TAU * bay as f32 / BAYS as f32;
        sculpt.within(placed(Vec3::ZERO, turn) * placed(Vec3::Z * RADIUS, 0.0), |sculpt| {
            if bay % 4 == 0 {
                maku(sculpt, &livery, 1, HALF * 2.0, 0.25, Detail::BackFlag)
            } else {
                fence(sculpt, Noise(bay as u32))
            }
            if bay % 4 == 2 {
                let flag = Flag { pole: 0.66, width: 0.12, drop: 0.38, ..Flag::NOBORI };
                // All face one way, as in one wind.
                sculpt.within(placed(Vec3::ZERO, 0.2 - turn), |sculpt| flag.raise(sculpt, &livery, 0.04));
            }
        });
    }
    sculpt.drybrush(0.1);
    sculpt.finish()
}

fn fence(sculpt: &mut Sculpt, noise: Noise) {
    for post in 0..5 {
        let foot = Vec3::X * HALF * (post as f32 - 2.0) * 0.4;
        let top = foot + vec3(0.0, noise.between(post, 0.16, 0.2), noise.between(post + 9, -0.02, 0.0));
        let bark = TIMBER * noise.between(post + 20, 0.9, 1.5);
        sculpt.limb(3, &[(foot, 0.016, bark * 0.7), (top, 0.014, bark), (top + Vec3::Y * 0.035, 0.0, STRAW * 1.3)]);
    }
    for height in [0.08, 0.145] {
        sculpt.pole(vec3(-HALF, height, 0.01), vec3(HALF, height, 0.01), 0.009, TIMBER * 1.4);
    }
}
