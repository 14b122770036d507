//! Groups (2.1), and the Leader Points that are given to them (2.2).

use super::{Battle, Event, Illegal, Number, Phase, Stratagem, Troop, Unit, Use};
use crate::Side;
use crate::table::{Hand, TOLERANCE};
use crate::view::{PieceId, Status};

impl Unit {
    /// 2.1: of one type, side by side with their fronts in line.
    pub fn is_joined_to(&self, other: &Unit, hand: Hand) -> bool {
        let place = self.pose.local(other.pose.at);
        (place.x - hand.sign()).abs() <= TOLERANCE
            && place.y.abs() <= TOLERANCE
            && (self.side, self.troop.kind()) == (other.side, other.troop.kind())
            && !self.troop.skirmishes()
            && self.pose.faces_same_way(&other.pose)
    }
}

impl Battle {
    /// From left to right: a unit, and those that are joined to it through others that are `fit`.
    pub fn line(&self, id: PieceId, fit: &dyn Fn(&Unit) -> bool) -> Vec<PieceId> {
        let mut line = vec![id];
        for hand in Hand::BOTH {
            line.reverse();
            let mut end = self.unit(id);
            while let Some(next) =
                self.on_table().find(|it| end.is_joined_to(it, hand) && !line.contains(&it.id) && fit(it))
            {
                line.push(next.id);
                end = next;
            }
        }
        line
    }

    /// One unit of this side, or a group of them.
    pub(super) fn judge_group(&self, side: Side, ids: &[PieceId]) -> Result<(), Illegal> {
        for (nth, &id) in ids.iter().enumerate() {
            match self.unit(id) {
                unit if unit.side != side => return Err(Illegal::NotYours(id)),
                unit if !unit.is_on_table() => return Err(Illegal::NotOnTable(id)),
                _ if ids[..nth].contains(&id) => return Err(Illegal::NamedTwice(id)),
                _ => {}
            }
        }
        match *ids {
            [_] => Ok(()),
            [first, ..] if self.line(first, &|it| ids.contains(&it.id)).len() == ids.len() => Ok(()),
            _ => Err(Illegal::NotAGroup),
        }
    }

    /// What a leader would have in a turn that began now.
    pub fn allowance(&self, side: Side) -> u8 {
        let monks = self.troops(side).any(|it| it.troop == Troop::Monks);
        let whole = self.rules().count(Number::LeaderPoints)
            + self.bought(side, Stratagem::ExperiencedWarlord)
            + u8::from(monks) * self.rules().count(Number::Monks);
        usize::from(whole).saturating_sub(self.host(side).filter(|it| it.status == Status::Destroyed).count()) as u8
    }

    /// Those that a leader has still to give out.
    pub fn in_hand(&self, side: Side) -> u8 {
        self.leaders[side].in_hand
    }

    /// Those that a unit can draw on.
    pub fn points(&self, id: PieceId) -> u8 {
        self.unit(id).keeper.map_or(0, |it| self.unit(it).points)
    }

    /// The units on the table that draw on the same points, itself among them.
    pub fn sharers(&self, id: PieceId) -> impl Iterator<Item = &Unit> + Clone {
        let keeper = self.unit(id).keeper;
        self.on_table().filter(move |it| it.id == id || keeper.is_some() && it.keeper == keeper)
    }

    /// Those that points dropped on a unit would go to.
    pub fn recipients(&self, id: PieceId, alone: bool) -> Vec<PieceId> {
        match self.unit(id).keeper {
            Some(_) => self.sharers(id).map(|it| it.id).collect(),
            None if alone => vec![id],
            None => self.line(id, &|it| it.keeper.is_none()),
        }
    }

    pub(super) fn judge_gift(&self, side: Side, ids: &[PieceId], points: u8) -> Result<(), Illegal> {
        self.judge_group(side, ids)?;
        let first = self.unit(ids[0]);
        let room = self.rules().count(Number::Cap).saturating_sub(self.points(first.id));
        match ids.iter().find(|&&id| self.unit(id).keeper.is_some()) {
            Some(&id) if ids.iter().any(|&it| self.unit(it).keeper != first.keeper) => Err(Illegal::SharesOthers(id)),
            _ if points == 0 || points > self.in_hand(side) => Err(Illegal::TooFewPoints { has: self.in_hand(side) }),
            _ if points > room => Err(Illegal::OverTheCap { room }),
            _ => Ok(()),
        }
    }

    /// More for any who share some already are for all who share them.
    pub(super) fn give(&mut self, side: Side, ids: &[PieceId], points: u8, log: &mut Vec<Event>) {
        let elements = if self.unit(ids[0]).keeper.is_some() { self.recipients(ids[0], false) } else { ids.to_vec() };
        let (total, left) = (self.points(ids[0]) + points, self.in_hand(side) - points);
        self.record(Event::Given { elements, points, total, left }, log);
    }

    /// The leaders take turns, until neither has a point that he could give. Says whether one is to.
    pub(super) fn ask_for_gift(&mut self, first: Side, log: &mut Vec<Event>) -> bool {
        let cap = self.rules().count(Number::Cap);
        let can_give = |&side: &Side| self.in_hand(side) > 0 && self.troops(side).any(|it| self.points(it.id) < cap);
        let giver = [first, first.enemy()].into_iter().find(can_give);
        giver.inspect(|&side| self.wait_for(Phase::Giving(side), log)).is_some()
    }

    pub(super) fn spend(&mut self, element: PieceId, points: u8, on: Use, log: &mut Vec<Event>) {
        if points > 0 {
            self.record(Event::Spent { element, points, on, left: self.points(element).saturating_sub(points) }, log);
        }
    }

    /// The unit that is asked to spend points, with the fewest and the most that could make a difference.
    pub fn expense(&self) -> Option<(PieceId, u8, u8)> {
        let (id, least, most) = match self.phase {
            Phase::Swaying(test, total) => (test.element, test.margin(total), test.margin(total)),
            Phase::Pressing(nth) => (self.blow(nth)?.element, 1, u8::MAX),
            Phase::Parrying(nth) if self.rules().tables.save_dice => (self.blow(nth)?.enemy, 1, u8::MAX),
            Phase::Parrying(nth) => (self.blow(nth)?.enemy, 1, self.blow(nth)?.hits),
            _ => return None,
        };
        Some((id, least, most.min(self.points(id))))
    }
}
