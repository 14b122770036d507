//! The daimyo with his attendants, and a general's standard.

use glam::{Affine3A, Vec3, vec3};
use gunbai_rules::stored::Clan;

use super::Stand;
use super::dress::Dress;
use super::horse::Horse;
use super::man::{Man, Stance};
use super::weapon::Weapon;
use crate::colour::{GOLD, LACQUER, LINEN, VERMILION, hex};
use crate::heraldry::{Detail, Flag, emblazon};
use crate::sculpt::{Sculpt, placed, scaled};

const UPRIGHT_SPEAR: Weapon = Weapon::Spear { reach: 0.45, pitch: 1.45 };

pub fn mounted_daimyo(stand: &mut Stand) {
    let spot = stand.spot(0.0, 0.48, 0.0) * scaled(1.14);
    let grey = Horse { coat: hex(0xEEE9DE), mane: hex(0xA8A298), ..stand.horse(0, false) };
    stand.mount(0, spot, grey, daimyo(stand, Stance::Riding));

    let spot = stand.spot(0.31, 0.53, -0.06) * scaled(0.96);
    let messenger = Man { flagged: false, ..stand.samurai(1, Stance::Riding, UPRIGHT_SPEAR) };
    stand.mount(1, spot, stand.horse(1, false), messenger);
    stand.horo(spot);

    let spot = stand.spot(-0.31, 0.4, 0.1);
    stand.glue(2, spot, Man { flagged: false, ..stand.ashigaru(2, Stance::Standing, UPRIGHT_SPEAR) });
    stand.plant(-0.42, 0.66, Flag::NOBORI);
}

/// On his camp stool, before a curtain.
pub fn seated_daimyo(stand: &mut Stand) {
    let spot = stand.spot(0.0, 0.48, 0.0) * scaled(1.2);
    stand.sculpt.within(spot, |sculpt| sculpt.block(Vec3::Z * 0.01, vec3(0.13, 0.115, 0.09), LACQUER));
    stand.glue(0, spot, daimyo(stand, Stance::Seated));
    for (file, side) in [(1, -1.0), (2, 1.0)] {
        let spot = stand.spot(side * 0.32, 0.42, side * -0.2);
        stand.glue(file, spot, Man { flagged: false, ..stand.samurai(file, Stance::Standing, UPRIGHT_SPEAR) });
    }
    curtain(stand);
    stand.plant(0.27, 0.8, Flag::NOBORI);
}

pub fn daimyo(stand: &Stand, stance: Stance) -> Man {
    Man { dress: Dress::daimyo(&stand.livery, stand.lot(0)), stance, weapon: Weapon::WarFan, flagged: false }
}

/// A maku along the rear edge, low enough for its owner to see over.
pub fn curtain(stand: &mut Stand) {
    let Stand { sculpt, livery, depth, .. } = stand;
    let (field, border) = (livery.field(), livery.ink());
    sculpt.within(placed(vec3(0.0, super::base::TOP, *depth - 0.05), 0.0), |sculpt| {
        for x in [-0.45, 0.0, 0.45] {
            sculpt.pole(Vec3::X * x, vec3(x, 0.36, 0.0), 0.009, LACQUER);
        }
        for middle in [-0.225, 0.225] {
            for (low, high, colour) in [(0.03, 0.07, border), (0.07, 0.28, field), (0.28, 0.32, border)] {
                for side in [-0.225, 0.225] {
                    let (post, sag) = (|y| vec3(middle + side, y, 0.0), |y| vec3(middle, y - 0.018, 0.0));
                    let gathered = colour * 0.7;
                    sculpt.shaded_sheet(&[
                        (post(low), gathered),
                        (sag(low), colour),
                        (sag(high), colour),
                        (post(high), gathered),
                    ]);
                }
            }
            emblazon(sculpt, livery, vec3(middle, 0.16, 0.0), 0.085, Detail::BackFlag);
        }
    });
}

/// A great square flag under the clan's gilded ensign, taller than anything else in the army.
pub fn standard(stand: &mut Stand) {
    let flag = Flag { pole: 1.42, width: 0.36, drop: 0.5, crests: 1, detail: Detail::Banner, dipped: false };
    let spot = stand.spot(-0.16, 0.86, 0.0) * Affine3A::from_rotation_x(0.04);
    let Stand { sculpt, livery, .. } = stand;
    sculpt.within(spot, |sculpt| {
        flag.raise(sculpt, livery, 0.07);
        sculpt.within(placed(Vec3::Y * flag.pole, 0.0), |sculpt| ensign(sculpt, livery.clan));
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
