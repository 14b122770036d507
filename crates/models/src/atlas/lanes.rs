//! Sea lines: dashes from a harbour on one shore to a harbour on the other.

use glam::{Vec2, Vec3};
use gunbai_rules::stored::Map;

use super::layout::Layout;
use super::piece::Piece;
use super::relief::Relief;
use crate::colour::{TIMBER, VERMILION, hex};
use crate::landscape::world;
use crate::sculpt::Sculpt;

/// More than this would hide the sea.
const MOST: usize = 300;
const HARBOURS: usize = 40;

/// The ends of each line.
pub fn chart(map: &Map, layout: &Layout, relief: &Relief, pieces: &[Piece]) -> Vec<[Vec2; 2]> {
    let harbours = |province: usize| {
        let shore: Vec<Vec2> = pieces[province].rims.iter().take(1).flat_map(|rim| rim.shore()).collect();
        // A province that the layout left without a coast still needs its line.
        let shore = if shore.is_empty() { layout.shapes[province].rings[0].clone() } else { shore };
        shore.iter().step_by(shore.len().div_ceil(HARBOURS)).copied().collect::<Vec<_>>()
    };
    let pairs = map.provinces.iter().enumerate().flat_map(|(here, province)| {
        province.sea.iter().filter_map(|id| map.index(id)).filter(move |&there| there > here).map(move |it| [here, it])
    });
    let mut lanes: Vec<[Vec2; 2]> = Vec::new();
    for pair in pairs.take(MOST) {
        let ([starts, ends], centres) = (pair.map(harbours), pair.map(|it| layout.shapes[it].centre));
        let taken = |at: Vec2| lanes.iter().flatten().any(|end| end.distance_squared(at) < 0.3);
        let toll = |at: Vec2, end: usize| (at, 0.3 * at.distance(centres[end]) + if taken(at) { 1.0 } else { 0.0 });
        let [starts, ends] =
            [(starts, 0), (ends, 1)].map(|(shore, end)| shore.iter().map(|&at| toll(at, end)).collect::<Vec<_>>());
        let mut best = (f32::MAX, centres);
        for (&(from, leaving), &(to, landing)) in starts.iter().flat_map(|from| ends.iter().map(move |to| (from, to))) {
            // Short, but long enough to be seen, and in open water.
            let cost = leaving + landing + (from.distance(to) - 1.5).abs();
            if cost < best.0 {
                let aground =
                    |step: usize| (relief.inland.sample(from.lerp(to, step as f32 / 12.0)) + 0.2).clamp(0.0, 0.3);
                let cost = cost + (1..12).map(aground).sum::<f32>() * 4.0;
                if cost < best.0 {
                    best = (cost, [from, to]);
                }
            }
        }
        lanes.push(best.1);
    }
    lanes
}

pub fn draw(sculpt: &mut Sculpt, [from, to]: [Vec2; 2], height: impl Fn(Vec2) -> f32) {
    let (cream, way) = (hex(0xFFEFC0), (to - from).normalize_or(Vec2::X));
    let dashes = (from.distance(to) / 0.4).round().clamp(3.0, 30.0) as usize;
    for dash in 0..dashes {
        let [start, end] = [0.2, 0.8].map(|part| from.lerp(to, (dash as f32 + part) / dashes as f32));
        let (across, above) = (way.perp() * 0.05, height(start).max(height(end)) + 0.03);
        sculpt.fan(
            Vec3::Y,
            [start - across, end - across, end + across, start + across].map(|at| (world(at, above), cream)),
        );
    }
    for (end, inland) in [(from, -way), (to, way)] {
        let top = height(end).max(height(end + inland * 0.1)).max(0.18) + 0.04;
        let foot = world(end, 0.0);
        sculpt.turned(8, foot, &[(0.0, 0.13, TIMBER * 0.4), (top, 0.11, TIMBER)]);
        sculpt.turned(8, foot, &[(top, 0.11, cream), (top + 0.01, 0.07, cream)]);
        sculpt.turned(8, foot, &[(top + 0.01, 0.07, VERMILION), (top + 0.02, 0.0, VERMILION)]);
    }
}
