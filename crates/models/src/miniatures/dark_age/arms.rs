//! What a fighter holds, and so where his hands go. Angles are radians above the level.

use glam::{Vec3, vec3};

use crate::Livery;
use crate::colour::{BRONZE, GOLD, LEATHER, LINEN, STEEL, TIMBER};
use crate::miniatures::missiles::drawn_bow;
use crate::miniatures::weapon::{SHAFT, aimed, hands};
use crate::sculpt::{Sculpt, placed};

/// Where an idle left hand rests, or holds the reins.
const AT_REST: Vec3 = vec3(-0.04, 0.225, -0.085);
const SELF_BOW: [(f32, f32, f32); 5] =
    [(-0.25, 0.12, 0.007), (-0.14, 0.025, 0.014), (0.0, -0.01, 0.017), (0.14, 0.025, 0.014), (0.25, 0.12, 0.007)];

#[derive(Clone, Copy, PartialEq)]
pub enum Arms {
    Spear {
        pitch: f32,
    },
    /// A noble's spear, with his people's colours on it.
    Pennon,
    /// The cataphract's lance, which takes both hands.
    Kontos {
        pitch: f32,
    },
    /// One drawn back to throw, and more in the other hand.
    Javelins,
    Sword {
        pitch: f32,
    },
    Axe {
        pitch: f32,
    },
    Bow {
        pitch: f32,
    },
    Horn,
    Reins,
    Prayer,
    Gospel,
    /// His right hand is out, to hold a pole that stands beside him.
    Bearing,
}

impl Arms {
    /// Returns the left hand and the right.
    pub fn carve(self, sculpt: &mut Sculpt, livery: &Livery) -> [Vec3; 2] {
        let (carried, raised) = (vec3(0.092, 0.27, -0.05), vec3(0.115, 0.385, -0.02));
        let mut wield = |grip: Vec3, yaw, pitch, weapon: &dyn Fn(&mut Sculpt)| {
            sculpt.within(aimed(grip, yaw, pitch), weapon);
            [AT_REST, grip]
        };
        match self {
            Arms::Spear { pitch } => wield(carried, -0.25, pitch, &|sculpt| spear(sculpt, 0.18, 0.42, 0.0105)),
            Arms::Pennon => {
                wield(carried, 0.0, 1.55, &|sculpt| spear(sculpt, 0.18, 0.74, 0.0105));
                sculpt.within(placed(carried + vec3(0.0, 0.73, -0.014), 0.0), |sculpt| pennon(sculpt, livery));
                [AT_REST, carried]
            }
            Arms::Kontos { pitch } => {
                let frame = aimed(vec3(0.075, 0.25, -0.05), 0.7, pitch);
                sculpt.within(frame, |sculpt| spear(sculpt, 0.24, 0.74, 0.0125));
                hands(frame, Vec3::NEG_Z * 0.1, Vec3::Z * 0.02)
            }
            Arms::Javelins => {
                let (spares, throwing) = (vec3(-0.105, 0.26, -0.06), vec3(0.115, 0.42, 0.03));
                for splay in [1.2, 1.5] {
                    wield(spares, 1.3, splay, &|sculpt| spear(sculpt, 0.14, 0.2, 0.008));
                }
                wield(throwing, 0.9, 0.45, &|sculpt| spear(sculpt, 0.2, 0.2, 0.0125));
                [spares, throwing]
            }
            Arms::Sword { pitch } => wield(raised, -1.5, pitch, &sword),
            Arms::Axe { pitch } => wield(raised, -1.5, pitch, &axe),
            Arms::Bow { pitch } => drawn_bow(sculpt, pitch, SELF_BOW),
            Arms::Horn => {
                let bore = [
                    (0.0, 0.34, -0.045, 0.006),
                    (0.06, 0.35, -0.13, 0.015),
                    (0.13, 0.42, -0.15, 0.024),
                    (0.15, 0.5, -0.14, 0.042),
                ];
                sculpt
                    .limb(5, &bore.map(|(x, y, z, radius)| (vec3(x, y, z), radius, LINEN.lerp(BRONZE, radius * 22.0))));
                [AT_REST, vec3(0.06, 0.335, -0.12)]
            }
            Arms::Reins => [vec3(-0.04, 0.26, -0.13), vec3(0.04, 0.26, -0.13)],
            Arms::Prayer => [-1.0, 1.0].map(|side| vec3(side * 0.135, 0.39, -0.05)),
            Arms::Gospel => {
                for side in [-1.0, 1.0] {
                    let page = [(0.0, 0.27, -0.07), (0.075, 0.285, -0.07), (0.075, 0.315, -0.165), (0.0, 0.3, -0.165)];
                    sculpt.flank(side, page.map(|at| (at.into(), LINEN)));
                    sculpt.sheet(page.map(|(x, y, z)| vec3(x * side * 1.15, y - 0.008, z - 0.006)), GOLD);
                }
                [-1.0, 1.0].map(|side| vec3(side * 0.05, 0.255, -0.1))
            }
            Arms::Bearing => [AT_REST, vec3(0.1, 0.3, -0.03)],
        }
    }
}

