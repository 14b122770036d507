//! A war band's camp: tents round a fire, under the leader's standard.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec3, vec3};
use gunbai_rules::view::Rank;

use super::arms::{Arms, spear};
use super::fighter::Fighter;
use super::shield::{Carry, Paint, Shield};
use super::standard;
use super::tack::Tack;
use crate::colour::{Colour, GOLD, IRON, LEATHER, LINEN, STONE, TIMBER, VERMILION, hex};
use crate::miniatures::Stand;
use crate::miniatures::man::Stance;
use crate::miniatures::weapon::aimed;
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed, scaled};

pub fn encamp(stand: &mut Stand) {
    let (hide, wool) = ([hex(0xA88458), hex(0x94704A)], [LINEN * 0.8, LINEN * 0.68]);
    let striped = [stand.livery.field(), stand.livery.ink()];
    for (x, z, yaw, size, cloths) in
        [(0.0, 0.52, 0.0, 1.2, striped), (-0.6, 0.16, -1.1, 0.9, hide), (0.6, 0.18, 1.1, 0.9, wool)]
    {
        let spot = stand.spot(x, z, yaw) * scaled(size);
        stand.sculpt.within(spot, |sculpt| tent(sculpt, cloths));
    }
    let spot = stand.spot(0.0, -0.2, 0.0);
    stand.sculpt.within(spot, |sculpt| fire(sculpt, stand.noise));
    standard::raise(stand, -0.42, 0.62);

    let spot = stand.spot(-0.55, -0.42, 0.3);
    stand.sculpt.within(spot, |sculpt| {
        for (nth, yaw) in [0.0, TAU / 3.0, -TAU / 3.0].into_iter().enumerate() {
            sculpt.within(placed(Vec3::ZERO, yaw), |sculpt| {
                sculpt.within(aimed(Vec3::Z * 0.09, 0.0, 1.36), |sculpt| spear(sculpt, 0.0, 0.55, 0.01));
                let shield = Shield { radius: 0.11, paint: Paint::nth(nth), rank: Rank::Ordinary, carry: Carry::Slung };
                let leaning = placed(vec3(0.0, 0.11, 0.1), 0.0) * Affine3A::from_rotation_x(-0.45);
                sculpt.within(leaning, |sculpt| shield.carve(sculpt, &stand.livery));
            });
        }
    });
    let spot = stand.spot(0.58, -0.46, 0.8);
    stand.harness(0, spot, stand.horse(0, false), Tack::Plain);
    let (spot, shield) = (stand.spot(-0.16, -0.72, 0.1), stand.shield(0, Rank::Noble, 0.11, Carry::OnTheArm));
    let sentry = stand.fighter(1, Rank::Noble, Stance::Standing, Arms::Spear { pitch: 1.5 });
    stand.post(1, spot, Fighter { shield, ..sentry });
    let spot = stand.spot(0.27, -0.1, 1.2);
    stand.post(2, spot, stand.fighter(2, Rank::Ordinary, Stance::Kneeling, Arms::Reins));
}

/// A ridge tent on crossed poles, sewn from strips of two cloths, with its door to -Z.
fn tent(sculpt: &mut Sculpt, cloths: [Colour; 2]) {
    let (half, ridge, end) = (0.25, 0.37, 0.245);
    for side in [-1.0, 1.0] {
        for strip in 0..7 {
            let (cloth, z) = (cloths[strip % 2], |edge: usize| (strip + edge) as f32 * 0.07 - end);
            let (foot, top) = (|it| (vec3(half, 0.0, z(it)), cloth * 0.8), |it| (vec3(0.0, ridge, z(it)), cloth));
            sculpt.flank(side, [foot(1), foot(0), top(0), top(1)]);
        }
        for z in [-end, end] {
            sculpt.pole(vec3(side * (half + 0.01), 0.0, z), vec3(side * -0.06, ridge + 0.1, z), 0.013, TIMBER * 1.5);
            sculpt.sheet([vec3(side * half, 0.0, z), vec3(side * 0.09, 0.0, z), vec3(0.0, ridge, z)], cloths[0] * 0.7);
        }
    }
    sculpt.sheet([vec3(-0.1, 0.0, end), vec3(0.1, 0.0, end), vec3(0.0, ridge, end)], cloths[1] * 0.7);
    sculpt.face([vec3(0.2, 0.0, -0.22), vec3(-0.2, 0.0, -0.22), vec3(0.0, ridge - 0.02, -0.22)], LEATHER * 0.15);
    sculpt.log(4, vec3(0.0, ridge + 0.01, -end - 0.03), vec3(0.0, ridge + 0.01, end + 0.03), 0.012, TIMBER * 1.5);
}

/// A cauldron on a tripod, in a ring of stones.
fn fire(sculpt: &mut Sculpt, noise: Noise) {
    let round = |part: f32, radius: f32| vec3((TAU * part).sin(), 0.0, (TAU * part).cos()) * radius;
    for stone in 0..8 {
        sculpt.clump(
            3,
            round(stone as f32 / 8.0, 0.12) + Vec3::Y * 0.01,
            Vec3::splat(0.035),
            [STONE * 0.3, STONE],
            noise.fork(stone),
        );
    }
    for part in [0.0, 0.33, 0.67] {
        sculpt.pole(round(part, 0.16), Vec3::Y * 0.36 - round(part, 0.02), 0.009, TIMBER);
        sculpt.turned(
            4,
            round(part + 0.15, 0.045),
            &[(0.0, 0.04, VERMILION * 1.6), (0.05, 0.036, GOLD * 1.6), (0.15, 0.0, GOLD * 2.0)],
        );
    }
    sculpt.banded(
        6,
        Vec3::Y * 0.14,
        1.0,
        &[(0.0, 0.0, IRON), (0.03, 0.055, IRON), (0.08, 0.05, IRON), (0.075, 0.0, LEATHER)],
    );
}
