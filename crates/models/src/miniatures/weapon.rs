//! What a man holds, and so where his hands go. Angles are radians above the level.

use glam::{Affine3A, Vec3, vec3};

use super::missiles::{bow, matchlock};
use crate::Livery;
use crate::colour::{BAMBOO, Colour, GOLD, IRON, LACQUER, LINEN, STEEL, STONE, TIMBER, VERMILION, hex};
use crate::sculpt::{Sculpt, placed};

pub const SHAFT: Colour = hex(0xE0B878);
const PIKE: Colour = hex(0x4A2018);

#[derive(Clone, Copy, PartialEq)]
pub enum Weapon {
    Spear {
        reach: f32,
        pitch: f32,
    },
    Pike {
        pitch: f32,
    },
    /// A spear with a pennon in the clan's colour.
    Lance {
        pitch: f32,
    },
    Naginata {
        pitch: f32,
    },
    Sword(Guard),
    Matchlock {
        pitch: f32,
        smoking: bool,
    },
    Bow {
        pitch: f32,
    },
    /// The gunbai itself.
    WarFan,
    BambooSpear {
        pitch: f32,
    },
    Hoe,
    Stone,
    /// Held upright, like a rammer or a porter's stick.
    Staff,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Guard {
    High,
    Across,
    Side,
}

impl Weapon {
    /// Returns the left hand and the right.
    pub fn carve(self, sculpt: &mut Sculpt, livery: &Livery) -> [Vec3; 2] {
        match self {
            Weapon::Spear { reach, pitch } => polearm(sculpt, reach, pitch, SHAFT, spearhead),
            Weapon::Pike { pitch } => polearm(sculpt, 1.22, pitch, PIKE, spearhead),
            Weapon::Lance { pitch } => polearm(sculpt, 0.8, pitch, VERMILION, |sculpt| {
                spearhead(sculpt);
                pennon(sculpt, livery);
            }),
            Weapon::Naginata { pitch } => {
                polearm(sculpt, 0.36, pitch, VERMILION * 0.5, |sculpt| blade(sculpt, 0.24, 0.028))
            }
            Weapon::BambooSpear { pitch } => polearm(sculpt, 0.42, pitch, BAMBOO, |sculpt| {
                sculpt.limb(3, &[(Vec3::ZERO, 0.008, BAMBOO), (Vec3::NEG_Z * 0.05, 0.0, LINEN)]);
            }),
            Weapon::Hoe => polearm(sculpt, 0.3, 1.15, TIMBER, |sculpt| {
                let corners = [(-0.015, 0.0), (0.015, 0.0), (0.028, -0.085), (-0.028, -0.085)];
                sculpt.sheet(corners.map(|(x, y)| vec3(x, y, -y * 0.3)), IRON * 2.0);
            }),
            Weapon::Staff => polearm(sculpt, 0.28, 1.5, TIMBER, |sculpt| {
                sculpt.log(4, Vec3::ZERO, Vec3::NEG_Z * 0.05, 0.017, LINEN * 0.5);
            }),
            Weapon::Sword(guard) => sword(sculpt, guard),
            Weapon::Matchlock { pitch, smoking } => matchlock(sculpt, pitch, smoking),
            Weapon::Bow { pitch } => bow(sculpt, pitch),
            Weapon::WarFan => war_fan(sculpt),
            Weapon::Stone => {
                let hand = vec3(0.11, 0.41, 0.04);
                sculpt.turned(4, hand, &[(0.0, 0.0, STONE), (0.025, 0.024, STONE), (0.045, 0.0, STONE)]);
                [vec3(-0.08, 0.29, -0.12), hand]
            }
        }
    }

