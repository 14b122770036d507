//! What follows the army: the cannon and the baggage.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Vec3, vec3};

use super::Stand;
use super::dress::Dress;
use super::gear::bamboo_bundle;
use super::horse::Horse;
use super::man::{Man, Stance};
use super::weapon::Weapon;
use crate::colour::{BRONZE, GOLD, IRON, LACQUER, STRAW, TIMBER};
use crate::heraldry::Flag;
use crate::scenery::clutter::bale;
use crate::sculpt::{Sculpt, placed, scaled};

pub fn cannon(stand: &mut Stand) {
    let spot = stand.spot(0.0, 0.42, 0.14);
    stand.sculpt.within(spot * scaled(1.3), gun);
    let crew = [(-0.35, Stance::Standing, Weapon::Staff), (0.34, Stance::Kneeling, Weapon::Stone)];
    for (file, (x, stance, weapon)) in crew.into_iter().enumerate() {
        let spot = stand.spot(x, 0.55 + 0.05 * stand.variant as f32, x * 2.0);
        stand.glue(file, spot, stand.ashigaru(file, stance, weapon));
    }
    for x in [-0.33, 0.33] {
        let spot = stand.spot(x, 0.14, x * -0.7);
        stand.sculpt.within(spot, bamboo_bundle);
    }
    let spot = stand.spot(-0.36, 0.86, 0.0);
    stand.sculpt.within(spot, |sculpt| {
        sculpt.banded(7, Vec3::ZERO, 1.0, &[(0.0, 0.05, TIMBER), (0.1, 0.058, TIMBER * 1.4), (0.1, 0.0, LACQUER)]);
        for shot in [vec3(0.1, 0.0, 0.0), vec3(0.15, 0.0, 0.02), vec3(0.12, 0.0, -0.05)] {
            sculpt.turned(5, shot, &[(0.0, 0.02, IRON * 0.5), (0.03, 0.026, IRON), (0.05, 0.0, IRON * 2.0)]);
        }
    });
}

fn gun(sculpt: &mut Sculpt) {
    sculpt.within(placed(vec3(0.0, 0.17, 0.12), 0.0) * Affine3A::from_rotation_x(0.12 - FRAC_PI_2), |sculpt| {
        let barrel =
            [(-0.04, 0.0), (0.0, 0.058), (0.03, 0.058), (0.04, 0.05), (0.42, 0.036), (0.45, 0.048), (0.47, 0.03)];
        sculpt.banded(8, Vec3::ZERO, 1.0, &barrel.map(|(along, radius)| (along, radius, BRONZE)));
        sculpt.banded(8, Vec3::ZERO, 1.0, &[(0.47, 0.03, LACQUER), (0.46, 0.0, LACQUER * 0.3)]);
    });
    sculpt.within(placed(vec3(0.0, 0.05, 0.13), 0.0) * Affine3A::from_rotation_x(0.22), |sculpt| {
        sculpt.block(Vec3::ZERO, vec3(0.11, 0.065, 0.48), TIMBER);
    });
    sculpt.pole(vec3(-0.14, 0.115, -0.04), vec3(0.14, 0.115, -0.04), 0.018, TIMBER * 0.6);
    for x in [-0.115, 0.115] {
        sculpt.within(placed(vec3(x, 0.115, -0.04), 0.0) * Affine3A::from_rotation_z(FRAC_PI_2), |sculpt| {
            let felloe = [
                (-0.014, 0.085, TIMBER),
                (-0.014, 0.115, TIMBER * 1.4),
                (0.014, 0.115, IRON),
                (0.014, 0.085, TIMBER * 1.4),
            ];
            sculpt.banded(10, Vec3::ZERO, 1.0, &felloe);
            for spoke in 0..3 {
                let (sin, cos) = (PI * spoke as f32 / 3.0).sin_cos();
                sculpt.pole(vec3(sin, 0.0, cos) * -0.1, vec3(sin, 0.0, cos) * 0.1, 0.011, TIMBER * 1.3);
            }
        });
    }
}

/// A pack horse and its driver, among rice bales and a chest.
pub fn baggage(stand: &mut Stand) {
    let spot = stand.spot(-0.17, 0.4, 0.5);
    stand.stable(0, spot, Horse { saddle_cloth: STRAW * 0.6, ..stand.horse(0, false) });
    stand.sculpt.within(spot, |sculpt| [-0.095, 0.095].map(|x| bale(sculpt, vec3(x, 0.32, 0.01))));

    let spot = stand.spot(0.06, 0.16, 0.3);
    let dress = Dress::peasant(&stand.livery, stand.lot(1), 0);
    stand.glue(1, spot, Man { dress, stance: Stance::Standing, weapon: Weapon::Staff, flagged: false });

    let spot = stand.spot(0.25, 0.68, 0.2 * stand.variant as f32 - 0.2);
    let heap = [vec3(-0.06, 0.055, 0.0), vec3(0.06, 0.055, 0.01), vec3(0.0, 0.15, 0.0)];
    stand.sculpt.within(spot, |sculpt| heap.map(|at| bale(sculpt, at)));

    let spot = stand.spot(0.31, 0.36, -0.3);
    stand.sculpt.within(spot, |sculpt| {
        sculpt.block(Vec3::ZERO, vec3(0.2, 0.1, 0.13), LACQUER * 1.5);
        sculpt.block(Vec3::Y * 0.1, vec3(0.21, 0.025, 0.14), stand.livery.field());
        sculpt.block(Vec3::ZERO, vec3(0.025, 0.128, 0.145), GOLD);
    });
    let spot = stand.spot(-0.24, 0.85, FRAC_PI_2);
    stand.sculpt.within(spot, |sculpt| heap.map(|at| bale(sculpt, at * vec3(0.9, 1.0, 1.0))));
    stand.plant(0.02, 0.86, Flag::NOBORI);
}
