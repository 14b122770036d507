//! A closed shape on the table.

use smallvec::SmallVec;

use super::footprint::least;
use super::raster::Raster;
use super::{Footprint, Point, Sweep, TOLERANCE, within};

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    points: Vec<Point>,
    sides: Vec<Footprint>,
    rim: Raster,
    heart: Raster,
}

impl Outline {
    pub fn new(points: &[Point]) -> Outline {
        let rim = Raster::of_lines(points, pairs(points));
        Outline {
            points: points.to_vec(),
            sides: pairs(points).map(|(from, to)| Footprint::line(from, to)).collect(),
            heart: rim.filled(|point| encloses(points, point)),
            rim,
        }
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The south-west and north-east corners of the box around it.
    pub fn bounds(&self) -> (Point, Point) {
        (self.rim.min, self.rim.max)
    }

    /// False only if nothing in a box is inside it or on it.
    #[inline]
    pub fn may_meet(&self, bounds: (Point, Point)) -> bool {
        self.rim.may_meet(bounds) && (self.rim.marks(bounds) || self.heart.marks(bounds))
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        let spot = (point, point);
        self.rim.may_meet(spot) && (self.heart.marks(spot) || self.rim.marks(spot) && encloses(&self.points, point))
    }

    /// Whether a point is inside it or on it.
    pub fn includes(&self, point: Point) -> bool {
        self.contains(point) || within(self.distance_to_edge(point), 0.0)
    }

    /// The distance to the outline itself, from inside or out.
    pub fn distance_to_edge(&self, point: Point) -> f64 {
        let squared = self.sides.iter().map(|side| side.distance_squared_to(point));
        squared.fold(f64::INFINITY, least).sqrt()
    }

    /// How far inside a point is; 0 outside.
    pub fn inset(&self, point: Point) -> f64 {
        if self.contains(point) { self.distance_to_edge(point) } else { 0.0 }
    }

    /// Whether any part of the sweep is inside. Touching the outline from outside is not.
    #[inline]
    pub fn is_entered_by(&self, sweep: &Sweep) -> bool {
        self.may_meet(sweep.bounds()) && (self.holds_well(sweep.middle()) || sweep.hits_any(self.sides.iter().copied()))
    }

    /// Whether a point is inside by more than the tolerance.
    pub(super) fn holds_well(&self, point: Point) -> bool {
        self.heart.marks((point, point)) || self.inset(point) > TOLERANCE
    }

    /// The stretches of a line that lie inside, as fractions of its length.
    pub fn stretches_inside(&self, from: Point, to: Point) -> SmallVec<[(f64, f64); 2]> {
        if !self.may_meet((from.min(to), from.max(to))) {
            return SmallVec::new();
        }
        let line = to - from;
        let crossing = |(a, b): (Point, Point)| {
            let across = line.perp_dot(b - a);
            let (on_line, on_side) = ((a - from).perp_dot(b - a) / across, (a - from).perp_dot(line) / across);
            ((0.0..=1.0).contains(&on_line) && (-1e-9..=1.0 + 1e-9).contains(&on_side)).then_some(on_line)
        };
        let mut cuts: SmallVec<[f64; 8]> = pairs(&self.points).filter_map(crossing).chain([0.0, 1.0]).collect();
        cuts.sort_by(f64::total_cmp);
        let inside = |&(start, end): &(f64, f64)| self.holds_well(from + line * start.midpoint(end));
        cuts.windows(2).map(|pair| (pair[0], pair[1])).filter(inside).collect()
    }
}

fn pairs(points: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    let closing = points.last().copied().zip(points.first().copied());
    points.windows(2).map(|pair| (pair[0], pair[1])).chain(closing)
}

fn encloses(points: &[Point], point: Point) -> bool {
    let crosses = |(a, b): &(Point, Point)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    pairs(points).filter(crosses).count() % 2 == 1
}
