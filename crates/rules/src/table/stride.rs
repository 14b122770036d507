//! One base's part in one leg of a move.

use smallvec::SmallVec;

use super::{Footprint, Hand, Point, Pose, Spin, Sweep, TOLERANCE, turn_between};

pub type Sweeps = SmallVec<[Sweep; 32]>;

/// A base sliding and turning evenly, or swinging about a pivot.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub from: Pose,
    pub to: Pose,
    turn: f64,
    pivot: Option<Point>,
}

impl Stride {
    /// Turns the shorter way round.
    #[inline]
    pub fn slide(from: Pose, to: Pose) -> Stride {
        Stride { from, to, turn: turn_between(from.facing(), to.facing()), pivot: None }
    }

    #[inline]
    pub fn shift(from: Pose, by: Point) -> Stride {
        Stride { from, to: from.shifted(by), turn: 0.0, pivot: None }
    }

    #[inline]
    pub fn wheel(from: Pose, pivot: Point, spin: Spin) -> Stride {
        Stride { from, to: from.spun(pivot, spin), turn: spin.degrees, pivot: Some(pivot) }
    }

    #[inline]
    pub fn turns(&self) -> bool {
        self.turn.abs().to_radians() > TOLERANCE
    }

    /// Whether it goes straight ahead (+1) or straight back (-1).
    pub fn is_straight(&self, way: f64) -> bool {
        let travel = self.from.local(self.to.at);
        !self.turns() && travel.x.abs() <= TOLERANCE && travel.y * way >= -TOLERANCE
    }

    /// How far a front corner really travels: along the arc, in a wheel.
    #[inline]
    pub fn corner_travel(&self, hand: Hand) -> f64 {
        let corner = self.from.corner(hand);
        match self.pivot {
            Some(pivot) => corner.distance(pivot) * self.turn.abs().to_radians(),
            None => corner.distance(self.to.corner(hand)),
        }
    }

    /// The pose a fraction of the way through.
    pub fn at(&self, fraction: f64) -> Pose {
        match self.pivot {
            _ if fraction >= 1.0 => self.to,
            Some(pivot) => self.from.wheeled(pivot, self.turn * fraction),
            None => Pose::new(self.from.at.lerp(self.to.at, fraction), self.from.facing() + self.turn * fraction),
        }
    }

