//! The line that a road or a river follows.

use super::raster::Raster;
use super::{Footprint, Point, Sweep, TOLERANCE};

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    points: Vec<Point>,
    stretches: Vec<Footprint>,
    trace: Raster,
}

impl Course {
    pub fn new(points: &[Point]) -> Course {
        let lines = points.windows(2).map(|pair| (pair[0], pair[1])).filter(|(from, to)| from != to);
        let stretches = lines.clone().map(|(from, to)| Footprint::line(from, to)).collect();
        Course { points: points.to_vec(), stretches, trace: Raster::of_lines(points, lines) }
    }

    /// False only if it stays further than `distance` from all of a box.
    #[inline]
    pub fn may_be_within(&self, (min, max): (Point, Point), distance: f64) -> bool {
        let margin = distance.max(0.0) + TOLERANCE;
        self.trace.marks((min - margin, max + margin))
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    pub fn length(&self) -> f64 {
        self.stretches.iter().map(|stretch| stretch.width).sum()
    }

    pub fn distance_to(&self, point: Point) -> f64 {
        let squared = self.stretches.iter().map(|stretch| stretch.distance_squared_to(point));
        squared.fold(f64::INFINITY, f64::min).sqrt()
    }

    /// How far along the course its nearest point to the given one lies.
    pub fn milestone(&self, point: Point) -> f64 {
        let (mut passed, mut best) = (0.0, (f64::INFINITY, 0.0));
        for stretch in &self.stretches {
            let nearest = stretch.nearest(point);
            if nearest.distance_squared(point) < best.0 {
                best = (nearest.distance_squared(point), passed + stretch.local(nearest).x + stretch.width / 2.0);
            }
            passed += stretch.width;
        }
        best.1
    }

    /// The point so far along. Past either end, the course runs straight on.
    pub fn point_at(&self, milestone: f64) -> Point {
        let mut left = milestone;
        for (index, stretch) in self.stretches.iter().enumerate() {
            if left <= stretch.width || index + 1 == self.stretches.len() {
                return stretch.front + stretch.right() * (left - stretch.width / 2.0);
            }
            left -= stretch.width;
        }
        self.points.first().copied().unwrap_or_default()
    }

    pub fn is_within(&self, sweep: &Sweep, distance: f64) -> bool {
        let stretches = self.stretches.iter().copied();
        self.may_be_within(sweep.bounds(), distance)
            && stretches.filter(sweep.may_come_within(distance)).any(|stretch| sweep.comes_within(&stretch, distance))
    }
}
