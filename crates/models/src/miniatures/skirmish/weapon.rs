//! What a fighter holds, and so where his hands go. Places are measured from between his hips.

use glam::{Affine3A, Vec3, vec3};

use super::{regalia, shooting};
use crate::Livery;
use crate::colour::{BAMBOO, GOLD, IRON, LACQUER, LINEN, STEEL, VERMILION};
use crate::miniatures::weapon::{SHAFT, aimed, hands};
use crate::sculpt::{Sculpt, placed};

#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    /// In both hands, beside the head.
    SwordHigh,
    /// In both hands, at the enemy's throat.
    SwordForward,
    /// In one hand, at the end of a cut.
    SwordWide,
    SwordAndFan,
    SwordAndBow,
    /// At this angle above the level.
    Spear(f32),
    Lance,
    Bow(f32),
    Musket {
        smoking: bool,
    },
    MusketAtThePort,
    /// A sergeant's tasselled baton, and his spear grounded.
    Baton,
    Banner,
    Drum,
    Staff,
    /// Flung wide.
    Nothing,
}

const REINS: Vec3 = vec3(-0.05, 0.08, -0.14);

impl Held {
    pub fn is_bow(self) -> bool {
        matches!(self, Held::Bow(_) | Held::SwordAndBow)
    }

    /// Returns the left hand and the right.
    pub fn carve(self, sculpt: &mut Sculpt, livery: &Livery) -> [Vec3; 2] {
        let mut sword = |grip, yaw, pitch| {
            let frame = aimed(grip, yaw, pitch);
            sculpt.within(frame, katana);
            hands(frame, Vec3::Z * 0.075, Vec3::Z * 0.028)
        };
        match self {
            Held::SwordHigh => sword(vec3(0.135, 0.24, -0.1), -1.5, 1.05),
            Held::SwordForward => sword(vec3(0.04, 0.13, -0.2), -1.0, 0.7),
            Held::SwordWide => [REINS, sword(vec3(0.25, 0.2, -0.1), -1.1, 0.8)[1]],
            Held::SwordAndFan => {
                let (left, right) = (vec3(-0.19, 0.13, -0.13), sword(vec3(0.21, 0.3, -0.06), -1.4, 1.1)[1]);
                sculpt.within(aimed(left, 0.2, -0.2) * Affine3A::from_rotation_z(0.45), regalia::gunbai);
                [left, right]
            }
            Held::SwordAndBow => {
                let (left, right) = (vec3(-0.2, 0.12, -0.1), sword(vec3(0.23, 0.24, -0.08), -1.3, 1.0)[1]);
                sculpt.within(aimed(left, 1.3, -0.12), |sculpt| shooting::bow(sculpt, false));
                [left, right]
            }
            Held::Spear(pitch) => {
                let frame = aimed(vec3(0.085, 0.07, -0.075), 0.85, pitch);
                sculpt.within(frame, |sculpt| yari(sculpt, 0.24, 0.72));
                hands(frame, Vec3::NEG_Z * 0.14, Vec3::ZERO)
            }
            Held::Lance => {
                let grip = vec3(0.17, 0.1, -0.08);
                sculpt.within(aimed(grip, -0.5, 1.15), |sculpt| yari(sculpt, 0.33, 0.62));
                [REINS, grip]
            }
            Held::Bow(pitch) => {
                let frame =
                    aimed(vec3(-0.05, 0.2 + pitch * 0.22, -0.25), 0.3, pitch) * Affine3A::from_rotation_z(-0.15);
                hands(frame, Vec3::ZERO, sculpt.within(frame, |sculpt| shooting::bow(sculpt, true)))
            }
            Held::Musket { smoking } => shooting::musket(sculpt, aimed(vec3(0.052, 0.2, -0.05), 0.05, 0.16), smoking),
            Held::MusketAtThePort => shooting::musket(sculpt, aimed(vec3(0.07, 0.04, -0.1), 1.1, 0.85), false),
            Held::Baton => {
                let (left, right) = (vec3(-0.17, 0.11, -0.07), vec3(0.2, 0.25, -0.12));
                sculpt.within(aimed(left, 1.0, 1.53), |sculpt| {
                    yari(sculpt, 0.39, 0.38);
                    let bar =
                        [(-0.075, -0.47, 0.0), (-0.04, -0.425, 0.011), (0.04, -0.425, 0.011), (0.075, -0.47, 0.0)];
                    sculpt.limb(4, &bar.map(|(x, z, girth)| (vec3(x * 0.55, x * 0.85, z), girth, STEEL)));
                });
                regalia::baton(sculpt, right);
                [left, right]
            }
            Held::Banner => regalia::banner(sculpt, livery),
            Held::Drum => regalia::drummer(sculpt),
            Held::Staff => {
                let grip = vec3(0.13, 0.1, -0.13);
                sculpt.log(5, vec3(0.13, -0.26, -0.12), vec3(0.135, 0.36, -0.145), 0.009, BAMBOO);
                // The letter that everyone is after.
                let letter = vec3(-0.06, 0.07, -0.13);
                sculpt.log(6, letter + vec3(-0.05, -0.03, 0.0), letter + vec3(0.05, 0.04, -0.01), 0.016, LINEN);
                [letter, grip]
            }
            Held::Nothing => [vec3(-0.17, 0.02, 0.03), vec3(0.17, 0.29, 0.03)],
        }
    }
}

