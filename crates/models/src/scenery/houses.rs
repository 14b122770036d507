//! Houses to the scale of skirmishers. Each fills a rectangle about the origin, eaves and all, and is longest along x.

use glam::{Vec2, Vec3, vec2, vec3};

use super::buildings::BEAM;
use super::clutter::{bales, barrel, paper_lantern, stone_lantern, woodpile};
use super::joinery::{Bay, INDIGO, Walls};
use super::roof::{Roof, Roofing};
use crate::colour::{GOLD, LACQUER, LINEN, STONE, STRAW, TIMBER, VERMILION, hex};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, corners, placed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Building {
    Farmhouse,
    Storehouse,
    Teahouse,
    Shrine,
    /// Of white plaster, under a sweeping tiled roof.
    Hall,
}

/// The least half depth in which a house can be built at full size.
pub const NARROWEST: f32 = 0.6;
const FOOTING: f32 = 0.05;
/// From the walls out to the edge of the plot.
const YARD: f32 = 0.21;
pub const SLATE: Vec3 = hex(0x626A76);

impl Building {
    pub fn build(self, sculpt: &mut Sculpt, half: Vec2, lot: Noise) {
        footing(sculpt, half, lot);
        let walls = Walls {
            half: half - YARD,
            floor: FOOTING,
            top: 0.72,
            plaster: hex(0xDCC89C),
            frame: BEAM,
            bays: [Bay::Door(INDIGO), Bay::Window, Bay::Plain],
        };
        // A broad house has a flatter roof, so as not to hide the men behind it.
        let roof = Roof {
            roofing: Roofing::Tile,
            colour: SLATE,
            half: half - 0.06,
            eaves: 0.72,
            rise: (half.y * 0.55).min(0.5),
            hip: 0.5,
        };
        match self {
            Building::Farmhouse => {
                walls.build(sculpt);
                let colour = hex(lot.pick(0, [0xB89A5C, 0xA88E58, 0xA08A5E]));
                Roof { roofing: Roofing::Thatch, colour, rise: (half.y * 0.8).min(0.62), hip: 0.6, ..roof }.lay(sculpt);
                stores(sculpt, half, lot);
            }
            Building::Storehouse => {
                storehouse(sculpt, walls.half);
                Roof { eaves: 0.8, hip: 0.0, rise: roof.rise * 0.8, ..roof }.lay(sculpt);
                stores(sculpt, half, lot);
            }
            Building::Teahouse => {
                veranda(sculpt, half, BEAM);
                Walls { floor: 0.13, bays: [Bay::Door(VERMILION * 0.7), Bay::Shoji, Bay::Shoji], ..walls }
                    .build(sculpt);
                Roof { roofing: Roofing::Shingle, colour: hex(0x9A8268), hip: 0.0, rise: roof.rise * 0.7, ..roof }
                    .lay(sculpt);
                corners(half.x * 0.55, half.y - 0.07, 0.66).into_iter().for_each(|hook| paper_lantern(sculpt, hook));
            }
            Building::Shrine => {
                veranda(sculpt, half, VERMILION);
                Walls {
                    floor: 0.13,
                    plaster: LINEN,
                    frame: VERMILION,
                    bays: [Bay::Door(hex(0x6A3A8C)), Bay::Shoji, Bay::Window],
                    ..walls
                }
                .build(sculpt);
                Roof { colour: hex(0x5A8074), ..roof }.lay(sculpt);
                finials(sculpt, &roof);
            }
            Building::Hall => {
                veranda(sculpt, half, BEAM);
                Walls { floor: 0.13, plaster: LINEN, bays: [Bay::Door(INDIGO), Bay::Shoji, Bay::Shoji], ..walls }
                    .build(sculpt);
                roof.lay(sculpt);
            }
        }
    }
}

/// A kerb of stones round the whole plot, which shows where nobody may walk. It runs below ground, for slopes.
fn footing(sculpt: &mut Sculpt, half: Vec2, lot: Noise) {
    let (foot, edge, inner) = (
        corners(half.x, half.y, -0.4),
        corners(half.x, half.y, FOOTING - 0.015),
        corners(half.x - 0.08, half.y - 0.08, FOOTING),
    );
    sculpt.face(inner, hex(0x8A7A60));
    for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        let stones = (half[side % 2] / 0.1).clamp(2.0, 24.0) as usize;
        for stone in 0..stones {
            let at = |ring: [Vec3; 4], on: usize| ring[side].lerp(ring[next], (stone + on) as f32 / stones as f32);
            let grey = STONE * lot.between(side * 24 + stone, 0.65, 1.3);
            for (low, high) in [(foot, edge), (edge, inner)] {
                sculpt.shaded_face(&[
                    (at(low, 0), grey * 0.6),
                    (at(low, 1), grey),
                    (at(high, 1), grey),
                    (at(high, 0), grey * 0.7),
                ]);
            }
        }
    }
}

