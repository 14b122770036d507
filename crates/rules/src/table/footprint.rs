//! The patch of table that a base, a zone or a palisade covers.

use super::{Hand, Point, Pose, Sweep, TOLERANCE};

/// A rectangle hanging back from its front edge. With no depth it is a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    /// The middle of the front edge.
    pub front: Point,
    pub ahead: Point,
    pub width: f64,
    pub depth: f64,
}

impl Footprint {
    /// A base 1 BW wide.
    pub fn base(pose: Pose, depth: f64) -> Footprint {
        Footprint { front: pose.at, ahead: pose.ahead(), width: 1.0, depth }
    }

    pub fn line(from: Point, to: Point) -> Footprint {
        let (along, width) = (to - from).normalize_and_length();
        Footprint { front: from.midpoint(to), ahead: along.perp(), width, depth: 0.0 }
    }

    /// The rectangle, square to the table, between two opposite corners.
    pub fn between(a: Point, b: Point) -> Footprint {
        let (min, max) = (a.min(b), a.max(b));
        let size = max - min;
        Footprint { front: Point::new(min.x + size.x / 2.0, max.y), ahead: Point::Y, width: size.x, depth: size.y }
    }

    /// The strip of this width that runs `reach` ahead of the front edge.
    pub fn strip_ahead(&self, reach: f64) -> Footprint {
        Footprint { front: self.front + self.ahead * reach, depth: reach, ..*self }
    }

    /// The same patch, seen from its rear edge.
    pub fn reversed(&self) -> Footprint {
        Footprint { front: self.front - self.ahead * self.depth, ahead: -self.ahead, ..*self }
    }

    pub fn shifted(&self, by: Point) -> Footprint {
        Footprint { front: self.front + by, ..*self }
    }

    pub fn front_edge(&self) -> Footprint {
        Footprint { depth: 0.0, ..*self }
    }

    pub fn right(&self) -> Point {
        -self.ahead.perp()
    }

    pub fn centre(&self) -> Point {
        self.front - self.ahead * (self.depth / 2.0)
    }

    /// No point of it is further than this from its centre. A cheap bound, for culling.
    pub fn radius(&self) -> f64 {
        (self.width + self.depth) / 2.0
    }

    /// The length of its shadow on an axis.
    pub fn extent(&self, axis: Point) -> f64 {
        self.depth * axis.dot(self.ahead).abs() + self.width * axis.perp_dot(self.ahead).abs()
    }

    pub fn front_corner(&self, hand: Hand) -> Point {
        self.front + self.right() * (hand.sign() * self.width / 2.0)
    }

    /// Clockwise from the front left.
    pub fn corners(&self) -> [Point; 4] {
        let [left, right] = Hand::BOTH.map(|hand| self.front_corner(hand));
        let back = self.ahead * self.depth;
        [left, right, right - back, left - back]
    }

    /// A point as the troops see it: x to their right, y ahead of their front edge.
    pub fn local(&self, point: Point) -> Point {
        let offset = point - self.front;
        Point::new(offset.dot(self.right()), offset.dot(self.ahead))
    }

    /// Its own point nearest to the given one.
    pub fn nearest(&self, point: Point) -> Point {
        let Point { x, y } = self.local(point);
        let half = self.width / 2.0;
        self.front + self.right() * x.max(-half).min(half) + self.ahead * y.max(-self.depth).min(0.0)
    }

    pub fn distance_to(&self, point: Point) -> f64 {
        self.nearest(point).distance(point)
    }

    /// Each corner of either, with the other's nearest point. Its own point comes first.
    fn corner_lines(&self, other: &Footprint) -> [[(Point, Point); 4]; 2] {
        [
            self.corners().map(|corner| (corner, other.nearest(corner))),
            other.corners().map(|corner| (self.nearest(corner), corner)),
        ]
    }

