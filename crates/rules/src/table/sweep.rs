//! The ground that a footprint covers as it slides in a straight line.

use super::footprint::least;
use super::{Footprint, Point, TOLERANCE};

#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub from: Footprint,
    pub travel: Point,
}

impl Sweep {
    #[inline]
    pub fn still(from: Footprint) -> Sweep {
        Sweep { from, travel: Point::ZERO }
    }

    /// Whether it runs into `other`. Ending in touch, or sliding along an edge, does not.
    #[inline]
    pub fn hits(&self, other: &Footprint) -> bool {
        self.bites_deeper(other, TOLERANCE)
    }

    /// As [`Sweep::hits`], for many, most of which are far off.
    pub fn hits_any(&self, others: impl IntoIterator<Item = Footprint>) -> bool {
        others.into_iter().filter(self.may_come_within(0.0)).any(|it| self.hits(&it))
    }

    /// A cheap test that fails only for what surely stays further off than `distance`.
    #[inline]
    pub fn may_come_within(&self, distance: f64) -> impl Fn(&Footprint) -> bool {
        let (middle, half) = (self.middle(), self.half_bounds() + distance + TOLERANCE);
        move |it| {
            let apart = (it.centre() - middle).abs() - half;
            (apart.x <= it.radius()) & (apart.y <= it.radius())
        }
    }

    /// Whether it goes more than `depth` into `other`. Leaves at the first axis that separates them.
    #[inline]
    pub fn bites_deeper(&self, other: &Footprint, depth: f64) -> bool {
        let (own, apart) = (&self.from, other.centre() - self.middle());
        let (cos, sin) = (own.ahead.dot(other.ahead).abs(), own.ahead.perp_dot(other.ahead).abs());
        let bites = |one: &Footprint, two: &Footprint| {
            let along = one.depth + two.depth * cos + two.width * sin + self.travel.dot(one.ahead).abs();
            let across = one.width + two.width * cos + two.depth * sin + self.travel.perp_dot(one.ahead).abs();
            least(along - 2.0 * apart.dot(one.ahead).abs(), across - 2.0 * apart.perp_dot(one.ahead).abs())
                > 2.0 * depth
        };
        bites(own, other)
            && bites(other, own)
            && (self.travel == Point::ZERO
                || self.travel.perp().try_normalize().is_none_or(|axis| self.bite_along(axis, other) > depth))
    }

    /// How deep it goes into `other`; negative if they are apart.
    pub fn bite(&self, other: &Footprint) -> f64 {
        let axes = self.axes(other).into_iter().chain(self.travel.perp().try_normalize());
        axes.map(|axis| self.bite_along(axis, other)).fold(f64::INFINITY, f64::min)
    }

    /// Whether it ever comes as close as `limit` to `other`.
    pub fn comes_within(&self, other: &Footprint, limit: f64) -> bool {
        if !self.bites_deeper(other, -limit - 1e-9) {
            return false;
        }
        let near = |shape: &Footprint| shape.distance(other) <= limit;
        near(&self.from)
            || self.travel != Point::ZERO
                && (near(&self.from.shifted(self.travel))
                    || self.bite(other) > 0.0
                    || self.from.corners().iter().any(|&corner| near(&Footprint::line(corner, corner + self.travel))))
    }

    /// The south-west and north-east corners of the box around it.
    #[inline]
    pub fn bounds(&self) -> (Point, Point) {
        (self.middle() - self.half_bounds(), self.middle() + self.half_bounds())
    }

    #[inline]
    fn half_bounds(&self) -> Point {
        let Footprint { ahead, width, depth, .. } = self.from;
        (ahead.abs() * depth + ahead.perp().abs() * width + self.travel.abs()) / 2.0
    }

    #[inline]
    pub fn middle(&self) -> Point {
        self.from.centre() + self.travel / 2.0
    }

    fn axes(&self, other: &Footprint) -> [Point; 4] {
        [self.from.ahead, self.from.right(), other.ahead, other.right()]
    }

    fn bite_along(&self, axis: Point, other: &Footprint) -> f64 {
        let reach = (self.from.extent(axis) + other.extent(axis) + axis.dot(self.travel).abs()) / 2.0;
        reach - axis.dot(other.centre() - self.middle()).abs()
    }
}
