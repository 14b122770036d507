//! Finds room on the open plain for a piece of scenery.

use glam::{IVec2, Vec2};
use gunbai_rules::table::Point;

use super::Landscape;

const FURTHEST: f32 = 6.0;
const STEP: f32 = 0.25;
/// The gap between the points at which the ground is tried, and the room that each needs so that none is missed.
const PROBE: (f32, f32) = (0.4, 0.3);

impl Landscape {
    /// The nearest spot within 6 of `near` with level, open good going for `radius` all round, and no road.
    pub fn clearing(&self, near: Point, radius: f32) -> Option<Point> {
        let open = |at: Vec2| {
            let insets = self.chart.sample(at);
            insets.cover() < -PROBE.1 && insets.is_clear(PROBE.1)
        };
        let fits = |&at: &Vec2| {
            let mut probes = disc(radius + PROBE.1, PROBE.0).map(|offset| offset.clamp_length_max(radius.max(0.0)));
            self.holds(at, radius) && probes.all(|offset| open(at + offset))
        };
        let mut offsets: Vec<Vec2> = disc(FURTHEST, STEP).collect();
        offsets.sort_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        offsets.into_iter().map(|offset| near + offset.as_dvec2()).find(|at| at.is_finite() && fits(&at.as_vec2()))
    }
}

/// The points of a square grid that lie within a radius of the origin.
fn disc(radius: f32, step: f32) -> impl Iterator<Item = Vec2> {
    let steps = (radius / step).max(0.0) as i32;
    let square = (-steps..=steps).flat_map(move |row| (-steps..=steps).map(move |column| IVec2::new(column, row)));
    square.map(move |point| point.as_vec2() * step).filter(move |at| at.length() <= radius)
}
