//! Where everything lies on the board, and how a user's own map is fitted to one.

use glam::{Vec2, dvec2};
use gunbai_rules::stored::{Map, Province, Relief};
use gunbai_rules::table::Point;

use super::cells;
use super::ring::{Ring, Shape, bounds, sides};
use crate::landscape::grid::Grid;
use crate::noise::Noise;

/// The usual distance between the centres of neighbours.
pub const SPACING: f32 = 3.5;
const LONGEST: f64 = 160.0;
const MARGIN: f32 = 2.5;

pub struct Layout {
    pub size: Vec2,
    pub shapes: Vec<Shape>,
    pub metres: Grid<f32>,
    /// A peak too sharp for `metres` to hold.
    pub volcano: Option<Vec2>,
}

impl Layout {
    /// Where a user's outlines overlap, the nearer centre has the ground.
    pub fn province_at(&self, at: Vec2) -> Option<usize> {
        let distance = |index: usize| self.shapes[index].centre.distance_squared(at);
        let holders = (0..self.shapes.len()).filter(|&index| self.shapes[index].holds(at));
        holders.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }
}

pub fn lay_out(map: &Map) -> Layout {
    let project = projection(map);
    let mut drawn: Vec<Option<Shape>> = Vec::new();
    for province in &map.provinces {
        let rings = province.outline.iter().map(|ring| ring.iter().map(|&at| project(at)).collect()).collect();
        // An outline that lies on top of another is of no use.
        let clear = |new: &Shape| !drawn.iter().flatten().any(|old| old.holds(new.centre) && new.holds(old.centre));
        drawn.push(Shape::new(thinned(rings, 12_000 / map.provinces.len())).filter(clear));
    }
    let mut shapes = cells::fill_in(map, map.provinces.iter().map(|it| project(it.centre)).collect(), drawn);

    let (min, max) = bounds(shapes.iter().flat_map(|shape| [shape.bounds.0, shape.bounds.1]).chain([Vec2::ZERO]));
    let size = (max - min + MARGIN * 2.0).max(Vec2::new(24.0, 16.0));
    let shift = size / 2.0 - min.midpoint(max);
    for Shape { rings, centre, bounds, .. } in &mut shapes {
        rings.iter_mut().flatten().chain([centre, &mut bounds.0, &mut bounds.1]).for_each(|at| *at += shift);
    }
    Layout { size, metres: hills(map, &shapes, size), shapes, volcano: None }
}

fn projection(map: &Map) -> impl Fn(Point) -> Vec2 {
    let middle = map.provinces.iter().map(|it| it.centre).sum::<Point>() / map.provinces.len().max(1) as f64;
    let narrowing = dvec2(middle.y.to_radians().cos().max(0.2), 1.0);
    let flat = move |at: Point| (at - middle) * narrowing;
    let gaps = |here: &Province| {
        let neighbours = here.land.iter().chain(&here.sea).take(8).filter_map(|id| map.index(id));
        neighbours.map(|there| flat(here.centre).distance(flat(map.provinces[there].centre))).collect::<Vec<_>>()
    };
    let mut gaps: Vec<f64> = map.provinces.iter().flat_map(gaps).filter(|&gap| gap > 1e-9).collect();
    gaps.sort_by(f64::total_cmp);
    let points = map.provinces.iter().flat_map(|it| it.outline.iter().flatten().chain([&it.centre]));
    let (min, max) = points.fold((Point::ZERO, Point::ZERO), |(min, max), &at| (min.min(flat(at)), max.max(flat(at))));
    let usual = gaps.get(gaps.len() / 2).map_or(f64::MAX, |gap| f64::from(SPACING) / gap);
    let scale = usual.min(LONGEST / (max - min).max_element().max(1e-9));
    move |at| (flat(at) * scale).as_vec2()
}

/// Drops corners too close to show, and enough of the rest to leave about `most`.
fn thinned(mut rings: Vec<Ring>, most: usize) -> Vec<Ring> {
    let length: f32 = rings.iter().flat_map(|ring| sides(ring)).map(|(a, b)| a.distance(b)).sum();
    let corners: usize = rings.iter().map(Vec::len).sum();
    let gap = if corners > most { length / most as f32 } else { 0.0 };
    rings.iter_mut().for_each(|ring| ring.dedup_by(|a, b| a.distance(*b) < gap.max(0.03)));
    rings
}

/// Ridges whose height blends from one province's relief into the next's.
fn hills(map: &Map, shapes: &[Shape], size: Vec2) -> Grid<f32> {
    let peaks = map.provinces.iter().map(|it| match it.relief {
        Relief::Plain => 90.0,
        Relief::Rolling => 600.0,
        Relief::Hilly => 1700.0,
    });
    let peaks: Vec<(Vec2, f32)> = shapes.iter().map(|shape| shape.centre).zip(peaks).collect();
    let blended = Grid::new(size, 1.2, |at| {
        let weigh = |&(centre, peak): &(Vec2, f32)| Vec2::new(peak, 1.0) / (1.0 + centre.distance_squared(at)).powi(3);
        let sum: Vec2 = peaks.iter().map(weigh).sum();
        sum.x / sum.y.max(f32::MIN_POSITIVE)
    });
    Grid::new(size, 0.5, |at| blended.sample(at) * (0.1 + 1.2 * Noise(3).cloud(at * 0.4)))
}
