//! What is worn on the trunk, whose origin is between the hips.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use crate::Livery;
use crate::colour::{Colour, GOLD, LACQUER, LINEN, STRAW, VERMILION};
use crate::heraldry::{Detail, badge, stamp};
use crate::miniatures::dress::Dress;
use crate::miniatures::garb::Garb;
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed};

/// A chest is this much shallower than it is wide.
const CHEST: f32 = 0.8;

pub fn clothe(sculpt: &mut Sculpt, dress: &Dress, livery: &Livery) {
    let Dress { body, trim, sleeves, .. } = *dress;
    // An odd number of sides leaves one flat to the front, for the mon.
    let mut trunk = |profile: &[(f32, f32, Colour)]| sculpt.banded(11, Vec3::ZERO, CHEST, profile);
    trunk(&[(0.165, 0.074, body), (0.188, 0.04, body * 1.5), (0.205, 0.03, sleeves)]);
    match dress.garb {
        Garb::Cuirass => {
            let rows = [(0.03, 0.068), (0.066, 0.075), (0.098, 0.081), (0.13, 0.082), (0.165, 0.076)];
            trunk(&rows.map(|(y, girth)| (y, girth, body * 1.6)));
            badge(sculpt, livery.kit, vec3(0.0, 0.112, -0.0645), 0.0, 0.031, [livery.bright(), body * 1.4]);
            skirt(sculpt, 6, 3, [body * 1.3, body.lerp(trim, 0.5)]);
        }
        Garb::Armour | Garb::Surcoat(_) => {
            trunk(&[(0.03, 0.068, body), (0.128, 0.08, body), (0.16, 0.079, body * 1.7), (0.167, 0.076, GOLD)]);
            for plate in 0..9 {
                let edge = |girth, y| [0.0, 1.0].map(|end| round((plate as f32 + end) / 9.0, girth, y));
                laced(sculpt, edge(0.086, 0.128), edge(0.076, 0.045), 3, [body, trim]);
            }
            badge(sculpt, livery.kit, vec3(0.0, 0.146, -0.064), 0.0, 0.016, [GOLD, body]);
            skirt(sculpt, 7, 4, [body, trim]);
        }
        Garb::Robe | Garb::Rags => {
            trunk(&[(-0.08, 0.095, body), (0.03, 0.068, body), (0.12, 0.078, body), (0.165, 0.074, body)]);
            return straw_cape(sculpt);
        }
    }
    sculpt.turned(11, Vec3::ZERO, &[(0.018, 0.066, LINEN * 0.4), (0.033, 0.076, LINEN), (0.048, 0.064, LINEN * 0.6)]);
    scabbard(sculpt, vec3(-0.06, 0.045, -0.085), vec3(-0.1, -0.1, 0.17), VERMILION * 0.3);
    if dress.garb != Garb::Cuirass {
        let (mouth, hilt) = (vec3(-0.03, 0.05, -0.08), vec3(0.012, 0.066, -0.135));
        scabbard(sculpt, mouth, vec3(-0.15, 0.02, 0.07), LACQUER);
        sculpt.log(5, mouth, hilt, 0.009, LINEN * 0.7);
    }
    if let Garb::Surcoat(cloth) = dress.garb {
        surcoat(sculpt, livery, cloth);
    }
}

/// A point round the trunk, in turns from the spine.
fn round(turn: f32, girth: f32, height: f32) -> Vec3 {
    let (sin, cos) = (TAU * turn).sin_cos();
    vec3(sin * girth, height, cos * girth * 0.86)
}

/// Rows of plates hung from each other by cords, with a gilt hem.
pub fn laced(sculpt: &mut Sculpt, upper: [Vec3; 2], lower: [Vec3; 2], rows: usize, [plate, lace]: [Colour; 2]) {
    let at = |across: f32, down: f32| upper[0].lerp(upper[1], across).lerp(lower[0].lerp(lower[1], across), down);
    let out = (lower[0] - upper[0]).cross(upper[1] - upper[0]).normalize_or_zero() * 0.002;
    sculpt.face([upper[0], upper[1], lower[1], lower[0]], plate * 0.7);
    sculpt.face([lower[0], lower[1], upper[1], upper[0]], plate.lerp(lace, 0.12));
    for (row, cord) in (0..rows).flat_map(|row| (0..3).map(move |cord| (row as f32, cord as f32))) {
        let corner =
            |x: f32, y: f32, light: f32| (at((cord + x) / 3.0, (row + y) / rows as f32 * 0.92) + out, lace * light);
        sculpt.shaded_face(&[
            corner(0.07, 0.84, 1.2),
            corner(0.93, 0.84, 1.2),
            corner(0.93, 0.0, 0.6),
            corner(0.07, 0.0, 0.6),
        ]);
    }
    sculpt.face([at(0.0, 1.0), at(1.0, 1.0), at(1.0, 0.93), at(0.0, 0.93)].map(|it| it + out), lace.lerp(GOLD, 0.6));
}

