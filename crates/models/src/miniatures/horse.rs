//! A stocky Japanese pony, saddled and tasselled, facing -Z about the origin.

use glam::{Vec3, vec3};

use crate::colour::{Colour, GOLD, LACQUER, LINEN, VERMILION, hex};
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

impl Horse {
    pub fn new(index: usize, saddle_cloth: Colour, galloping: bool) -> Horse {
        const COATS: [(u32, u32); 5] = [
            (0x8A5028, 0x241C18),
            (0x3E322E, 0x1C1818),
            (0xB8834A, 0x3A2A20),
            (0x6C3C22, 0x201A16),
            (0xBDB6AA, 0x5E5A58),
        ];
        let (coat, mane) = COATS[index % COATS.len()];
        Horse { coat: hex(coat), mane: hex(mane), saddle_cloth, galloping }
    }

    pub fn carve(&self, sculpt: &mut Sculpt, lot: Noise) {
        let Horse { coat, mane, .. } = *self;
        let at = |y, z| vec3(0.0, y, z);
        let barrel = [
            (0.26, 0.215, 0.0),
            (0.262, 0.16, 0.078),
            (0.245, 0.02, 0.08),
            (0.255, -0.115, 0.084),
            (0.255, -0.178, 0.0),
        ];
        sculpt.oval_limb(6, 1.0, &barrel.map(|(y, z, radius)| (at(y, z), radius, coat)));

        let nod = lot.between(20, -0.025, 0.02);
        let (poll, muzzle) = (at(0.425 + nod, -0.215), at(0.345 + nod * 1.6, -0.32));
        sculpt.oval_limb(5, 0.72, &[(at(0.26, -0.1), 0.078, coat), (poll, 0.038, coat * 1.15)]);
        let blaze = lot.pick(21, [coat, LINEN * 0.7, coat * 0.5]);
        let face = [
            (poll + at(0.018, 0.022), 0.0, mane),
            (poll + at(-0.012, -0.016), 0.044, coat * 1.1),
            (muzzle, 0.025, coat.lerp(blaze, 0.6)),
            (muzzle + at(-0.01, -0.012), 0.0, mane),
        ];
        sculpt.oval_limb(5, 0.8, &face);
        let crest = [
            (at(0.32, -0.04), 0.0, mane),
            (at(0.395 + nod, -0.13), 0.034, mane),
            (poll + at(0.045, -0.005), 0.0, mane * 1.6),
        ];
        sculpt.oval_limb(3, 0.6, &crest);
        let flick = if self.galloping { vec3(0.02, 0.22, 0.35) } else { vec3(-0.01, 0.1, 0.27) };
        sculpt.limb(4, &[(at(0.3, 0.185), 0.008, mane), (at(0.265, 0.26), 0.028, mane * 1.5), (flick, 0.0, mane)]);

        let lead = lot.pick(22, [-1.0, 1.0]);
        for side in [-1.0, 1.0] {
            let out = Vec3::X * side;
            sculpt.limb(3, &[(poll + out * 0.018, 0.012, coat), (poll + out * 0.028 + at(0.06, 0.0), 0.0, mane)]);
            sculpt
                .sheet([muzzle + out * 0.022, at(0.385, -0.08) + out * 0.045, at(0.37, -0.08) + out * 0.05], VERMILION);
            self.legs(sculpt, side, side == lead);
            self.harness(sculpt, side);
        }
    }

    fn legs(&self, sculpt: &mut Sculpt, side: f32, leading: bool) {
        // Each leg's knee and hoof, as height and distance back.
        let [fore, hind] = match (self.galloping, leading) {
            (true, true) => [[(0.17, -0.215), (0.075, -0.2)], [(0.115, 0.16), (0.0, 0.1)]],
            (true, false) => [[(0.115, -0.145), (0.0, -0.175)], [(0.135, 0.225), (0.0, 0.265)]],
            (false, true) => [[(0.115, -0.145), (0.0, -0.15)], [(0.12, 0.17), (0.0, 0.145)]],
            (false, false) => [[(0.11, -0.105), (0.0, -0.085)], [(0.12, 0.2), (0.0, 0.2)]],
        };
        for (root, girth, [knee, hoof]) in [(-0.11, 0.038, fore), (0.135, 0.05, hind)] {
            let at = |(y, z)| vec3(side * 0.04, y, z);
            let sock = self.mane.lerp(self.coat, 0.25);
            sculpt.limb(
                4,
                &[(at((0.26, root)), girth, self.coat), (at(knee), 0.018, self.coat * 0.8), (at(hoof), 0.019, sock)],
            );
        }
    }

    fn harness(&self, sculpt: &mut Sculpt, side: f32) {
        // Written for the right flank. The left is its mirror, so its corners run the other way.
        let mut drape = |mut corners: [(Vec3, Colour); 4]| {
            if side < 0.0 {
                corners.reverse();
            }
            sculpt.shaded_face(&corners.map(|(at, colour)| (at.with_x(at.x * side), colour)));
        };
        let cloth = self.saddle_cloth;
        let row = |x, y, colour| [(vec3(x, y, 0.075), colour), (vec3(x, y, -0.065), colour)];
        let rows = [row(0.082, 0.17, GOLD.lerp(cloth, 0.5)), row(0.076, 0.295, cloth), row(0.0, 0.345, LACQUER)];
        for pair in rows.windows(2) {
            drape([pair[0][0], pair[0][1], pair[1][1], pair[1][0]]);
        }
        let (strap, fringe) = (VERMILION * 0.6, VERMILION * 1.2);
        let straps = [
            [vec3(0.072, 0.305, 0.175), vec3(0.072, 0.3, 0.075)],
            [vec3(0.076, 0.29, -0.065), vec3(0.074, 0.285, -0.135)],
        ];
        for [rear, front] in straps.into_iter().chain([[straps[1][1], vec3(0.0, 0.265, -0.19)]]) {
            let hang = vec3(0.008, -0.055, -0.003);
            drape([(rear + hang, fringe), (front + hang, fringe), (front, strap), (rear, strap)]);
        }
    }
}
