//! What a man holds, and so where his hands go. Angles are radians above the level.

use glam::{Affine3A, Vec3, vec3};

use crate::Livery;
use crate::colour::{BAMBOO, Colour, GOLD, IRON, LACQUER, LINEN, STEEL, STONE, TIMBER, VERMILION, hex};
use crate::sculpt::{Sculpt, placed};

const SHAFT: Colour = hex(0x7A3A22);
const STOCK: Colour = hex(0xA5562A);

#[derive(Clone, Copy, PartialEq)]
pub enum Weapon {
    Spear {
        reach: f32,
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
    Middle,
    Side,
}

impl Weapon {
    /// Returns the left hand and the right.
    pub fn carve(self, sculpt: &mut Sculpt, livery: &Livery) -> [Vec3; 2] {
        match self {
            Weapon::Spear { reach, pitch } => polearm(sculpt, reach, pitch, SHAFT, spearhead),
            Weapon::Lance { pitch } => polearm(sculpt, 0.52, pitch, VERMILION * 0.6, |sculpt| {
                spearhead(sculpt);
                sculpt.sheet([Vec3::Z * 0.01, Vec3::Z * 0.1, vec3(0.1, -0.05, 0.11)], livery.field());
            }),
            Weapon::Naginata { pitch } => {
                polearm(sculpt, 0.27, pitch, LACQUER * 2.0, |sculpt| blade(sculpt, 0.19, 0.018))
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
            Weapon::Matchlock { pitch } => matchlock(sculpt, pitch),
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
        !matches!(self, Weapon::BambooSpear { .. } | Weapon::Hoe | Weapon::Stone | Weapon::Staff)
    }
}

/// A frame whose -Z runs along the weapon.
fn aimed(grip: Vec3, yaw: f32, pitch: f32) -> Affine3A {
    placed(grip, yaw) * Affine3A::from_rotation_x(pitch)
}

fn hands(frame: Affine3A, left: Vec3, right: Vec3) -> [Vec3; 2] {
    [left, right].map(|hand| frame.transform_point3(hand))
}

fn polearm(sculpt: &mut Sculpt, reach: f32, pitch: f32, shaft: Colour, head: impl FnOnce(&mut Sculpt)) -> [Vec3; 2] {
    let frame = aimed(vec3(0.072, 0.225, -0.02 - 0.04 * pitch.sin()), 0.1, pitch);
    sculpt.within(frame, |sculpt| {
        sculpt.pole(Vec3::Z * 0.2, Vec3::NEG_Z * reach, 0.0095, shaft);
        sculpt.within(placed(Vec3::NEG_Z * reach, 0.0), head);
    });
    hands(frame, Vec3::NEG_Z * 0.075, Vec3::Z * 0.01)
}

fn spearhead(sculpt: &mut Sculpt) {
    sculpt.limb(
        3,
        &[(Vec3::Z * 0.012, 0.0, GOLD), (Vec3::NEG_Z * 0.016, 0.015, STEEL * 0.8), (Vec3::NEG_Z * 0.11, 0.0, STEEL)],
    );
}

fn blade(sculpt: &mut Sculpt, length: f32, width: f32) {
    let (belly, point) = (vec3(0.0, 0.004, -length * 0.65), vec3(0.0, length * 0.16, -length));
    sculpt.oval_limb(3, 0.75, &[(Vec3::ZERO, width * 0.75, STEEL * 0.7), (belly, width, STEEL), (point, 0.0, STEEL)]);
}

fn sword(sculpt: &mut Sculpt, guard: Guard) -> [Vec3; 2] {
    let frame = match guard {
        Guard::High => aimed(vec3(0.075, 0.37, -0.075), -0.5, 1.15),
        Guard::Middle => aimed(vec3(0.01, 0.255, -0.125), 0.15, 0.65),
        Guard::Side => aimed(vec3(0.06, 0.265, -0.11), -0.65, 0.55),
    };
    sculpt.within(frame, |sculpt| {
        sculpt.limb(3, &[(Vec3::Z * 0.07, 0.008, LACQUER), (Vec3::ZERO, 0.014, GOLD)]);
        blade(sculpt, 0.27, 0.012);
    });
    hands(frame, Vec3::Z * 0.052, Vec3::Z * 0.02)
}

fn matchlock(sculpt: &mut Sculpt, pitch: f32) -> [Vec3; 2] {
    // Fired from the cheek, and lowered to the hip to load.
    let butt = if pitch > 0.5 { vec3(0.045, 0.17, -0.065) } else { vec3(0.046, 0.335, -0.02) };
    let frame = aimed(butt, -0.12, pitch + 0.06);
    sculpt.within(frame, |sculpt| {
        let (heel, lock, tip) = (vec3(0.0, -0.03, 0.035), vec3(0.0, -0.004, -0.04), vec3(0.0, -0.002, -0.27));
        sculpt.limb(4, &[(heel, 0.0, STOCK), (lock, 0.023, GOLD.lerp(STOCK, 0.6)), (tip, 0.016, STOCK)]);
        sculpt.pole(vec3(0.0, 0.017, -0.05), vec3(0.0, 0.012, -0.35), 0.0115, IRON * 3.5);
    });
    hands(frame, vec3(-0.004, -0.016, -0.125), vec3(0.006, -0.018, -0.025))
}

fn bow(sculpt: &mut Sculpt, pitch: f32) -> [Vec3; 2] {
    // Canted, or from the front and from above it would be only a line.
    let frame = aimed(vec3(-0.02, 0.32 + pitch * 0.12, -0.155), 0.1, pitch) * Affine3A::from_rotation_z(-0.35);
    let (top, bottom, nock) = (vec3(0.0, 0.37, 0.11), vec3(0.0, -0.2, 0.075), vec3(0.06, 0.02, 0.15));
    sculpt.within(frame, |sculpt| {
        let (upper, cane) = (vec3(0.0, 0.19, 0.004), hex(0xD8B070));
        sculpt.limb(
            3,
            &[(bottom, 0.005, SHAFT), (Vec3::NEG_Y * 0.04, 0.011, cane), (upper, 0.011, SHAFT), (top, 0.005, cane)],
        );
        for tip in [top, bottom] {
            sculpt.limb(3, &[(nock, 0.004, LINEN), (tip, 0.0, LINEN)]);
        }
        sculpt.limb(3, &[(nock, 0.008, LINEN), (vec3(-0.03, 0.0, -0.1), 0.0, STEEL)]);
    });
    let (foot, mouth) = (vec3(0.07, 0.15, 0.04), vec3(0.095, 0.33, 0.1));
    sculpt.limb(3, &[(foot, 0.014, LACQUER), (mouth, 0.024, LINEN), (mouth + Vec3::Y * 0.02, 0.0, LINEN)]);
    hands(frame, Vec3::ZERO, nock)
}

fn war_fan(sculpt: &mut Sculpt) -> [Vec3; 2] {
    let hand = vec3(0.115, 0.32, -0.1);
    sculpt.within(aimed(hand, -0.3, -0.6), |sculpt| {
        sculpt.pole(Vec3::NEG_Y * 0.03, Vec3::Y * 0.17, 0.007, LACQUER);
        for side in [-1.0, 1.0] {
            let edge = [(0.0, 0.04), (0.046, 0.05), (0.04, 0.09), (0.06, 0.13), (0.04, 0.16), (0.0, 0.162)];
            sculpt.sheet(edge.map(|(x, y)| vec3(x * side, y, 0.0)), GOLD);
        }
    });
    [vec3(-0.06, 0.215, -0.075), hand]
}