    pub fn leaves_room_for_a_sword(self) -> bool {
        !matches!(self, Weapon::Pike { .. } | Weapon::BambooSpear { .. } | Weapon::Hoe | Weapon::Stone | Weapon::Staff)
    }
}

/// A frame whose -Z runs along the weapon.
pub fn aimed(grip: Vec3, yaw: f32, pitch: f32) -> Affine3A {
    placed(grip, yaw) * Affine3A::from_rotation_x(pitch)
}

pub fn hands(frame: Affine3A, left: Vec3, right: Vec3) -> [Vec3; 2] {
    [left, right].map(|hand| frame.transform_point3(hand))
}

fn polearm(sculpt: &mut Sculpt, reach: f32, pitch: f32, shaft: Colour, head: impl FnOnce(&mut Sculpt)) -> [Vec3; 2] {
    // Sloped across the body, unless it is carried upright.
    let frame = aimed(vec3(0.078, 0.225, -0.08), if pitch > 1.4 { 0.0 } else { 1.25 }, pitch);
    sculpt.within(frame, |sculpt| {
        sculpt.pole(Vec3::Z * 0.13, Vec3::NEG_Z * reach, 0.0115, shaft);
        sculpt.within(placed(Vec3::NEG_Z * reach, 0.0), head);
    });
    hands(frame, Vec3::NEG_Z * 0.075, Vec3::Z * 0.01)
}

fn spearhead(sculpt: &mut Sculpt) {
    sculpt
        .limb(3, &[(Vec3::Z * 0.02, 0.0, GOLD), (Vec3::NEG_Z * 0.02, 0.022, STEEL), (Vec3::NEG_Z * 0.15, 0.0, STEEL)]);
}

/// A swallow-tailed pennon that streams across the line of sight.
fn pennon(sculpt: &mut Sculpt, livery: &Livery) {
    for (top, colour) in [(0.02, livery.field()), (0.1, livery.ink())] {
        sculpt.sheet([Vec3::Z * top, Vec3::Z * (top + 0.1), vec3(0.0, 0.22, top + 0.12)], colour);
    }
    sculpt.sheet([Vec3::Z * 0.18, Vec3::Z * 0.26, vec3(0.0, 0.22, 0.3)], livery.field());
}

fn blade(sculpt: &mut Sculpt, length: f32, width: f32) {
    let knot = |along: f32, girth: f32, shine: f32| {
        (vec3(0.0, 0.11 * along * along, -along) * length, width * girth, STEEL * shine)
    };
    sculpt.oval_limb(3, 0.6, &[knot(0.0, 0.9, 0.7), knot(0.45, 1.0, 1.3), knot(0.86, 0.9, 1.3), knot(1.0, 0.0, 1.3)]);
}

fn sword(sculpt: &mut Sculpt, guard: Guard) -> [Vec3; 2] {
    let frame = match guard {
        Guard::High => aimed(vec3(0.095, 0.39, -0.07), -1.6, 1.25),
        Guard::Across => aimed(vec3(-0.085, 0.36, -0.09), 1.6, 1.2),
        Guard::Side => aimed(vec3(0.085, 0.3, -0.09), -1.5, 0.9),
    };
    sculpt.within(frame, |sculpt| {
        sculpt.limb(3, &[(Vec3::Z * 0.08, 0.009, LACQUER), (Vec3::ZERO, 0.017, GOLD)]);
        blade(sculpt, 0.34, 0.016);
    });
    hands(frame, Vec3::Z * 0.058, Vec3::Z * 0.022)
}

fn war_fan(sculpt: &mut Sculpt) -> [Vec3; 2] {
    let hand = vec3(0.15, 0.3, -0.06);
    sculpt.within(aimed(hand, -0.2, -0.3) * Affine3A::from_rotation_z(-0.45), |sculpt| {
        sculpt.pole(Vec3::NEG_Y * 0.03, Vec3::Y * 0.17, 0.007, LACQUER);
        for side in [-1.0, 1.0] {
            let edge = [(0.0, 0.04), (0.046, 0.05), (0.04, 0.09), (0.06, 0.13), (0.04, 0.16), (0.0, 0.162)];
            sculpt.shaded_sheet(&edge.map(|(x, y)| (vec3(x * side, y, 0.0), VERMILION.lerp(GOLD, x * 16.0))));
        }
    });
    [vec3(-0.06, 0.215, -0.075), hand]
}