fn skirt(sculpt: &mut Sculpt, plates: usize, rows: usize, colours: [Colour; 2]) {
    for plate in 0..plates {
        let edge =
            |half: f32, girth, y| [-half, half].map(|end| round((plate as f32 + 0.5 + end) / plates as f32, girth, y));
        laced(sculpt, edge(0.5, 0.074, 0.024), edge(0.43, 0.124, -0.066), rows, colours);
    }
}

pub fn shoulder_guard(sculpt: &mut Sculpt, side: f32, colours: [Colour; 2]) {
    let edge = |x: f32, y: f32| [1.0, -1.0].map(|z| vec3(side * x, y, side * z * 0.05));
    let upper = edge(0.088, 0.204);
    laced(sculpt, upper, edge(0.158, 0.105), 4, colours);
    sculpt.log(4, upper[0], upper[1], 0.006, GOLD * 0.8);
}

fn scabbard(sculpt: &mut Sculpt, mouth: Vec3, tip: Vec3, colour: Colour) {
    let along = |part: f32| mouth.lerp(tip, part) - Vec3::Y * 0.05 * part * (1.0 - part);
    let knots = [
        (0.0, 0.0, GOLD),
        (0.02, 0.012, GOLD),
        (0.1, 0.011, colour),
        (0.5, 0.011, colour * 2.0),
        (0.97, 0.01, colour),
        (1.0, 0.0, GOLD),
    ];
    sculpt.limb(5, &knots.map(|(part, girth, colour)| (along(part), girth, colour)));
}

/// The jinbaori: open in front, stiff at the shoulders, and blown out behind.
fn surcoat(sculpt: &mut Sculpt, livery: &Livery, cloth: Colour) {
    const GORES: usize = 14;
    let rows = [(0.196, 0.045), (0.182, 0.108), (0.06, 0.1), (-0.075, 0.152), (-0.095, 0.16)];
    for (row, pair) in rows.windows(2).enumerate() {
        for gore in 0..GORES {
            let at = |edge: usize, (y, girth): (f32, f32)| {
                let (turn, pleat) = (((gore + edge) as f32 / GORES as f32 - 0.5) * 0.8, ((gore + edge) % 2) as f32);
                let loose = (0.06 - y).max(0.0);
                let trimmed = row == 3 || gore == 0 || gore == GORES - 1;
                let colour = if trimmed { GOLD } else { cloth } * (0.95 - (1.0 - pleat) * loose * 3.0);
                (round(turn, girth + pleat * loose * 0.12, y) + Vec3::Z * loose * 0.15, colour)
            };
            sculpt.shaded_sheet(&[at(0, pair[1]), at(1, pair[1]), at(1, pair[0]), at(0, pair[0])]);
        }
    }
    sculpt.within(placed(vec3(0.0, 0.115, 0.094), 0.0), |sculpt| {
        stamp(sculpt, livery.kit, 0.04, Detail::Badge, [livery.ink(), cloth], Vec3::Z);
    });
}

/// A countryman's raincoat, in three shaggy tiers.
fn straw_cape(sculpt: &mut Sculpt) {
    for (tier, (top, hem, girth)) in
        [(0.06, -0.11, 0.15), (0.15, 0.0, 0.15), (0.21, 0.09, 0.14)].into_iter().enumerate()
    {
        for wisp in 0..20 {
            let (lot, gap) = (Noise(tier as u32 * 20 + wisp), if tier == 2 { 0.72 } else { 0.62 });
            let at = |along: f32, girth, y| round(((wisp as f32 + along) / 20.0 - 0.5) * gap, girth, y);
            let (straw, hem, neck) =
                (STRAW * lot.between(0, 0.55, 1.0), hem + lot.between(1, -0.02, 0.015), 0.09 - 0.022 * tier as f32);
            sculpt.shaded_sheet(&[
                (at(0.1, girth, hem), straw),
                (at(0.9, girth, hem), straw),
                (at(1.3, neck, top), straw * 0.45),
                (at(-0.3, neck, top), straw * 0.45),
            ]);
        }
    }
}
