//! What stands in the water: plank bridges, and a shrine gate off the shore.

use glam::{Vec2, Vec3, vec3};
use gunbai_rules::stored::Cover;
use gunbai_rules::view::Period;

use super::chart::{Layer, ROAD_WIDTH};
use super::relief::WATER;
use super::{Landscape, pace, world};
use crate::colour::{TIMBER, VERMILION};
use crate::scenery::torii;
use crate::sculpt::{Sculpt, placed, scaled};

const PLANK: f32 = 0.1;
const MOST_PLANKS: usize = 150;
/// The most road to search for crossings, in planks.
const MOST_ROAD: usize = 100_000;
/// How near the shore a village must be to have a gate in the sea.
const SEASIDE: f64 = 3.0;

/// Planks are laid wherever a road is over a river, so a bridge fits at any angle and width.
pub fn span_rivers(sculpt: &mut Sculpt, landscape: &Landscape) {
    let wet = |&(at, _): &(Vec2, Vec2)| landscape.holds(at, 0.1) && landscape.chart.sample(at)[Layer::River] > -0.25;
    let rail = match landscape.period {
        Period::Sengoku => VERMILION,
        Period::DarkAge => TIMBER * 0.8,
    };
    let roads = landscape.ground.roads.iter().flat_map(|road| pace(road.points().iter().copied(), PLANK));
    for (index, (from, to)) in roads.take(MOST_ROAD).filter(wet).take(MOST_PLANKS).enumerate() {
        let (middle, along) = (from.midpoint(to), to - from);
        let deck = world(middle, landscape.relief.footing.sample(middle));
        let (half, length) = (ROAD_WIDTH / 2.0 + 0.08, along.length());
        sculpt.within(placed(deck, along.x.atan2(-along.y)), |sculpt| {
            let plank = vec3(half * 2.0 + landscape.noise.between(index, 0.0, 0.06), 0.04, length * 0.9);
            sculpt.block(Vec3::Y * -0.018, plank, TIMBER * landscape.noise.between(index + 500, 1.1, 1.7));
            for x in [-half, half] {
                sculpt.pole(vec3(x, 0.12, length * -0.55), vec3(x, 0.12, length * 0.55), 0.016, rail);
                if index % 3 == 0 {
                    sculpt.block(vec3(x, WATER, 0.0), vec3(0.035, 0.16 - WATER, 0.035), rail * 0.8);
                }
            }
        });
    }
}

pub fn gate_in_the_sea(sculpt: &mut Sculpt, landscape: &Landscape) {
    let ground = &landscape.ground;
    let villages = || ground.areas.iter().filter(|area| area.cover == Cover::Village).map(|area| &area.outline);
    let site = ground.waterways.iter().find_map(|(_, water)| {
        let near = |&point| water.distance_to(point) < SEASIDE;
        let (min, max) = villages().find(|village| village.points().iter().any(near))?.bounds();
        let shore = water.front_edge().nearest(min.midpoint(max));
        Some(((shore - water.ahead * (water.depth / 2.0).min(0.7)).as_vec2(), water.ahead.as_vec2()))
    });
    if let Some((at, inland)) = site.filter(|&(at, _)| landscape.holds(at, 0.3)) {
        sculpt.within(placed(world(at, WATER), inland.x.atan2(-inland.y)) * scaled(1.5), torii);
    }
}
