//! The marker left where an element was destroyed.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Vec3, vec3};
use gunbai_rules::view::{DarkAge, Figure, Missile};

use super::dress::Dress;
use super::hat::{HAIR, Hat};
use super::horse::Horse;
use super::missiles::{CANE, STOCK};
use super::{Stand, dark_age, skirmish};
use crate::colour::{Colour, GOLD, IRON, LACQUER, LINEN, STEEL, STRAW, TIMBER};
use crate::heraldry::{Detail, stamp};
use crate::sculpt::{Sculpt, placed, scaled};
use crate::{Kit, Livery, Model};

/// Men lying by their flag or shield, within the element's usual footprint and low enough for bases to pass over.
pub fn fallen(figure: Figure, kit: impl Into<Kit>, variant: u8) -> Model {
    let mut stand = Stand::new(figure, kit.into(), 0.0, variant);
    if let Figure::Skirmish(warrior) = figure {
        return skirmish::fallen(&stand, warrior);
    }
    let (mounted, horse) = (figure.is_mounted(), stand.horse(0, false));
    let (mut sculpt, variant) = (std::mem::take(&mut stand.sculpt), stand.variant);
    let man = |sculpt: &mut Sculpt, file| match figure {
        Figure::DarkAge(unit) => dark_age::slain(sculpt, &stand, unit, file),
        _ => lying_man(sculpt, &dress(&stand, figure, file)),
    };
    let colours = |sculpt: &mut Sculpt| match figure {
        Figure::DarkAge(unit) => dark_age::dropped_shield(sculpt, &stand.livery, unit),
        _ => flag(sculpt, &stand.livery),
    };
    let (middle, skew) = (if mounted { 0.375 } else { 0.1875 }, 0.06 * (variant as f32 - 1.0));
    sculpt.within(placed(Vec3::Z * middle, if variant == 1 { PI } else { 0.0 }), |sculpt| {
        if mounted {
            sculpt.within(placed(vec3(-0.12, 0.0, -0.17), skew), |sculpt| lying_horse(sculpt, &horse));
            sculpt.within(placed(vec3(-0.2, 0.0, 0.22), 1.7), |sculpt| man(sculpt, 0));
            sculpt.within(placed(vec3(0.26, 0.0, 0.14), 0.3 + skew), colours);
        } else {
            sculpt.within(placed(vec3(-0.27, 0.0, 0.0), 1.15 + skew) * scaled(0.92), |sculpt| man(sculpt, 0));
            sculpt.within(placed(vec3(0.34, 0.0, 0.0), -2.7 + skew) * scaled(0.76), |sculpt| man(sculpt, 1));
            sculpt.within(placed(vec3(0.06, 0.0, 0.0), -0.15 + skew) * scaled(0.92), colours);
        }
        sculpt.within(placed(vec3(-0.12, 0.016, if mounted { -0.33 } else { 0.14 }), 0.03), |sculpt| {
            dropped(sculpt, figure)
        });
    });
    sculpt.finish()
}

fn dress(stand: &Stand, figure: Figure, file: usize) -> Dress {
    let (livery, lot) = (&stand.livery, stand.lot(file));
    match figure {
        Figure::Daimyo
        | Figure::DaimyoOnFoot
        | Figure::Lancer
        | Figure::HorseArcher
        | Figure::Swordsman
        | Figure::Messenger => Dress::samurai(livery, lot),
        Figure::Ronin => Dress::ronin(livery, lot, file),
        Figure::Warband => Dress::monk(livery, lot),
        Figure::Horde | Figure::Baggage => Dress::peasant(livery, lot, file),
        _ => Dress::ashigaru(livery, lot),
    }
}

/// Face down about the origin, with his head to -Z. Returns where the head goes.
pub fn lying_body(sculpt: &mut Sculpt, [body, trim, sleeves, breeches, shins, skin]: [Colour; 6]) -> Vec3 {
    let at = |x: f32, z: f32| vec3(x, 0.03, z);
    let trunk = [(0.07, 0.036, trim), (0.01, 0.032, body), (-0.09, 0.04, body * 1.4), (-0.12, 0.0, trim)];
    sculpt.oval_limb(5, 1.8, &trunk.map(|(z, radius, colour)| (vec3(0.0, 0.04, z), radius, colour)));
    for (knee, foot) in [(at(-0.04, 0.12), at(-0.04, 0.2)), (at(0.075, 0.1), at(0.05, 0.185))] {
        sculpt.limb(3, &[(at(knee.x * 0.4, 0.03), 0.028, breeches), (knee, 0.029, breeches), (foot, 0.016, shins)]);
    }
    for (elbow, hand) in [(at(-0.105, -0.1), at(-0.09, -0.18)), (at(0.11, -0.05), at(0.11, 0.02))] {
        sculpt.limb(3, &[(at(elbow.x * 0.4, -0.08), 0.026, sleeves), (elbow, 0.024, sleeves), (hand, 0.013, skin)]);
    }
    vec3(0.0, 0.04, -0.15)
}

