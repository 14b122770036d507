//! Charges (2.2, 2.3): one pivot of up to 45°, straight on into contact, and the fall back.

use super::moving::line;
use super::{Battle, Blow, Event, Face, Illegal, Length, Limit, Manner, Number, Obstacle, Troop, Unit};
use crate::table::{Point, Pose, TOLERANCE, bearing, turn_between, within};
use crate::view::PieceId;

pub(super) const PIVOT: f64 = 45.0;
/// A rise this small is no slope.
const RIPPLE: f64 = 0.05;

/// A legal charge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Charge {
    /// Where it stood, after its pivot, and in contact.
    pub path: [Pose; 3],
    pub distance: f64,
    pub allowed: f64,
    pub limit: Limit,
    pub blow: Blow,
}

impl Unit {
    /// A charger must start with its centre behind the line of the front edge to strike a flank or the rear.
    pub fn face_towards(&self, from: Point) -> Face {
        let Point { x, y } = self.pose.local(from);
        match y {
            _ if y >= -TOLERANCE => Face::Front,
            _ if -y - self.depth >= (x.abs() - 0.5).max(0.0) => Face::Rear,
            _ => Face::Flank,
        }
    }
}

impl Battle {
    /// The charge that a unit, wherever it is supposed to be, could make. It comes as squarely as it can.
    pub fn charge(&self, unit: &Unit, enemy: &Unit) -> Result<Charge, Illegal> {
        let (centre, target, facing) = (unit.centre(), enemy.base(), unit.pose.facing());
        let (gap, speed) = (unit.base().distance(&target), self.rules().row(unit.troop).speed);
        if gap > speed + self.rules().length(Length::Road) + self.rules().length(Length::Palisade) + 0.5 {
            return Err(Illegal::TooFar { unit: unit.id, asked: gap, allowed: speed, limit: Limit::Open });
        }
        let aim = |at: Point| turn_between(facing, bearing(at - centre));
        let square = (turn_between(facing, enemy.pose.facing()) + PIVOT).rem_euclid(90.0) - PIVOT;
        let pivots = [square, aim(target.centre()), aim(target.nearest(centre)), 0.0];
        let others = [15.0, 30.0, PIVOT].into_iter().flat_map(|it| [it, -it]);
        let mut objection = None;
        for pivot in pivots.into_iter().chain(others) {
            match self.charge_ahead(unit, unit.centred(centre, facing + pivot.clamp(-PIVOT, PIVOT)), enemy) {
                Some(Ok(charge)) => return Ok(charge),
                Some(Err(illegal)) => objection = objection.or(Some(illegal)),
                None => {}
            }
        }
        Err(objection.unwrap_or(Illegal::CannotPivotSoFar(unit.id, enemy.id)))
    }

    /// None if the enemy is not in its lane.
    fn charge_ahead(&self, unit: &Unit, turned: Pose, enemy: &Unit) -> Option<Result<Charge, Illegal>> {
        let (base, from) = (unit.at(turned).base(), unit.centre());
        let gap = base.gap_ahead(&enemy.base())?;
        let fences = self.palisades().iter().filter(|it| it.may_be_within(&base, gap));
        let distance = fences.filter_map(|it| base.gap_ahead(it)).fold(gap, f64::min);
        let (end, blocked) = (unit.at(turned.advanced(distance)), |obstacle| Illegal::Blocked(unit.id, obstacle));
        let judge = || {
            // It stops at a palisade, and strikes across it at troops who are near enough to be sheltered.
            let is_across = gap - distance > TOLERANCE;
            let is_beyond = is_across && enemy.troop == Troop::Tent;
            let too_deep = !within(gap - distance, self.rules().length(Length::Palisade));
            if is_beyond || too_deep || self.crosses_palisade(from, end.centre()) {
                return Err(blocked(Obstacle::Palisade));
            }
            let (allowed, limit) = self.allowance(unit, from, end.centre()).map_err(blocked)?;
            if !within(distance, allowed) {
                return Err(Illegal::TooFar { unit: unit.id, asked: distance, allowed, limit });
            }
            self.lane([unit, &end], turned).map_err(blocked)?;
            self.obstruction(&end, self.solids()).map_or(Ok(()), |it| Err(blocked(it)))?;
            let blow = self.charge_blow(unit, enemy, is_across);
            Ok(Charge { path: [unit.pose, turned, end.pose], distance, allowed, limit, blow })
        };
        Some(judge())
    }

    /// What a charge from where the unit is supposed to be would add to its D3, whether or not it could be made.
    pub fn charge_blow(&self, unit: &Unit, enemy: &Unit, across_palisade: bool) -> Blow {
        let (from, ground) = (unit.centre(), self.ground());
        let is_uphill = ground.height(enemy.centre()) > ground.height(from) + RIPPLE;
        let is_wading = || {
            let (to, its) = (enemy.base().nearest(from), enemy.centre());
            ground.in_river(&line(from, to)) && !ground.in_river(&line(its, its)) && !self.is_by_road(from, to)
        };
        let sheltered = across_palisade || self.is_sheltered(enemy, from);
        self.rules().charge(unit, enemy, enemy.face_towards(from), sheltered, is_uphill || is_wading())
    }

    pub(super) fn make_charge(&mut self, charge: &Charge, log: &mut Vec<Event>) {
        let Blow { element, enemy, face, .. } = charge.blow;
        self.record(Event::Moved { manner: Manner::Charged, tracks: self.tracks(element, &charge.path) }, log);
        let (face, at) = (face.unwrap_or(Face::Front), self.piece(enemy).base().nearest(charge.path[2].at));
        self.record(Event::Contacted { element, enemy, face, at }, log);
        self.overrun(element, log);
        if self.piece(enemy).troop.is_unit() {
            self.record(Event::Aimed(charge.blow), log);
        }
    }

    /// Straight back, for as much of the distance as there is room for.
    pub(super) fn fall_back(&mut self, id: PieceId, log: &mut Vec<Event>) {
        let (unit, whole) = (self.piece(id), self.rules().length(Length::FallBack));
        let is_clear = |end: &Unit| {
            let (from, to) = (unit.centre(), end.centre());
            self.obstruction(end, self.solids()).is_none()
                && self.lane([unit, end], unit.pose).is_ok()
                && self.allowance(unit, from, to).is_ok()
                && !self.crosses_palisade(from, to)
        };
        let mut ends = (1..=10).rev().map(|tenths| unit.at(unit.pose.advanced(-whole * f64::from(tenths) / 10.0)));
        if let Some(end) = ends.find(is_clear).filter(|_| whole > 0.0) {
            self.record(
                Event::Moved { manner: Manner::FellBack, tracks: self.tracks(id, &[unit.pose, end.pose]) },
                log,
            );
            self.overrun(id, log);
        }
    }
}

impl super::Rulebook {
    /// 2.3
    pub fn charge(&self, unit: &Unit, enemy: &Unit, face: Face, sheltered: bool, uphill: bool) -> Blow {
        let when = |holds: bool, number| if holds { self.number(number) } else { 0 };
        let meets_spears = unit.troop.is_mounted() && enemy.troop == Troop::Ashigaru && face == Face::Front;
        Blow {
            element: unit.id,
            enemy: enemy.id,
            face: Some(face),
            factor: self.row(unit.troop).charges,
            spears: when(meets_spears, Number::Spears),
            daimyo: when(unit.daimyo, Number::DaimyoCharge),
            cover: when(sheltered, Number::Cover),
            uphill: when(uphill, Number::Uphill),
            times: if face == Face::Front { 1 } else { self.count(Number::Flank) },
        }
    }
}