/// Firewood, rice and water, under the eaves on both sides.
fn stores(sculpt: &mut Sculpt, half: Vec2, lot: Noise) {
    for (nth, side) in [1.0, -1.0].into_iter().enumerate() {
        let at = |x: f32| vec3(x * side, FOOTING, (half.y - 0.11) * side);
        let goods = lot.pick(nth + 4, [woodpile, bales]);
        sculpt.within(placed(at(half.x - 0.36), 0.0), goods);
        barrel(sculpt, at(0.25 - half.x), TIMBER * 1.5);
        sculpt.within(placed(vec3((half.x - 0.11) * side, FOOTING, 0.0), 1.57), [woodpile, bales][nth]);
    }
}

fn veranda(sculpt: &mut Sculpt, half: Vec2, posts: Vec3) {
    let deck = half - 0.08;
    sculpt.block(Vec3::Y * FOOTING, vec3(deck.x * 2.0 - 0.08, 0.05, deck.y * 2.0 - 0.08), LACQUER);
    let boards = (deck.x / 0.05).clamp(1.0, 40.0) as usize;
    for board in 0..boards {
        let (width, wood) = (deck.x * 2.0 / boards as f32, TIMBER * Noise(3).between(board, 1.2, 1.9));
        sculpt.block(vec3(width * (board as f32 + 0.5) - deck.x, 0.1, 0.0), vec3(width, 0.03, deck.y * 2.0), wood);
    }
    for foot in corners(deck.x - 0.04, deck.y - 0.04, FOOTING) {
        sculpt.block(foot, vec3(0.045, 0.66, 0.045), posts);
    }
    if posts == VERMILION {
        corners(0.36, half.y - 0.09, 0.13).into_iter().for_each(|foot| stone_lantern(sculpt, foot));
    }
}

/// Thick white walls over a skirt of black tiles, pointed in a lattice.
fn storehouse(sculpt: &mut Sculpt, half: Vec2) {
    for side in 0..4 {
        let (across, out) = (half[side % 2], half[1 - side % 2]);
        sculpt.within(placed(Vec3::ZERO, std::f32::consts::FRAC_PI_2 * side as f32), |sculpt| {
            let wall = [(-across, 0.0), (across, 0.0), (across, 0.8), (-across, 0.8)];
            sculpt.fan(vec3(0.0, 0.6, 1.0), wall.map(|(x, y)| (vec3(x, y, out), LINEN)));
            let tiles = (across / 0.06).clamp(1.0, 24.0) as usize;
            let size = vec2(across / tiles as f32, 0.06);
            for (row, tile) in (0..5).flat_map(|row| (row % 2..tiles).map(move |tile| (row, tile))) {
                let middle = vec2(size.x * (2 * tile + 1 - row % 2) as f32 - across, 0.1 + size.y * row as f32);
                let diamond = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                    .map(|way| (middle + way * size * 0.8).extend(out + 0.004));
                sculpt.face(diamond, SLATE * 0.3);
            }
            sculpt.block(vec3(0.0, 0.4, out), vec3(across * 2.0 + 0.03, 0.025, 0.03), SLATE * 0.4);
            let (width, low) = if side % 2 == 0 { (0.13, FOOTING) } else { (0.08, 0.48) };
            sculpt.block(vec3(0.0, low, out), vec3(width * 2.0 + 0.08, 0.66 - low, 0.06), LINEN);
            sculpt.panel([-width, width], [low + 0.02, 0.62], out + 0.034, BEAM * 0.7);
            sculpt.panel([-0.006, 0.006], [low + 0.02, 0.62], out + 0.038, GOLD * 0.4);
        });
    }
}

/// The crossed boards and gilt-ended billets on a shrine's ridge.
fn finials(sculpt: &mut Sculpt, roof: &Roof) {
    let (end, top) = (roof.half.x - roof.half.y * roof.hip - 0.05, roof.eaves + roof.rise);
    for (x, way) in [(-end, -1.0), (-end, 1.0), (end, -1.0), (end, 1.0)] {
        sculpt.limb(
            4,
            &[
                (vec3(x, top - 0.06, way * -0.08), 0.022, BEAM),
                (vec3(x, top + 0.14, way * 0.09), 0.022, BEAM),
                (vec3(x, top + 0.22, way * 0.16), 0.016, GOLD),
            ],
        );
    }
    for x in [-0.5, 0.0, 0.5].map(|it| it * end) {
        sculpt.log(6, vec3(x, top + 0.08, -0.1), vec3(x, top + 0.08, 0.1), 0.03, STRAW.lerp(GOLD, 0.6));
    }
}