/// Along -Z, with a leaf-shaped head.
pub fn spear(sculpt: &mut Sculpt, butt: f32, reach: f32, radius: f32) {
    sculpt.pole(Vec3::Z * butt, Vec3::NEG_Z * reach, radius, SHAFT * 0.8);
    let head = [(-0.02, 0.0, 0.4), (0.035, 2.2, 1.0), (0.125, 0.0, 1.2)];
    sculpt.limb(3, &head.map(|(on, girth, shine)| (Vec3::NEG_Z * (reach + on), radius * girth, STEEL * shine)));
}

fn sword(sculpt: &mut Sculpt) {
    sculpt.limb(3, &[(Vec3::Z * 0.05, 0.0, GOLD), (Vec3::Z * 0.035, 0.018, GOLD), (Vec3::ZERO, 0.0, LEATHER)]);
    sculpt.pole(vec3(0.0, -0.036, -0.022), vec3(0.0, 0.036, -0.022), 0.011, GOLD);
    let blade = [(0.022, 0.022, 0.7), (0.22, 0.02, 1.3), (0.275, 0.0, 1.3)];
    sculpt.oval_limb(4, 0.45, &blade.map(|(on, width, shine)| (Vec3::NEG_Z * on, width, STEEL * shine)));
}

fn axe(sculpt: &mut Sculpt) {
    sculpt.pole(Vec3::Z * 0.05, Vec3::NEG_Z * 0.25, 0.012, TIMBER * 1.8);
    let head = [(0.015, 0.205, 0.4), (0.015, 0.24, 0.4), (-0.085, 0.275, 1.2), (-0.1, 0.22, 1.2), (-0.08, 0.15, 1.2)];
    sculpt.shaded_sheet(&head.map(|(y, on, shine)| (vec3(0.0, y, -on), STEEL * shine)));
}

/// A long triangle that streams along +X from below the origin, with a stripe down it.
fn pennon(sculpt: &mut Sculpt, livery: &Livery) {
    let at = |out: f32, down: f32| {
        let ripple = [0.0, 0.035, -0.02, 0.04][out as usize];
        vec3(
            out * 0.135,
            -0.135 - 0.012 * out + (0.5 - down) * 0.26 * (1.0 - out / 3.1),
            ripple + down * 0.05 * out.min(1.0),
        )
    };
    for (top, bottom, colour) in [(0.0, 0.39, livery.field()), (0.39, 0.61, livery.ink()), (0.61, 1.0, livery.field())]
    {
        for out in [0.0, 1.0, 2.0] {
            sculpt.sheet([at(out, bottom), at(out + 1.0, bottom), at(out + 1.0, top), at(out, top)], colour);
        }
    }
}
