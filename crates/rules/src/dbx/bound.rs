//! The sequence of a bound (3): PIPs, moves, turning to face, shooting, fighting, and the test for a beaten army.

use super::{Battle, Event, Illegal, Matter, Phase, Trial};
use crate::stored::{CommandId, Weather};
use crate::view::PieceId;
use crate::{D6, Die, Prompt, Side, Throw, Turn};

/// A part of a bound. Those that test conditions go on from the trial that a die has just been thrown for.
#[derive(Clone, Copy)]
enum Stage {
    Begin(Side),
    Opening(Option<Trial>),
    /// Those of the command that follows this one.
    Orders(Option<CommandId>),
    Combat,
    Closing(Option<Trial>),
}

impl Battle {
    pub(super) fn whose_turn(&self) -> Turn {
        let throw = |purpose, dice, options: usize| {
            let chooser = (options > 1 && self.chosen.is_none()).then_some(self.side);
            Turn::Chance(Throw { purpose, dice, die: Die::Pips, faces: D6, chooser })
        };
        match self.phase {
            Phase::Weather => throw("weather", 2, 0),
            Phase::Deployment => Turn::Player(self.side, Prompt::Deployment),
            Phase::Pips => throw("pips", 1, 0),
            Phase::Chance(_) => throw("chance", 1, 0),
            Phase::Moves => Turn::Player(self.side, Prompt::Orders),
            Phase::Shooting => throw("shot", 2, self.volleys().len()),
            Phase::Fighting => throw("combat", 2, self.fights().len()),
            Phase::Over(outcome) => Turn::Over(outcome),
        }
    }

    pub(super) fn begin_bound(&mut self, side: Side, log: &mut Vec<Event>) {
        self.go_on(Stage::Begin(side), log);
    }

    pub(super) fn throw(&mut self, dice: &[u8], log: &mut Vec<Event>) {
        match (self.phase, dice) {
            (Phase::Weather, &[first, second]) => {
                let weather = self.rules().weather(self.setup.scenario.season, [first, second]);
                self.record(Event::WeatherThrown { dice: [first, second], weather }, log);
                self.next_deployment(log);
            }
            (Phase::Pips, &[pips]) => {
                let command = self.command_in_hand().map(|_| self.acting_command());
                self.record(Event::PipsThrown { side: self.side, pips, command }, log);
                if pips == 1 && self.weather != Weather::Clear {
                    self.record(Event::WeatherCleared {}, log);
                }
            }
            (Phase::Chance(trial), &[die]) => {
                let stage = if matches!(trial.matter, Matter::Victory(_)) { Stage::Closing } else { Stage::Opening };
                if let Some(trial) = self.throw_chance(trial, die, log) {
                    self.go_on(stage(Some(trial)), log);
                }
            }
            (Phase::Shooting, &[first, second]) => {
                if let Some(volley) = self.next_volley() {
                    self.shoot(&volley, [first, second], log);
                }
                self.go_on(Stage::Combat, log);
            }
            (Phase::Fighting, &[first, second]) => {
                if let Some(pair) = self.next_fight() {
                    self.fight(pair, [first, second], log);
                }
                self.go_on(Stage::Combat, log);
            }
            _ => {}
        }
    }

    /// Whether an element is there to be given an order.
    pub(super) fn judge_own(&self, id: PieceId) -> Result<(), Illegal> {
        match self.element(id) {
            _ if self.phase != Phase::Moves => Err(Illegal::NotNow),
            element if element.side != self.side => Err(Illegal::NotYours(id)),
            element if !element.is_on_table() => Err(Illegal::NotOnTable(id)),
            element if element.command != self.acting_command() => Err(Illegal::OtherCommand(id)),
            _ => Ok(()),
        }
    }

    pub(super) fn end_moves(&mut self, log: &mut Vec<Event>) {
        self.go_on(Stage::Orders(Some(self.acting_command())), log);
    }

    /// What follows the last command's moves.
    pub(super) fn take_aim(&mut self, log: &mut Vec<Event>) {
        self.turn_to_face(log);
        let aims = self.willing_aims();
        if !aims.is_empty() {
            self.record(Event::ShootingBegan { aims }, log);
        }
    }

    /// With whatever is left to throw unthrown.
    pub(super) fn close_bound(&mut self, log: &mut Vec<Event>) {
        self.go_on(Stage::Closing(None), log);
    }

    /// Moves on to the next part of the battle that needs an order or dice.
    fn go_on(&mut self, from: Stage, log: &mut Vec<Event>) {
        let mut next = Some(from);
        while let Some(stage) = next {
            next = self.pass(stage, log);
        }
    }

    /// The stage that follows, unless the battle waits here.
    fn pass(&mut self, stage: Stage, log: &mut Vec<Event>) -> Option<Stage> {
        match stage {
            Stage::Begin(side) => {
                self.record(Event::BoundBegan { bound: self.bound.saturating_add(1), side }, log);
                Some(Stage::Opening(None))
            }
            Stage::Opening(resumed) => self.open_bound(resumed, log).ok().map(|()| Stage::Orders(None)),
            Stage::Orders(after) if self.call_command(after, log) => None,
            Stage::Orders(_) => {
                self.take_aim(log);
                Some(Stage::Combat)
            }
            Stage::Combat if self.phase == Phase::Shooting && !self.volleys().is_empty() => None,
            Stage::Combat if self.fights().is_empty() => Some(Stage::Closing(None)),
            Stage::Combat => {
                if self.phase != Phase::Fighting {
                    self.record(Event::FightingBegan {}, log);
                }
                None
            }
            Stage::Closing(resumed) => self.outlasts_bound(resumed, log).then_some(Stage::Begin(self.side.enemy())),
        }
    }

    pub(super) fn judge_choice(&self, id: PieceId) -> Result<(), Illegal> {
        let takes_part = match self.phase {
            Phase::Shooting => self.volleys().iter().any(|volley| volley.involves(id)),
            _ => self.fights().iter().any(|pair| pair.contains(&id)),
        };
        if takes_part { Ok(()) } else { Err(Illegal::NotFighting(id)) }
    }

    /// On a mirrored table the moves need not wait for a PIP die.
    pub(super) fn is_moving(&self) -> bool {
        self.phase == Phase::Moves || self.umpired && matches!(self.phase, Phase::Pips | Phase::Chance(_))
    }

    /// The battle as it would stand if the moves ended now, with elements turned to face and shooters aimed.
    pub fn imagine_moves_ended(&self) -> Battle {
        let mut battle = self.clone();
        if battle.is_moving() {
            battle.turn_to_face(&mut Vec::new());
            battle.change(&Event::ShootingBegan { aims: battle.willing_aims() });
        }
        battle
    }
}
