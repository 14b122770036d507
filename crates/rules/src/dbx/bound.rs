//! The sequence of a bound (3): PIPs, moves, turning to face, shooting, fighting, and the test for a beaten army.

use super::{Battle, Event, Illegal, Phase};
use crate::stored::Weather;
use crate::view::PieceId;
use crate::{Prompt, Side, Throw, Turn};

impl Battle {
    pub(super) fn whose_turn(&self) -> Turn {
        let throw = |purpose, dice, options: usize| {
            let chooser = (options > 1 && self.chosen.is_none()).then_some(self.side);
            Turn::Chance(Throw { purpose, dice, faces: &[1; 6], chooser })
        };
        match self.phase {
            Phase::Weather => throw("weather", 2, 0),
            Phase::Deployment => Turn::Player(self.side, Prompt::Deployment),
            Phase::Pips => throw("pips", 1, 0),
            Phase::Moves => Turn::Player(self.side, Prompt::Orders),
            Phase::Shooting => throw("shot", 2, self.volleys().len()),
            Phase::Fighting => throw("combat", 2, self.fights().len()),
            Phase::Over(outcome) => Turn::Over(outcome),
        }
    }

    pub(super) fn begin_bound(&mut self, side: Side, log: &mut Vec<Event>) {
        self.record(Event::BoundBegan { bound: self.bound.saturating_add(1), side }, log);
    }

    pub(super) fn throw(&mut self, dice: &[u8], log: &mut Vec<Event>) {
        match (self.phase, dice) {
            (Phase::Weather, &[first, second]) => {
                let weather = self.rules().weather(self.setup.scenario.season, [first, second]);
                self.record(Event::WeatherThrown { dice: [first, second], weather }, log);
                self.next_deployment(log);
            }
            (Phase::Pips, &[pips]) => {
                self.record(Event::PipsThrown { side: self.side, pips }, log);
                if pips == 1 && self.weather != Weather::Clear {
                    self.record(Event::WeatherCleared {}, log);
                }
            }
            (Phase::Shooting, &[first, second]) => {
                if let Some(volley) = self.next_volley() {
                    self.shoot(&volley, [first, second], log);
                }
                self.go_on(log);
            }
            (Phase::Fighting, &[first, second]) => {
                if let Some(pair) = self.next_fight() {
                    self.fight(pair, [first, second], log);
                }
                self.go_on(log);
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
            _ => Ok(()),
        }
    }

    pub(super) fn end_moves(&mut self, log: &mut Vec<Event>) {
        self.turn_to_face(log);
        let aims = self.aims();
        if !aims.is_empty() {
            self.record(Event::ShootingBegan { aims }, log);
        }
        self.go_on(log);
    }

    /// Moves on to the next part of the bound that needs dice.
    fn go_on(&mut self, log: &mut Vec<Event>) {
        if self.phase == Phase::Shooting && !self.volleys().is_empty() {
            return;
        }
        if self.fights().is_empty() {
            self.end_bound(log);
        } else if self.phase != Phase::Fighting {
            self.record(Event::FightingBegan {}, log);
        }
    }

    pub(super) fn judge_choice(&self, id: PieceId) -> Result<(), Illegal> {
        let takes_part = match self.phase {
            Phase::Shooting => self.volleys().iter().any(|volley| volley.involves(id)),
            _ => self.fights().iter().any(|pair| pair.contains(&id)),
        };
        if takes_part { Ok(()) } else { Err(Illegal::NotFighting(id)) }
    }

    /// The battle as it would stand if the moves ended now, with elements turned to face and shooters aimed.
    pub fn imagine_moves_ended(&self) -> Battle {
        let mut battle = self.clone();
        if battle.phase == Phase::Moves {
            battle.turn_to_face(&mut Vec::new());
            battle.change(&Event::ShootingBegan { aims: battle.aims() });
        }
        battle
    }

    /// The battle as it would stand at the start of a side's moves, if nothing else changed.
    pub fn imagine_bound(&self, side: Side, pips: u8) -> Battle {
        let mut battle = self.clone();
        battle.change(&Event::BoundBegan { bound: self.bound.saturating_add(1), side });
        battle.change(&Event::PipsThrown { side, pips });
        battle
    }
}
