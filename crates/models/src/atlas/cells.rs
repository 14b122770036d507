//! Shapes for provinces that come without one: each takes the ground nearest to it, out to a ragged coast.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use gunbai_rules::stored::Map;

use super::layout::SPACING;
use super::mesh::clip;
use super::ring::{Ring, Shape, sides};
use crate::noise::Noise;

const CLOSEST: f32 = 2.4;
const STRAIT: f32 = 0.55;

pub fn fill_in(map: &Map, mut seeds: Vec<Vec2>, drawn: Vec<Option<Shape>>) -> Vec<Shape> {
    for (seed, shape) in seeds.iter_mut().zip(&drawn) {
        *seed = shape.as_ref().map_or(*seed, |shape| shape.centre);
    }
    spread(&mut seeds, &drawn);
    let land: Vec<Vec<usize>> =
        map.provinces.iter().map(|it| it.land.iter().filter_map(|id| map.index(id)).collect()).collect();
    let islands = islands(&land);
    let cell = |here: usize| {
        let seed = seeds[here];
        let furthest = land[here].iter().map(|&there| seed.distance(seeds[there])).fold(0.0, f32::max);
        let reach = (furthest * 0.62).clamp(SPACING * 0.74, SPACING * 1.5);
        let mut ring = blob(seed, reach);
        for there in (0..seeds.len()).filter(|&there| there != here && seed.distance(seeds[there]) < reach * 3.0) {
            let (apart, way) = (seed.distance(seeds[there]), (seeds[there] - seed).normalize_or(Vec2::X));
            let parted = islands[here] != islands[there] || map.provinces[here].sea.contains(&map.provinces[there].id);
            let limit = apart / 2.0 - if parted { STRAIT.min(apart / 5.0) } else { 0.0 };
            ring = clip(&ring, |at| limit - (at - seed).dot(way), |at| at);
        }
        let ring = wander(&ring).into_iter().map(|at| give_way(at, seed, &drawn)).collect();
        let islet = || {
            let (ring, room) = (blob(seed, 0.3), 0.25);
            Shape { rings: vec![ring], centre: seed, room, bounds: (seed - 0.4, seed + 0.4) }
        };
        Shape::new(vec![ring]).unwrap_or_else(islet)
    };
    let cells: Vec<Option<Shape>> = (0..seeds.len()).map(|here| drawn[here].is_none().then(|| cell(here))).collect();
    drawn.into_iter().zip(cells).filter_map(|(drawn, cell)| drawn.or(cell)).collect()
}

/// Moves crowded centres apart, unless an outline pins them.
fn spread(seeds: &mut [Vec2], drawn: &[Option<Shape>]) {
    for _ in 0..80 {
        for (here, there) in (0..drawn.len()).flat_map(|here| (0..drawn.len()).map(move |there| (here, there))) {
            let offset = seeds[here] - seeds[there];
            if here != there && drawn[here].is_none() && offset.length_squared() < CLOSEST * CLOSEST {
                // The nudge parts centres that coincide, and lets a crowded line buckle.
                let way = (offset + Vec2::from_angle(here as f32 * 2.4) * 0.1).normalize_or(Vec2::X);
                seeds[here] += way * (CLOSEST - offset.length()) * 0.7;
            }
        }
    }
}

/// For each province, the first of those that it can reach by land.
fn islands(land: &[Vec<usize>]) -> Vec<Option<usize>> {
    let mut islands = vec![None; land.len()];
    for first in 0..land.len() {
        let mut open = vec![first];
        while let Some(here) = open.pop() {
            if islands[here].is_none() {
                islands[here] = Some(first);
                open.extend(&land[here]);
            }
        }
    }
    islands
}

fn blob(seed: Vec2, reach: f32) -> Ring {
    let corner = |index: usize| {
        let way = Vec2::from_angle(TAU * index as f32 / 36.0) * reach;
        seed + way * (0.84 + 0.4 * Noise(8).cloud((seed + way) * 0.7))
    };
    (0..36).map(corner).collect()
}

/// Bends straight sides. They are cut where they cross a lattice, so both sides of a border bend alike.
fn wander(ring: &[Vec2]) -> Ring {
    const LATTICE: f32 = 0.45;
    let cuts = |(a, b): (Vec2, Vec2)| {
        let axis = usize::from((b - a).y.abs() > (b - a).x.abs() * 1.01);
        let (from, to) = (a[axis] / LATTICE, b[axis] / LATTICE);
        let lines = from.min(to).floor() as i32 + 1..from.max(to).ceil() as i32;
        let mut parts: Vec<f32> = lines.map(|line| (line as f32 - from) / (to - from)).chain([0.0]).collect();
        parts.sort_by(f32::total_cmp);
        parts.into_iter().map(move |part| a.lerp(b, part))
    };
    let sway = |at: Vec2| vec2(Noise(1).cloud(at * 0.5), Noise(2).cloud(at * 0.5)) - 0.5;
    sides(ring).flat_map(cuts).map(|at| at + sway(at) * 1.1).collect()
}

/// Draws a corner back out of any outline that the user gave.
fn give_way(corner: Vec2, seed: Vec2, drawn: &[Option<Shape>]) -> Vec2 {
    let free = |at: &Vec2| !drawn.iter().flatten().any(|shape| shape.holds(*at));
    (8..=40).rev().map(|step| seed.lerp(corner, step as f32 / 40.0)).find(free).unwrap_or(corner)
}
