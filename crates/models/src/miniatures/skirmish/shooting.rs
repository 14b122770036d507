//! The long bow and the matchlock, each aimed along -Z.

use glam::{Affine3A, Vec3, vec3};

use crate::colour::{GOLD, IRON, LACQUER, LINEN, STEEL, VERMILION, hex};
use crate::miniatures::missiles::{CANE, STOCK};
use crate::miniatures::weapon::hands;
use crate::sculpt::Sculpt;

/// Gripped at the origin, a third of the way up. Returns the middle of the string.
pub fn bow(sculpt: &mut Sculpt, drawn: bool) -> Vec3 {
    let bend = if drawn { 0.17 } else { 0.075 };
    let at = |part: f32| {
        let length = if part < 0.0 { 0.29 } else { 0.52 };
        vec3(0.0, part * length, bend * (part * part * (1.5 - 0.5 * part.powi(4))))
    };
    let knot = |step: i32| {
        let part = if step < 0 { step as f32 / 4.0 } else { step as f32 / 7.0 };
        (at(part), 0.0135 - 0.007 * part.abs(), if step % 3 == 0 { VERMILION * 0.6 } else { CANE })
    };
    sculpt.limb(5, &(-4..=7).map(knot).collect::<Vec<_>>());
    let nock = Vec3::Z * if drawn { 0.29 } else { bend };
    for tip in [-1.0, 1.0] {
        sculpt.pole(at(tip), nock, 0.003, LINEN);
    }
    if drawn {
        arrow(sculpt, nock + Vec3::Y * 0.012, vec3(0.012, 0.012, -0.09));
    }
    nock
}

fn arrow(sculpt: &mut Sculpt, nock: Vec3, point: Vec3) {
    let along = (point - nock).normalize();
    sculpt.pole(nock, point, 0.005, CANE);
    sculpt.limb(3, &[(point, 0.011, STEEL), (point + along * 0.04, 0.0, STEEL)]);
    let (first, second) = along.any_orthonormal_pair();
    for vane in [first, second].map(|it| it * 0.016) {
        sculpt.sheet([nock + vane, nock + along * 0.085, nock - vane], LINEN);
    }
}

/// At the right hip, in the frame of the trunk.
pub fn quiver(sculpt: &mut Sculpt) {
    let foot = vec3(0.085, -0.04, 0.085);
    sculpt.log(5, foot, foot + vec3(0.0, 0.085, 0.01), 0.03, VERMILION * 0.35);
    for splay in [-0.05, -0.015, 0.02, 0.055] {
        arrow(sculpt, foot + vec3(0.02 + splay, 0.27 - splay.abs() * 0.4, 0.075), foot + Vec3::Y * 0.05);
    }
}

/// Returns the left hand and the right.
pub fn musket(sculpt: &mut Sculpt, frame: Affine3A, smoking: bool) -> [Vec3; 2] {
    sculpt.within(frame, |sculpt| {
        let stock = [
            (-0.05, 0.075, 0.0),
            (-0.042, 0.066, 0.023),
            (-0.008, 0.01, 0.019),
            (0.0, -0.08, 0.021),
            (0.0, -0.38, 0.015),
            (0.0, -0.385, 0.0),
        ];
        sculpt.oval_limb(6, 0.8, &stock.map(|(y, z, girth)| (vec3(0.0, y, z), girth * 1.15, STOCK)));
        let barrel = [(-0.03, 0.0), (-0.035, 0.013), (-0.47, 0.011), (-0.49, 0.017), (-0.505, 0.013), (-0.49, 0.0)];
        sculpt.limb(6, &barrel.map(|(z, girth)| (vec3(0.0, 0.018, z), girth * 1.1, IRON * 1.3)));
        for z in [-0.05, -0.22, -0.35] {
            sculpt.log(6, vec3(0.0, 0.006, z), vec3(0.0, 0.006, z - 0.012), 0.022, GOLD * 0.8);
        }
        let cord = [(0.016, 0.035, -0.04), (0.03, -0.05, -0.05), (0.02, -0.1, -0.09), (0.005, -0.025, -0.15)];
        sculpt.limb(3, &cord.map(|at| (at.into(), 0.004, LINEN)));
        if smoking {
            let muzzle = vec3(0.0, 0.016, -0.5);
            sculpt.limb(5, &[(muzzle, 0.006, GOLD), (muzzle - Vec3::Z * 0.04, 0.022, hex(0xFF9030))]);
            for (x, up, out, radius) in [
                (0.0, 0.0, 0.065, 0.034),
                (0.02, 0.025, 0.11, 0.046),
                (-0.03, 0.03, 0.095, 0.036),
                (0.0, 0.07, 0.1, 0.03),
            ] {
                sculpt.finely(|sculpt| sculpt.puff(muzzle + vec3(x, up, -out), radius, [hex(0x8C909C), hex(0xE0E0E0)]));
            }
        }
    });
    let flask = [(-0.035, 0.0, VERMILION), (-0.015, 0.024, VERMILION), (0.015, 0.016, VERMILION), (0.04, 0.0, LACQUER)];
    sculpt.turned(6, vec3(0.115, 0.0, 0.03), &flask);
    hands(frame, vec3(-0.004, -0.018, -0.16), vec3(0.008, -0.022, -0.01))
}
