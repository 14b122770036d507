//! Moves (2.2): a pivot, a straight line and a pivot. A unit is in whatever ground its centre is in.

use super::{Battle, Illegal, Length, Limit, Obstacle, Unit};
use crate::table::{Footprint, Going, Point, Pose, Sweep, TOLERANCE, bearing, within};

/// A centre this near to a road is on it.
pub(super) const VERGE: f64 = 0.35;

/// A legal move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct March {
    /// Where it stood, after its first pivot, before its second, and where it ends.
    pub path: [Pose; 4],
    pub distance: f64,
    pub allowed: f64,
    pub limit: Limit,
}

impl Unit {
    /// Whether it could slide past something with no pivot: that way, or squarely in the direction nearest to it.
    fn slips_by(&self, other: &Footprint, travel: Point) -> bool {
        let Point { x, y } = self.pose.local(self.pose.at + travel);
        let square =
            if within(x.abs(), y.abs()) { self.pose.ahead() * y.signum() } else { self.pose.right() * x.signum() };
        [travel, square * travel.length()].into_iter().any(|travel| !Sweep { from: self.base(), travel }.hits(other))
    }
}

impl Battle {
    /// Whether a unit, wherever it is supposed to be, could end a move here.
    pub fn march(&self, unit: &Unit, to: Pose) -> Result<March, Illegal> {
        let (moved, blocked) = (unit.at(to), |obstacle| Illegal::Blocked(unit.id, obstacle));
        let (from, end) = (unit.centre(), moved.centre());
        let distance = from.distance(end);
        if unit.pose.coincides(&to) {
            return Err(Illegal::GoesNowhere(unit.id));
        }
        let (mut allowed, mut limit) = self.allowance(unit, from, end).map_err(blocked)?;
        if !unit.troop.is_mounted() && self.crosses_palisade(from, end) {
            // It must be enough to take the deepest base clear.
            (allowed, limit) = (self.rules().length(Length::Palisade).max(unit.depth + 0.25), Limit::Palisade);
        }
        if !within(distance, allowed) {
            return Err(Illegal::TooFar { unit: unit.id, asked: distance, allowed, limit });
        }
        self.obstruction(&moved, self.solids()).map_or(Ok(()), |it| Err(blocked(it)))?;
        let mut path = [unit.pose, unit.pose, to, to];
        if distance > TOLERANCE {
            let turned = unit.centred(from, bearing(end - from));
            self.lane([unit, &moved], turned).map_err(blocked)?;
            (path[1], path[2]) = (turned, turned.shifted(end - from));
        }
        match self.solids().find(|it| it.side != unit.side && it.base().is_within(&moved.base(), 0.0)) {
            Some(enemy) => Err(Illegal::EndsInContact(unit.id, enemy.id)),
            None => Ok(March { path, distance, allowed, limit }),
        }
    }

    /// How far it may go along a line, palisades apart.
    pub(super) fn allowance(&self, unit: &Unit, from: Point, to: Point) -> Result<(f64, Limit), Obstacle> {
        let (rules, ground, speed) = (self.rules(), self.ground(), self.rules().row(unit.troop).speed);
        if self.is_by_road(from, to) {
            return Ok((speed + rules.length(Length::Road), Limit::Road));
        }
        let mut limit = Limit::Open;
        for area in &ground.areas {
            let going = rules.going(area.cover);
            if going > Going::Good && !area.outline.stretches_inside(from, to).is_empty() {
                if going == Going::Difficult && unit.troop.is_mounted() {
                    return Err(Obstacle::Ground(area.cover));
                }
                limit = Limit::Slowed(area.cover);
            }
        }
        if limit == Limit::Open && ground.in_river(&line(from, to)) {
            limit = Limit::River;
        }
        Ok((if limit == Limit::Open { speed } else { speed / 2.0 }, limit))
    }

    pub(super) fn is_by_road(&self, from: Point, to: Point) -> bool {
        let mut roads = self.ground().roads.iter().filter(|it| it.may_be_within((from.min(to), from.max(to)), VERGE));
        roads.any(|road| [from, to, from.midpoint(to)].iter().all(|&at| within(road.distance_to(at), VERGE)))
    }

    pub fn crosses_palisade(&self, from: Point, to: Point) -> bool {
        self.palisades_across(from, to).next().is_some()
    }

    pub(super) fn palisades_across(&self, from: Point, to: Point) -> impl Iterator<Item = &Footprint> {
        self.palisades().iter().filter(move |it| it.lies_across(from, to))
    }

    /// Whether the way is clear from where a unit stands to where it ends, once it has `turned` to go there.
    /// A pivot may swing its corners over a friend or a fence, but not over one that stands in its way.
    pub(super) fn lane(&self, [unit, end]: [&Unit; 2], turned: Pose) -> Result<(), Obstacle> {
        let (base, from, travel) = (unit.at(turned).base(), unit.centre(), end.centre() - unit.centre());
        let (sweep, middle) = (Sweep { from: base, travel }, line(from, from + travel));
        let is_brushed = |it: &Footprint| {
            let leaving = base.overlaps(it) && unit.slips_by(it, travel);
            (leaving || base.shifted(travel).overlaps(it) && end.slips_by(it, -travel)) && !middle.hits(it)
        };
        let is_near = sweep.may_come_within(0.0);
        let blocks = |it: &&Unit| {
            let its = it.base();
            it.id != unit.id && is_near(&its) && sweep.hits(&its) && !(it.side == unit.side && is_brushed(&its))
        };
        let is_fenced = || {
            self.crosses_palisade(from, from + travel)
                || self.palisades().iter().any(|it| is_near(it) && sweep.hits(it) && !is_brushed(it))
        };
        match self.solids().find(blocks) {
            Some(other) => Err(Obstacle::Piece(other.id)),
            None if unit.troop.is_mounted() && is_fenced() => Err(Obstacle::Palisade),
            None => Ok(()),
        }
    }

    /// What stops a piece from standing where it is supposed to be, of the ground and these others.
    pub(super) fn obstruction<'a>(&self, unit: &Unit, others: impl IntoIterator<Item = &'a Unit>) -> Option<Obstacle> {
        let (base, centre) = (unit.base(), unit.centre());
        let overlaps = |its: &Footprint| its.may_be_within(&base, 0.0) && its.overlaps(&base);
        if !self.ground().size.holds(&Sweep::still(base)) {
            Some(Obstacle::TableEdge)
        } else if let Some(other) = others.into_iter().find(|it| it.id != unit.id && overlaps(&it.base())) {
            Some(Obstacle::Piece(other.id))
        } else if self.ground().in_waterway(&Sweep::still(base)) {
            Some(Obstacle::Waterway)
        } else if self.palisades().iter().any(overlaps) {
            Some(Obstacle::Palisade)
        } else {
            unit.troop.is_mounted().then(|| self.allowance(unit, centre, centre).err()).flatten()
        }
    }
}

pub(super) fn line(from: Point, to: Point) -> Sweep {
    Sweep::still(Footprint::line(from, to))
}
