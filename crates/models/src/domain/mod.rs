//! A player's realm as a diorama: his manor on a lacquered plinth, ringed by a tile for each territory.

mod country;
mod holy;
mod martial;
mod plinth;
mod plot;
mod town;

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use glam::{Vec2, vec3};
use gunbai_rules::stored::Season;
use gunbai_rules::stored::honour::Territory;

use crate::sculpt::{Sculpt, placed};
use crate::{Kit, Model};
use plot::Plot;

/// From the middle of one tile to the middle of the next.
const PITCH: f32 = 2.1;
/// The height of the ground on every territory's tile.
const GROUND: f32 = 0.41;

/// About the origin, with y = 0 at its foot. It is best seen from +Z.
pub fn domain(territories: &[Territory], kit: impl Into<Kit>, season: Season) -> Model {
    let (mut sculpt, kit) = (Sculpt::default(), kit.into());
    let radius = domain_radius(territories.len());
    let vacant =
        spiral().skip(territories.len()).take(territories.len() + 6).filter(|at| at.length() + MARGIN <= radius + 0.01);
    plinth::build(&mut sculpt, radius, vacant);
    sculpt.add(placed(vec3(0.0, GROUND + 0.22, 0.0), 0.0), &tile(None, kit, season));
    let mut tiles = BTreeMap::new();
    for (&territory, at) in territories.iter().zip(spiral()) {
        let tile = tiles.entry(territory).or_insert_with(|| tile(Some(territory), kit, season));
        sculpt.add(placed(vec3(at.x, GROUND, at.y), 0.0), tile);
    }
    sculpt.finish()
}

/// The middle of each territory's tile, as x and z. A tile keeps its place as more are won.
pub fn domain_plots(count: usize) -> Vec<[f32; 2]> {
    spiral().take(count).map(Vec2::into).collect()
}

/// From the middle of the furthest tile to the edge of the plinth.
const MARGIN: f32 = 1.5;

/// The radius of the plinth.
pub fn domain_radius(count: usize) -> f32 {
    spiral().take(count).map(Vec2::length).fold(0.0, f32::max) + MARGIN
}

/// Ring after ring of hexagons, each filled from the middles of its sides, which lie nearest.
fn spiral() -> impl Iterator<Item = Vec2> {
    (1..).flat_map(|ring: u32| {
        let corner = move |side: u32| Vec2::from_angle(TAU * (side + 1) as f32 / 6.0) * PITCH * ring as f32;
        let mut steps: Vec<u32> = (0..ring).collect();
        steps.sort_by_key(|step| (step * 2).abs_diff(ring));
        let round =
            move |step: u32| (0..6).map(move |side| corner(side).lerp(corner(side + 1), step as f32 / ring as f32));
        steps.into_iter().flat_map(round)
    })
}

/// The manor's, if it is no territory's.
fn tile(territory: Option<Territory>, kit: Kit, season: Season) -> Model {
    let scene = match territory {
        None => town::manor,
        Some(Territory::Swamp) => country::swamp,
        Some(Territory::Temple) => holy::temple,
        Some(Territory::Forest) => country::forest,
        Some(Territory::Shrine) => holy::shrine,
        Some(Territory::TrainingGround) => martial::training_ground,
        Some(Territory::Magazine) => martial::magazine,
        Some(Territory::GamblingHouse) => town::gambling_house,
        Some(Territory::MainRoad) => town::main_road,
        Some(Territory::Scouts) => martial::watchtower,
        Some(Territory::Stables) => country::stables,
        Some(Territory::FarmingVillage) => country::farming_village,
        Some(Territory::Spies) => town::hideout,
        Some(Territory::Mine) => country::mine,
        Some(Territory::FriendAtCourt) => town::court,
        Some(Territory::Fort) => martial::fort,
        Some(Territory::Castle) => martial::castle,
    };
    let mut plot = Plot::new(kit, season, territory.map_or(99, |it| it as u32));
    scene(&mut plot);
    plot.finish()
}
