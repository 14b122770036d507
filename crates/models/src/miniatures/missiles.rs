//! The matchlock and the bow. Each returns where the left hand and the right go.

use glam::{Affine3A, Vec3, vec3};

use super::weapon::{aimed, hands};
use crate::colour::{Colour, GOLD, IRON, LACQUER, LINEN, STEEL, VERMILION, hex};
use crate::sculpt::Sculpt;

pub const STOCK: Colour = hex(0xE08638);
pub const CANE: Colour = hex(0xF2D494);
const SMOKE: [Colour; 2] = [hex(0x8C909C), hex(0xE0E0E0)];

pub fn matchlock(sculpt: &mut Sculpt, pitch: f32, smoking: bool) -> [Vec3; 2] {
    // Fired from the cheek.
    let frame = aimed(vec3(0.048, 0.335, -0.015), -0.12, pitch);
    sculpt.within(frame, |sculpt| {
        let (heel, lock, tip) = (vec3(0.0, -0.04, 0.04), vec3(0.0, -0.006, -0.04), vec3(0.0, -0.004, -0.27));
        sculpt.limb(4, &[(heel, 0.0, STOCK), (lock, 0.03, GOLD.lerp(STOCK, 0.5)), (tip, 0.025, STOCK)]);
        let (breech, muzzle) = (vec3(0.0, 0.017, -0.06), vec3(0.0, 0.012, -0.42));
        sculpt.limb(
            4,
            &[(breech, 0.012, IRON * 0.6), (muzzle, 0.019, IRON * 0.4), (muzzle + Vec3::Z * 0.004, 0.0, LACQUER)],
        );
        let cord = [vec3(0.0, -0.02, -0.13), vec3(0.012, -0.1, -0.1), vec3(0.014, -0.02, -0.115)];
        sculpt.sheet(cord, LINEN);
        if smoking {
            // A modeller's wisp of cotton wool.
            for (x, out, up, radius) in
                [(0.0, 0.035, 0.0, 0.036), (0.015, 0.09, 0.025, 0.058), (-0.045, 0.065, 0.05, 0.042)]
            {
                sculpt.puff(muzzle + vec3(x, up, -out), radius, SMOKE);
            }
        }
    });
    sculpt.turned(3, vec3(0.08, 0.17, 0.02), &[(-0.025, 0.0, VERMILION), (0.0, 0.024, VERMILION), (0.04, 0.0, GOLD)]);
    hands(frame, vec3(-0.004, -0.018, -0.125), vec3(0.006, -0.02, -0.025))
}

/// Gripped a third of the way up.
pub fn bow(sculpt: &mut Sculpt, pitch: f32) -> [Vec3; 2] {
    let stave =
        [(-0.23, 0.11, 0.006), (-0.1, 0.015, 0.013), (0.08, -0.012, 0.015), (0.28, 0.04, 0.014), (0.46, 0.17, 0.007)];
    drawn_bow(sculpt, pitch, stave)
}

/// The stave is given from the bottom up, as heights, distances back and radii.
pub fn drawn_bow(sculpt: &mut Sculpt, pitch: f32, stave: [(f32, f32, f32); 5]) -> [Vec3; 2] {
    // Drawn across the body, or from the front and from behind it would be only a line.
    let frame = aimed(vec3(-0.115, 0.34 + pitch * 0.12, -0.115), 1.0, pitch) * Affine3A::from_rotation_z(0.12);
    let nock = vec3(0.015, 0.0, 0.19);
    sculpt.within(frame, |sculpt| {
        sculpt.limb(3, &stave.map(|(y, z, radius)| (vec3(0.0, y, z), radius, if y == -0.1 { STOCK } else { CANE })));
        for (y, z, _) in [stave[0], stave[4]] {
            sculpt.limb(3, &[(vec3(0.0, y, z), 0.005, LINEN), (nock, 0.0, LINEN)]);
        }
        sculpt.limb(3, &[(nock, 0.01, LINEN), (Vec3::NEG_Z * 0.12, 0.0, STEEL)]);
    });
    let quiver = vec3(0.062, 0.14, 0.065);
    sculpt.limb(4, &[(quiver, 0.022, LACQUER), (quiver + vec3(0.008, 0.08, 0.008), 0.028, STOCK)]);
    for splay in [-0.035, 0.01, 0.055] {
        let flights = quiver + vec3(0.02 + splay, 0.2, 0.05);
        sculpt.sheet([quiver + Vec3::Y * 0.06, flights + Vec3::X * 0.015, flights - Vec3::X * 0.015], LINEN);
    }
    hands(frame, Vec3::ZERO, nock)
}
