//! The patch of table that a base, a zone or a palisade covers.

use super::{Hand, Point, Pose, TOLERANCE};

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
    #[inline]
    pub fn base(pose: Pose, depth: f64) -> Footprint {
        Footprint { front: pose.at, ahead: pose.ahead(), width: 1.0, depth }
    }

    #[inline]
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
    #[inline]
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

    #[inline]
    pub fn right(&self) -> Point {
        -self.ahead.perp()
    }

    #[inline]
    pub fn centre(&self) -> Point {
        self.front - self.ahead * (self.depth / 2.0)
    }

    /// No point of it is further than this from its centre. A cheap bound, for culling.
    pub fn radius(&self) -> f64 {
        (self.width + self.depth) / 2.0
    }

    /// The length of its shadow on an axis.
    #[inline]
    pub fn extent(&self, axis: Point) -> f64 {
        self.depth * axis.dot(self.ahead).abs() + self.width * axis.perp_dot(self.ahead).abs()
    }

    #[inline]
    pub fn front_corner(&self, hand: Hand) -> Point {
        self.front + self.right() * (hand.sign() * self.width / 2.0)
    }

    /// Clockwise from the front left.
    #[inline]
    pub fn corners(&self) -> [Point; 4] {
        let (left, right) = (self.front_corner(Hand::Left), self.front_corner(Hand::Right));
        let back = self.ahead * self.depth;
        [left, right, right - back, left - back]
    }

    /// A point as the troops see it: x to their right, y ahead of their front edge.
    #[inline]
    pub fn local(&self, point: Point) -> Point {
        let offset = point - self.front;
        Point::new(offset.dot(self.right()), offset.dot(self.ahead))
    }

    /// Its own point nearest to the given one.
    #[inline]
    pub fn nearest(&self, point: Point) -> Point {
        let Point { x, y } = self.local(point);
        let half = self.width / 2.0;
        self.front + self.right() * x.max(-half).min(half) + self.ahead * y.max(-self.depth).min(0.0)
    }

    #[inline]
    pub fn distance_to(&self, point: Point) -> f64 {
        self.distance_squared_to(point).sqrt()
    }

    #[inline]
    pub fn distance_squared_to(&self, point: Point) -> f64 {
        let Point { x, y } = self.local(point);
        Point::new(positive(x.abs() - self.width / 2.0), positive(y) + positive(-y - self.depth)).length_squared()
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
        if self.ahead.perp_dot(other.ahead).abs() < 1e-12 {
            // Lines of battle are mostly parallel, and then no corner need be looked at.
            let (apart, half) =
                (other.centre() - self.centre(), Point::new(self.width + other.width, self.depth + other.depth) / 2.0);
            return Point::new(
                positive(apart.perp_dot(self.ahead).abs() - half.x),
                positive(apart.dot(self.ahead).abs() - half.y),
            )
            .length();
        } else if self.bites_deeper(other, 0.0) {
            return 0.0;
        }
        let nearest = |from: &Footprint, to: &Footprint| {
            from.corners().into_iter().fold(f64::INFINITY, |best, corner| least(best, to.distance_squared_to(corner)))
        };
        least(nearest(self, other), nearest(other, self)).sqrt()
    }

    /// Whether they overlap by more than `depth` on every axis. If that is negative, they may be so far apart.
    #[inline]
    pub fn bites_deeper(&self, other: &Footprint, depth: f64) -> bool {
        let (cos, sin) = (self.ahead.dot(other.ahead).abs(), self.ahead.perp_dot(other.ahead).abs());
        let apart = other.centre() - self.centre();
        let bites = |one: &Footprint, two: &Footprint| {
            let along = one.depth + two.depth * cos + two.width * sin - 2.0 * apart.dot(one.ahead).abs();
            let across = one.width + two.width * cos + two.depth * sin - 2.0 * apart.perp_dot(one.ahead).abs();
            least(along, across) > 2.0 * depth
        };
        bites(self, other) && bites(other, self)
    }

    /// The south-west and north-east corners of the box around it.
    #[inline]
    pub fn bounds(&self) -> (Point, Point) {
        let half = (self.ahead.abs() * self.depth + self.ahead.perp().abs() * self.width) / 2.0;
        (self.centre() - half, self.centre() + half)
    }

    /// False only if they are surely further apart than `distance`. For culling.
    #[inline]
    pub fn may_be_within(&self, other: &Footprint, distance: f64) -> bool {
        let reach = self.radius() + other.radius() + distance + TOLERANCE;
        self.centre().distance_squared(other.centre()) <= reach * reach
    }

    #[inline]
    pub fn is_within(&self, other: &Footprint, distance: f64) -> bool {
        let fronts_are_near = || self.front.distance_squared(other.front) < distance * distance.abs();
        self.may_be_within(other, distance)
            && (fronts_are_near()
                || self.bites_deeper(other, -distance - 2.0 * TOLERANCE)
                    && super::within(self.distance(other), distance))
    }

    /// Touching is not overlapping.
    #[inline]
    pub fn overlaps(&self, other: &Footprint) -> bool {
        self.bites_deeper(other, TOLERANCE)
    }

    pub fn contains(&self, other: &Footprint) -> bool {
        other.corners().iter().all(|&corner| self.distance_to(corner) <= TOLERANCE)
    }

    /// The nearest and furthest that `other` lies ahead of the front edge, within this one's lane.
    /// Whatever would only slide along a side edge is not in the lane.
    pub fn span_ahead(&self, other: &Footprint) -> Option<(f64, f64)> {
        let behind = Footprint { ahead: -self.ahead, ..*self };
        Some((self.near_side(other)?, -behind.near_side(other)?))
    }

    #[inline]
    fn near_side(&self, other: &Footprint) -> Option<f64> {
        let (half, centre) = (self.width / 2.0 - TOLERANCE, self.local(other.centre()));
        let along = Point::new(other.ahead.dot(self.right()), other.ahead.dot(self.ahead));
        if centre.x.abs() > half + (other.depth * along.x.abs() + other.width * along.y.abs()) / 2.0 {
            return None;
        }
        // Each of its axes, turned to point away from this, with half its length along it.
        let away = |axis: Point, length: f64| (if axis.y < 0.0 { -axis } else { axis }, length / 2.0);
        let axes = [away(along, other.depth), away(along.perp(), other.width)];
        let corner = centre - axes[0].0 * axes[0].1 - axes[1].0 * axes[1].1;
        if corner.x.abs() <= half {
            return Some(corner.y);
        }
        // Its nearest corner is outside the lane, so it is nearest where a side crosses the lane's edge.
        let aside = half.copysign(corner.x) - centre.x;
        let crossing = |(axis, length): (Point, f64)| {
            if axis.y > 1e-9 { centre.y - (length + aside * axis.x) / axis.y } else { corner.y }
        };
        Some(-least(-crossing(axes[0]), -crossing(axes[1])))
    }

    /// How far this can go straight ahead before its front edge meets `other`.
    #[inline]
    pub fn gap_ahead(&self, other: &Footprint) -> Option<f64> {
        self.near_side(other).filter(|&near| near >= -2.0 * TOLERANCE).map(positive)
    }

    /// Whether a line crosses its front edge, taken a little long so that none slips between two that meet.
    pub fn lies_across(&self, from: Point, to: Point) -> bool {
        let (a, b) = (self.local(from), self.local(to));
        a.y * b.y < 0.0 && (a.x + (b.x - a.x) * a.y / (a.y - b.y)).abs() <= self.width / 2.0 + TOLERANCE
    }

    /// Whether the front edge is against `other`. Corner to corner, or side to side, is not.
    #[inline]
    pub fn front_meets(&self, other: &Footprint) -> bool {
        let straddles = self.local(other.centre()).y.abs() <= other.extent(self.ahead) / 2.0 + 3.0 * TOLERANCE;
        straddles && self.gap_ahead(other).is_some_and(|gap| gap <= TOLERANCE)
    }
}

/// `f64::min` must mind NaN, which takes three more instructions.
#[inline]
pub(super) fn least(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline]
fn positive(number: f64) -> f64 {
    if number > 0.0 { number } else { 0.0 }
}
