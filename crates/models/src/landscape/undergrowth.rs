//! Tufts, reeds, bushes and rocks, low enough for bases to stand among.

use glam::{Vec2, Vec3, vec3};
use gunbai_rules::stored::Season;

use super::chart::{Insets, Layer};
use super::{Landscape, allowance, sow};
use crate::colour::{SNOW, STONE, hex};
use crate::noise::Noise;
use crate::sculpt::Sculpt;

/// The triangles to spend on a usual table.
const BUDGET: f32 = 8000.0;

#[derive(Clone, Copy)]
enum Growth {
    Grass,
    Flowers,
    Reeds,
    Bush,
    /// With the most that it may exceed a pebble by.
    Rock(f32),
}

impl Growth {
    fn triangles(self) -> f32 {
        match self {
            Growth::Grass | Growth::Flowers => 12.0,
            Growth::Reeds => 7.0,
            Growth::Rock(_) => 16.0,
            Growth::Bush => 26.0,
        }
    }
}

pub fn scatter(sculpt: &mut Sculpt, landscape: &Landscape) {
    let sites = sow(landscape.size, 0.2, landscape.noise.fork(20)).filter(|&(at, _)| landscape.holds(at, 0.15));
    let grow = |(at, lot): (_, Noise)| {
        let (growth, chance) =
            habitat(&landscape.chart.sample(at), landscape.noise.blotch(at * 1.1), landscape.flowers(at), lot)?;
        (lot.between(0, 0.0, 1.0) < chance).then_some((growth, at, lot))
    };
    let mut plants: Vec<_> = sites.filter_map(grow).collect();
    // Shuffled, so that running out of triangles thins the whole table evenly.
    plants.sort_by_key(|(_, _, lot)| lot.0);
    let mut budget = BUDGET * allowance(landscape.size);
    for (growth, at, lot) in plants {
        budget -= growth.triangles();
        if budget < 0.0 {
            break;
        }
        let (root, tuft) = (landscape.settle(at), landscape.palette.tuft * lot.between(2, 0.7, 1.1));
        match growth {
            Growth::Grass => {
                let beside = landscape.settle(at + Vec2::from_angle(lot.between(6, 0.0, 6.0)) * 0.06);
                sculpt.tuft(7, root, lot.between(3, 0.08, 0.13), tuft, lot);
                sculpt.tuft(5, beside, 0.07, tuft * 0.8, lot.fork(1));
            }
            Growth::Flowers => {
                let bloom = landscape.palette.bloom;
                sculpt.tuft(5, root, 0.08, tuft * 0.8, lot);
                sculpt.leaves(7, root + Vec3::Y * 0.05, vec3(0.065, 0.03, 0.065), [bloom * 0.7, bloom], lot);
            }
            Growth::Reeds => sculpt.tuft(7, root, lot.between(3, 0.14, 0.24), tuft.lerp(hex(0xB0A060), 0.4), lot),
            Growth::Bush => bush(sculpt, landscape, root, lot),
            Growth::Rock(largest) => {
                let size =
                    vec3(lot.between(3, 0.9, 1.4), 0.75, 1.0) * (0.04 + largest * lot.between(4, 0.0, 1.0).powi(2));
                let top = if landscape.season == Season::Winter { SNOW } else { hex(0x9E988A) };
                sculpt.clump(4, root + Vec3::Y * size.y * 0.2, size, [STONE * 0.2, top], lot);
            }
        }
    }
}

pub fn bush(sculpt: &mut Sculpt, landscape: &Landscape, root: Vec3, lot: Noise) {
    let (palette, size) = (&landscape.palette, lot.between(3, 0.075, 0.125));
    let leaves = [palette.undergrowth * 0.45, palette.lush.lerp(palette.grass, lot.between(4, 0.0, 1.0))];
    let (centre, size) = (root + Vec3::Y * size * 0.25, vec3(size, size * 0.75, size));
    let tips = lot.pick(7, [palette.grass, palette.tuft, palette.fallen_leaves.lerp(palette.grass, 0.2)]);
    sculpt.clump(4, centre, size * 0.9, leaves, lot);
    sculpt.leaves(10, centre, size * 1.1, [leaves[1] * 0.6, tips], lot);
}

/// What grows at a place, and how likely it is to.
fn habitat(insets: &Insets, damp: f32, flowers: f32, lot: Noise) -> Option<(Growth, f32)> {
    let within = |layer| insets[layer] > 0.05;
    if insets[Layer::Building] > -0.4
        || insets[Layer::Road] > -0.05
        || insets[Layer::River] > 0.03
        || insets[Layer::Sea] > 0.1
    {
        return None;
    }
    Some(if insets[Layer::Sea] > -0.4 {
        (Growth::Rock(0.1), 0.04)
    } else if insets[Layer::River] > -0.14 {
        (lot.pick(1, [Growth::Reeds, Growth::Reeds, Growth::Reeds, Growth::Rock(0.06)]), damp * 0.7)
    } else if within(Layer::Village) || within(Layer::Paddy) || within(Layer::Wood) {
        return None;
    } else if within(Layer::Bamboo) {
        (Growth::Grass, 0.15)
    } else if within(Layer::Marsh) {
        (Growth::Reeds, 0.55)
    } else if within(Layer::Rough) {
        (lot.pick(1, [Growth::Rock(0.1), Growth::Bush, Growth::Grass]), 0.45)
    } else if within(Layer::SteepHill) {
        (lot.pick(1, [Growth::Rock(0.17), Growth::Bush]), 0.34 * damp)
    } else if flowers > 0.5 {
        (Growth::Flowers, 0.13)
    } else {
        (Growth::Grass, if insets[Layer::Road] > -0.2 { 0.25 } else { 0.5 * damp.powi(5) })
    })
}
