//! Painted shields, which say whose men these are.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use gunbai_rules::stored::Clan;
use gunbai_rules::view::Rank;

use crate::Livery;
use crate::colour::{BRONZE, Colour, GOLD, IRON, STEEL, hex};
use crate::heraldry::{Detail, stamp};
use crate::sculpt::{Sculpt, placed};

const SIDES: usize = 12;
const RAWHIDE: Colour = hex(0x8E6C44);
/// Lit as if it leant further back than it does, or a line that faced away from the sun would lose its colours.
const LIT: Vec3 = vec3(0.0, 0.8, 1.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Paint {
    /// The people's own.
    Device,
    /// So many thin rays from the boss.
    Rays(usize),
    /// A ring of spots.
    Spots,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Carry {
    /// Square to the front, and lapped over his neighbour's.
    Locked,
    OnTheArm,
    Slung,
}

#[derive(Clone, Copy)]
pub struct Shield {
    pub radius: f32,
    pub paint: Paint,
    pub rank: Rank,
    pub carry: Carry,
}

impl Paint {
    /// Every other shield in a row bears the device, and the rest what their owners liked.
    pub fn nth(nth: usize) -> Paint {
        [Paint::Device, Paint::Spots, Paint::Device, Paint::Rays(4), Paint::Device, Paint::Rays(6)][nth % 6]
    }
}

impl Shield {
    /// Returns the hand that holds it, if one does.
    pub fn bear(&self, sculpt: &mut Sculpt, livery: &Livery) -> Option<Vec3> {
        let (centre, yaw, lean) = match self.carry {
            Carry::Locked => (vec3(-0.008, 0.19, -0.112), PI + 0.13, 0.32),
            Carry::OnTheArm => (vec3(-0.105, 0.255, -0.095), PI + 0.35, 0.45),
            Carry::Slung => (vec3(0.0, 0.235, 0.108), 0.0, 0.48),
        };
        let frame = placed(centre, yaw) * Affine3A::from_rotation_x(-lean);
        sculpt.within(frame, |sculpt| self.carve(sculpt, livery));
        (self.carry != Carry::Slung).then(|| frame.transform_point3(Vec3::NEG_Z * 0.025))
    }

    /// About the origin, facing +Z.
    pub fn carve(&self, sculpt: &mut Sculpt, livery: &Livery) {
        let (field, ink) = (livery.field(), livery.ink());
        let metal = match self.rank {
            Rank::Ordinary => RAWHIDE,
            Rank::Noble => IRON * 1.6,
            Rank::Companions => BRONZE * 0.8,
        };
        let at = |step: f32, out: f32, z: f32| (outline(livery.kit.clan, step) * self.radius * out).extend(z);
        let round = || (0..SIDES).map(|step| step as f32);
        let shine = |at: Vec3| 0.9 + 0.22 * at.y / self.radius;
        let lit = |colour: Colour| move |at: Vec3| (at, colour * shine(at));
        sculpt.fan(LIT, round().map(|step| at(step, 1.0, 0.0)).map(lit(metal)));
        sculpt.fan(LIT, round().map(|step| at(step, 0.88, 0.002)).map(lit(field)));
        sculpt.fan(LIT.with_z(-1.0), round().rev().map(|step| at(step, 1.0, -0.002)).map(lit(field * 0.6)));
        let marks = match self.paint {
            Paint::Device => {
                return sculpt.within(placed(Vec3::Z * 0.003, 0.0), |sculpt| {
                    stamp(sculpt, livery.kit, self.radius * 0.8, Detail::BackFlag, [ink, field], LIT);
                });
            }
            Paint::Rays(rays) => rays,
            Paint::Spots => 6,
        };
        for step in (0..marks).map(|mark| (mark * SIDES / marks) as f32) {
            let corner = |(on, out): (f32, f32)| lit(ink)(at(step + on, out, 0.004));
            match self.paint {
                Paint::Spots => sculpt.fan(LIT, [(0.0, 0.42), (-0.5, 0.61), (0.0, 0.77), (0.5, 0.61)].map(corner)),
                _ => sculpt.fan(LIT, [(0.0, 0.0), (-0.26, 0.85), (0.26, 0.85)].map(corner)),
            }
        }
        let boss = if self.rank == Rank::Companions { GOLD } else { STEEL * 0.6 };
        sculpt.limb(5, &[(Vec3::Z * 0.004, self.radius * 0.25, boss * 0.5), (Vec3::Z * 0.032, 0.0, boss * 1.3)]);
    }
}

/// A point on the rim: a Roman's shield is oval and a Pict's nearly square.
fn outline(people: Clan, step: f32) -> Vec2 {
    let round = Vec2::from_angle(TAU * step / SIDES as f32 + PI / 4.0);
    match people {
        Clan::Romans => round * vec2(0.96, 1.14),
        Clan::Picts => round.lerp(round / round.abs().max_element(), 0.8) * 0.92,
        _ => round,
    }
}
