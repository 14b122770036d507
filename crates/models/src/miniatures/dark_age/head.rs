//! Hair, hoods and helmets.

use glam::{Vec3, vec3};

use super::attire::{Attire, MAIL};
use crate::colour::{BRONZE, Colour, LEATHER};
use crate::miniatures::hat::{NECK, face};
use crate::sculpt::Sculpt;

#[derive(Clone, Copy, PartialEq)]
pub enum Head {
    Bare,
    Tonsure,
    /// The Roman soldier's pillbox.
    Cap,
    /// Over a short cape.
    Hood(Colour),
    Helmet {
        metal: Colour,
        plume: Option<Colour>,
    },
}

pub fn head(sculpt: &mut Sculpt, attire: &Attire) {
    let Attire { skin, hair, .. } = *attire;
    face(sculpt, skin);
    if attire.bearded {
        for side in [-1.0, 1.0] {
            let beard = [vec3(0.0, 0.288, -0.062), vec3(0.0, 0.336, -0.046), vec3(0.036, 0.345, -0.033)];
            sculpt.flank(side, beard.map(|at| (at, hair)));
        }
    }
    match attire.head {
        Head::Bare => {
            sculpt.turned(5, NECK, &[(0.376, 0.05, hair * 0.7), (0.404, 0.04, hair), (0.416, 0.0, hair * 1.4)]);
            nape(sculpt, hair, 0.31);
        }
        Head::Tonsure => {
            sculpt.turned(6, NECK, &[(0.378, 0.05, hair * 0.8), (0.396, 0.046, hair * 1.2)]);
            sculpt.turned(6, NECK, &[(0.394, 0.046, skin * 0.8), (0.412, 0.03, skin), (0.418, 0.0, skin * 1.1)]);
            nape(sculpt, hair, 0.35);
        }
        Head::Cap => {
            let fur = LEATHER * 1.5;
            sculpt.banded(5, NECK, 1.0, &[(0.378, 0.05, fur), (0.418, 0.052, fur * 0.7), (0.42, 0.0, fur * 1.3)]);
            nape(sculpt, hair, 0.345);
        }
        Head::Hood(cloth) => {
            sculpt.turned(6, Vec3::Z * 0.006, &[(0.262, 0.1, attire.tunic * 0.85), (0.335, 0.04, attire.tunic)]);
            let hood = [
                (0.325, 0.026, 0.046, 0.6),
                (0.385, 0.006, 0.056, 0.9),
                (0.414, 0.008, 0.04, 1.1),
                (0.424, 0.02, 0.0, 1.2),
            ];
            sculpt.limb(5, &hood.map(|(y, z, radius, tone)| (vec3(0.0, y, z), radius, cloth * tone)));
        }
        Head::Helmet { metal, plume } => {
            sculpt.turned(5, NECK, &[(0.376, 0.057, BRONZE * 0.45), (0.414, 0.05, metal), (0.46, 0.0, metal * 1.6)]);
            nape(sculpt, MAIL * 0.7, 0.322);
            sculpt.face([vec3(0.0, 0.342, -0.052), vec3(-0.009, 0.385, -0.051), vec3(0.009, 0.385, -0.051)], metal);
            if let Some(plume) = plume {
                let horsehair = [(0.44, -0.05, 0.0, 0.7), (0.49, 0.0, 0.03, 1.1), (0.41, 0.13, 0.0, 0.8)];
                sculpt.limb(4, &horsehair.map(|(y, z, radius, tone)| (vec3(0.0, y, z), radius, plume * tone)));
            }
        }
    }
}

/// What hangs round the back and sides of a head: long hair, or a helmet's guards.
fn nape(sculpt: &mut Sculpt, colour: Colour, down_to: f32) {
    let at = |step: usize, radius: f32, height| {
        let (sin, cos) = [-1.85_f32, -1.257, 0.0, 1.257, 1.85][step].sin_cos();
        NECK + vec3(sin * radius, height, cos * radius)
    };
    for step in 0..4 {
        let (low, high) = (|it| (at(it, 0.058, down_to), colour * 0.7), |it| (at(it, 0.045, 0.386), colour));
        sculpt.shaded_face(&[low(step), low(step + 1), high(step + 1), high(step)]);
    }
}
