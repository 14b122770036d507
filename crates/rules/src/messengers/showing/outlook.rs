//! Looking ahead for one unit.

use crate::messengers::{Battle, Length, Unit};
use crate::table::Point;
use crate::view::PieceId;
use crate::view::outlook::Outlook;

const STEP: f64 = 0.125;

impl Battle {
    pub(super) fn look_ahead(&self, id: PieceId) -> Outlook {
        let Some(unit) = self.pieces.get(id.index()).and_then(|it| self.judge_unit(it.id).ok()) else {
            return Outlook::default();
        };
        let (enemies, fringe) = (self.units(unit.side.enemy()), self.rules().length(Length::Fringe));
        let is_seen =
            |it: &&Unit| it.base().corners().into_iter().chain([it.centre()]).any(|at| self.sees(unit, it, at));
        let speed = |it: &Unit| self.rules().row(it.troop).speed;
        // Each side's turn closes the gap by about half of what both can move.
        let bounds = |it: &Unit| (2.0 * it.base().distance(&unit.base()) / (speed(unit) + speed(it))).ceil();
        let first = enemies.clone().map(bounds).filter(|it| it.is_finite()).reduce(f64::min);
        Outlook {
            reach: [1.0, 2.0, 3.0].map(|moves| self.reach(unit, moves)),
            sight: self
                .ground()
                .all_round(unit.pose.at, f64::INFINITY, 0.5, &|at| self.ground().sees(unit.pose.at, at, fringe)),
            sees: enemies.clone().filter(is_seen).map(|it| it.id).collect(),
            shoots: enemies.filter(|it| self.shot(unit, it).is_ok()).map(|it| it.id).collect(),
            first_contact: first.map(|it| self.bound.max(1).saturating_add((it - 1.0).max(0.0) as u16)),
        }
    }

    /// Where its front could be after so many moves in a straight line, with nobody in its way.
    pub(super) fn reach(&self, unit: &Unit, moves: f64) -> Vec<Point> {
        let (from, rules) = (unit.centre(), self.rules());
        let can_reach = |to: Point| {
            let is_fenced = self.crosses_palisade(from, to);
            let allowed = self.allowance(unit, from, to).ok().filter(|_| !is_fenced || !unit.troop.is_mounted());
            let crossing = if is_fenced { rules.length(Length::Palisade) } else { 0.0 };
            allowed.is_some_and(|it| {
                from.distance(to) <= it.0 * (moves - f64::from(u8::from(is_fenced))) + crossing + 1e-6
            })
        };
        let most = moves * (rules.row(unit.troop).speed + rules.length(Length::Road));
        let ends = self.ground().all_round(from, most, STEP, &can_reach);
        ends.into_iter().map(|it| it + (it - from).normalize_or_zero() * unit.depth / 2.0).collect()
    }
}
