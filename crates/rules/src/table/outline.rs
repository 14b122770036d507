//! A closed shape on the table.

use super::{Footprint, Point, Sweep};

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    points: Vec<Point>,
    sides: Vec<Footprint>,
    min: Point,
    max: Point,
}

impl Outline {
    pub fn new(points: &[Point]) -> Outline {
        let next = points.iter().cycle().skip(1);
        Outline {
            points: points.to_vec(),
            sides: points.iter().zip(next).map(|(&from, &to)| Footprint::line(from, to)).collect(),
            min: points.iter().copied().fold(Point::INFINITY, Point::min),
            max: points.iter().copied().fold(Point::NEG_INFINITY, Point::max),
        }
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The south-west and north-east corners of the box around it.
    pub fn bounds(&self) -> (Point, Point) {
        (self.min, self.max)
    }

    pub fn may_meet(&self, (min, max): (Point, Point)) -> bool {
        min.cmple(self.max).all() && max.cmpge(self.min).all()
    }

    pub fn contains(&self, point: Point) -> bool {
        let crosses = |(a, b): &(Point, Point)| {
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
        };
        self.may_meet((point, point)) && self.pairs().filter(crosses).count() % 2 == 1
    }

    /// The distance to the outline itself, from inside or out.
    pub fn distance_to_edge(&self, point: Point) -> f64 {
        let squared = self.sides.iter().map(|side| side.nearest(point).distance_squared(point));
        squared.fold(f64::INFINITY, f64::min).sqrt()
    }

    /// How far inside a point is; 0 outside.
    pub fn inset(&self, point: Point) -> f64 {
        if self.contains(point) { self.distance_to_edge(point) } else { 0.0 }
    }

    /// Whether any part of the sweep is inside. Touching the outline from outside is not.
    #[inline]
    pub fn is_entered_by(&self, sweep: &Sweep) -> bool {
        self.may_meet(sweep.bounds())
            && (sweep.hits_any(self.sides.iter().copied()) || self.inset(sweep.middle()) > super::TOLERANCE)
    }

    /// The stretches of a line that lie inside, as fractions of its length.
    pub fn stretches_inside(&self, from: Point, to: Point) -> Vec<(f64, f64)> {
        if !self.may_meet((from.min(to), from.max(to))) {
            return Vec::new();
        }
        let line = to - from;
        let crossing = |(a, b): (Point, Point)| {
            let across = line.perp_dot(b - a);
            let (on_line, on_side) = ((a - from).perp_dot(b - a) / across, (a - from).perp_dot(line) / across);
            ((0.0..=1.0).contains(&on_line) && (-1e-9..=1.0 + 1e-9).contains(&on_side)).then_some(on_line)
        };
        let mut cuts: Vec<f64> = self.pairs().filter_map(crossing).chain([0.0, 1.0]).collect();
        cuts.sort_by(f64::total_cmp);
        let inside = |&(start, end): &(f64, f64)| self.inset(from + line * start.midpoint(end)) > super::TOLERANCE;
        cuts.windows(2).map(|pair| (pair[0], pair[1])).filter(inside).collect()
    }

    fn pairs(&self) -> impl Iterator<Item = (Point, Point)> {
        self.points.iter().copied().zip(self.points.iter().copied().cycle().skip(1))
    }
}
