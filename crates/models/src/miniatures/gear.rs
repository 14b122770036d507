//! What an army carries and sets down: shields, stools and the drum.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3, vec3};

use crate::Livery;
use crate::colour::{BAMBOO, GOLD, LACQUER, LINEN, STRAW, TIMBER, VERMILION};
use crate::heraldry::badge;
use crate::sculpt::{Sculpt, placed};

/// A plank with two black bars and the mon, facing -Z.
pub fn plank(sculpt: &mut Sculpt, livery: &Livery) {
    let wood = TIMBER * 2.6;
    sculpt.block(Vec3::ZERO, vec3(0.15, 0.27, 0.014), wood);
    for height in [0.19, 0.228] {
        let corners = [(0.075, 0.0), (-0.075, 0.0), (-0.075, 0.022), (0.075, 0.022)];
        sculpt.face(corners.map(|(x, y)| vec3(x, height + y, -0.008)), LACQUER);
    }
    badge(sculpt, livery.kit, vec3(0.0, 0.115, -0.008), 0.0, 0.052, [LACQUER, wood * 0.85]);
}

pub fn shield(sculpt: &mut Sculpt, livery: &Livery) {
    sculpt.within(Affine3A::from_rotation_x(0.25), |sculpt| plank(sculpt, livery));
    sculpt.limb(3, &[(vec3(0.0, 0.0, 0.11), 0.009, TIMBER), (vec3(0.0, 0.2, 0.055), 0.0, TIMBER)]);
}

/// Green canes roped together, which stop a ball where a plank will not.
pub fn bamboo_bundle(sculpt: &mut Sculpt) {
    sculpt.within(Affine3A::from_rotation_x(0.16), |sculpt| {
        for (cane, (x, z)) in
            [(-0.056, 0.0), (-0.02, -0.02), (0.02, -0.02), (0.056, 0.0), (0.0, 0.02)].into_iter().enumerate()
        {
            let (top, green) =
                (vec3(x * 0.85, 0.23 + 0.02 * (cane % 3) as f32, z), BAMBOO * (0.7 + 0.25 * (cane % 2) as f32));
            sculpt.limb(
                3,
                &[(vec3(x, 0.0, z), 0.03, green * 0.7), (top, 0.026, green), (top + Vec3::Y * 0.012, 0.0, LINEN)],
            );
        }
        for height in [0.06, 0.17] {
            sculpt.banded(6, Vec3::Y * height, 0.62, &[(0.0, 0.092, STRAW), (0.018, 0.09, STRAW * 0.35)]);
        }
    });
}

/// A seat of cloth on crossed legs.
pub fn stool(sculpt: &mut Sculpt) {
    for (z, side) in [(-0.04, -1.0), (-0.04, 1.0), (0.04, -1.0), (0.04, 1.0)] {
        sculpt.pole(vec3(side * 0.055, 0.0, z), vec3(side * -0.055, 0.1, z), 0.008, LACQUER);
    }
    sculpt.block(Vec3::Y * 0.098, vec3(0.125, 0.012, 0.1), LINEN * 0.8);
}

/// A great drum on a trestle, its heads facing along z.
pub fn drum(sculpt: &mut Sculpt) {
    for (x, z) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
        sculpt.pole(vec3(x * 0.085, 0.0, z * 0.06), vec3(x * 0.05, 0.16, z * 0.04), 0.012, LACQUER);
    }
    sculpt.within(placed(Vec3::Y * 0.22, 0.0) * Affine3A::from_rotation_x(FRAC_PI_2), |sculpt| {
        let shell = VERMILION * 0.6;
        let near = [
            (-0.078, 0.0, shell),
            (-0.077, 0.03, LACQUER),
            (-0.075, 0.082, LINEN),
            (-0.055, 0.09, GOLD),
            (0.0, 0.1, shell),
        ];
        let far = [near[4], (0.055, 0.09, shell), (0.075, 0.082, GOLD), (0.077, 0.03, LINEN), (0.078, 0.0, LACQUER)];
        sculpt.banded(9, Vec3::ZERO, 1.0, &near);
        sculpt.banded(9, Vec3::ZERO, 1.0, &far);
    });
}
