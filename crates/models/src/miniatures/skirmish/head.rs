//! Faces, helmets and hats, about the middle of the head.

use glam::{Vec3, vec3};

use super::armour::laced;
use crate::Livery;
use crate::colour::{GOLD, LACQUER, LINEN, STRAW, VERMILION};
use crate::heraldry::badge;
use crate::miniatures::dress::Dress;
use crate::miniatures::garb::Garb;
use crate::miniatures::hat::{Crest, HAIR, Hat};
use crate::sculpt::{Sculpt, placed, scaled};

pub fn carve(sculpt: &mut Sculpt, dress: &Dress, livery: &Livery) {
    face(sculpt, dress);
    hat(sculpt, dress, livery);
}

pub fn hat(sculpt: &mut Sculpt, dress: &Dress, livery: &Livery) {
    match dress.hat {
        Hat::Kabuto(crest) => kabuto(sculpt, dress, crest),
        Hat::Jingasa => jingasa(sculpt, dress, livery),
        Hat::Straw => {
            let weave = [(0.012, 0.125), (0.036, 0.112), (0.06, 0.09), (0.08, 0.06), (0.094, 0.026), (0.097, 0.0)];
            sculpt.turned(14, Vec3::ZERO, &[(0.04, 0.0, STRAW * 0.1), (0.012, 0.125, STRAW * 0.3)]);
            sculpt.banded(14, Vec3::ZERO, 1.0, &weave.map(|(y, girth)| (y, girth, STRAW)));
        }
        Hat::Topknot | Hat::Headband | Hat::Cowl => {
            let hair = [(-0.02, 0.04, HAIR), (0.025, 0.05, HAIR), (0.052, 0.036, HAIR * 2.5), (0.062, 0.0, HAIR * 3.0)];
            sculpt.turned(9, Vec3::Z * 0.008, &hair);
            let knot = [(0.052, 0.02, 0.008), (0.082, 0.03, 0.012), (0.1, 0.05, 0.018), (0.07, 0.09, 0.0)];
            sculpt.limb(5, &knot.map(|(y, z, girth)| (vec3(0.0, y, z), girth, HAIR * 1.5)));
            sculpt.turned(9, Vec3::Z * 0.003, &[(0.02, 0.053, LINEN * 0.8), (0.038, 0.049, LINEN)]);
            for (x, y) in [(0.06, 0.02), (0.035, -0.03)] {
                sculpt.sheet([vec3(0.0, 0.03, 0.052), vec3(x, y, 0.12), vec3(x + 0.01, y + 0.025, 0.11)], LINEN);
            }
        }
    }
}

fn face(sculpt: &mut Sculpt, dress: &Dress) {
    let skin = dress.skin;
    let skull =
        [(-0.062, 0.02, 0.35), (-0.046, 0.028, 0.7), (-0.024, 0.042, 1.0), (0.008, 0.045, 0.85), (0.04, 0.04, 0.9)];
    sculpt.turned(9, Vec3::ZERO, &skull.map(|(y, girth, light)| (y, girth, skin * light)));
    // On the face, which falls away to each side.
    let at = |x: f32, y: f32| vec3(x, y, -0.0445 + (x - 0.013).max(0.0) * 0.5);
    for side in [-1.0, 1.0] {
        let mut paint = |corners: [(f32, f32); 4], proud: f32, colour| {
            sculpt.flank(side, corners.map(|(x, y)| (at(x, y) - Vec3::Z * proud, colour)));
        };
        paint([(0.008, 0.0), (0.016, 0.005), (0.028, 0.004), (0.018, -0.003)], 0.0, LINEN);
        paint([(0.013, -0.002), (0.013, 0.004), (0.02, 0.005), (0.02, -0.002)], 0.001, HAIR);
        paint([(0.005, 0.006), (0.006, 0.011), (0.03, 0.018), (0.03, 0.012)], 0.001, HAIR);
        paint([(0.0, -0.024), (0.0, -0.019), (0.014, -0.022), (0.02, -0.033)], -0.001, HAIR.lerp(skin, 0.05));
        sculpt.flank(
            side,
            [(vec3(0.0, -0.013, -0.055), skin * 1.1), (at(0.0, 0.008), skin), (at(0.009, -0.016), skin * 0.6)],
        );
    }
}

