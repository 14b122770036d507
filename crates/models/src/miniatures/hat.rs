//! Heads and what goes on them. Hats are a third too large, since they are what a player sees most.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::dress::Dress;
use crate::Livery;
use crate::colour::{Colour, GOLD, LACQUER, LINEN, STRAW, hex};
use crate::heraldry::badge;
use crate::sculpt::Sculpt;

pub const HAIR: Colour = hex(0x1E1A1A);
pub const NECK: Vec3 = vec3(0.0, 0.0, -0.004);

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

pub fn head(sculpt: &mut Sculpt, dress: &Dress, livery: &Livery) {
    face(sculpt, dress.skin);
    match dress.hat {
        Hat::Jingasa => {
            let black = LACQUER * 1.7;
            brim(sculpt, 0.094, LACQUER);
            sculpt.banded(9, NECK, 1.0, &[(0.38, 0.094, black), (0.389, 0.078, dress.trim * 1.2), (0.432, 0.0, black)]);
            badge(sculpt, livery.kit, vec3(0.0, 0.406, -0.05), 1.04, 0.025, [livery.bright(), black]);
            let flap = [(-0.05, 0.32), (0.05, 0.32), (0.04, 0.385), (-0.04, 0.385)];
            sculpt.face(flap.map(|(x, y)| vec3(x, y, 0.044)), dress.sleeves);
        }
        Hat::Straw => {
            brim(sculpt, 0.105, STRAW * 0.3);
            sculpt.banded(9, NECK, 1.0, &[(0.38, 0.105, STRAW), (0.404, 0.06, STRAW * 1.2), (0.44, 0.0, STRAW)]);
        }
        Hat::Kabuto(crest) => kabuto(sculpt, dress, crest),
        Hat::Topknot | Hat::Headband => {
            sculpt.turned(
                5,
                Vec3::Z * 0.004,
                &[(0.366, 0.049, HAIR), (0.402, 0.042, HAIR * 2.0), (0.414, 0.0, HAIR * 3.0)],
            );
            let knot = [(0.4, 0.012, 0.009), (0.45, 0.035, 0.021), (0.41, 0.095, 0.0)];
            sculpt.limb(3, &knot.map(|(y, z, radius)| (vec3(0.0, y, z), radius, HAIR)));
            if dress.hat == Hat::Headband {
                sculpt.turned(5, Vec3::ZERO, &[(0.376, 0.055, dress.trim), (0.396, 0.05, dress.trim * 1.2)]);
                for (x, y) in [(0.075, 0.39), (0.05, 0.335)] {
                    sculpt
                        .sheet([vec3(0.0, 0.385, 0.05), vec3(x, y, 0.11), vec3(x + 0.012, y + 0.03, 0.1)], dress.trim);
                }
            }
        }
        Hat::Cowl => {
            let profile =
                [(0.275, 0.09, LINEN * 0.8), (0.342, 0.054, LINEN * 0.85), (0.4, 0.054, LINEN), (0.436, 0.0, LINEN)];
            sculpt.turned(5, Vec3::Z * 0.008, &profile);
        }
    }
}

pub fn face(sculpt: &mut Sculpt, skin: Colour) {
    // Five sides leave one flat to the front.
    sculpt.turned(5, NECK, &[(0.306, 0.022, skin * 0.5), (0.33, 0.042, skin), (0.388, 0.042, skin)]);
    let at = |x: f32, y: f32| vec3(x, y, -0.0392);
    for side in [-1.0, 1.0] {
        sculpt.flank(side, [at(0.005, 0.36), at(0.022, 0.368), at(0.016, 0.356)].map(|at| (at, HAIR)));
        let nose = [(vec3(0.0, 0.346, -0.048), skin * 1.1), (at(0.0, 0.364), skin), (at(0.007, 0.344), skin * 0.55)];
        sculpt.flank(side, nose);
    }
    sculpt.face([at(0.014, 0.333), at(-0.014, 0.333), at(0.0, 0.34)], HAIR.lerp(skin, 0.08));
}