fn lying_man(sculpt: &mut Sculpt, dress: &Dress) {
    let Dress { body, trim, sleeves, breeches, shins, skin, .. } = *dress;
    let at = |x: f32, z: f32| vec3(x, 0.03, z);
    let head = lying_body(sculpt, [body, trim, sleeves, breeches, shins, skin]);
    match dress.hat {
        Hat::Jingasa => {
            sculpt.banded(7, head, 1.0, &[(-0.01, 0.07, trim), (0.0, 0.056, trim), (0.035, 0.0, LACQUER * 2.0)])
        }
        Hat::Straw => sculpt.turned(7, head, &[(-0.01, 0.072, STRAW), (0.04, 0.0, STRAW * 0.7)]),
        Hat::Cowl => sculpt.ball(5, head, 0.04, [LINEN * 0.6, LINEN]),
        Hat::Topknot | Hat::Headband => sculpt.ball(5, head, 0.038, [skin, HAIR]),
        Hat::Kabuto(_) => {
            sculpt.ball(5, head, 0.04, [trim, body * 1.6]);
            for side in [-1.0, 1.0] {
                sculpt.sheet([at(0.0, -0.17), at(side * 0.04, -0.165), at(side * 0.06, -0.225)], GOLD);
            }
        }
    }
}

/// On its side along x, with its legs to +Z.
fn lying_horse(sculpt: &mut Sculpt, horse: &Horse) {
    let Horse { coat, mane, saddle_cloth, .. } = *horse;
    let at = |x: f32, z: f32| vec3(x, 0.052, z);
    // Carved along z, so that it can be broader than it is high.
    sculpt.within(placed(Vec3::ZERO, -FRAC_PI_2), |sculpt| {
        let body = [
            (0.0, 0.22, 0.0),
            (0.0, 0.16, 0.05),
            (0.0, -0.12, 0.05),
            (-0.07, -0.24, 0.028),
            (-0.05, -0.3, 0.03),
            (0.03, -0.37, 0.014),
        ];
        sculpt.oval_limb(6, 1.7, &body.map(|(x, z, radius)| (at(x, z), radius, coat)));
        sculpt.sheet([at(-0.08, -0.08), at(-0.16, -0.2), at(-0.1, -0.3)], mane);
        sculpt.limb(3, &[(at(-0.02, 0.2), 0.01, mane), (at(-0.03, 0.27), 0.028, mane), (at(0.03, 0.35), 0.0, mane)]);
    });
    for (hip, knee, hoof) in [(-0.16, -0.21, -0.2), (-0.12, -0.1, -0.13), (0.09, 0.11, 0.07), (0.12, 0.2, 0.19)] {
        sculpt.limb(3, &[(at(hip, 0.04), 0.035, coat), (at(knee, 0.16), 0.018, coat), (at(hoof, 0.25), 0.017, mane)]);
    }
    sculpt.block(vec3(0.0, 0.06, -0.02), vec3(0.13, 0.046, 0.14), saddle_cloth);
}

/// Rumpled at the foot, and larger than life, since it is what says whose men these were.
pub fn flag(sculpt: &mut Sculpt, livery: &Livery) {
    let (field, ink) = (livery.field(), livery.ink());
    let edge = |z: f32, y: f32, colour| [(vec3(-0.11, y, z), colour), (vec3(0.11, y, z), colour)];
    let folds =
        [edge(-0.16, 0.014, field), edge(0.06, 0.014, field), edge(0.11, 0.04, field), edge(0.16, 0.008, field * 0.6)];
    for pair in folds.windows(2) {
        sculpt.shaded_face(&[pair[1][0], pair[1][1], pair[0][1], pair[0][0]]);
    }
    sculpt.pole(vec3(-0.115, 0.014, -0.17), vec3(-0.115, 0.014, 0.17), 0.009, LACQUER);
    sculpt.within(placed(vec3(0.0, 0.015, -0.05), 0.0) * Affine3A::from_rotation_x(-FRAC_PI_2), |sculpt| {
        stamp(sculpt, livery.kit, 0.095, Detail::Banner, [ink, field], Vec3::Z);
    });
}

/// The weapon of their kind, lying along x.
fn dropped(sculpt: &mut Sculpt, figure: Figure) {
    let at = |x: f32| Vec3::X * x;
    match figure {
        Figure::Bowman
        | Figure::HorseArcher
        | Figure::DarkAge(
            DarkAge::Bows | DarkAge::FootSkirmishers(Missile::Bow) | DarkAge::MountedSkirmishers(Missile::Bow),
        ) => {
            let stave = [(-0.28, 0.03), (-0.12, -0.02), (0.1, -0.02), (0.28, 0.03)];
            sculpt.limb(3, &stave.map(|(x, z)| (vec3(x, 0.0, z), 0.011, CANE)));
        }
        Figure::Gunner | Figure::Skirmisher | Figure::Cannon => {
            sculpt.pole(at(0.1), at(-0.15), 0.015, STOCK);
            sculpt.pole(at(-0.15), at(-0.28), 0.011, IRON);
        }
        Figure::Swordsman | Figure::Ronin | Figure::DaimyoOnFoot | Figure::DarkAge(DarkAge::Warriors(_)) => {
            sculpt.pole(at(0.1), at(0.02), 0.01, GOLD);
            sculpt.limb(3, &[(at(0.02), 0.013, STEEL), (at(-0.2), 0.014, STEEL), (vec3(-0.3, 0.0, -0.02), 0.0, STEEL)]);
        }
        Figure::DarkAge(DarkAge::Monks) => sculpt.pole(at(0.4), at(-0.3), 0.01, TIMBER * 2.0),
        _ => {
            sculpt.pole(at(0.4), at(-0.22), 0.01, TIMBER * 2.0);
            sculpt.limb(3, &[(at(-0.22), 0.015, STEEL), (at(-0.34), 0.0, STEEL)]);
        }
    }
}