/// With its guard at the origin and its point towards -Z.
pub fn katana(sculpt: &mut Sculpt) {
    for wrap in 0..5 {
        let (from, colour) = (Vec3::Z * 0.02 * wrap as f32, [LACQUER, LINEN * 0.7][wrap % 2]);
        sculpt.limb(5, &[(from, 0.011, colour), (from + Vec3::Z * 0.02, 0.011, colour)]);
    }
    sculpt.log(5, Vec3::Z * 0.1, Vec3::Z * 0.106, 0.012, GOLD);
    sculpt.log(8, Vec3::Z * 0.003, Vec3::Z * -0.003, 0.026, GOLD * 0.7);
    let stations = [(0.0, 1.0), (0.25, 1.0), (0.5, 0.95), (0.72, 0.9), (0.92, 0.8), (1.0, 0.0)];
    let at = |(along, width): (f32, f32), x: f32, y: f32| {
        vec3(x * width, 0.05 * along * along + 0.01 + (y - 0.01) * width, -0.41 * along)
    };
    for (pair, side) in stations.windows(2).flat_map(|pair| [(pair, -1.0), (pair, 1.0)]) {
        // A dark back and a bright edge, lit from above whichever way they face.
        for (from, to, colour) in
            [((0.0, -0.015), (0.006, 0.001), STEEL * 1.2), ((0.006, 0.001), (0.0, 0.011), STEEL * 0.55)]
        {
            let corners = [(pair[0], from), (pair[1], from), (pair[1], to), (pair[0], to)];
            sculpt.sheet(corners.map(|(station, (x, y))| at(station, x * side, y)), colour);
        }
    }
}

/// Along z, so far behind the origin and so far before it, and then its head.
pub fn yari(sculpt: &mut Sculpt, butt: f32, reach: f32) {
    sculpt.log(5, Vec3::Z * butt, Vec3::Z * (0.12 - reach), 0.0095, SHAFT * 0.8);
    sculpt.within(placed(Vec3::NEG_Z * reach, 0.0), |sculpt| {
        sculpt.log(5, Vec3::Z * 0.12, Vec3::ZERO, 0.0115, VERMILION * 0.6);
        sculpt.log(5, Vec3::Z * 0.008, Vec3::Z * -0.008, 0.015, GOLD);
        sculpt
            .limb(4, &[(Vec3::ZERO, 0.007, IRON), (Vec3::Z * -0.04, 0.02, STEEL), (Vec3::Z * -0.17, 0.0, STEEL * 1.2)]);
    });
}
