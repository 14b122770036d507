//! Armour and clothes, from the neck to the knees.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::dress::Dress;
use crate::Livery;
use crate::colour::{Colour, GOLD, LINEN};
use crate::heraldry::{Detail, badge, stamp};
use crate::sculpt::{Sculpt, placed};

/// A chest is this much shallower than it is wide.
pub const CHEST: f32 = 0.78;

#[derive(Clone, Copy, PartialEq)]
pub enum Garb {
    Cuirass,
    /// Laced plates, with shoulder guards.
    Armour,
    /// Armour under a coat of this colour.
    Surcoat(Colour),
    Robe,
    /// A torn robe, its sleeves tied back with a cord in the clan's colour.
    Rags,
}

pub fn clothe(sculpt: &mut Sculpt, dress: &Dress, livery: &Livery) {
    let Dress { body, trim, sleeves, .. } = *dress;
    // Seven sides leave one flat to the front, for the mon.
    let mut torso = |profile: &[(f32, f32, Colour)]| sculpt.banded(7, Vec3::ZERO, CHEST, profile);
    match dress.garb {
        Garb::Cuirass => {
            torso(&[(0.196, 0.064, LINEN), (0.213, 0.063, LINEN * 0.8), (0.3, 0.073, body * 1.3), (0.325, 0.0, trim)]);
            badge(sculpt, livery.kit, vec3(0.0, 0.26, -0.0495), -0.08, 0.027, [livery.bright(), body]);
            skirt(sculpt, 5, &[body.lerp(sleeves, 0.25)]);
        }
        Garb::Armour => {
            let plates = [(0.198, 0.06, body), (0.216, 0.064, body), (0.242, 0.07, trim * 0.8), (0.268, 0.074, trim)];
            torso(&plates);
            torso(&[plates[3], (0.302, 0.073, body * 1.4), (0.325, 0.0, trim)]);
            badge(sculpt, livery.kit, vec3(0.0, 0.284, -0.054), 0.0, 0.017, [GOLD, body]);
            skirt(sculpt, 7, &[trim * 0.55, trim * 0.8, trim]);
            shoulder_guards(sculpt, dress);
        }
        Garb::Surcoat(coat) => {
            torso(&[
                (0.13, 0.098, GOLD),
                (0.148, 0.092, GOLD),
                (0.22, 0.07, coat),
                (0.308, 0.084, coat),
                (0.33, 0.0, GOLD),
            ]);
            let edge = |y: f32, z: f32| [vec3(0.026, y, z), vec3(-0.026, y, z)];
            sculpt.lames(edge(0.305, -0.062), edge(0.205, -0.056), &[body, trim, body, trim]);
            sculpt.within(placed(vec3(0.0, 0.255, 0.066), 0.0), |sculpt| {
                stamp(sculpt, livery.kit, 0.036, Detail::Badge, [GOLD, coat], Vec3::Z);
            });
            shoulder_guards(sculpt, dress);
        }
        Garb::Robe | Garb::Rags => {
            let hem = if dress.garb == Garb::Rags { 0.15 } else { 0.115 };
            torso(&[
                (hem, 0.084, body),
                (0.195, 0.062, body),
                (0.228, 0.062, trim),
                (0.298, 0.072, body),
                (0.328, 0.0, body),
            ]);
            sculpt.face([vec3(0.0, 0.24, -0.05), vec3(-0.028, 0.304, -0.053), vec3(0.028, 0.304, -0.053)], LINEN);
            if dress.garb == Garb::Rags {
                tatters(sculpt, dress);
            }
        }
    }
}

fn round_the_waist(turn: f32, radius: f32, height: f32) -> Vec3 {
    let (sin, cos) = (TAU * turn).sin_cos();
    vec3(sin * radius, height, cos * radius * 0.86)
}

/// Separate plates, so that the gaps between them show.
fn skirt(sculpt: &mut Sculpt, plates: usize, lames: &[Colour]) {
    for plate in 0..plates {
        let edge = |half: f32, radius, height| {
            [-half, half].map(|side| round_the_waist((plate as f32 + 0.5 + side) / plates as f32, radius, height))
        };
        sculpt.lames(edge(0.5, 0.063, 0.2), edge(0.42, 0.099, 0.126), lames);
    }
}

fn shoulder_guards(sculpt: &mut Sculpt, dress: &Dress) {
    for side in [-1.0, 1.0] {
        let edge = |x: f32, y: f32| [1.0, -1.0].map(|z| vec3(side * x, y, side * z * 0.044));
        let (upper, lower) = (edge(0.066, 0.332), edge(0.128, 0.256));
        sculpt.lames(upper, lower, &[dress.body * 1.5, dress.trim * 0.65, dress.trim]);
        sculpt.face([upper[0], upper[1], lower[1], lower[0]], dress.body.lerp(dress.trim, 0.3));
    }
}

fn tatters(sculpt: &mut Sculpt, dress: &Dress) {
    for (rag, tip) in [0.085, 0.115, 0.07, 0.11, 0.09, 0.12, 0.075].into_iter().enumerate() {
        let at = |along: f32, radius, height| round_the_waist((rag as f32 + along) / 7.0, radius, height);
        sculpt.face([at(0.4, 0.104, tip), at(1.0, 0.078, 0.158), at(0.0, 0.078, 0.158)], dress.body);
    }
    for side in [-1.0, 1.0] {
        let cord = [(-0.05, 0.228), (-0.018, 0.228), (0.062, 0.31), (0.03, 0.31)];
        sculpt.flank(side, cord.map(|(x, y)| (vec3(x, y, 0.058), dress.trim * 1.2)));
    }
}
