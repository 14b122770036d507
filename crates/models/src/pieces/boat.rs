//! Warships: the open kobaya and the boxy sekibune.

use glam::{Vec3, vec3};
use gunbai_rules::view::Period;

use super::keel;
use crate::colour::{LACQUER, LINEN, STRAW, TIMBER, hex};
use crate::heraldry::{Detail, Flag, emblazon};
use crate::sculpt::{Sculpt, placed, scaled};
use crate::{Kit, Livery, Model, VARIANTS, livery};

/// From stern to bow: where each rib is, half its beam, and the height of the gunwale.
const RIBS: [(f32, f32, f32); 5] =
    [(0.7, 0.14, 0.2), (0.4, 0.21, 0.13), (-0.15, 0.22, 0.12), (-0.5, 0.14, 0.16), (-0.8, 0.008, 0.28)];

/// The origin is amidships at the waterline, and the bow points to -Z.
pub fn boat(kit: impl Into<Kit>, variant: u8) -> Model {
    let (mut sculpt, livery) = (Sculpt::default(), livery(kit));
    match (livery.kit.period(), variant % VARIANTS) {
        (Period::DarkAge, variant) => keel::launch(&mut sculpt, &livery, variant),
        (Period::Sengoku, 0) => sekibune(&mut sculpt, &livery),
        (Period::Sengoku, 1) => sculpt.within(scaled(0.75), |sculpt| kobaya(sculpt, &livery)),
        (Period::Sengoku, _) => sculpt.within(scaled(0.85), |sculpt| {
            kobaya(sculpt, &livery);
            sail(sculpt, &livery);
        }),
    }
    sculpt.drybrush(0.05);
    sculpt.finish()
}

fn hull(sculpt: &mut Sculpt) {
    let (deck, foam) = (hex(0xC09A68), hex(0xC4DCDC));
    for (pair, side) in RIBS.windows(2).flat_map(|pair| [(pair, -1.0), (pair, 1.0)]) {
        // Across one side, from the wash to the middle of the deck.
        let section = |(z, beam, top): (f32, f32, f32)| {
            let points = [
                (beam * 0.7 + 0.035, 0.004, z * 0.92),
                (beam * 0.7, 0.004, z * 0.86),
                (beam, top - 0.035, z),
                (beam, top, z),
                (beam * 0.86, top, z),
                (beam * 0.8, top - 0.05, z),
                (0.0, top - 0.05, z),
            ];
            points.map(|(x, y, z)| vec3(x * side, y, z))
        };
        let (aft, fore) = (section(pair[0]), section(pair[1]));
        for (strake, colour) in
            [foam * 1.4, TIMBER, LACQUER, deck * 1.2, TIMBER * 0.5, deck * 0.8].into_iter().enumerate()
        {
            let mut corners = [aft[strake], fore[strake], fore[strake + 1], aft[strake + 1]];
            if side < 0.0 {
                corners.reverse();
            }
            sculpt.face(corners, colour);
        }
    }
    let (z, beam, top) = RIBS[0];
    let keel = vec3(beam * 0.7, 0.0, z * 0.86);
    sculpt.sheet([keel.with_x(-keel.x), keel, vec3(beam, top, z), vec3(-beam, top, z)], TIMBER * 0.6);
    for (oar, side) in (0..5).flat_map(|oar| [(oar, -1.0), (oar, 1.0)]) {
        let z = oar as f32 * 0.14 - 0.22;
        sculpt.pole(vec3(side * 0.19, 0.14, z), vec3(side * 0.38, -0.01, z + 0.12), 0.009, deck);
    }
}