fn jingasa(sculpt: &mut Sculpt, dress: &Dress, livery: &Livery) {
    let officer = dress.garb != Garb::Cuirass;
    let (shell, band) = if officer { (GOLD * 0.9, VERMILION) } else { (LACQUER * 2.0, dress.trim * 1.1) };
    sculpt.turned(15, Vec3::ZERO, &[(0.04, 0.0, LACQUER), (0.026, 0.108, VERMILION * 0.3)]);
    let cone =
        [(0.026, 0.108, shell), (0.03, 0.102, shell), (0.041, 0.083, band), (0.084, 0.012, shell), (0.094, 0.0, GOLD)];
    sculpt.banded(15, Vec3::ZERO, 1.0, &cone);
    badge(
        sculpt,
        livery.kit,
        vec3(0.0, 0.0615, -0.051),
        1.02,
        0.025,
        [if officer { LACQUER } else { livery.bright() }, shell],
    );
    for flap in 0..4 {
        let at = |edge: u8, girth, y| behind((f32::from(flap + edge) - 2.0) * 0.72, girth, y);
        let (lit, dark) = (dress.sleeves, dress.sleeves * 0.45);
        sculpt.shaded_sheet(&[
            (at(0, 0.07, -0.045), lit),
            (at(1, 0.07, -0.045), lit * 0.7),
            (at(1, 0.05, 0.032), dark),
            (at(0, 0.05, 0.032), dark),
        ]);
    }
    for side in [-1.0, 1.0] {
        let cord = [vec3(side * 0.046, 0.03, -0.012), vec3(side * 0.038, -0.03, -0.024), vec3(0.0, -0.054, -0.026)];
        sculpt.limb(3, &cord.map(|at| (at, 0.004, LINEN)));
    }
}

/// A point round the head, in radians from the nape.
fn behind(angle: f32, girth: f32, height: f32) -> Vec3 {
    vec3(angle.sin() * girth, height, angle.cos() * girth)
}

fn kabuto(sculpt: &mut Sculpt, dress: &Dress, crest: Crest) {
    let Dress { body, trim, .. } = *dress;
    let bowl = [(0.022, 0.058, body), (0.05, 0.054, body * 1.6), (0.072, 0.036, body * 2.6), (0.08, 0.012, body * 2.0)];
    sculpt.turned(12, Vec3::ZERO, &bowl);
    sculpt.turned(6, Vec3::ZERO, &[(0.078, 0.016, GOLD * 0.7), (0.088, 0.01, GOLD), (0.088, 0.0, GOLD * 0.4)]);
    for rib in 0..8 {
        let knots = bowl.map(|(y, girth, _)| (behind(rib as f32 * 0.785, girth, y), 0.0025, body.lerp(GOLD, 0.45)));
        sculpt.limb(3, &knots);
    }
    for step in 0..6 {
        let edge = |girth, y| [0.0, 1.0].map(|end| behind((step as f32 + end - 3.0) * 0.68, girth, y));
        laced(sculpt, edge(0.058, 0.032), edge(0.104, -0.03), 3, [body, trim]);
    }
    let peak = [
        (0.0, 0.036, -0.05),
        (0.05, 0.026, -0.03),
        (0.04, 0.02, -0.068),
        (0.0, 0.022, -0.082),
        (-0.04, 0.02, -0.068),
        (-0.05, 0.026, -0.03),
    ];
    sculpt.sheet(peak.map(Vec3::from), body * 1.5);
    for side in [-1.0, 1.0] {
        let wing = [(0.05, -0.012, -0.04), (0.048, 0.034, -0.042), (0.088, 0.04, -0.028), (0.098, -0.02, -0.032)];
        let wing = wing.map(|(x, y, z)| vec3(x * side, y, z));
        sculpt.sheet(wing, GOLD * 0.7);
        let middle = wing.iter().sum::<Vec3>() / 4.0;
        sculpt.sheet(wing.map(|at| at.lerp(middle, 0.25) - Vec3::Z * 0.002), body.lerp(trim, 0.4));
    }
    // The half mask, and the plates that hang from it over the throat.
    let mask = if crest == Crest::Antlers { VERMILION * 0.6 } else { body * 1.5 };
    let jaw = [(-0.078, 0.05, trim * 0.8), (-0.054, 0.03, body), (-0.044, 0.038, mask), (-0.024, 0.046, mask)];
    sculpt.turned(9, Vec3::Z * -0.002, &jaw);
    let size = if crest == Crest::Antlers { 1.25 } else { 0.95 };
    let brow = placed(vec3(0.0, 0.036, -0.066), 0.0) * scaled(size) * placed(vec3(0.0, -0.388, 0.062), 0.0);
    sculpt.within(brow, |sculpt| crest.gild(sculpt));
    sculpt.ball(6, vec3(0.0, 0.046, -0.068), 0.013, [GOLD * 0.5, GOLD * 1.2]);
}
