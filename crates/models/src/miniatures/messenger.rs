//! The tsukai-ban, who carries his lord's orders and must be known from afar.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec3, vec3};
use gunbai_rules::stored::Clan;

use super::Stand;
use super::horse::STIRRUP;
use super::man::{Man, Stance};
use super::weapon::Weapon;
use crate::Livery;
use crate::colour::{GOLD, LACQUER};
use crate::sculpt::{Sculpt, placed};

pub fn tsukai_ban(stand: &mut Stand, file: usize, spot: Affine3A) {
    let rider = stand.samurai(file, Stance::Riding, Weapon::Spear { reach: 0.4, pitch: 1.45 });
    stand.mount(file, spot, stand.horse(file, false), Man { flagged: false, ..rider });
    let mark = if stand.livery.kit.clan == Clan::Takeda { centipede } else { horo };
    stand.sculpt.within(spot, |sculpt| mark(sculpt, &stand.livery));
}

/// Alone and at full stretch. Whatever his clan, he has a horo, as that is how a player will know him.
pub fn galloper(stand: &mut Stand) {
    let (spot, rider) = (stand.spot(0.0, 0.5, 0.0), stand.samurai(0, Stance::Riding, Weapon::WarFan));
    stand.mount(0, spot, stand.horse(0, true), Man { flagged: false, ..rider });
    stand.sculpt.within(spot, |sculpt| horo(sculpt, &stand.livery));
}

/// The striped cloth balloon on a rider's back.
pub fn horo(sculpt: &mut Sculpt, livery: &Livery) {
    const GORES: usize = 10;
    let (centre, stripes) = (vec3(0.0, STIRRUP + 0.37, 0.165), [livery.field(), livery.ink()]);
    let at = |gore: usize, (height, radius): (f32, f32)| {
        let (sin, cos) = (TAU * gore as f32 / GORES as f32).sin_cos();
        vec3(sin * radius, height, cos * radius * 0.9 + height.min(0.0) * 0.35)
    };
    let profile = [(-0.16, 0.02), (-0.07, 0.11), (0.02, 0.135), (0.1, 0.098), (0.14, 0.0)];
    for (gore, band) in (0..GORES).flat_map(|gore| profile.windows(2).map(move |band| (gore, band))) {
        let corners = [at(gore, band[0]), at(gore + 1, band[0]), at(gore + 1, band[1]), at(gore, band[1])];
        let colour = stripes[usize::from(gore % 5 % 2 == 1)];
        let [a, b, c, d] = corners.map(|at| sculpt.vertex(centre + at, at + Vec3::Y * 0.04, colour));
        sculpt.triangle([a, b, c]);
        if band[1].1 > 0.0 {
            sculpt.triangle([a, c, d]);
        }
    }
}

/// Takeda's messengers wore a flag instead, with the creature that never goes backward.
fn centipede(sculpt: &mut Sculpt, _: &Livery) {
    let foot = vec3(-0.04, STIRRUP + 0.21, 0.06);
    sculpt.pole(foot, foot + Vec3::Y * 0.62, 0.006, LACQUER);
    let cloth = [(0.0, 0.33), (0.17, 0.33), (0.17, 0.61), (0.0, 0.61)];
    sculpt.sheet(cloth.map(|(x, y)| foot + vec3(x, y, 0.0)), LACQUER);
    for yaw in [0.0, TAU / 2.0] {
        sculpt.within(placed(foot + vec3(0.085, 0.36, 0.0), yaw), |sculpt| {
            for joint in 0..7 {
                let middle = vec3((joint as f32 * 1.1).sin() * 0.022, joint as f32 * 0.034, 0.001);
                let corners = [(0.0, -0.012), (0.05, -0.01), (0.0, 0.026), (-0.05, -0.01)];
                sculpt.fan(Vec3::Y, corners.map(|(x, y)| (middle + vec3(x, y, 0.0), GOLD)));
            }
        });
    }
}
