//! Heads and what goes on them. Hats are a third too large, since they are what a player sees most.

use glam::{Vec3, vec3};

use super::dress::Dress;
use crate::colour::{GOLD, LACQUER, LINEN, STRAW, hex};
use crate::sculpt::Sculpt;

const HAIR: Vec3 = hex(0x1E1A1A);

#[derive(Clone, Copy, PartialEq)]
pub enum Hat {
    /// The ashigaru's lacquered cone.
    Jingasa,
    Kabuto(Crest),
    Straw,
    Topknot,
    Headband,
    /// A warrior monk's white hood.
    Cowl,
}

/// The gilt ornament on a helmet.
#[derive(Clone, Copy, PartialEq)]
pub enum Crest {
    Horns,
    Crescent,
    Sun,
    Antlers,
}

pub fn head(sculpt: &mut Sculpt, dress: &Dress) {
    let Dress { body, trim, skin, .. } = *dress;
    let neck = vec3(0.0, 0.0, -0.004);
    // Five sides leave one flat to the front, for the face.
    sculpt.turned(5, neck, &[(0.308, 0.022, skin * 0.5), (0.338, 0.041, skin), (0.385, 0.042, skin * 0.9)]);
    for side in [-1.0, 1.0] {
        let at = |x: f32, y| vec3(side * 0.013 + x, y + x * side * 0.3, -0.0388);
        sculpt.face([at(0.008, 0.364), at(0.0, 0.356), at(-0.008, 0.364)], HAIR);
    }
    match dress.hat {
        Hat::Jingasa => {
            sculpt.banded(8, neck, 1.0, &[(0.385, 0.0, body), (0.372, 0.088, body * 0.4), (0.432, 0.0, body * 1.5)]);
            sculpt.banded(8, neck, 1.0, &[(0.414, 0.029, trim), (0.4345, 0.0, trim)]);
            let flap =
                [vec3(-0.05, 0.32, 0.046), vec3(0.05, 0.32, 0.046), vec3(0.04, 0.38, 0.04), vec3(-0.04, 0.38, 0.04)];
            sculpt.face(flap, dress.sleeves);
        }
        Hat::Straw => {
            sculpt.turned(8, neck, &[(0.385, 0.0, STRAW * 0.2), (0.37, 0.094, STRAW * 0.4)]);
            sculpt.turned(8, neck, &[(0.37, 0.094, STRAW * 1.1), (0.426, 0.0, STRAW * 0.65)]);
        }
        Hat::Kabuto(crest) => {
            sculpt.turned(
                6,
                neck,
                &[(0.372, 0.054, body), (0.408, 0.042, body * 1.7), (0.426, 0.0, body * 2.4 + 0.03)],
            );
            neck_guard(sculpt, dress);
            crest.gild(sculpt);
        }
        Hat::Topknot | Hat::Headband => {
            sculpt.turned(
                5,
                vec3(0.0, 0.0, 0.002),
                &[(0.372, 0.048, HAIR), (0.402, 0.037, HAIR * 2.0), (0.412, 0.0, HAIR * 3.0)],
            );
            sculpt.limb(
                3,
                &[
                    (vec3(0.0, 0.4, 0.012), 0.008, HAIR),
                    (vec3(0.0, 0.438, 0.03), 0.016, HAIR),
                    (vec3(0.0, 0.41, 0.07), 0.0, HAIR),
                ],
            );
            if dress.hat == Hat::Headband {
                sculpt.turned(5, Vec3::ZERO, &[(0.371, 0.052, LINEN), (0.39, 0.047, LINEN)]);
                sculpt.sheet([vec3(0.0, 0.382, 0.048), vec3(0.035, 0.345, 0.095), vec3(0.045, 0.372, 0.1)], LINEN);
            }
        }
        Hat::Cowl => {
            let profile =
                [(0.29, 0.074, LINEN * 0.7), (0.345, 0.05, LINEN * 0.8), (0.398, 0.05, LINEN), (0.428, 0.0, LINEN)];
            sculpt.turned(5, vec3(0.0, 0.0, 0.005), &profile);
        }
    }
}

/// Flares round the back and sides, and leaves the face open.
fn neck_guard(sculpt: &mut Sculpt, dress: &Dress) {
    let at = |step: usize, radius: f32, height| {
        let (sin, cos) = ((step as f32 - 2.5) * 0.84).sin_cos();
        vec3(sin * radius, height, cos * radius)
    };
    for step in 0..5 {
        let (hem, bowl) = (dress.trim, dress.body.lerp(dress.trim, 0.15));
        let (low, high) = (|step| at(step, 0.08, 0.338), |step| at(step, 0.046, 0.385));
        sculpt.shaded_face(&[(low(step), hem), (low(step + 1), hem), (high(step + 1), bowl), (high(step), bowl)]);
        sculpt.face([high(step), low(step + 1), low(step)], LACQUER);
    }
}

impl Crest {
    fn gild(self, sculpt: &mut Sculpt) {
        // Raked back, to catch the light and show from above.
        let at = |x: f32, y: f32| vec3(x, 0.385 + y, -0.06 + y * 0.22);
        for side in [-1.0, 1.0] {
            let mut half = |corners: [(f32, f32); 4]| sculpt.sheet(corners.map(|(x, y)| at(x * side, y)), GOLD);
            match self {
                Crest::Horns => half([(0.02, 0.03), (0.0, -0.004), (0.04, 0.018), (0.056, 0.105)]),
                Crest::Crescent => half([(0.0, 0.018), (0.0, -0.004), (0.05, 0.01), (0.085, 0.068)]),
                Crest::Sun => {
                    half([(0.0, 0.0), (0.02, 0.008), (0.028, 0.028), (0.0, 0.028)]);
                    half([(0.0, 0.028), (0.028, 0.028), (0.02, 0.048), (0.0, 0.056)]);
                }
                Crest::Antlers => {
                    half([(0.024, 0.04), (0.0, -0.006), (0.056, 0.026), (0.056, 0.17)]);
                    half([(0.05, 0.085), (0.05, 0.05), (0.09, 0.085), (0.11, 0.14)]);
                }
            }
        }
    }
}
