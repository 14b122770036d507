//! Looking ahead for one unit.

use crate::dux::{Battle, Length, Unit};
use crate::table::{Going, Point};
use crate::view::PieceId;
use crate::view::outlook::Outlook;

const STEP: f64 = 0.25;

impl Battle {
    pub(super) fn look_ahead(&self, id: PieceId) -> Outlook {
        let Some(unit) = self.units.get(id.index()).filter(|it| it.is_on_table()) else { return Outlook::default() };
        let (enemies, fringe, eye) =
            (self.troops(unit.side.enemy()), self.rules().length(Length::Fringe), unit.pose.at);
        let is_seen =
            |it: &&Unit| it.base().corners().into_iter().chain([it.centre()]).any(|at| self.sees(unit, it, at));
        let turns = |it: &Unit| (it.base().distance(&unit.base()) / (self.row(unit).speed + self.row(it).speed)).ceil();
        let first = enemies.clone().map(turns).reduce(f64::min);
        Outlook {
            reach: [1.0, 2.0, 3.0].map(|moves| self.reach(unit, moves)),
            sight: self.ground().all_round(eye, f64::INFINITY, 0.5, &|at| self.ground().sees(eye, at, fringe)),
            sees: enemies.filter(is_seen).map(|it| it.id).collect(),
            shoots: self.target(unit).map(|it| it.id).into_iter().collect(),
            first_contact: first.map(|it| self.bound.max(1).saturating_add((it - 1.0).max(0.0) as u16)),
        }
    }

    /// Where its front could be after so many moves in a straight line, with nobody in its way.
    pub(super) fn reach(&self, unit: &Unit, moves: f64) -> Vec<Point> {
        let (from, speed, is_mounted) = (unit.centre(), self.row(unit).speed, unit.troop.is_mounted());
        let can_reach = |to: Point| {
            let climbs = self.banks().any(|it| it.lies_across(from, to));
            let slowed = (climbs || self.going(from, to) > Going::Good) && (is_mounted || !unit.troop.skirmishes());
            !(climbs && is_mounted) && (!slowed || from.distance(to) <= moves * speed / 2.0 + 1e-6)
        };
        self.ground()
            .all_round(from, moves * speed, STEP, &can_reach)
            .into_iter()
            .map(|it| it + unit.pose.at - from)
            .collect()
    }
}
