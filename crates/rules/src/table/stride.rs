//! One base's part in one leg of a move.

use smallvec::SmallVec;

use super::{Footprint, Hand, Point, Pose, Sweep, TOLERANCE, turn_between};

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
    pub fn slide(from: Pose, to: Pose) -> Stride {
        Stride { from, to, turn: turn_between(from.facing(), to.facing()), pivot: None }
    }

    pub fn wheel(from: Pose, pivot: Point, degrees: f64) -> Stride {
        Stride { from, to: from.wheeled(pivot, degrees), turn: degrees, pivot: Some(pivot) }
    }

    pub fn turns(&self) -> bool {
        self.turn.abs().to_radians() > TOLERANCE
    }

    /// Whether it goes straight ahead (+1) or straight back (-1).
    pub fn is_straight(&self, way: f64) -> bool {
        let travel = self.from.local(self.to.at);
        !self.turns() && travel.x.abs() <= TOLERANCE && travel.y * way >= -TOLERANCE
    }

    /// How far a front corner really travels: along the arc, in a wheel.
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
        let length = self.corner_travel(Hand::Left).max(self.corner_travel(Hand::Right));
        let steps = if self.turns() { (self.turn.abs() / 12.0).max(length / 0.4).ceil().min(40.0) as u32 } else { 1 };
        (1..=steps).map(move |step| self.at(f64::from(step) / f64::from(steps)))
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
        for base in self.poses().map(|pose| Footprint::base(pose, depth)) {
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
        let mut last = self.from;
        for pose in self.poses() {
            into.push(Sweep::still(Footprint::base(pose, 0.0)));
            for hand in Hand::BOTH {
                into.push(Sweep::still(Footprint::line(last.corner(hand), pose.corner(hand))));
            }
            last = pose;
        }
    }
}