fn kobaya(sculpt: &mut Sculpt, livery: &Livery) {
    hull(sculpt);
    for z in [-0.32, -0.12, 0.08] {
        sculpt.block(vec3(0.0, 0.1, z), vec3(0.38, 0.018, 0.045), TIMBER * 1.3);
    }
    for (x, z) in [(-0.09, -0.22), (0.09, -0.2), (-0.09, -0.02), (0.09, 0.0), (0.0, -0.45)] {
        sailor(sculpt, livery, vec3(x, 0.08, z));
    }
    for side in [-1.0, 1.0] {
        let (eave, ridge) = (|z| (vec3(side * 0.19, 0.14, z), STRAW * 0.55), |z| (vec3(0.0, 0.3, z), STRAW));
        sculpt.shaded_sheet(&[eave(0.2), eave(0.5), ridge(0.5), ridge(0.2)]);
    }
    sculpt.within(placed(vec3(-0.06, 0.1, 0.6), 0.6) * scaled(0.8), |sculpt| Flag::NOBORI.raise(sculpt, livery, 0.06));
}

fn sekibune(sculpt: &mut Sculpt, livery: &Livery) {
    hull(sculpt);
    sculpt.block(vec3(0.0, 0.11, 0.1), vec3(0.46, 0.16, 0.9), TIMBER * 1.5);
    sculpt.block(vec3(0.0, 0.235, 0.1), vec3(0.475, 0.045, 0.915), livery.field());
    sculpt.block(vec3(0.0, 0.25, 0.1), vec3(0.42, 0.033, 0.86), hex(0xB08C5E));
    for hole in 0..6 {
        sculpt.block(vec3(0.0, 0.17, hole as f32 * 0.14 - 0.25), vec3(0.466, 0.035, 0.04), LACQUER);
    }
    sculpt.block(vec3(0.0, 0.28, 0.33), vec3(0.22, 0.12, 0.24), LINEN);
    for side in [-1.0, 1.0] {
        let (eave, ridge) = (|z| vec3(side * 0.16, 0.38, z), |z| vec3(0.0, 0.47, z));
        sculpt.sheet([eave(0.18), eave(0.48), ridge(0.48), ridge(0.18)], hex(0x4C5058) * (1.0 - side * 0.2));
    }
    for (x, z) in [(-0.13, -0.25), (0.13, -0.22), (0.14, 0.08), (-0.14, 0.05)] {
        sailor(sculpt, livery, vec3(x, 0.28, z));
    }
    sculpt
        .within(placed(vec3(0.08, 0.15, 0.64), -0.4) * scaled(0.7), |sculpt| Flag::NOBORI.raise(sculpt, livery, 0.06));
    sail(sculpt, livery);
}

/// No more than shoulders under a hat, at the smaller scale of the boats.
fn sailor(sculpt: &mut Sculpt, livery: &Livery, seat: Vec3) {
    sculpt.turned(4, seat, &[(0.0, 0.04, livery.cloth * 0.5), (0.09, 0.048, livery.cloth), (0.135, 0.012, STRAW)]);
    sculpt.turned(6, seat, &[(0.13, 0.058, LACQUER * 1.5), (0.165, 0.0, LACQUER * 3.0)]);
}

pub fn sail(sculpt: &mut Sculpt, livery: &Livery) {
    sculpt.within(placed(vec3(0.0, 0.08, -0.08), 0.5), |sculpt| {
        sculpt.log(5, Vec3::ZERO, Vec3::Y * 1.05, 0.014, TIMBER);
        sculpt.log(4, vec3(-0.33, 0.97, -0.025), vec3(0.33, 0.97, -0.025), 0.011, TIMBER);
        for cloth in 0..6 {
            let at = |edge: usize, y| vec3((cloth + edge) as f32 * 0.1 - 0.3, y, -0.03);
            let colour = livery.field() * if cloth % 2 == 0 { 1.0 } else { 0.86 };
            sculpt.shaded_sheet(&[
                (at(0, 0.36), colour * 0.8),
                (at(1, 0.36), colour * 0.8),
                (at(1, 0.96), colour),
                (at(0, 0.96), colour),
            ]);
        }
        emblazon(sculpt, livery, vec3(0.0, 0.68, -0.03), 0.21, Detail::Banner);
    });
}
