//! The marks of rank and office, by which a player tells one figure from another across the table.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Vec3, vec3};

use crate::Livery;
use crate::colour::{GOLD, LACQUER, LINEN, TIMBER, VERMILION};
use crate::heraldry::{Detail, Flag, emblazon};
use crate::noise::Noise;
use crate::pieces::tomoe;
use crate::sculpt::{Sculpt, placed, scaled};

/// What is worn on the back.
#[derive(Clone, Copy, PartialEq)]
pub enum Back {
    Bare,
    SmallFlag,
    TallFlag,
    TwinFlags,
    /// A hero's mon in a gilded sunburst.
    Sunburst,
}

impl Back {
    /// In the frame of the trunk, and turned to the left on its pole.
    pub fn carve(self, sculpt: &mut Sculpt, livery: &Livery, turn: f32, lot: Noise) {
        let small = Flag { pole: 0.52, width: 0.125, drop: 0.18, ..Flag::SASHIMONO };
        let mut raise = |flag: Flag, yaw: f32, splay: f32| {
            let socket = placed(vec3(0.0, 0.03, 0.085), yaw + turn) * Affine3A::from_rotation_z(splay);
            sculpt.within(Affine3A::from_rotation_x(0.1) * socket, |sculpt| {
                flag.raise(sculpt, livery, lot.between(12, 0.01, 0.04));
            });
        };
        match self {
            Back::Bare => {}
            Back::SmallFlag => raise(small, lot.between(9, -0.1, 0.4), 0.1),
            Back::TallFlag => {
                raise(Flag { pole: 0.78, width: 0.165, drop: 0.4, detail: Detail::Banner, ..Flag::SAMURAI }, 0.1, 0.14)
            }
            Back::TwinFlags => [0.0, PI].into_iter().for_each(|yaw| raise(Flag { pole: 0.55, ..small }, yaw, -0.16)),
            Back::Sunburst => sunburst(sculpt, livery, turn),
        }
    }
}

fn sunburst(sculpt: &mut Sculpt, livery: &Livery, turn: f32) {
    let heart = vec3(0.0, 0.64, 0.16);
    sculpt.log(4, vec3(0.0, 0.15, 0.095), heart - Vec3::Y * 0.1, 0.008, LACQUER);
    sculpt.within(placed(heart, turn), |sculpt| {
        let at = |step: f32, reach: f32| vec3((TAU * step / 20.0).cos(), (TAU * step / 20.0).sin(), 0.0) * reach;
        for ray in (0..20).map(|it| it as f32) {
            let reach = if ray % 2.0 == 0.0 { 0.2 } else { 0.16 };
            sculpt.shaded_sheet(&[
                (at(ray - 0.5, 0.1), GOLD * 0.6),
                (at(ray, reach), GOLD * 1.25),
                (at(ray + 0.5, 0.1), GOLD),
            ]);
        }
        sculpt.shaded_sheet(&(0..20).map(|step| (at(step as f32 + 0.5, 0.1), livery.field())).collect::<Vec<_>>());
        emblazon(sculpt, livery, Vec3::ZERO, 0.08, Detail::Banner);
    });
}

/// The war fan, gripped at the origin.
pub fn gunbai(sculpt: &mut Sculpt) {
    sculpt.log(5, Vec3::Y * -0.04, Vec3::Y * 0.21, 0.007, GOLD * 0.8);
    let edge =
        [(0.0, 0.05), (0.04, 0.048), (0.058, 0.075), (0.048, 0.115), (0.07, 0.155), (0.052, 0.195), (0.0, 0.205)];
    for side in [-1.0, 1.0] {
        let edge = edge.map(|(x, y)| vec3(x * side, y, 0.0));
        sculpt.shaded_sheet(&[Vec3::Y * 0.12].iter().chain(&edge).map(|&at| (at, VERMILION * 0.8)).collect::<Vec<_>>());
        sculpt.limb(3, &edge.map(|at| (at, 0.006, GOLD)));
    }
}

pub fn baton(sculpt: &mut Sculpt, hand: Vec3) {
    let tip = hand + vec3(0.07, 0.11, -0.05);
    sculpt.log(5, hand.lerp(tip, -0.25), tip, 0.008, LACQUER);
    for strip in 0..9 {
        let out = vec3((strip as f32 * 2.4).sin() + 0.6, 0.0, (strip as f32 * 2.4).cos()) * 0.028;
        let knots = [(tip, 0.005), (tip + out - Vec3::Y * 0.025, 0.012), (tip + out * 1.5 - Vec3::Y * 0.14, 0.003)];
        sculpt.limb(3, &knots.map(|(at, girth)| (at, girth, LINEN * 1.1)));
    }
}

/// Returns the left hand and the right.
pub fn banner(sculpt: &mut Sculpt, livery: &Livery) -> [Vec3; 2] {
    let flag = Flag { pole: 1.42, width: 0.27, drop: 0.86, detail: Detail::Banner, ..Flag::NOBORI };
    let frame =
        placed(vec3(0.075, -0.14, -0.125), 0.0) * Affine3A::from_rotation_z(0.05) * Affine3A::from_rotation_x(0.04);
    sculpt.within(frame, |sculpt| {
        sculpt.finely(|sculpt| flag.raise(sculpt, livery, 0.09));
        sculpt.ball(6, Vec3::Y * (flag.pole + 0.04), 0.026, [GOLD * 0.5, GOLD * 1.2]);
    });
    [0.2, 0.34].map(|up| frame.transform_point3(Vec3::Y * up))
}

/// A drum slung before him, and a stick in each hand, which it returns.
pub fn drummer(sculpt: &mut Sculpt) -> [Vec3; 2] {
    let slung = placed(vec3(0.0, 0.0, -0.18), 0.0) * Affine3A::from_rotation_x(-0.45) * scaled(1.2);
    sculpt.within(slung, taiko);
    let hands = [vec3(-0.16, 0.17, -0.12), vec3(0.17, 0.3, -0.05)];
    for (hand, stick) in hands.into_iter().zip([vec3(0.08, 0.07, -0.12), vec3(0.03, 0.16, -0.04)]) {
        sculpt.log(5, hand - stick * 0.2, hand + stick, 0.01, TIMBER * 3.0);
        sculpt.pole(vec3(hand.x * 0.3, 0.18, -0.05), vec3(hand.x * 0.6, 0.06, -0.15), 0.008, LINEN);
    }
    hands
}

/// A barrel drum about the origin, with its heads up and down.
pub fn taiko(sculpt: &mut Sculpt) {
    let shell = VERMILION * 0.6;
    sculpt.turned(14, Vec3::ZERO, &[(-0.055, 0.09, shell * 0.6), (0.0, 0.103, shell * 1.3), (0.055, 0.09, shell)]);
    for flip in [0.0, PI] {
        sculpt.within(Affine3A::from_rotation_x(flip), |sculpt| {
            sculpt.turned(
                14,
                Vec3::ZERO,
                &[(0.046, 0.095, LINEN * 0.6), (0.07, 0.088, LINEN), (0.072, 0.08, LINEN), (0.072, 0.0, LINEN)],
            );
            for stud in 0..10 {
                let (sin, cos) = (TAU * stud as f32 / 10.0).sin_cos();
                sculpt.ball(3, vec3(sin * 0.092, 0.055, cos * 0.092), 0.007, [LACQUER; 2]);
            }
            sculpt.within(placed(Vec3::Y * 0.074, 0.0), |sculpt| tomoe(sculpt, 0.058, LACQUER));
        });
    }
}
