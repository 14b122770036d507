//! The umpire's orders, for a game that mirrors a real table. A breach of the rules is noted, and not refused.

use super::{Battle, Doom, Event, Illegal, Manner, Mark, Order, Task};
use crate::calls::{self, Call};
use crate::stored::{Actor, Ending};
use crate::table::Point;
use crate::typing::{Typing, is, words};
use crate::view::{Dictation, PieceId, Ruling, Status, Token, Umpiring};
use crate::{Die, Refusal};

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
        if words(text).first().is_some_and(|it| is(it, "mark")) {
            let (id, mark) = self.read_mark(text)?;
            after.mark(id, mark, &mut events);
        } else if let Some(call) = calls::read(self, text)? {
            after.take_call(call, &mut events)?;
        } else {
            let order = self.read_order(text)?;
            let Err(illegal) = self.judge(&order) else { return Ok(None) };
            after.overrule(&order, illegal, &mut events).map_err(|it| Refusal(self.objection(&it)))?;
        }
        after.carry_on(&mut events);
        Ok(Some(events))
    }

    fn present(&self, id: PieceId) -> Result<PieceId, Illegal> {
        match self.unit(id) {
            unit if unit.is_spy() => Err(Illegal::TheSpy),
            unit => unit.is_on_table().then_some(id).ok_or(Illegal::NotOnTable(id)),
        }
    }

    fn read_mark(&self, text: &str) -> Result<(PieceId, Mark), Refusal> {
        let cure = "write it like `mark d2 fallen`, `mark d2 unloaded`, `mark d2 men 2` or `mark d2 actions 1`";
        let misread = || Refusal(format!("this `mark` cannot be read; {cure}"));
        let &[_, key, what, ref rest @ ..] = &words(text)[..] else { return Err(misread()) };
        let unit = self.unit(self.present(self.read_id(key)?).map_err(|it| Refusal(self.objection(&it)))?);
        let count = |word: &str, least: u8, most: u8| {
            let count = word.parse().ok().filter(|it| (least..=most).contains(it));
            count.ok_or_else(|| Refusal(format!("{} can have from {least} to {most} of those", self.name(unit.id))))
        };
        let mark = match (what.to_lowercase().as_str(), rest) {
            ("fallen", []) => Mark::Fallen(true),
            ("unloaded", []) => Mark::Unloaded(true),
            ("men", [men]) if unit.warrior.is_group() => Mark::Men(count(men, 1, 3)?),
            ("actions", [actions]) => Mark::Actions(count(actions, 0, unit.profile.actions)?),
            _ => return Err(misread()),
        };
        Ok((unit.id, mark))
    }

    fn take_call(&mut self, call: Call, log: &mut Vec<Event>) -> Result<(), Refusal> {
        let present = |battle: &Battle, id| battle.present(id).map_err(|it| Refusal(battle.objection(&it)));
        match call {
            Call::Say(words) => self.record(Event::Said { words }, log),
            Call::Hits(id, drops) => self.mark(present(self, id)?, Mark::Blood(drops), log),
            Call::Remove(ids) => {
                ids.into_iter().try_for_each(|id| present(self, id).map(|id| self.lose(id, Doom::Removed, log)))?
            }
            Call::Restore(ids) => {
                if let Some(&id) = ids.iter().find(|&&id| self.unit(id).status != Status::Destroyed) {
                    return Err(Refusal(format!("{} has not been lost", self.name(id))));
                }
                ids.into_iter().for_each(|id| self.carry(id, self.unit(id).at, log));
            }
            Call::Result(winner) => {
                self.finish(winner, winner.map_or(Ending::Nightfall, |_| Ending::Beaten), true, log)
            }
            Call::Next | Call::PlayOn => {
                if self.outcome.is_some() {
                    self.record(Event::Resumed {}, log);
                }
                self.agenda = vec![Task::Turning];
            }
        }
        Ok(())
    }

    /// Does what the rules refuse, if it has any meaning. It takes the token in hand only if it could have.
    fn overrule(&mut self, order: &Order, illegal: Illegal, log: &mut Vec<Event>) -> Result<(), Illegal> {
        let mut note = Some(self.objection(&illegal));
        if let Some(id) = order.actor().filter(|&id| self.licence(id, order).is_ok() && self.outcome.is_none())
            && let Some(Task::Acting(..)) = self.agenda.pop()
        {
            self.spend_action(id, log);
        }
        match *order {
            Order::Place(ref places) => {
                places.iter().for_each(|&(id, at)| self.carry(id, at, log));
                let clash = |&(id, _): &(PieceId, Point)| {
                    Some(Illegal::Blocked(id, self.obstruction(self.unit(id), self.on_table(), 0.0)?))
                };
                let is_deploying =
                    matches!(self.task(), Some(Task::Deploying(_))) && !matches!(illegal, Illegal::NotYours(_));
                note = places.iter().find_map(clash).map(|it| self.objection(&it)).or(note.filter(|_| is_deploying));
            }
            Order::End if self.outcome.is_none() => {
                // A token that is passed over goes back in the bag.
                self.agenda.pop().ok_or(illegal)?;
                note = None;
            }
            Order::Move(id, to) | Order::Creep(id, to) => self.carry(self.present(id)?, to, log),
            Order::Enter(id, to) if self.unit(id).status == Status::InReserve && !self.unit(id).is_spy() => {
                self.carry(id, to, log)
            }
            Order::Reload(id) => self.mark(self.present(id)?, Mark::Unloaded(false), log),
            Order::Rise(id) => self.mark(self.present(id)?, Mark::Fallen(false), log),
            Order::Attack(attack) | Order::ShootFrom(attack, _) if self.bound > 0 && self.outcome.is_none() => {
                let [unit, enemy] =
                    [self.present(attack.element)?, self.present(attack.enemy)?].map(|id| *self.unit(id));
                if unit.side == enemy.side || attack.shooting && self.range(&unit).is_none() {
                    return Err(if unit.side == enemy.side {
                        Illegal::NotAnEnemy(enemy.id)
                    } else {
                        Illegal::NoMissile(unit.id)
                    });
                } else if let Order::ShootFrom(_, at) = *order {
                    self.carry(unit.id, at, log);
                } else if !attack.shooting && self.charge_route(&unit, &enemy).is_err() {
                    self.carry(unit.id, unit.at.move_towards(enemy.at, unit.gap(&enemy)), log);
                }
                self.launch(attack, log);
            }
            Order::Roll(Some(Die::Token), ref faces)
                if self.bound > 0 && self.task().is_none() && self.outcome.is_none() =>
            {
                // A real bag may still hold the tokens of the slain. Such a draw passes to the other player.
                let (&[face @ 1..=2], side) = (&faces[..], self.drawer) else { return Err(illegal) };
                let token = if face == 1 { Token::Samurai } else { Token::Commoner };
                self.record(Event::Drew { side, token, user: side, fates: self.fates }, log);
            }
            _ => return Err(illegal),
        }
        if let Some(note) = note {
            self.record(Event::Noted { note: calls::note(&note) }, log);
        }
        Ok(())
    }

    fn carry(&mut self, id: PieceId, to: Point, log: &mut Vec<Event>) {
        match *self.unit(id) {
            unit if unit.is_on_table() => self.walk(id, Manner::Carried, vec![unit.at, to], log),
            _ => self.place(&[(id, to)], log),
        }
    }
}
