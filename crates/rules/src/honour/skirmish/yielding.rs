//! The moves that nobody chooses: parting after a melee (2.5), and retreating (2.6).

use super::field::{Field, rings};
use super::{Battle, Event, Length, Manner, Mark};
use crate::table::{Point, Pose, bearing, tidy};
use crate::view::PieceId;

impl Battle {
    /// The attacker steps back, to the nearest place that is far enough from every enemy. With none, he stays.
    pub(super) fn part(&mut self, id: PieceId, log: &mut Vec<Event>) {
        let unit = self.unit(id);
        let (field, back) = (Field::new(self, unit, 0.0), -unit.pose().ahead());
        let nearest = self.troops(unit.side.enemy()).min_by(|a, b| a.gap(unit).total_cmp(&b.gap(unit)));
        let away = nearest.map_or(back, |it| (unit.at - it.at).normalize_or(back));
        let is_clear = |&to: &Point| self.obstacle_at(unit, to).is_none() && field.blocks(unit.at, to).is_none();
        if let Some(to) = rings(unit.at, away, 0.125, 16).find(is_clear) {
            self.walk(id, Manner::Parted, vec![unit.at, to], log);
        }
    }

    /// In the straight line that takes him furthest from a threat. One who has fallen gets up to run.
    pub(super) fn retreat(&mut self, id: PieceId, threat: Point, log: &mut Vec<Event>) {
        if self.unit(id).fallen {
            self.mark(id, Mark::Fallen(false), log);
        }
        let unit = self.unit(id);
        let (field, away) = (self.field(unit), bearing(unit.at - threat));
        let run =
            |turn: f64| field.stretch(Pose::new(unit.at, away + turn).ahead(), self.rules().length(Length::Retreat));
        let ends = (0..=6).flat_map(|nth| [-15.0, 15.0].map(|it| it * f64::from(nth))).map(|it| run(it).map(tidy));
        let further =
            |best: Point, next: Point| if next.distance(threat) > best.distance(threat) + 0.01 { next } else { best };
        let to = ends.filter(|&it| self.obstacle_at(unit, it).is_none()).fold(unit.at, further);
        self.walk(id, Manner::Retreated, vec![unit.at, to], log);
    }
}
