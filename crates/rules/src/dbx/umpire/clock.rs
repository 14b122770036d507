//! The umpire's say in whose turn it is, and in when the battle is over (11.4, 11.5).

use crate::dbx::{Battle, Breach, Event, Illegal, Matter, Phase};
use crate::stored::{CommandId, Ending, Outcome, Weather};
use crate::view::Status;
use crate::{Refusal, Side};

impl Battle {
    /// Whose a bound is, if the sides go on taking turns.
    pub(super) fn side_of_bound(&self, bound: u16) -> Side {
        let (now, side) = if self.bound == 0 { (1, self.setup.scenario.first) } else { (self.bound, self.side) };
        if now % 2 == bound % 2 { side } else { side.enemy() }
    }

    pub(super) fn next_bound(&mut self, log: &mut Vec<Event>) {
        let bound = self.bound.saturating_add(1);
        self.jump_to_bound(bound, self.side_of_bound(bound), log);
    }

    /// It never ends the battle, but notes that the rules would.
    pub(super) fn jump_to_bound(&mut self, bound: u16, side: Side, log: &mut Vec<Event>) {
        if !self.reopen(log) {
            if self.bound == 0 {
                self.note_undeployed(&Side::BOTH, log);
            } else if let Some((outcome, _)) = self.rules_verdict().filter(|_| bound > self.bound) {
                let note = format!("by the rules the battle ends here. {}", self.verdict(&outcome));
                self.note(Breach::PlayedOn, &[], note, log);
            }
        }
        self.record(Event::BoundBegan { bound, side }, log);
        if self.open_bound(None, log).is_ok() {
            self.call_command(None, log);
        }
    }

    pub(super) fn note_undeployed(&mut self, sides: &[Side], log: &mut Vec<Event>) {
        for &side in sides {
            let waiting = self.roster(side).iter().filter(|it| it.status == Status::OffTable);
            let ids: Vec<_> = waiting.map(|it| it.id).collect();
            if !ids.is_empty() {
                self.note(Breach::Deployment, &ids, format!("{} had still to be placed", self.names(&ids)), log);
            }
        }
    }