    /// Poses after the first, close enough together that straight lines between them stand for the curve.
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        let steps = self.steps();
        (1..=steps).map(move |step| self.at(f64::from(step) / f64::from(steps)))
    }

    fn steps(&self) -> u32 {
        if !self.turns() {
            return 1;
        }
        let length = self.corner_travel(Hand::Left).max(self.corner_travel(Hand::Right));
        let steps = (self.turn.abs() / 12.0).max(length / 0.4).min(40.0);
        steps as u32 + u32::from(f64::from(steps as u32) < steps)
    }

    /// The base at each of those poses, found with one sine for them all.
    fn bases(&self, depth: f64) -> impl Iterator<Item = Footprint> {
        let steps = self.steps();
        let spin = Spin::new(self.turn / f64::from(steps));
        let pace = (self.to.at - self.from.at) / f64::from(steps);
        let mut base = Footprint::base(self.from, depth);
        (0..steps).map(move |_| {
            base.front = self.pivot.map_or(base.front + pace, |pivot| pivot + spin.turn(base.front - pivot));
            base.ahead = spin.turn(base.ahead);
            base
        })
    }

    /// The furthest that a point so far from the middle of the front edge strays from its straight line.
    #[inline]
    pub fn bulge(&self, radius: f64) -> f64 {
        let arm = self.pivot.map_or(0.0, |pivot| pivot.distance(self.from.at));
        (arm + radius) * self.turn.to_radians().powi(2) / 8.0
    }

    /// A rectangle, square to where it starts, that holds all the ground that a base covers in these strides.
    pub fn swath(start: Pose, strides: &[Stride], depth: f64) -> Footprint {
        let (mut min, mut max, mut bulge) = (Point::new(-0.5, -depth), Point::new(0.5, 0.0), 0.0);
        for stride in strides {
            let (cos, sin) = (start.ahead().dot(stride.to.ahead()).abs(), start.right().dot(stride.to.ahead()).abs());
            let centre = start.local(Footprint::base(stride.to, depth).centre());
            let half = Point::new(cos + depth * sin, sin + depth * cos) / 2.0;
            (min, max) = (min.min(centre - half), max.max(centre + half));
            if stride.turn != 0.0 {
                bulge += stride.bulge(0.5 + depth * depth);
            }
        }
        let (front, size) = (start.slid(min.x.midpoint(max.x)).advanced(max.y + bulge).at, max - min + 2.0 * bulge);
        Footprint { front, ahead: start.ahead(), width: size.x, depth: size.y }
    }

    /// Whether any of its [`Stride::sweep`] hits something.
    pub fn hits(&self, depth: f64, other: &Footprint) -> bool {
        if !self.turns() {
            return Sweep { from: Footprint::base(self.from, depth), travel: self.to.at - self.from.at }.hits(other);
        }
        let corners = |front: &Footprint| [front.front_corner(Hand::Left), front.front_corner(Hand::Right)];
        let may_hit = |[a, b]: [Point; 2], [c, d]: [Point; 2], margin: f64| {
            let (a, b, c, d) = (other.local(a), other.local(b), other.local(c), other.local(d));
            let (min, max) = (a.min(b).min(c.min(d)) - margin, a.max(b).max(c.max(d)) + margin);
            (min.x < other.width / 2.0) & (max.x > -other.width / 2.0) & (min.y < 0.0) & (max.y > -other.depth)
        };
        let mut last = corners(&Footprint::base(self.from, 0.0));
        may_hit(last, corners(&Footprint::base(self.to, 0.0)), self.bulge(0.5) - TOLERANCE)
            && self.bases(0.0).any(|front| {
                let (from, to) = (std::mem::replace(&mut last, corners(&front)), corners(&front));
                may_hit(from, to, -TOLERANCE)
                    && (front.overlaps(other)
                        || (0..2).any(|hand| Footprint::line(from[hand], to[hand]).overlaps(other)))
            })
    }

    /// Poses from the first to the last, about `step` apart.
    pub fn every(&self, step: f64) -> impl Iterator<Item = Pose> {
        let steps = (self.from.corner_distance(&self.to) / step).ceil().clamp(1.0, 64.0);
        (0..=steps as u32).map(move |step| self.at(f64::from(step) / steps))
    }

    /// The line that a base's centre follows. A turning front edge can slip across a palisade between two of its
    /// steps; this cannot.
    pub fn centre_line(&self, depth: f64) -> Sweep {
        let [from, to] = [self.from, self.to].map(|pose| Footprint::base(pose, depth).centre());
        Sweep::still(Footprint::line(from, to))
    }

    /// The ground that the whole base covers.
    pub(crate) fn tread(&self, depth: f64, into: &mut Sweeps) {
        if !self.turns() {
            return self.sweep(depth, into);
        }
        let mut last = Footprint::base(self.from, depth).corners();
        for base in self.bases(depth) {
            let corners = base.corners();
            into.push(Sweep::still(base));
            into.extend(last.into_iter().zip(corners).map(|(from, to)| Sweep::still(Footprint::line(from, to))));
            last = corners;
        }
    }

    /// What must stay clear of others: the whole base in a slide, and its front edge alone while it turns.
    pub fn sweep(&self, depth: f64, into: &mut Sweeps) {
        if !self.turns() {
            into.push(Sweep { from: Footprint::base(self.from, depth), travel: self.to.at - self.from.at });
            return;
        }
        // Nothing is small enough to hide between the edges and their corners' paths.
        let mut last = Footprint::base(self.from, 0.0);
        for front in self.bases(0.0) {
            into.push(Sweep::still(front));
            for hand in Hand::BOTH {
                into.push(Sweep::still(Footprint::line(last.front_corner(hand), front.front_corner(hand))));
            }
            last = front;
        }
    }
}
