//! From an order to a move: interruptions (2.2), Bravery tests (2.4) and uncontrolled charges (2.5).

use super::{Arm, Battle, Doom, Event, Illegal, Intention, Kind, March, Move, Phase, Stage, Test, Trial, Unit, Use};
use crate::Side;
use crate::view::PieceId;

/// Of throwing this or less with two dice.
pub fn chance_to_pass(bravery: u8) -> f64 {
    (1..=6).map(|die| f64::from(bravery.saturating_sub(die).min(6))).sum::<f64>() / 36.0
}

impl Test {
    /// The Leader Points that would turn the result of a throw the other way.
    pub fn margin(&self, total: u8) -> u8 {
        if total > self.bravery { total - self.bravery } else { self.bravery - total + 1 }
    }
}

impl Battle {
    /// Whether it has its move still to make, whoever's turn it is.
    pub fn is_free(&self, unit: &Unit) -> bool {
        unit.is_on_table() && !unit.done && !self.in_close_combat(unit)
    }

    /// Whether it could be given a move now.
    pub fn may_move(&self, unit: &Unit) -> bool {
        self.judge_mover(unit).is_ok()
    }

    pub(super) fn judge_mover(&self, unit: &Unit) -> Result<(), Illegal> {
        let is_called = match (self.phase, self.stage) {
            (Phase::Interrupting(id), _) => unit.keeper == self.unit(id).keeper,
            (Phase::Moving(side), Stage::Moving(_, arm)) => unit.side == side && unit.troop.arm() == arm,
            (Phase::Moving(side), _) => unit.side == side,
            _ => return Err(Illegal::NotNow),
        };
        match unit {
            _ if !unit.is_on_table() => Err(Illegal::NotOnTable(unit.id)),
            _ if self.in_close_combat(unit) => Err(Illegal::InCloseCombat(unit.id)),
            _ if unit.done => Err(Illegal::AlreadyMoved(unit.id)),
            _ if !is_called => Err(Illegal::NotItsTurn(unit.id)),
            _ => Ok(()),
        }
    }

    /// 2.1
    pub fn bravery(&self, ids: &[PieceId]) -> u8 {
        ids.iter().map(|&id| self.row(self.unit(id)).bravery).max().unwrap_or(0)
    }

