//! Morale and the end of a game (2.7), and what the scenario's conditions ask of it.

use super::rulebook::widths;
use super::{Battle, Event, Number, Stratagem, Test, Trial};
use crate::condition::{self, Soldier, Standing, Subject};
use crate::stored::{Ending, Outcome, Scenario, same_name};
use crate::table::Outline;
use crate::view::{PieceId, Status, Strength};
use crate::{BySide, Side};

impl Battle {
    pub(super) fn ids(&self, side: Side) -> Vec<PieceId> {
        self.troops(side).map(|it| it.id).collect()
    }

    /// Skirmishers are not counted.
    fn losses(&self, side: Side) -> u16 {
        self.host(side).filter(|it| !it.troop.skirmishes() && it.status == Status::Destroyed).count() as u16
    }

    /// The losses that make up a share of an army: `Shaken` or `Routed`.
    pub(super) fn losses_at(&self, side: Side, share: Number) -> u16 {
        let units = self.host(side).filter(|it| !it.troop.skirmishes()).count();
        (units * usize::from(self.rules().count(share))).div_ceil(100).max(1) as u16
    }

    /// Whether it tests morale at the end of each turn.
    pub fn is_shaken(&self, side: Side) -> bool {
        (self.losses(side) >= self.losses_at(side, Number::Shaken) || self.has_lost_general(side))
            && !self.rules().tables.fearless.contains(&side)
    }

    /// The next that is due, the aggressor's first.
    pub(super) fn morale_test(&self) -> Option<Test> {
        let shaken = [self.aggressor(), self.aggressor().enemy()].into_iter().filter(|&side| self.is_shaken(side));
        let unit = shaken.flat_map(|side| self.troops(side)).find(|it| !it.done)?;
        let loyalty = self.bought(unit.side, Stratagem::Loyal).min(1) * self.rules().count(Number::Loyal);
        Some(Test { element: unit.id, trial: Trial::Morale, bravery: self.row(unit).bravery + loyalty })
    }

    /// Ends the game if an army routs, and says whether it did.
    pub(super) fn rout(&mut self, log: &mut Vec<Event>) -> bool {
        let routs = BySide::new(|side| self.losses(side) >= self.losses_at(side, Number::Routed));
        let is_over = (routs.attacker || routs.defender) && self.played_on.is_none();
        if is_over {
            self.finish(Side::BOTH.into_iter().find(|&side| !routs[side]), Ending::Beaten, false, log);
        }
        is_over
    }

    /// Ends the game if the end of this turn does, and says whether it did.
    pub(super) fn close_turn(&mut self, log: &mut Vec<Event>) -> bool {
        if self.rout(log) {
            return true;
        }
        match condition::line_won(self, &|side| self.ids(side)).filter(|_| self.played_on.is_none()) {
            Some((line, winner)) => self.finish(Some(winner), Ending::Objective(line), false, log),
            None if self.is_night() => self.finish(None, Ending::Nightfall, false, log),
            None => return false,
        }
        true
    }

    fn is_night(&self) -> bool {
        self.bound >= self.bound_limit().saturating_add(self.played_on.unwrap_or(0))
    }

    pub(super) fn finish(&mut self, winner: Option<Side>, ending: Ending, declared: bool, log: &mut Vec<Event>) {
        let outcome = Outcome { winner, ending, losses: BySide::new(|side| self.losses(side)) };
        self.record(Event::Ended { outcome, declared }, log);
    }

    pub fn area(&self, name: &str) -> Option<&Outline> {
        self.setup.areas.iter().find(|(its, _)| same_name(its, name)).map(|(_, outline)| outline)
    }
}

impl Standing for Battle {
    fn scenario(&self) -> &Scenario {
        &self.setup.scenario
    }

    fn bound(&self) -> u16 {
        self.bound
    }

    fn strength(&self, side: Side) -> Strength {
        Strength {
            start: self.host(side).filter(|it| !it.troop.skirmishes()).count() as f64,
            lost: self.losses(side).into(),
            break_point: self.losses_at(side, Number::Routed).into(),
            banzai: false,
        }
    }

    fn is_near(&self, id: PieceId, enemy: Side, distance: f64) -> bool {
        let unit = self.unit(id);
        unit.is_on_table() && self.troops(enemy).any(|it| it.base().is_within(&unit.base(), distance))
    }

    fn is_engaged(&self, id: PieceId) -> bool {
        self.unit(id).is_on_table() && self.in_close_combat(self.unit(id))
    }

    fn has_lost_general(&self, side: Side) -> bool {
        self.host(side).any(|it| it.troop.is_companions() && it.status == Status::Destroyed)
    }

    fn is_destroyed(&self, key: &str) -> bool {
        self.find(key).is_some_and(|id| self.unit(id).status == Status::Destroyed)
    }

    /// Skirmishers hold no ground.
    fn count_in(&self, side: Side, area: &str) -> usize {
        let formed = self.troops(side).filter(|it| !it.troop.skirmishes());
        self.area(area).map_or(0, |area| formed.filter(|it| area.includes(it.centre())).count())
    }

    fn wing(&self, subject: Subject, name: &str) -> Vec<PieceId> {
        let soldiers = self.host(subject.side).map(|it| Soldier {
            id: it.id,
            general: it.troop.is_companions(),
            mounted: it.troop.is_mounted(),
            shoots: self.row(it).missiles > 0,
        });
        let Some(keys) = subject.listed(name) else {
            return condition::arm(self.scenario(), subject.side, soldiers, name);
        };
        keys.iter().filter_map(|key| self.find(key)).filter(|&id| self.unit(id).side == subject.side).collect()
    }

    fn name_of(&self, key: &str) -> String {
        self.find(key).map_or(key.to_owned(), |id| self.name(id))
    }

    fn measure(&self, bw: f64) -> String {
        widths(bw)
    }
}