    /// The nearest point of each, when they do not cross.
    pub fn nearest_points(&self, other: &Footprint) -> (Point, Point) {
        let [mine, theirs] = self.corner_lines(other);
        let gap = |(a, b): (Point, Point)| a.distance_squared(b);
        // Rounding must not choose between equals, or the answer would change as the table is turned.
        let nearer = |best, pair| if gap(pair) < gap(best) - 1e-12 { pair } else { best };
        mine.into_iter().chain(theirs).fold(mine[0], nearer)
    }

    /// The middle one of the shortest lines between them. Parallel edges have many, and neither end is to be favoured.
    pub fn shortest_line(&self, other: &Footprint) -> (Point, Point) {
        let (from, to) = self.nearest_points(other);
        let as_short =
            self.corner_lines(other).into_iter().flatten().filter(|(a, b)| a.distance(*b) <= from.distance(to) + 1e-6);
        let furthest = as_short.max_by(|a, b| from.distance(a.0).total_cmp(&from.distance(b.0)));
        furthest.map_or((from, to), |(a, b)| (from.midpoint(a), to.midpoint(b)))
    }

    pub fn distance(&self, other: &Footprint) -> f64 {
        if Sweep::still(*self).bite(other) > 0.0 {
            return 0.0;
        }
        let (mine, theirs) = self.nearest_points(other);
        mine.distance(theirs)
    }

    /// False only if they are surely further apart than `distance`. For culling.
    pub fn may_be_within(&self, other: &Footprint, distance: f64) -> bool {
        let reach = self.radius() + other.radius() + distance + TOLERANCE;
        self.centre().distance_squared(other.centre()) <= reach * reach
    }

    pub fn is_within(&self, other: &Footprint, distance: f64) -> bool {
        let fronts_are_near = || self.front.distance_squared(other.front) < distance * distance.abs();
        self.may_be_within(other, distance) && (fronts_are_near() || super::within(self.distance(other), distance))
    }

    /// Touching is not overlapping.
    #[inline]
    pub fn overlaps(&self, other: &Footprint) -> bool {
        self.may_be_within(other, 0.0) && Sweep::still(*self).hits(other)
    }

    pub fn contains(&self, other: &Footprint) -> bool {
        other.corners().iter().all(|&corner| self.distance_to(corner) <= TOLERANCE)
    }

    /// The nearest and furthest that `other` lies ahead of the front edge, within this one's lane.
    /// Whatever would only slide along a side edge is not in the lane.
    pub fn span_ahead(&self, other: &Footprint) -> Option<(f64, f64)> {
        let half = self.width / 2.0 - TOLERANCE;
        if self.local(other.centre()).x.abs() > (self.width + other.extent(self.right()) - TOLERANCE) / 2.0 {
            return None;
        }
        let corners = other.corners().map(|corner| self.local(corner));
        let (mut near, mut far) = (f64::INFINITY, f64::NEG_INFINITY);
        let mut take = |y: f64| (near, far) = (near.min(y), far.max(y));
        for (index, from) in corners.into_iter().enumerate() {
            let to = corners[(index + 1) % 4];
            if from.x.abs() <= half {
                take(from.y);
            }
            for side in [-half, half] {
                if (from.x - side) * (to.x - side) < 0.0 {
                    take(from.y + (to.y - from.y) * (side - from.x) / (to.x - from.x));
                }
            }
        }
        (near <= far).then_some((near, far))
    }

    /// How far this can go straight ahead before its front edge meets `other`.
    pub fn gap_ahead(&self, other: &Footprint) -> Option<f64> {
        self.span_ahead(other).and_then(|(near, _)| (near >= -2.0 * TOLERANCE).then_some(near.max(0.0)))
    }

    /// Whether the front edge is against `other`. Corner to corner, or side to side, is not.
    #[inline]
    pub fn front_meets(&self, other: &Footprint) -> bool {
        let straddles = self.local(other.centre()).y.abs() <= other.extent(self.ahead) / 2.0 + 3.0 * TOLERANCE;
        straddles && self.gap_ahead(other).is_some_and(|gap| gap <= TOLERANCE)
    }
}
