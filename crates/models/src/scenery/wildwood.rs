//! The trees of Britain: the broad oak, the tall ash and the slender birch.

use glam::{Vec3, vec3};
use gunbai_rules::stored::Season;

use super::trees::{BARK, ROOT, foliage, outward, twigs};
use crate::colour::{Colour, hex};
use crate::noise::Noise;
use crate::sculpt::Sculpt;

/// How a tree carries its leaves.
struct Crown {
    /// Where the boughs leave the trunk, lowest and highest.
    forks: [Vec3; 2],
    /// For each bough, how far out and up it ends, and the size of its foliage.
    boughs: &'static [(f32, f32, f32)],
    /// The height of a mass of leaves, for each unit of its width.
    loft: f32,
    bark: Colour,
    /// Dark and light, in spring, summer and autumn.
    leaves: [[u32; 2]; 3],
}

pub fn oak(sculpt: &mut Sculpt, season: Season, noise: Noise) {
    let forks = [vec3(0.02, 0.24, 0.0), vec3(-0.02, 0.42, 0.01)];
    sculpt.limb(5, &[(ROOT, 0.13, BARK * 0.6), (Vec3::Y * 0.08, 0.07, BARK), (forks[1], 0.055, BARK)]);
    let boughs = &[
        (0.31, 0.48, 0.2),
        (0.3, 0.52, 0.22),
        (0.3, 0.55, 0.21),
        (0.29, 0.58, 0.2),
        (0.26, 0.64, 0.22),
        (0.16, 0.76, 0.22),
        (0.1, 0.82, 0.24),
    ];
    let leaves = [[0x3C5C24, 0x94AC44], [0x1A3418, 0x4E7630], [0x523A18, 0xB0822E]];
    Crown { forks, boughs, loft: 0.72, bark: BARK, leaves }.grow(sculpt, season, noise);
}

pub fn ash(sculpt: &mut Sculpt, season: Season, noise: Noise) {
    let (forks, bark) = ([vec3(0.0, 0.36, 0.01), vec3(0.02, 0.7, 0.0)], hex(0x8A8270));
    sculpt.limb(4, &[(ROOT, 0.065, bark * 0.5), (forks[0], 0.04, bark), (forks[1], 0.028, bark)]);
    let boughs = &[
        (0.22, 0.64, 0.17),
        (0.23, 0.72, 0.18),
        (0.21, 0.8, 0.18),
        (0.19, 0.92, 0.17),
        (0.14, 1.02, 0.17),
        (0.04, 1.14, 0.18),
    ];
    let leaves = [[0x44682E, 0x90B860], [0x244626, 0x649450], [0x4A5A22, 0xA8B048]];
    Crown { forks, boughs, loft: 0.95, bark, leaves }.grow(sculpt, season, noise);
}

pub fn birch(sculpt: &mut Sculpt, season: Season, noise: Noise) {
    let (white, scar) = (hex(0xF4F0E4), hex(0x4A443C));
    let lean = outward(noise.between(0, 0.0, 6.0)) * 0.07;
    let up = |part: f32| ROOT + Vec3::Y * part * 1.1 + lean * part * part;
    let stem = [
        (0.0, scar),
        (0.14, white),
        (0.27, white),
        (0.3, scar),
        (0.33, white),
        (0.48, white),
        (0.51, scar),
        (0.54, white),
        (1.0, white),
    ];
    sculpt.limb(3, &stem.map(|(part, colour)| (up(part), 0.042 - 0.028 * part, colour)));
    let boughs = &[(0.16, 0.62, 0.115), (0.16, 0.72, 0.12), (0.14, 0.82, 0.12), (0.11, 0.92, 0.11), (0.03, 1.06, 0.11)];
    let leaves = [[0x5C8430, 0xB8D468], [0x3C6428, 0x90B450], [0x947020, 0xECC848]];
    Crown { forks: [up(0.5), up(0.9)], boughs, loft: 1.35, bark: hex(0x70524A), leaves }.grow(sculpt, season, noise);
}

impl Crown {
    fn grow(&self, sculpt: &mut Sculpt, season: Season, noise: Noise) {
        let leaves = match season {
            Season::Spring => Some(self.leaves[0]),
            Season::Summer => Some(self.leaves[1]),
            Season::Autumn => Some(self.leaves[2]),
            Season::Winter => None,
        };
        for (bough, &(out, up, size)) in self.boughs.iter().enumerate() {
            let (lot, part) = (noise.fork(bough as u32), bough as f32 / self.boughs.len() as f32);
            let fork = self.forks[0].lerp(self.forks[1], part);
            let end = fork.with_y(up) + outward(bough as f32 * 2.45 + lot.between(0, -0.3, 0.3)) * out;
            sculpt.limb(3, &[(fork, size * 0.18, self.bark), (end + (end - fork) * 0.2, 0.0, self.bark)]);
            match leaves {
                Some(leaves) => {
                    let tint = lot.between(4, 0.78, 1.0) + 0.25 * part;
                    foliage(
                        sculpt,
                        (size * 95.0).max(16.0) as usize,
                        end,
                        vec3(size, size * self.loft, size),
                        leaves.map(|it| hex(it) * tint),
                        lot,
                    );
                }
                None => twigs(sculpt, [fork, end], bough, self.bark),
            }
        }
    }
}