    /// Warriors test first, the nearest to an enemy before the rest. Says whether anything is awaited.
    pub(super) fn ask_for_moves(&mut self, side: Side, arm: Option<Arm>, log: &mut Vec<Event>) -> bool {
        let free = || self.troops(side).filter(|it| arm.is_none_or(|arm| it.troop.arm() == arm) && self.is_free(it));
        let warriors = free().filter(|it| arm.is_some() && it.troop.kind() == Kind::Warriors);
        let charges = warriors.filter_map(|it| Some((it, self.nearest_charge(it)?.1.distance)));
        let phase = match charges.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((it, _)) => {
                Phase::Testing(Test { element: it.id, trial: Trial::Charge, bravery: self.row(it).bravery })
            }
            None if free().next().is_some() => Phase::Moving(side),
            None => return false,
        };
        self.wait_for(phase, log);
        true
    }

    /// One unit from each set that shares points and could move.
    pub fn interrupters(&self, side: Side) -> Vec<PieceId> {
        let mut able: Vec<&Unit> = self.troops(side).filter(|it| self.points(it.id) > 0 && self.is_free(it)).collect();
        able.sort_by_key(|it| it.keeper);
        able.dedup_by_key(|it| it.keeper);
        able.iter().map(|it| it.id).collect()
    }

    pub(super) fn declare(&mut self, (order, march): (Move, March), uncontrolled: bool, log: &mut Vec<Event>) {
        if matches!(self.stage, Stage::Swift(_)) {
            self.record(Event::Committed { elements: order.elements }, log);
            self.make_move(march, log);
            return self.carry_on(log);
        }
        let (rival, enemy) = (self.unit(order.elements[0]).side.enemy(), march.contacts.first().map(|it| it.1));
        let is_open = self.intended.is_empty() && (enemy.is_some() || !self.leaders[rival].waived);
        self.record(Event::Intended(Intention { order, enemy, uncontrolled, at: march.ends[0].pose.at }), log);
        if is_open && !self.interrupters(rival).is_empty() {
            self.wait_for(Phase::Offering(rival), log);
        } else {
            self.take_up(log);
        }
    }

    /// The move as it would now be made. None if an interruption has spoiled it.
    pub(super) fn as_intended(&self, intention: &Intention) -> Option<March> {
        let Intention { order, enemy, uncontrolled, .. } = intention;
        let mut movers = order.elements.iter().map(|&id| self.unit(id));
        if movers.any(|it| !it.is_on_table() || self.in_close_combat(it)) {
            return None;
        } else if *uncontrolled {
            return self.nearest_charge(self.unit(order.elements[0])).map(|it| it.1);
        }
        let same = self.march(order).ok().filter(|it| it.contacts.first().map(|it| it.1) == *enemy);
        same.or_else(|| Some(self.charge(&order.elements, self.unit((*enemy)?), None).ok()?.1))
    }

    /// Goes on with the latest intention, if there is one.
    pub(super) fn take_up(&mut self, log: &mut Vec<Event>) {
        let Some(intention) = self.intention() else { return self.carry_on(log) };
        let ids = &intention.order.elements;
        match self.as_intended(intention) {
            Some(march) if intention.uncontrolled => self.conclude(Some(march), false, log),
            Some(_) => {
                let element = ids.iter().rev().copied().max_by_key(|&id| self.points(id)).unwrap_or_default();
                self.wait_for(Phase::Testing(Test { element, trial: Trial::Move, bravery: self.bravery(ids) }), log);
            }
            None => self.conclude(None, true, log),
        }
    }

    fn conclude(&mut self, march: Option<March>, lapsed: bool, log: &mut Vec<Event>) {
        march.into_iter().for_each(|it| self.make_move(it, log));
        if let Some(element) = self.intention().map(|it| it.order.elements[0]) {
            self.record(Event::Concluded { element, lapsed }, log);
        }
        self.take_up(log);
    }

    pub(super) fn throw_test(&mut self, test: Test, dice: [u8; 2], log: &mut Vec<Event>) {
        self.record(Event::Tested { test, dice, at: self.unit(test.element).centre() }, log);
        let total = dice[0] + dice[1];
        let may_regret = total > test.bravery || test.trial == Trial::Charge;
        if may_regret && test.margin(total) <= self.points(test.element) {
            self.wait_for(Phase::Swaying(test, total), log);
        } else {
            self.decide(test, total, 0, log);
        }
    }

    /// Any `points` are just enough to turn the result.
    pub(super) fn decide(&mut self, test: Test, total: u8, points: u8, log: &mut Vec<Event>) {
        let (Test { element, trial, bravery }, unit) = (test, *self.unit(test.element));
        self.spend(element, points, Use::Bravery, log);
        let passed = (total <= bravery) == (points == 0);
        let movers = self.intention().filter(|_| trial == Trial::Move).map(|it| it.order.elements.clone());
        self.record(
            Event::Decided { elements: movers.unwrap_or(vec![element]), trial, passed, at: unit.centre() },
            log,
        );
        match trial {
            Trial::Move => {
                self.conclude(self.intention().filter(|_| passed).and_then(|it| self.as_intended(it)), false, log)
            }
            Trial::Charge => match self.nearest_charge(&unit).filter(|_| passed && unit.is_on_table()) {
                Some(charge) => self.declare(charge, true, log),
                None => self.carry_on(log),
            },
            Trial::Morale => {
                if !passed {
                    self.destroy(element, Doom::Fled, log);
                }
                self.carry_on(log);
            }
        }
    }
}
