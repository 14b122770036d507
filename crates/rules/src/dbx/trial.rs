//! Testing the scenario's conditions as a bound opens and closes, and throwing for their chances (10.1).

use super::{Battle, Event, Matter, Subject, Trial};
use crate::Side;
use crate::stored::Condition;
use crate::view::{PieceId, Status};

/// A condition cannot be settled until a die is thrown.
pub(super) struct DieAwaited;

impl Trial {
    /// What a die makes of the chance, a high one being good. The face on the border leaves another chance.
    fn thrown(self, die: u8) -> Result<bool, u32> {
        let (sure, rest) = (6 * self.chance / Trial::CERTAIN, 6 * self.chance % Trial::CERTAIN);
        let from_top = 6 - u32::from(die);
        if from_top == sure && rest > 0 { Err(rest) } else { Ok(from_top < sure) }
    }
}

impl Battle {
    /// Commands change side, and then reserves arrive. `resumed` is the trial that a die has just been thrown for.
    pub(super) fn open_bound(&mut self, resumed: Option<Trial>, log: &mut Vec<Event>) -> Result<(), DieAwaited> {
        let wavering =
            self.setup.scenario.commands().filter(|(id, it)| it.changes_side.is_some() && !self.has_defected(*id));
        let reserves =
            (0..self.army(self.side).reserves.len() as u8).map(|reserve| Matter::Reserve(self.side, reserve));
        let matters: Vec<Matter> = wavering.map(|(id, _)| Matter::Defection(id)).chain(reserves).collect();
        for matter in matters.into_iter().filter(|&it| resumed.is_none_or(|trial| it >= trial.matter)) {
            match matter {
                Matter::Defection(command) if self.test(matter, resumed, log)? => {
                    self.record(Event::ChangedSide { command }, log);
                }
                // The umpire may have brought them all on by hand.
                Matter::Reserve(side, nth) if self.reservists(side, nth).all(|it| it.status != Status::InReserve) => {}
                Matter::Reserve(side, reserve) if self.is_due(side, reserve) || self.test(matter, resumed, log)? => {
                    self.bring_on(side, reserve, log);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The first victory line that holds.
    pub(super) fn line_won(&mut self, resumed: Option<Trial>, log: &mut Vec<Event>) -> Result<Option<u8>, DieAwaited> {
        for line in 0..self.victory().len() as u8 {
            let matter = Matter::Victory(line);
            if resumed.is_none_or(|trial| matter >= trial.matter) && self.test(matter, resumed, log)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// A matter's condition, and the side that it is about.
    pub(super) fn at_issue(&self, matter: Matter) -> Option<(&Condition, Side)> {
        match matter {
            Matter::Defection(command) => Some((self.command(command)?.changes_side.as_ref()?, command.listed_side())),
            Matter::Reserve(side, reserve) => Some((&self.army(side).reserves.get(usize::from(reserve))?.when, side)),
            Matter::Victory(line) => self.victory().get(usize::from(line)).map(|it| (&it.when, it.winner)),
        }
    }

    fn test(&mut self, matter: Matter, resumed: Option<Trial>, log: &mut Vec<Event>) -> Result<bool, DieAwaited> {
        let Some((condition, side)) = self.at_issue(matter) else { return Ok(false) };
        let (wing, may_throw): (Vec<PieceId>, bool) = match matter {
            Matter::Defection(command) => (self.members(command).map(|it| it.id).collect(), side == self.side),
            _ => (self.troops(side).map(|it| it.id).collect(), true),
        };
        let subject = Subject { side, wing: &wing, script: self.army(side).script.as_ref() };
        let trial =
            resumed.filter(|it| it.matter == matter).unwrap_or(Trial { matter, chance: 0, luck: 0, settled: 0 });
        // Chances not yet thrown for go as `hope` has it. The first of them comes back with the answer.
        let suppose = |hope: bool| {
            let (mut reached, mut open) = (0, None);
            let holds = self.holds(condition, subject, &mut |probability| {
                let chance = (probability * f64::from(Trial::CERTAIN)).round() as u32;
                if chance == 0 || chance >= Trial::CERTAIN || !may_throw {
                    return chance >= Trial::CERTAIN;
                }
                reached += 1;
                if reached <= trial.settled {
                    return trial.luck >> (reached - 1) & 1 == 1;
                }
                open.get_or_insert(chance);
                hope
            });
            (holds, open)
        };
        // No die is thrown that could not change the answer.
        match suppose(false) {
            (false, Some(chance)) if suppose(true).0 => {
                self.record(Event::ChanceAwaited { trial: Trial { chance, ..trial } }, log);
                Err(DieAwaited)
            }
            (holds, _) => Ok(holds),
        }
    }

    /// Gives back the trial with one more chance settled, unless another die is needed for that.
    pub(super) fn throw_chance(&mut self, trial: Trial, die: u8, log: &mut Vec<Event>) -> Option<Trial> {
        let thrown = trial.thrown(die);
        self.record(Event::ChanceThrown { trial, side: self.side, die, holds: thrown.ok() }, log);
        match thrown {
            Ok(holds) => Some(Trial {
                luck: trial.luck | u32::from(holds) << trial.settled,
                settled: trial.settled + 1,
                ..trial
            }),
            Err(chance) => {
                self.record(Event::ChanceAwaited { trial: Trial { chance, ..trial } }, log);
                None
            }
        }
    }
}