    pub(super) fn give_pips(&mut self, pips: u8, to: Option<CommandId>, log: &mut Vec<Event>) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Over(_)) {
            self.play_on(log)?;
        }
        if self.bound == 0 {
            self.next_bound(log);
        }
        if let Some(command) = to.filter(|&it| self.allegiance(it) != self.side) {
            let (name, army) = (self.command_name(command), &self.army(self.side).name);
            return Err(Refusal(format!("{name} does not act in the bound of {army}; `next` begins its own")));
        }
        // A chance that was never thrown for has kept the first command from being called.
        let first = self.next_command(None).filter(|_| matches!(self.phase, Phase::Chance(_)));
        let command = to.or(first).unwrap_or(self.acting_command());
        self.record(Event::PipsGiven { command, side: self.side, pips }, log);
        Ok(())
    }

    pub(super) fn give_weather(&mut self, weather: Weather, log: &mut Vec<Event>) {
        self.record(Event::WeatherGiven { weather }, log);
        if self.phase == Phase::Weather {
            self.next_deployment(log);
        }
    }

    pub(super) fn defect(&mut self, command: CommandId, log: &mut Vec<Event>) -> Result<(), Refusal> {
        let name = self.command_name(command).to_owned();
        if self.has_defected(command) {
            return Err(Refusal(format!("{name} has changed side already; `undo` or `take-back` reverses that")));
        } else if self.bound == 0 {
            return Err(Refusal(format!("{name} can change side once the battle has begun; `next` begins it")));
        }
        self.record(Event::ChangedSide { command }, log);
        if self.command(command).is_some_and(|it| it.changes_side.is_none()) {
            self.note(Breach::Other, &[], format!("the scenario has {name} stay loyal"), log);
        }
        // It takes the rest of its turn with it.
        if command == self.acting_command() && self.command_in_hand().is_some() {
            self.call_command(Some(command), log);
        }
        Ok(())
    }

    /// If the rules agree, the battle ends in their way and is told in their words.
    pub(super) fn declare(&mut self, winner: Option<Side>, log: &mut Vec<Event>) {
        self.reopen(log);
        match self.rules_verdict().filter(|(outcome, _)| outcome.winner == winner) {
            Some((_, events)) => events.into_iter().for_each(|event| self.record(event, log)),
            None => {
                let ending = if winner.is_some() { Ending::Beaten } else { Ending::Nightfall };
                self.record(
                    Event::Ended { outcome: Outcome { winner, ending, losses: self.losses() }, declared: true },
                    log,
                );
            }
        }
    }

    /// From the next bound if the battle ended with this one, and otherwise from the moves that it broke into.
    pub(super) fn play_on(&mut self, log: &mut Vec<Event>) -> Result<(), Refusal> {
        match self.phase {
            Phase::Over(outcome) if !self.is_by_the_rules(outcome) => _ = self.reopen(log),
            Phase::Over(_) => self.next_bound(log),
            _ => return Err(Refusal("there is no result to withdraw; `next` begins the next bound".into())),
        }
        Ok(())
    }

    /// Withdraws the result, with those that it swept away, and says whether there was one.
    fn reopen(&mut self, log: &mut Vec<Event>) -> bool {
        let over = matches!(self.phase, Phase::Over(_));
        if over {
            self.record(Event::Resumed {}, log);
            for element in self.elements.clone().iter().filter(|it| it.this_bound.swept_away) {
                self.restore(element.id, Some(element.pose), log);
            }
        }
        over
    }

    /// After the table has been corrected. A result that the rules gave and would no longer give is withdrawn.
    pub(super) fn review_result(&mut self, log: &mut Vec<Event>) {
        let Phase::Over(outcome) = self.phase else { return };
        let mut reopened = self.clone();
        reopened.reopen(&mut Vec::new());
        if self.is_by_the_rules(outcome) && reopened.outlasts_bound(None, &mut Vec::new()) {
            self.next_bound(log);
        } else if self.losses() != outcome.losses {
            let outcome = Outcome { losses: self.losses(), ..outcome };
            self.record(Event::Ended { outcome, declared: self.declared }, log);
        }
    }

    /// Whether it came of the tests at the end of a bound, and of nobody's choice.
    fn is_by_the_rules(&self, outcome: Outcome) -> bool {
        !self.declared && outcome.ending != Ending::CalledOff
    }

    /// How the rules would end the battle if the bound ended now, with no die thrown.
    fn rules_verdict(&self) -> Option<(Outcome, Vec<Event>)> {
        let (mut after, mut events) = (self.clone(), Vec::new());
        after.outlasts_bound(None, &mut events);
        if let (Phase::Over(outcome), 1..) = (after.phase, self.bound) { Some((outcome, events)) } else { None }
    }

    /// `end`, where the rules are waiting for dice or for a deployment to be finished.
    pub(super) fn force_end(&mut self, log: &mut Vec<Event>) -> Result<(), Refusal> {
        match self.phase {
            Phase::Weather => self.next_deployment(log),
            Phase::Deployment => {
                self.note_undeployed(&[self.side], log);
                match self.side.enemy() {
                    side if side != self.first_to_deploy() && self.must_deploy(side) => {
                        self.record(Event::DeploymentBegan { side }, log);
                    }
                    _ => self.begin_bound(self.setup.scenario.first, log),
                }
            }
            Phase::Chance(trial) if !matches!(trial.matter, Matter::Victory(_)) => self.end_moves(log),
            Phase::Chance(_) => self.next_bound(log),
            Phase::Pips | Phase::Moves => self.end_moves(log),
            Phase::Shooting | Phase::Fighting => self.close_bound(log),
            Phase::Over(_) => return Err(Refusal(format!("{}; `play-on` goes on", self.objection(&Illegal::NotNow)))),
        }
        Ok(())
    }
}
