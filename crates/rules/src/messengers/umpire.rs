//! The umpire's orders, for a game that mirrors a real table. A breach of the rules is noted, and not refused.

use super::{Action, Battle, Doom, Event, Illegal, Manner, Order, Phase, Troop};
use crate::Refusal;
use crate::calls::{self, Call};
use crate::stored::{Actor, Ending};
use crate::table::Pose;
use crate::view::{Dictation, PieceId, Ruling, Status, Umpiring};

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
        let log = &mut events;
        match calls::read(self, text)? {
            Some(Call::Say(words)) => after.record(Event::Said { words }, log),
            Some(Call::Remove(ids)) => ids.into_iter().try_for_each(|id| after.remove(id, log))?,
            Some(Call::Restore(ids)) => ids.into_iter().try_for_each(|id| after.restore(id, log))?,
            Some(Call::Hits(id, hits)) => {
                after.mark(self.judge_unit(id).map_err(|it| Refusal(self.objection(&it)))?.id, hits, log);
            }
            Some(Call::Next) => after.pass_on(log),
            Some(Call::Result(winner)) => {
                after.finish(winner, if winner.is_some() { Ending::Beaten } else { Ending::Nightfall }, true, log);
            }
            Some(Call::PlayOn) => after.record(Event::Resumed {}, log),
            None => {
                let order = self.read_order(text)?;
                let Err(illegal) = self.judge(&order) else { return Ok(None) };
                after.force(&order, illegal, log).map_err(|it| Refusal(self.objection(&it)))?;
            }
        }
        after.test_armies(log);
        Ok(Some(events))
    }

    fn pass_on(&mut self, log: &mut Vec<Event>) {
        match self.bound {
            0 => self.record(Event::BoundBegan { bound: 1, side: self.setup.scenario.first }, log),
            _ => self.end_turn(log),
        }
    }

    fn note(&mut self, illegal: Illegal, log: &mut Vec<Event>) {
        let note = calls::note(&self.objection(&illegal));
        self.record(Event::Noted { note }, log);
    }

    /// Does what the rules refuse, if it has any meaning.
    fn force(&mut self, order: &Order, illegal: Illegal, log: &mut Vec<Event>) -> Result<(), Illegal> {
        let is_fighting = self.bound > 0 && !matches!(self.phase, Phase::Over(_));
        match *order {
            Order::Place(ref places) => {
                places.iter().try_for_each(|&(id, pose)| self.carry(id, pose, log))?;
                let clash = |&(id, _): &(PieceId, Pose)| {
                    self.obstruction(self.piece(id), self.solids()).map(|it| Illegal::Blocked(id, it))
                };
                let is_deploying = self.phase == Phase::Deployment && !matches!(illegal, Illegal::NotYours(_));
                places
                    .iter()
                    .find_map(clash)
                    .or(is_deploying.then_some(illegal))
                    .into_iter()
                    .for_each(|it| self.note(it, log));
                return Ok(());
            }
            Order::Send(id, to) => self.judge_posting(id, to).map(|()| self.ride(id, to, log))?,
            Order::Act(id, Action::Move(to)) => self.carry(self.judge_unit(id)?.id, to, log)?,
            Order::Activate(id) if is_fighting => {
                self.record(Event::Chosen { element: self.judge_unit(id)?.id, intent: None }, log);
            }
            Order::Act(id, action @ (Action::Charge(to) | Action::Shoot(to) | Action::Challenge(to)))
                if is_fighting =>
            {
                let unit = self.judge_unit(id)?;
                let enemy = self.judge_unit(self.judge_target(unit, to)?.id)?;
                let event = match action {
                    Action::Charge(_) => Event::Aimed(self.charge_blow(unit, enemy, false)),
                    Action::Shoot(_) => {
                        Event::Aimed(self.rules().shot(unit, enemy, self.is_sheltered(enemy, unit.centre())))
                    }
                    _ => Event::Challenged { element: id, enemy: to, at: self.between([id, to]) },
                };
                self.note(illegal, log);
                self.record(event, log);
                return Ok(());
            }
            Order::End if !matches!(self.phase, Phase::Over(_)) => {
                self.pass_on(log);
                return Ok(());
            }
            _ => return Err(illegal),
        }
        self.note(illegal, log);
        Ok(())
    }

    fn carry(&mut self, id: PieceId, to: Pose, log: &mut Vec<Event>) -> Result<(), Illegal> {
        let piece = *self.piece(id);
        match piece.status {
            _ if piece.troop == Troop::Messenger => return Err(Illegal::NotAUnit(id)),
            Status::OnTable => {
                self.record(Event::Moved { manner: Manner::Carried, tracks: self.tracks(id, &[piece.pose, to]) }, log);
            }
            Status::Destroyed => self.put_back(id, to, log),
            _ => self.place(&[(id, to)], log),
        }
        self.overrun(id, log);
        Ok(())
    }

    fn remove(&mut self, id: PieceId, log: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.piece(id).is_on_table() {
            self.destroy(id, Doom::Removed, log);
        } else if log.is_empty() {
            return Err(Refusal(self.objection(&Illegal::NotOnTable(id))));
        }
        Ok(())
    }

    fn restore(&mut self, id: PieceId, log: &mut Vec<Event>) -> Result<(), Refusal> {
        let piece = *self.piece(id);
        if piece.status != Status::Destroyed {
            return Err(Refusal(format!("{} is not lost; only what was eliminated can be restored", self.name(id))));
        } else if piece.troop != Troop::Messenger {
            self.put_back(id, piece.pose, log);
            return Ok(());
        }
        let own = piece.post.map(|it| self.piece(it)).filter(|it| self.attending(it.id).next().is_none());
        let host = own.into_iter().chain(self.tent(piece.side)).find(|it| it.is_on_table()).map(|it| it.id);
        let cure = "restore his unit or the tent first";
        let host = host.ok_or_else(|| Refusal(format!("{} has nowhere to go; {cure}", self.name(id))))?;
        self.record(Event::Restored { element: id }, log);
        self.ride(id, host, log);
        Ok(())
    }

    /// A unit that had taken all its hits comes back one short of them.
    fn put_back(&mut self, element: PieceId, pose: Pose, log: &mut Vec<Event>) {
        self.record(Event::Restored { element }, log);
        self.place(&[(element, pose)], log);
        if self.endurance(self.piece(element)) == 0 {
            self.mark(element, self.rules().count(super::Number::Hits) - 1, log);
        }
    }
}
