//! A general's standard: a great square flag under the clan's gilded ensign, taller than anything else in the army.

use glam::{Affine3A, Vec3, vec3};
use gunbai_rules::stored::Clan;

use super::Stand;
use crate::colour::{GOLD, LACQUER, LINEN, VERMILION};
use crate::heraldry::{Detail, Flag};
use crate::sculpt::{Sculpt, placed, scaled};

/// Tall enough for a rider to be seen under the flag from behind.
pub const POLE: f32 = 1.62;

pub fn raise(stand: &mut Stand, x: f32, back: f32, pole: f32) {
    let flag = Flag { pole, width: 0.36, drop: 0.48, crests: 1, detail: Detail::Banner, dipped: false };
    let spot = stand.spot(x, back, 0.0);
    let Stand { sculpt, livery, .. } = stand;
    sculpt.within(spot * Affine3A::from_rotation_x(0.02), |sculpt| {
        flag.raise(sculpt, livery, 0.07);
        sculpt.within(placed(Vec3::Y * pole, 0.0) * scaled(1.15), |sculpt| ensign(sculpt, livery.kit.clan));
    });
}

fn ensign(sculpt: &mut Sculpt, clan: Clan) {
    match clan {
        Clan::Oda => {
            sculpt.pole(Vec3::ZERO, Vec3::Y * 0.14, 0.008, LACQUER);
            let umbrella =
                [(0.12, 0.0, GOLD), (0.06, 0.125, GOLD * 0.4), (0.1, 0.13, VERMILION), (0.18, 0.0, GOLD * 1.2)];
            sculpt.banded(8, Vec3::ZERO, 1.0, &umbrella);
        }
        Clan::Tokugawa => {
            let rib = |index: usize| {
                let (sin, cos) = ((index as f32 - 3.0) * 0.36).sin_cos();
                vec3(sin, cos, cos * 0.3) * 0.21
            };
            for fold in 0..6 {
                sculpt.sheet([Vec3::ZERO, rib(fold), rib(fold + 1)], GOLD * if fold % 2 == 0 { 1.0 } else { 0.75 });
            }
        }
        Clan::Toyotomi => {
            let gourd = [(0.0, 0.0), (0.04, 0.06), (0.09, 0.055), (0.12, 0.02), (0.16, 0.04), (0.21, 0.0)];
            sculpt.turned(6, Vec3::ZERO, &gourd.map(|(height, radius)| (height, radius, GOLD)));
        }
        _ => {
            let plume = [(0.04, 0.0, LINEN), (0.0, 0.06, LINEN * 0.5), (0.09, 0.04, LINEN), (0.1, 0.0, LINEN)];
            sculpt.banded(6, Vec3::ZERO, 1.0, &plume);
            sculpt.turned(6, Vec3::ZERO, &[(0.09, 0.0, GOLD * 0.6), (0.14, 0.045, GOLD), (0.22, 0.0, GOLD)]);
        }
    }
}
