//! A stocky pony, facing -Z about the origin.

use glam::{Vec3, vec3};

use super::harness;
use super::hat::HAIR;
use crate::colour::{Colour, LINEN, VERMILION, hex};
use crate::noise::Noise;
use crate::sculpt::Sculpt;

/// How far a rider's soles are off the ground.
pub const STIRRUP: f32 = 0.165;

#[derive(Clone, Copy)]
pub struct Horse {
    pub coat: Colour,
    pub mane: Colour,
    pub saddle_cloth: Colour,
    pub galloping: bool,
}

/// A point on the horse's middle plane.
fn at(height: f32, back: f32) -> Vec3 {
    vec3(0.0, height, back)
}

impl Horse {
    pub fn new(index: usize, saddle_cloth: Colour, galloping: bool) -> Horse {
        const COATS: [(u32, u32); 5] = [
            (0x96562A, 0x241C18),
            (0x463834, 0x1C1818),
            (0xC8985A, 0x3A2A20),
            (0x74401F, 0x201A16),
            (0x8E8A86, 0x3A3838),
        ];
        let (coat, mane) = COATS[index % COATS.len()];
        Horse { coat: hex(coat), mane: hex(mane), saddle_cloth, galloping }
    }

    /// In Japanese harness.
    pub fn carve(&self, sculpt: &mut Sculpt, lot: Noise) {
        let [poll, muzzle] = self.carve_bare(sculpt, lot);
        for side in [-1.0, 1.0] {
            harness::bridle(sculpt, side, poll, muzzle, VERMILION);
            harness::trappings(sculpt, side, self.saddle_cloth);
        }
        harness::saddle(sculpt);
    }

    /// Returns the poll and the muzzle, for a bridle to be fitted to.
    pub fn carve_bare(&self, sculpt: &mut Sculpt, lot: Noise) -> [Vec3; 2] {
        let Horse { coat, mane, .. } = *self;
        let barrel = [
            (0.262, 0.228, 0.0, 0.8),
            (0.265, 0.2, 0.058, 1.0),
            (0.262, 0.135, 0.086, 1.2),
            (0.245, 0.02, 0.078, 0.8),
            (0.252, -0.12, 0.086, 1.15),
            (0.25, -0.185, 0.0, 0.9),
        ];
        sculpt.limb(6, &barrel.map(|(y, z, radius, sheen)| (at(y, z), radius, coat * sheen)));
        let flick = if self.galloping { vec3(0.03, 0.21, 0.37) } else { vec3(-0.01, 0.08, 0.28) };
        sculpt.limb(4, &[(at(0.31, 0.2), 0.009, mane), (at(0.275, 0.27), 0.032, mane * 1.8), (flick, 0.0, mane)]);

        let nod = lot.between(20, -0.02, 0.02);
        let (poll, muzzle) = (at(0.435 + nod, -0.225), at(0.345 + nod * 1.6, -0.335));
        self.head(sculpt, poll, muzzle, lot);
        let lead = lot.pick(22, [-1.0, 1.0]);
        for side in [-1.0, 1.0] {
            self.legs(sculpt, side, side == lead, lot);
        }
        [poll, muzzle]
    }

    fn head(&self, sculpt: &mut Sculpt, poll: Vec3, muzzle: Vec3, lot: Noise) {
        let Horse { coat, mane, .. } = *self;
        let arch = at(0.375, -0.155);
        sculpt.oval_limb(
            5,
            0.72,
            &[(at(0.26, -0.105), 0.082, coat), (arch, 0.056, coat * 1.1), (poll, 0.036, coat * 1.15)],
        );
        let cheek = poll.lerp(muzzle, 0.25) + at(-0.008, 0.004);
        let face = [(poll + at(0.02, 0.02), 0.0, coat), (cheek, 0.046, coat * 1.15), (muzzle, 0.026, coat * 0.6)];
        sculpt.oval_limb(5, 0.78, &[face[0], face[1], face[2], (muzzle + at(-0.012, -0.012), 0.0, mane)]);
        if lot.pick(21, [true, false]) {
            let brow = cheek + at(0.034, -0.034);
            sculpt.face([brow + Vec3::X * 0.012, muzzle + at(0.021, -0.019), brow - Vec3::X * 0.012], LINEN);
        }
        let crest = [at(0.335, -0.055), arch + at(0.034, 0.04), poll + at(0.028, 0.022), poll + at(0.03, -0.03)];
        for side in [-1.0, 1.0] {
            let out = Vec3::X * side;
            sculpt.limb(3, &[(poll + out * 0.02, 0.014, coat), (poll + out * 0.03 + at(0.066, -0.004), 0.0, mane)]);
            let eye =
                [at(0.018, -0.002), at(0.0, -0.012), at(0.002, -0.028)].map(|it| (cheek + it + Vec3::X * 0.037, HAIR));
            sculpt.flank(side, eye);
            // A heavy mane, in locks that fall to both sides.
            for ends in crest.windows(2) {
                let (rear, front) = (ends[0] + Vec3::Y * 0.018, ends[1] + Vec3::Y * 0.018);
                let tip = ends[0] + vec3(0.05, -0.03, -0.012);
                sculpt.flank(
                    side,
                    [(rear, mane * 2.0), (tip, mane), (front + vec3(0.032, -0.035, 0.0), mane), (front, mane * 2.0)],
                );
            }
        }
    }

    fn legs(&self, sculpt: &mut Sculpt, side: f32, leading: bool, lot: Noise) {
        // Each leg's knee and hoof, as height and distance back.
        let [fore, hind] = match (self.galloping, leading) {
            (true, true) => [[(0.175, -0.225), (0.075, -0.205)], [(0.115, 0.165), (0.0, 0.1)]],
            (true, false) => [[(0.115, -0.15), (0.0, -0.185)], [(0.135, 0.23), (0.0, 0.26)]],
            (false, true) => [[(0.14, -0.185), (0.035, -0.165)], [(0.12, 0.18), (0.0, 0.145)]],
            (false, false) => [[(0.11, -0.11), (0.0, -0.1)], [(0.12, 0.21), (0.0, 0.2)]],
        };
        let sock = if leading { lot.pick(23, [LINEN, self.mane]) } else { self.mane };
        for (root, girth, [knee, hoof]) in [(-0.115, 0.044, fore), (0.135, 0.06, hind)] {
            let [root, knee, hoof] = [(0.25, root), knee, hoof].map(|(y, z)| vec3(side * 0.042, y, z));
            let fetlock = (knee.lerp(hoof, 0.75), 0.014, sock);
            sculpt.limb(
                4,
                &[(root, girth, self.coat), (knee, 0.02, self.coat * 0.8), fetlock, (hoof, 0.024, HAIR * 2.5)],
            );
        }
    }
}
