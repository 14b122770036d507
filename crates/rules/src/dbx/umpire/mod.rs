//! Mirroring a game played with miniatures (11). Whatever is asked is done, and a rule that it breaks is noted.

mod call;
mod casualties;
mod clock;
mod forcing;
mod notes;
mod placing;
mod snapping;

pub(super) use call::{CALLS, Call, MOST_PIPS, WEATHERS};

use super::{Battle, Event, Phase};
use crate::Refusal;
use crate::stored::Actor;
use crate::view::{Dictation, Ruling, Umpiring};

impl Umpiring for Battle {
    fn set_umpired(&mut self, umpired: bool) {
        self.umpired = umpired;
    }

    fn rule(&self, order: &str) -> Result<Option<Ruling>, Refusal> {
        let call = self.read_call(order)?;
        if matches!(&call, Call::Order(order) if self.judge(order).is_ok()) {
            return Ok(None);
        }
        let mut log = Vec::new();
        self.clone().obey(&call, &mut log)?;
        Ok(Some(Ruling::new(self.write_call(&call), &log)))
    }

    fn dictate(&self, actor: Actor, step: Ruling) -> Vec<Dictation> {
        self.read_out(actor, &step.order, &step.events())
    }
}

impl Battle {
    /// A refusal may leave it half done, so it is for a copy.
    pub(super) fn obey(&mut self, call: &Call, log: &mut Vec<Event>) -> Result<(), Refusal> {
        match call {
            Call::Place(places) => self.put_down(places, log),
            Call::Remove(ids) => ids.iter().try_for_each(|&id| self.take_off(id, log))?,
            Call::Restore(ids) => self.restore_all(ids, log)?,
            &Call::Pips(pips, command) => self.give_pips(pips, command, log)?,
            &Call::Bound(bound, side) => self.jump_to_bound(bound, side, log),
            Call::Next => self.next_bound(log),
            Call::Say(words) => self.record(Event::Said { words: words.clone() }, log),
            &Call::Weather(weather) => self.give_weather(weather, log),
            &Call::Defect(command) => self.defect(command, log)?,
            &Call::Result(winner) => self.declare(winner, log),
            Call::PlayOn => self.play_on(log)?,
            Call::Order(order) => self.force(order, log)?,
        }
        if matches!(call, Call::Place(_) | Call::Remove(_) | Call::Restore(_)) {
            self.review_result(log);
        }
        // The next dice that are typed in must not be spent on a shot that has gone.
        if self.phase == Phase::Shooting && self.volleys().is_empty() {
            self.record(Event::FightingBegan {}, log);
        }
        Ok(())
    }
}
