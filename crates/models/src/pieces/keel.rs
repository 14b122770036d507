//! The boats of Dark Age raiders: the planked keel, and the curragh of hide.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, vec3};
use gunbai_rules::stored::Clan;

use super::boat::sail;
use crate::Livery;
use crate::colour::{Colour, GOLD, LEATHER, STEEL, TIMBER, hex};
use crate::sculpt::{Sculpt, placed, scaled};

const RIBS: usize = 8;
const FOAM: Colour = hex(0xE0F0F0);
const PINE: Colour = hex(0xC09A68);

/// Pointed at both ends.
struct Hull {
    half_length: f32,
    half_beam: f32,
    /// How far the ends rise above the waist.
    sheer: f32,
    /// From the waterline up.
    strakes: [Colour; 3],
}

/// The Irish and the Picts come mostly by curragh, and all others by keel.
pub fn launch(sculpt: &mut Sculpt, livery: &Livery, variant: u8) {
    let is_curragh = matches!(livery.kit.clan, Clan::Irish | Clan::Picts) && variant != 0;
    if is_curragh {
        let strakes = [LEATHER * 0.4, LEATHER * 0.7, livery.field()];
        Hull { half_length: 0.5, half_beam: 0.2, sheer: 0.07, strakes }.build(sculpt, livery);
    } else {
        let strakes = [TIMBER * 0.6, TIMBER, TIMBER * 1.4];
        Hull { half_length: 0.7, half_beam: 0.21, sheer: 0.15, strakes }.build(sculpt, livery);
        ornament(sculpt, livery);
    }
    if variant != 1 {
        sculpt.within(scaled(if is_curragh { 0.65 } else { 0.85 }), |sculpt| sail(sculpt, livery));
    }
}

impl Hull {
    /// A point `along` from -1 at the bow to 1 at the stern, and so far `out` to the gunwale and `up` to it.
    fn at(&self, along: f32, out: f32, up: f32) -> Vec3 {
        let (beam, top) = (self.half_beam * (1.0 - along.abs().powf(2.4)), 0.12 + self.sheer * along.abs().powi(3));
        vec3(beam * out, 0.004 + top * up, along * self.half_length * (0.86 + 0.14 * up))
    }

    fn build(&self, sculpt: &mut Sculpt, livery: &Livery) {
        let [low, middle, high] = self.strakes;
        let section = [
            (0.92, 0.0, FOAM),
            (0.72, 0.0, FOAM),
            (0.86, 0.35, low),
            (0.95, 0.7, middle),
            (1.0, 1.0, high),
            (0.88, 1.0, PINE),
            (0.7, 0.35, TIMBER * 0.5),
            (0.0, 0.35, PINE * 0.5),
        ];
        for (rib, side) in (0..RIBS).flat_map(|rib| [(rib, -1.0), (rib, 1.0)]) {
            let [fore, aft] = [rib, rib + 1].map(|it| it as f32 / RIBS as f32 * 2.0 - 1.0);
            for strake in section.windows(2) {
                let ((from, low, _), (to, high, colour)) = (strake[0], strake[1]);
                let (lower, upper) =
                    (|it| (self.at(it, from, low), colour), |it| (self.at(it, to, high), colour * 0.75));
                sculpt.flank(side, [lower(aft), lower(fore), upper(fore), upper(aft)]);
            }
        }
        for along in [-0.5, -0.25, 0.0, 0.25, 0.5] {
            let thole = self.at(along, 1.0, 1.0);
            sculpt.block(vec3(0.0, 0.09, thole.z), vec3(thole.x * 1.8, 0.015, 0.04), PINE);
            for side in [-1.0, 1.0] {
                let thole = thole.with_x(thole.x * side);
                sculpt.pole(thole.with_x(side * 0.09), vec3(thole.x + side * 0.2, -0.01, thole.z + 0.1), 0.009, PINE);
            }
            let seat = vec3(if along * 4.0 % 2.0 == 0.0 { 0.07 } else { -0.07 }, 0.09, thole.z);
            sculpt.turned(
                4,
                seat,
                &[(0.0, 0.04, livery.cloth * 0.5), (0.085, 0.048, livery.cloth), (0.11, 0.0, livery.cloth)],
            );
            sculpt.ball(4, seat + Vec3::Y * 0.13, 0.032, [hex(0xF0BC9A), hex(0x8A5428)]);
        }
    }
}

/// A keel's curling stem and stern, and the shields along its sides.
fn ornament(sculpt: &mut Sculpt, livery: &Livery) {
    for end in [-1.0, 1.0] {
        let post = [(0.0, 0.6, 0.02), (0.26, 0.71, 0.03), (0.42, 0.72, 0.026), (0.47, 0.74, 0.036), (0.44, 0.795, 0.0)];
        sculpt
            .limb(4, &post.map(|(y, z, radius)| (vec3(0.0, y, z * end), radius, if y > 0.43 { GOLD } else { TIMBER })));
        for nth in 0..6 {
            let z = nth as f32 * 0.125 - 0.3125;
            let colour = if nth % 2 == 0 { livery.field() } else { livery.ink() };
            sculpt.within(placed(vec3(end * (0.215 - z * z * 0.3), 0.125, z), end * FRAC_PI_2), |sculpt| {
                let out = vec3(0.0, 0.4, 1.0);
                sculpt.limb(7, &[(Vec3::ZERO, 0.06, colour), (out * 0.008, 0.018, colour), (out * 0.02, 0.0, STEEL)]);
            });
        }
    }
}
