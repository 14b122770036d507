//! A light wicker car behind a pair of ponies.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, FloatExt, Vec3, vec3};
use gunbai_rules::view::{Missile, Rank};

use super::arms::Arms;
use super::shield::{Carry, Paint, Shield};
use super::tack::Tack;
use crate::Livery;
use crate::colour::{BRONZE, IRON, LEATHER, STRAW, TIMBER};
use crate::miniatures::Stand;
use crate::miniatures::man::Stance;
use crate::noise::ramp;
use crate::sculpt::{Sculpt, placed, scaled};

const WHEEL: f32 = 0.145;
const FLOOR: f32 = 0.15;
/// How far the axle is behind the middle of the whole turnout, and the ponies before it.
const AXLE: f32 = 0.29;
const PONIES: f32 = -0.2;

/// It drives across its base, which shows a wheel from either end of the table, and more so the shallower that is.
pub fn chariot(stand: &mut Stand) {
    let room = ramp(0.35, 1.0, stand.depth);
    let yaw = 1.42.lerp(0.7, room) * if stand.variant == 1 { -1.0 } else { 1.0 };
    let spot = stand.spot(0.0, 0.5, yaw) * scaled((0.2 + stand.depth * 1.25).min(1.0));
    for (file, x) in [(0, -0.095), (1, 0.095)] {
        let pony = spot * placed(vec3(x, 0.0, PONIES), 0.0) * scaled(0.86);
        stand.harness(file, pony, stand.horse(0, true), Tack::Studded(BRONZE));
    }
    let car = spot * placed(Vec3::Z * AXLE, 0.0);
    stand.sculpt.within(car, |sculpt| carve(sculpt, &stand.livery));
    let driver = stand.fighter(2, Rank::Ordinary, Stance::Kneeling, Arms::Reins);
    stand.post(2, car * placed(vec3(-0.045, FLOOR, -0.08), 0.0) * scaled(0.9), driver);
    let mut champion = stand.skirmisher(3, Stance::Standing, Missile::Javelin);
    champion.attire.cloak = Some(stand.livery.field());
    champion.shield =
        Some(Shield { radius: 0.095, paint: Paint::Device, rank: Rank::Ordinary, carry: Carry::OnTheArm });
    stand.post(3, car * placed(vec3(0.035, FLOOR, 0.06), -yaw * 0.7) * scaled(1.08), champion);
}

/// About the middle of its axle.
fn carve(sculpt: &mut Sculpt, livery: &Livery) {
    sculpt.block(Vec3::Y * (FLOOR - 0.025), vec3(0.29, 0.025, 0.31), TIMBER * 1.3);
    sculpt.log(4, vec3(-0.215, WHEEL, 0.0), vec3(0.215, WHEEL, 0.0), 0.016, BRONZE);
    let yoke = vec3(0.0, 0.315, PONIES - AXLE - 0.06);
    sculpt.limb(3, &[vec3(0.0, FLOOR, -0.14), vec3(0.0, 0.18, -0.3), yoke].map(|at| (at, 0.015, TIMBER)));
    sculpt.log(4, yoke - Vec3::X * 0.17, yoke + Vec3::X * 0.17, 0.016, BRONZE);
    for side in [-1.0, 1.0] {
        sculpt.within(placed(vec3(side * 0.18, WHEEL, 0.0), 0.0), wheel);
        sculpt.pole(vec3(side * 0.035 - 0.04, 0.31, -0.2), yoke.with_x(side * 0.1) + Vec3::Y * 0.015, 0.005, LEATHER);
        // Each side is two hoops of ash, filled with painted wicker.
        for middle in [-0.078, 0.078] {
            let hoop = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|part| {
                let (sin, cos) = (PI * part).sin_cos();
                vec3(side * 0.142, FLOOR + 0.18 * sin.abs().sqrt(), middle + 0.078 * cos)
            });
            sculpt.sheet(hoop, livery.field());
            sculpt.limb(3, &hoop.map(|at| (at, 0.011, STRAW)));
        }
    }
}

/// About its hub, on an axle along x.
fn wheel(sculpt: &mut Sculpt) {
    sculpt.within(Affine3A::from_rotation_z(FRAC_PI_2), |sculpt| {
        let (ash, inner) = (STRAW * 1.1, WHEEL - 0.03);
        let felloe = [(-0.012, inner, ash), (-0.012, WHEEL, ash), (0.012, WHEEL, IRON * 1.5), (0.012, inner, ash)];
        sculpt.banded(12, Vec3::ZERO, 1.0, &felloe);
        for spoke in 0..4 {
            let (sin, cos) = (PI * spoke as f32 / 4.0).sin_cos();
            sculpt.pole(vec3(sin, 0.0, cos) * -0.125, vec3(sin, 0.0, cos) * 0.125, 0.009, ash);
        }
    });
}
