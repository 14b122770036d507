//! The counters of a skirmish.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

use crate::Model;
use crate::colour::{Colour, GOLD, LACQUER, LINEN, TIMBER, VERMILION, hex};
use crate::sculpt::{Sculpt, placed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counter {
    Blood,
    Reload,
    Caution,
    /// This and the next two are drawn from the bag.
    Samurai,
    Commoner,
    Fate,
}

impl Counter {
    pub const ALL: [Counter; 6] =
        [Counter::Blood, Counter::Reload, Counter::Caution, Counter::Samurai, Counter::Commoner, Counter::Fate];
}

/// The height of a token's face.
const FACE: f32 = 0.036;

/// About 0.2 across, standing on y = 0 about the origin. A token's picture is upright to someone at +Z.
pub fn counter(counter: Counter) -> Model {
    let mut sculpt = Sculpt::default();
    match counter {
        Counter::Blood => drop_of_blood(&mut sculpt),
        Counter::Reload => sculpt.finely(powder_flask),
        Counter::Caution => pavise(&mut sculpt),
        Counter::Samurai => token(&mut sculpt, VERMILION * 0.6, helmet),
        Counter::Commoner => token(&mut sculpt, hex(0xE8D2A0), conical_hat),
        Counter::Fate => token(&mut sculpt, LACQUER, |sculpt| tomoe(sculpt, 0.072, GOLD)),
    }
    sculpt.finish()
}

fn drop_of_blood(sculpt: &mut Sculpt) {
    let profile = [
        (0.0, 0.035),
        (0.014, 0.066),
        (0.04, 0.085),
        (0.07, 0.088),
        (0.105, 0.074),
        (0.14, 0.048),
        (0.18, 0.022),
        (0.235, 0.0),
    ];
    sculpt.turned(
        16,
        Vec3::ZERO,
        &profile.map(|(y, girth)| (y, girth, hex(0x70060C).lerp(hex(0xF01820), f32::min(y * 8.0, 1.0)))),
    );
    // The gloss is painted on, to be seen from either side of the table.
    for yaw in [-0.6, PI - 0.6] {
        let gleam = [(0.085, 0.082, 0.0), (0.105, 0.071, 0.009), (0.13, 0.053, 0.006), (0.15, 0.041, 0.0)];
        sculpt.within(placed(Vec3::ZERO, yaw), |sculpt| {
            sculpt.limb(5, &gleam.map(|(y, z, girth)| (vec3(0.0, y, z - 0.002), girth, hex(0xFFE4E0))))
        });
    }
}

/// A gourd of powder on a puff of smoke.
fn powder_flask(sculpt: &mut Sculpt) {
    for puff in 0..7 {
        let (out, radius) = (Vec2::from_angle(TAU * puff as f32 / 7.0) * 0.068, 0.034 + 0.005 * (puff % 3) as f32);
        sculpt.puff(vec3(out.x, radius, out.y), radius, [hex(0x9498A4), hex(0xF0F0F0)]);
    }
    let gourd = [
        (0.02, 0.03),
        (0.05, 0.056),
        (0.085, 0.06),
        (0.115, 0.042),
        (0.13, 0.024),
        (0.152, 0.036),
        (0.175, 0.03),
        (0.19, 0.012),
    ];
    sculpt.turned(12, Vec3::ZERO, &gourd.map(|(y, girth)| (y, girth, hex(0xD88A2C) * (0.4 + girth * 10.0))));
    sculpt.turned(12, Vec3::ZERO, &[(0.12, 0.03, VERMILION), (0.13, 0.036, VERMILION), (0.14, 0.028, VERMILION)]);
    sculpt.log(8, Vec3::Y * 0.185, Vec3::Y * 0.22, 0.015, LACQUER);
}

/// Two boards that lean together, so that it is a shield from either side.
fn pavise(sculpt: &mut Sculpt) {
    sculpt.block(Vec3::ZERO, vec3(0.19, 0.012, 0.16), TIMBER * 0.6);
    for yaw in [0.0, PI] {
        let leaning = placed(Vec3::ZERO, yaw) * placed(vec3(0.0, 0.012, 0.062), 0.0) * Affine3A::from_rotation_x(-0.27);
        sculpt.within(leaning, |sculpt| {
            for (x, light) in [(-0.052, 3.0), (0.0, 3.5), (0.052, 2.8)] {
                sculpt.block(Vec3::X * x, vec3(0.05, 0.21, 0.014), TIMBER * light);
            }
            for y in [0.125, 0.165] {
                sculpt.panel([-0.077, 0.077], [y, y + 0.024], 0.008, LACQUER);
            }
        });
    }
}

fn token(sculpt: &mut Sculpt, face: Colour, picture: impl FnOnce(&mut Sculpt)) {
    let wood = TIMBER * 1.9;
    let edge = [
        (0.0, 0.0, wood),
        (0.0, 0.094, wood * 0.5),
        (0.008, 0.1, wood * 0.7),
        (0.034, 0.1, wood),
        (0.042, 0.093, wood * 1.3),
        (FACE, 0.085, wood * 0.7),
    ];
    sculpt.turned(24, Vec3::ZERO, &edge);
    sculpt.turned(24, Vec3::ZERO, &[(FACE, 0.085, face), (FACE, 0.0, face)]);
    sculpt.within(placed(Vec3::Y * (FACE + 0.002), 0.0), picture);
}

/// A level shape, given anticlockwise for its right half, and its mirror.
fn both_halves(sculpt: &mut Sculpt, half: &[(f32, f32)], colour: Colour) {
    sculpt.fan(Vec3::Y, half.iter().map(|&(x, up)| (vec3(x, 0.0, -up), colour)));
    sculpt.fan(
        Vec3::Y,
        half.iter().take(1).chain(half.iter().skip(1).rev()).map(|&(x, up)| (vec3(-x, 0.0, -up), colour)),
    );
}

fn helmet(sculpt: &mut Sculpt) {
    both_halves(sculpt, &[(0.0, -0.018), (0.036, -0.018), (0.032, 0.004), (0.018, 0.018), (0.0, 0.022)], GOLD);
    both_halves(sculpt, &[(0.02, -0.023), (0.024, -0.056), (0.062, -0.046), (0.04, -0.023)], GOLD);
    both_halves(sculpt, &[(0.014, 0.024), (0.034, 0.012), (0.046, 0.036), (0.04, 0.07)], GOLD);
}

fn conical_hat(sculpt: &mut Sculpt) {
    both_halves(sculpt, &[(0.0, -0.012), (0.074, -0.006), (0.0, 0.048)], LACQUER);
    both_halves(sculpt, &[(0.026, -0.016), (0.0, -0.052), (0.0, -0.062), (0.034, -0.016)], LACQUER);
    sculpt.within(placed(Vec3::Y * 0.001, 0.0), |sculpt| {
        both_halves(sculpt, &[(0.0, 0.003), (0.011, 0.014), (0.0, 0.025)], LINEN)
    });
}

/// Three commas that chase each other round the origin, lying level.
pub fn tomoe(sculpt: &mut Sculpt, radius: f32, colour: Colour) {
    let level = |at: Vec2| (vec3(at.x, 0.0, -at.y) * radius, colour);
    for start in [0.0, TAU / 3.0, TAU * 2.0 / 3.0] {
        let head = Vec2::from_angle(start) * 0.5;
        sculpt.fan(Vec3::Y, (0..12).map(|step| level(head + Vec2::from_angle(TAU * step as f32 / 12.0) * 0.36)));
        let edges = |step: u8| {
            let part = f32::from(step) / 8.0;
            let (outer, width) = (0.86 + 0.14 * part.sqrt(), 0.5 * (1.0 - part).powf(1.6));
            [outer - width, outer].map(|reach| level(Vec2::from_angle(start + part * 2.1).rotate(vec2(reach, 0.0))))
        };
        for (near, far) in (0..8).map(|step| (edges(step), edges(step + 1))) {
            sculpt.fan(Vec3::Y, [near[0], near[1], far[1], far[0]]);
        }
    }
}
