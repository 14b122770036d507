//! Japan's own coasts, borders and mountains, laid along the board.

use std::sync::LazyLock;

use glam::{Affine2, Vec2, uvec2, vec2};
use gunbai_rules::stored::{Map, Province};

use super::layout::Layout;
use super::ring::{Ring, Shape, bounds};
use super::warp::{Lens, Warp};
use crate::landscape::grid::Grid;

const OUTLINES: &str = include_str!("../../data/outlines.txt");
const ELEVATION: &[u8] = include_bytes!("../../data/elevation.pgm");
const SIZE: Vec2 = vec2(72.0, 44.0);
const MARGIN: Vec2 = vec2(1.6, 2.0);
/// What each province should have from its centre to its border, before the map is fitted to the board.
const ROOM: f32 = 0.95;
const FUJI: Vec2 = vec2(138.73, 35.36);
/// Longitude, latitude, bearing from east in degrees, reach and power.
const LENSES: [(f32, f32, f32, f32, f32); 8] = [
    // The north is two huge provinces, and can spare some length.
    (140.7, 39.6, 90.0, 9.0, -0.25),
    (140.7, 39.6, 90.0, 9.0, -0.25),
    (130.7, 30.7, 80.0, 3.0, -0.25),
    (128.9, 32.8, 20.0, 3.0, -0.25),
    // The Inland Sea must stay a sea.
    (133.9, 34.42, 100.0, 1.5, 0.3),
    (133.0, 34.2, 110.0, 1.5, 0.3),
    (130.95, 33.95, 120.0, 0.8, 0.3),
    (135.6, 34.7, 0.0, 5.0, 0.2),
];

/// Nothing, unless the map has Japan's provinces in Japan's places, and no outlines of its own.
pub fn lay_out(map: &Map) -> Option<Layout> {
    static JAPAN: LazyLock<Map> = LazyLock::new(Map::japan);
    let known = |it: &Province| {
        let home = JAPAN.index(&it.id).map(|index| JAPAN.provinces[index].centre);
        it.outline.is_empty() && home.is_some_and(|home| home.distance(it.centre) < 1e-3)
    };
    if map.provinces.len() != JAPAN.provinces.len() || !map.provinces.iter().all(known) {
        return None;
    }
    let project = Affine2::from_scale(vec2(4.3, 5.5))
        * Affine2::from_angle(-0.47)
        * Affine2::from_scale(vec2(0.91, 1.11))
        * Affine2::from_translation(vec2(-136.0, -35.0));
    // In Japan's own order, so that a map which only lists them differently gets the same board.
    let mut provinces: Vec<Vec<Ring>> = JAPAN.provinces.iter().map(|it| outline(&it.id, project)).collect();
    let mut warp = Warp::default();
    for (east, north, bearing, reach, power) in LENSES {
        let at = warp.apply(project.transform_point2(vec2(east, north)));
        let along = project.transform_vector2(Vec2::from_angle(bearing.to_radians())).normalize();
        warp.bend(Lens { at, along, reach, power }, &mut provinces);
    }
    warp.make_room(ROOM, &mut provinces);

    let (min, max) = bounds(provinces.iter().flatten().flatten().copied());
    let scale = (SIZE - MARGIN * 2.0) / (max - min);
    let fit = |at: Vec2| (at - min) * scale + MARGIN;
    provinces.iter_mut().flatten().flatten().for_each(|at| *at = fit(*at));
    let shapes = map.provinces.iter().map(|it| Shape::new(provinces[JAPAN.index(&it.id)?].clone()));

    let mut origins = Grid::new(SIZE, 0.9, |at| (at - MARGIN) / scale + min);
    warp.undo(&mut origins.values);
    let (earth, unproject) = (elevation(), project.inverse());
    let metres =
        Grid::new(SIZE, 0.3, |at| earth.sample(unproject.transform_point2(origins.sample(at)) - vec2(128.0, 30.0)));
    let volcano = Some(fit(warp.apply(project.transform_point2(FUJI))));
    Some(Layout { size: SIZE, shapes: shapes.collect::<Option<_>>()?, metres, volcano })
}

fn outline(id: &str, project: Affine2) -> Vec<Ring> {
    let ring = |steps: &str| {
        let numbers: Vec<f32> = steps.split_whitespace().filter_map(|it| it.parse().ok()).collect();
        let corners = numbers.chunks_exact(2).scan(Vec2::ZERO, |at, step| {
            *at += Vec2::from_slice(step);
            Some(project.transform_point2(*at / 1000.0))
        });
        corners.collect()
    };
    OUTLINES.lines().filter_map(|line| line.strip_prefix(id)?.strip_prefix(' ')).map(ring).collect()
}

/// Metres, by degrees from the south-west corner.
fn elevation() -> Grid<f32> {
    let (count, step) = (uvec2(181, 145), Vec2::splat(1.0 / 12.0));
    let rows = ELEVATION.rchunks_exact(count.x as usize).take(count.y as usize);
    let values = rows.flatten().map(|&level| f32::from(level) * 10.0).collect();
    Grid { size: (count - 1).as_vec2() * step, count, step, values }
}