fn mask(sculpt: &mut Sculpt, dress: &Dress) {
    let mask = |x: f32, y: f32, z: f32| (vec3(x, y, z), dress.body * 1.4);
    for side in [-1.0, 1.0] {
        sculpt.flank(
            side,
            [mask(0.0, 0.308, -0.042), mask(0.0, 0.331, -0.046), mask(0.034, 0.35, -0.034), mask(0.034, 0.32, -0.03)],
        );
    }
}

/// The underside of a broad hat.
fn brim(sculpt: &mut Sculpt, radius: f32, colour: Colour) {
    let corner = |side: u8| (-TAU * f32::from(side) / 5.0).sin_cos();
    sculpt.face([0, 1, 2, 3, 4].map(corner).map(|(sin, cos)| NECK + vec3(sin * radius, 0.38, cos * radius)), colour);
}

fn kabuto(sculpt: &mut Sculpt, dress: &Dress, crest: Crest) {
    let Dress { body, trim, .. } = *dress;
    mask(sculpt, dress);
    sculpt.turned(6, NECK, &[(0.376, 0.056, body), (0.41, 0.044, body * 1.7), (0.43, 0.0, body.lerp(GOLD, 0.3))]);
    // The neck guard flares round the back and sides, and turns back in a wing beside each cheek.
    let at = |step: usize, radius: f32, height| {
        let (sin, cos) = ((step as f32 - 2.0) * 1.0).sin_cos();
        vec3(sin * radius, height, cos * radius)
    };
    for step in 0..4 {
        let (upper, lower) =
            ([step, step + 1].map(|it| at(it, 0.048, 0.388)), [step, step + 1].map(|it| at(it, 0.088, 0.338)));
        sculpt.lames(upper, lower, &[body.lerp(trim, 0.4), trim]);
    }
    for side in [-1.0, 1.0] {
        let wing = [
            vec3(0.04, 0.352, -0.036),
            vec3(0.04, 0.39, -0.036),
            vec3(0.078, 0.392, -0.026),
            vec3(0.082, 0.342, -0.03),
        ];
        sculpt.flank(side, wing.map(|at| (at, trim.lerp(GOLD, 0.15) * 0.7)));
    }
    crest.gild(sculpt);
}

impl Crest {
    pub fn gild(self, sculpt: &mut Sculpt) {
        // Nearly upright, so that it shows over the helmet from behind.
        let at = |x: f32, y: f32| vec3(x, 0.388 + y, -0.062 + y * 0.05);
        for side in [-1.0, 1.0] {
            let burnished = |(x, y): (f32, f32)| (at(x * side, y), GOLD * (0.42 + 5.0 * y + 3.0 * x).min(1.15));
            let mut half = |corners: [(f32, f32); 4]| sculpt.shaded_sheet(&corners.map(burnished));
            match self {
                Crest::Horns => half([(0.022, 0.045), (0.0, -0.006), (0.056, 0.024), (0.078, 0.15)]),
                Crest::Crescent => {
                    half([(0.0, 0.026), (0.0, -0.004), (0.062, 0.014), (0.052, 0.042)]);
                    half([(0.052, 0.042), (0.062, 0.014), (0.1, 0.058), (0.108, 0.125)]);
                }
                Crest::Sun => {
                    half([(0.0, 0.0), (0.031, 0.012), (0.044, 0.044), (0.0, 0.044)]);
                    half([(0.0, 0.044), (0.044, 0.044), (0.031, 0.076), (0.0, 0.088)]);
                }
                Crest::Antlers => {
                    half([(0.024, 0.04), (0.0, -0.006), (0.056, 0.026), (0.06, 0.19)]);
                    half([(0.05, 0.085), (0.05, 0.05), (0.095, 0.085), (0.125, 0.15)]);
                }
            }
        }
    }
}
