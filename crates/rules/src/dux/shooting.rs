//! Who shoots at whom, and with how many dice (2.3).

use super::{Battle, Blow, Dice, Event, Exchange, Length, Number, Phase, Rulebook, Unit};
use crate::Side;
use crate::table::{Footprint, Point, Sweep, TOLERANCE, compare, within};
use crate::view::PieceId;

impl Rulebook {
    /// Of one shooter, and perhaps others.
    pub fn volley(&self, first: &Unit, others: &[&Unit], target: &Unit, covered: bool) -> Blow {
        let missiles: u32 = others.iter().chain([&first]).map(|it| u32::from(self.row(it.troop).missiles)).sum();
        let dice = Dice {
            own: missiles.min(99) as i8,
            cover: i8::from(covered) * self.number(Number::Cover),
            ..Dice::default()
        };
        let friends = others.iter().map(|it| it.id).collect();
        Blow { element: first.id, friends, enemy: target.id, dice, needs: self.count(Number::Shot), hits: 0 }
    }
}

impl Battle {
    /// What a unit, wherever it is supposed to be, would shoot at: the nearest enemy in sight that is not in close combat.
    pub fn target(&self, unit: &Unit) -> Option<&Unit> {
        let (row, base) = (self.row(unit), unit.base());
        if row.missiles == 0 || self.in_close_combat(unit) {
            return None;
        }
        let near = self.troops(unit.side.enemy()).filter(|it| it.base().is_within(&base, row.range));
        let nearer = |a: &&Unit, b: &&Unit| {
            let away = |it: &Unit| it.centre().distance(unit.centre());
            compare(a.base().distance(&base), b.base().distance(&base)).then(away(a).total_cmp(&away(b)))
        };
        near.filter(|it| !self.in_close_combat(it) && self.can_hit(unit, it)).min_by(nearer)
    }

    /// Whether some part of an enemy is in range, in the arc and in sight.
    fn can_hit(&self, unit: &Unit, enemy: &Unit) -> bool {
        let (base, target) = (unit.base(), enemy.base());
        let is_ahead = |mark: Point| {
            let Point { x, y } = unit.pose.local(mark);
            unit.troop.skirmishes() || y + TOLERANCE >= (x.abs() - 0.5).max(0.0)
        };
        let mut marks = [base.shortest_line(&target).1, target.centre()].into_iter().chain(target.corners());
        marks.any(|it| is_ahead(it) && within(base.distance_to(it), self.row(unit).range) && self.sees(unit, enemy, it))
    }

    /// From the middle of its front, or a skirmisher's centre, past the ground and every other base.
    pub(super) fn sees(&self, unit: &Unit, enemy: &Unit, mark: Point) -> bool {
        let eye = if unit.troop.skirmishes() { unit.centre() } else { unit.pose.at };
        let others = self.on_table().filter(|it| it.id != unit.id && it.id != enemy.id).map(Unit::base);
        !Sweep::still(Footprint::line(eye, mark)).hits_any(others)
            && self.ground().sees(eye, mark, self.rules().length(Length::Fringe))
    }

    /// In a wood or a village, or behind a bank.
    pub fn has_cover(&self, unit: &Unit, from: &Unit) -> bool {
        self.ground().areas.iter().any(|it| it.cover.hides() && it.outline.contains(unit.centre()))
            || self.is_behind_bank(unit, from)
    }

    /// The shots that would be made now, the aggressor's first.
    pub fn volleys(&self) -> Vec<Exchange> {
        let shooters =
            self.troops(self.aggressor()).chain(self.troops(self.aggressor().enemy())).filter(|it| !it.holds);
        let mut shots: Vec<(&Unit, &Unit)> = shooters.filter_map(|it| Some((it, self.target(it)?))).collect();
        shots.sort_by_key(|(unit, target)| (unit.side != self.aggressor(), target.id));
        let volley = |alike: &[(&Unit, &Unit)]| {
            let ((first, target), others) = (alike[0], alike[1..].iter().map(|it| it.0).collect::<Vec<_>>());
            Exchange::Volley(self.rules().volley(
                first,
                &others,
                target,
                alike.iter().all(|it| self.has_cover(target, it.0)),
            ))
        };
        shots.chunk_by(|a, b| a.1.id == b.1.id).map(volley).filter(|it| it.count(0) > 0).collect()
    }

    /// A side's foot with bows that will shoot unless they are held.
    pub fn archers(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.troops(side).filter(|it| it.troop.shoots_or_moves() && !it.holds && self.target(it).is_some())
    }

    /// Asks the first of these sides that has a choice, or else lets fly.
    pub(super) fn take_aim(&mut self, sides: &[Side], log: &mut Vec<Event>) -> bool {
        if let Some(&side) = sides.iter().find(|&&side| self.archers(side).next().is_some()) {
            self.wait_for(Phase::Aiming(side), log);
            return true;
        }
        let volleys = self.volleys();
        let shooters = volleys.iter().flat_map(Exchange::blows).flat_map(Blow::strikers);
        let elements: Vec<PieceId> = shooters.filter(|&id| self.unit(id).troop.shoots_or_moves()).collect();
        if !elements.is_empty() {
            self.record(Event::Committed { elements }, log);
        }
        self.array(volleys, log)
    }
}
