//! Looking ahead for one warrior.

use crate::honour::skirmish::field::Field;
use crate::honour::skirmish::{Battle, Length, Unit};
use crate::table::{Point, Pose};
use crate::view::outlook::Outlook;
use crate::view::{Fan, Zones};

impl Battle {
    pub(super) fn look_ahead(&self, unit: &Unit) -> Outlook {
        let (enemies, fringe) = (self.troops(unit.side.enemy()), self.rules().length(Length::Fringe));
        let pace = |it: &Unit| self.speed(it) * f64::from(it.profile.actions);
        let first = enemies.clone().map(|it| (it.gap(unit) / (pace(unit) + pace(it))).ceil()).reduce(f64::min);
        // Each action has its own limit in bad ground, so the limits grow with their number.
        let reach = |turns: f64| {
            let (mut field, moves) = (Field::empty(self, unit), turns * f64::from(unit.profile.actions));
            field.limits = field.limits.map(|it| it * moves);
            round_about(&field, self.speed(unit) * moves)
        };
        Outlook {
            reach: [1.0, 2.0, 3.0].map(reach),
            sight: self.ground().all_round(unit.at, f64::INFINITY, 0.25, &|at| self.ground().sees(unit.at, at, fringe)),
            sees: enemies.clone().filter(|it| self.sees(unit, it)).map(|it| it.id).collect(),
            shoots: enemies.filter(|it| self.judge_shot(unit, it).is_ok()).map(|it| it.id).collect(),
            first_contact: first.map(|it| self.bound.max(1).saturating_add((it - 1.0).max(0.0) as u16)),
        }
    }

    /// Where his centre could be after a straight move, with nobody in his way.
    pub(super) fn reach(&self, unit: &Unit, allowance: f64) -> Vec<Point> {
        round_about(&Field::empty(self, unit), allowance)
    }

    pub(super) fn commanded(&self, unit: &Unit) -> Zones {
        let fan =
            |reach: f64| Fan { apex: Pose::new(unit.at, unit.facing), degrees: 180.0, reach: reach + unit.radius() };
        Zones { fire: self.range(unit).map(fan), charge: Some(fan(self.speed(unit))), ..Zones::default() }
    }
}

fn round_about(field: &Field, allowance: f64) -> Vec<Point> {
    (0..60).map(|nth| field.stretch(Pose::new(Point::ZERO, 6.0 * f64::from(nth)).ahead(), allowance)).collect()
}
