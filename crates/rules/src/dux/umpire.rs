//! The umpire's orders, for a game that mirrors a real table. A breach of the rules is noted, and not refused.

use super::routes::approaches;
use super::{Battle, Doom, Event, Illegal, Leg, Manner, Move, Order, Phase};
use crate::Refusal;
use crate::calls::{self, Call};
use crate::stored::{Actor, Ending};
use crate::table::Pose;
use crate::view::{Dictation, PieceId, Ruling, Status, Track, Umpiring};

impl Umpiring for Battle {
    fn rule(&self, order: &str) -> Result<Option<Ruling>, Refusal> {
        Ok(self.ruling(order)?.map(|events| Ruling::new(order.trim().into(), &events)))
    }

    fn dictate(&self, actor: Actor, step: Ruling) -> Vec<Dictation> {
        self.read_out(actor, &step.events())
    }
}

impl Battle {
    /// None if the rules take the order as it is.
    pub(super) fn ruling(&self, text: &str) -> Result<Option<Vec<Event>>, Refusal> {
        let (mut after, mut events) = (self.clone(), Vec::new());
        let (log, refusal) = (&mut events, |it| Refusal(self.objection(&it)));
        let present =
            |id: PieceId| if self.unit(id).is_on_table() { Ok(id) } else { Err(refusal(Illegal::NotOnTable(id))) };
        match calls::read(self, text)? {
            Some(Call::Say(words)) => after.record(Event::Said { words }, log),
            Some(Call::Remove(ids)) => {
                ids.into_iter().try_for_each(|id| present(id).map(|id| after.destroy(id, Doom::Removed, log)))?
            }
            Some(Call::Restore(ids)) => {
                if let Some(&id) = ids.iter().find(|&&id| self.unit(id).status != Status::Destroyed) {
                    return Err(Refusal(format!("{} has not been lost", self.name(id))));
                }
                ids.into_iter().for_each(|id| after.carry(id, self.unit(id).pose, log));
            }
            Some(Call::Hits(element, hits)) => {
                let hits = hits.min(self.row(self.unit(present(element)?)).cohesion);
                after.record(Event::Marked { element, hits }, log);
                if after.cohesion(after.unit(element)) == 0 {
                    after.destroy(element, Doom::Hits, log);
                }
            }
            Some(Call::Next) => after.pass_on(log),
            Some(Call::Result(winner)) => {
                after.finish(winner, if winner.is_some() { Ending::Beaten } else { Ending::Nightfall }, true, log);
            }
            Some(Call::PlayOn) => {
                after.record(Event::Resumed {}, log);
                after.pass_on(log);
            }
            None => {
                let order = self.read_order(text)?;
                let Err(illegal) = self.judge(&order) else { return Ok(None) };
                after.force(&order, illegal, log).map_err(refusal)?;
            }
        }
        Ok(Some(events))
    }

    /// To the next turn, past whatever has not been thrown for.
    fn pass_on(&mut self, log: &mut Vec<Event>) {
        self.clear_the_field(log);
        if !(self.bound > 0 && self.close_turn(log) || self.open_turn(log)) {
            self.move_on(log);
        }
    }

    fn note(&mut self, illegal: Illegal, before: &Battle, log: &mut Vec<Event>) {
        let note = calls::note(&before.objection(&illegal));
        self.record(Event::Noted { note }, log);
    }

    /// Does what the rules refuse, if it has any meaning. A move is made with no test.
    fn force(&mut self, order: &Order, illegal: Illegal, log: &mut Vec<Event>) -> Result<(), Illegal> {
        let before = self.clone();
        let all_present = |ids: &[PieceId]| ids.iter().all(|&id| before.unit(id).is_on_table());
        let forced = match *order {
            Order::Place(ref places) => {
                places.iter().for_each(|&(id, pose)| self.carry(id, pose, log));
                let clash = |&(id, _): &(PieceId, Pose)| {
                    self.obstruction(self.unit(id), self.on_table()).map(|it| Illegal::Blocked(id, it))
                };
                let is_deploying =
                    matches!(self.phase, Phase::Deploying(_)) && !matches!(illegal, Illegal::NotYours(_));
                places
                    .iter()
                    .find_map(clash)
                    .or(is_deploying.then_some(illegal))
                    .into_iter()
                    .for_each(|it| self.note(it, &before, log));
                return Ok(());
            }
            Order::Give(ref ids, points)
                if matches!(illegal, Illegal::NotNow | Illegal::NotYours(_)) && self.bound > 0 =>
            {
                let side = self.unit(ids[0]).side;
                self.judge_gift(side, ids, points)?;
                self.give(side, ids, points, log);
                None
            }
            Order::Move(ref order) if all_present(&order.elements) => Some(order.clone()),
            Order::Charge(ref ids, enemy, quarter) if ids.len() == 1 && all_present(&[ids[0], enemy]) => {
                let places = approaches(self.unit(ids[0]), self.unit(enemy), quarter);
                Some(Move { elements: ids.clone(), legs: vec![Leg::To(*places.first().ok_or(illegal)?)] })
            }
            Order::End if !matches!(self.phase, Phase::Over(_)) => {
                self.clear_the_field(log);
                self.move_on(log);
                return Ok(());
            }
            _ => return Err(illegal),
        };
        if let Some(order) = forced {
            self.make_move(self.trace(&order)?, log);
            self.record(Event::Committed { elements: order.elements }, log);
        }
        self.note(illegal, &before, log);
        Ok(())
    }

    /// A unit that had lost all its Cohesion comes back with 1.
    fn carry(&mut self, element: PieceId, to: Pose, log: &mut Vec<Event>) {
        let unit = *self.unit(element);
        if unit.is_on_table() {
            let tracks = vec![Track { element, path: vec![unit.pose, to] }];
            return self.record(Event::Moved { manner: Manner::Carried, tracks }, log);
        } else if unit.status == Status::Destroyed {
            self.record(Event::Restored { element }, log);
        }
        self.place(&[(element, to)], log);
        if self.cohesion(&unit) == 0 {
            self.record(Event::Marked { element, hits: self.row(&unit).cohesion - 1 }, log);
        }
    }
}
