//! Runs any [`Game`] as a [`Match`]: its steps, its dice, undo, and its save.

mod opening;
mod orders;
mod telling;

use std::sync::OnceLock;

use crate::dice::{Random, Stream};
use crate::stored::{Actor, Header, Remarks, Seat, Step};
use crate::view::{Dictation, Position, Ruling, Telling};
use crate::{Author, Game, Match, Refusal, Side, Turn};

pub(crate) struct Driver<G: Game> {
    header: Header,
    start: G,
    now: G,
    /// Each with its line of the save, written once: the game is saved after every order.
    steps: Vec<(Step<G::Event>, OnceLock<String>)>,
    undone: Vec<Step<G::Event>>,
    dice_thrown: u64,
}

impl<G: Game> Driver<G> {
    fn push(&mut self, step: Step<G::Event>) {
        self.dice_thrown += u64::from(step.dice);
        self.steps.push((step, OnceLock::new()));
    }

    /// The side's acting command, if it has a seat of its own.
    fn own_seat(&self, side: Side) -> Option<(&String, &Seat)> {
        let (_, name) = self.now.commanding().filter(|(its, _)| *its == side)?;
        self.header.command_seats.get_key_value(name)
    }

    fn replay(&self, steps: usize) -> G {
        let mut game = self.start.clone();
        self.steps.iter().take(steps).flat_map(|(step, _)| &step.events).for_each(|event| game.apply(event));
        game
    }
}

impl<G: Game> Match for Driver<G> {
    fn header(&self) -> &Header {
        &self.header
    }

    fn position(&self) -> &dyn Position {
        &self.now
    }

    fn position_after(&self, steps: usize) -> Box<dyn Position> {
        Box::new(if steps >= self.steps.len() { self.now.clone() } else { self.replay(steps) })
    }

    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn tell(&self, step: usize) -> Option<Telling> {
        self.steps.get(step).map(|(step, _)| self.telling(step))
    }

    fn dictate(&self, step: usize) -> Vec<Dictation> {
        let Some((Step { actor, order, events, .. }, _)) = self.steps.get(step) else { return Vec::new() };
        self.replay(step).dictate(*actor, Ruling::new(order.clone(), events))
    }

    fn report(&self, step: usize) -> Vec<serde_json::Value> {
        self.steps.get(step).iter().flat_map(|(step, _)| &step.events).map(|event| self.now.report(event)).collect()
    }

    fn actor(&self, step: usize) -> Option<Actor> {
        self.steps.get(step).map(|(step, _)| step.actor)
    }

    fn seat(&self, side: Side) -> &Seat {
        self.own_seat(side).map_or(&self.header.seats[side], |(_, seat)| seat)
    }

    fn memory(&self, side: Side) -> &[u16] {
        let command = self.own_seat(side).map(|(name, _)| name);
        let last = self
            .steps
            .iter()
            .rev()
            .find(|(step, _)| step.actor == Actor::Bot(side) && step.command.as_ref() == command);
        last.map_or(&[], |(step, _)| &step.remarks.memory)
    }

    fn submit(&mut self, order: &str, author: Author) -> Result<(), Refusal> {
        if self.header.umpired { self.submit_umpired(order, author) } else { self.submit_strictly(order, author) }
    }

    fn roll(&mut self) -> Result<(), Refusal> {
        let Turn::Chance(throw) = self.now.turn() else {
            return Err(Refusal("no dice are awaited".into()));
        };
        let die = |nth| Random::new(self.header.seed, Stream::Dice, self.dice_thrown + nth).throw(&throw.faces);
        let faces: Vec<u8> = (0..u64::from(throw.dice)).map(die).collect();
        self.play(&G::thrown(&faces), Actor::Dice, Remarks::default(), throw.dice)
    }

    fn dice_wait(&self) -> bool {
        self.header.manual_dice || self.header.umpired && self.seat(self.now.summary().side).is_person()
    }

    fn can_undo(&self) -> bool {
        let [_, .., (last, _)] = &self.steps[..] else { return false };
        // An umpire knew every secret already.
        let revealed = !self.header.umpired && last.events.iter().any(|it| self.now.reveals(it));
        matches!(last.actor, Actor::Person(_) | Actor::Umpire) && !revealed
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if !self.can_undo() {
            let why = "there is nothing to undo since the last roll, secret revealed or order of the opponent's";
            return Err(Refusal(format!("{why}; `take-back` goes further, and is recorded")));
        }
        if let Some((step, _)) = self.steps.pop() {
            self.dice_thrown -= u64::from(step.dice);
            self.undone.push(step);
        }
        self.now = self.replay(self.steps.len());
        Ok(())
    }

    fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let step = self.undone.pop().ok_or_else(|| Refusal("nothing has been undone".into()))?;
        step.events.iter().for_each(|event| self.now.apply(event));
        self.push(step);
        Ok(())
    }

    fn take_back(&mut self, steps: usize) -> Result<(), Refusal> {
        if !(1..self.steps.len()).contains(&steps) {
            return Err(Refusal("there is nothing to take back".into()));
        }
        let dice = self.steps.drain(steps..).fold(0_u32, |sum, (step, _)| sum.saturating_add(step.dice));
        self.dice_thrown = self.steps.iter().map(|(step, _)| u64::from(step.dice)).sum();
        self.now = self.replay(steps);
        self.undone.clear();
        let order = "take-back".into();
        self.push(Step {
            actor: Actor::TakeBack,
            command: None,
            order,
            remarks: Remarks::default(),
            dice,
            events: Vec::new(),
        });
        Ok(())
    }

    fn set_seat(&mut self, side: Side, seat: Seat) {
        self.header.seats[side] = seat;
    }

    fn set_command_seat(&mut self, command: &str, seat: Option<Seat>) {
        match seat {
            Some(seat) => self.header.command_seats.insert(command.to_owned(), seat),
            None => self.header.command_seats.remove(command),
        };
    }

    fn set_manual_dice(&mut self, manual: bool) {
        self.header.manual_dice = manual;
    }

    fn set_umpired(&mut self, umpired: bool) {
        self.header.umpired = umpired;
        self.start.set_umpired(umpired);
        self.now.set_umpired(umpired);
    }

    fn save(&self) -> String {
        let mut text = crate::save::line(&self.header);
        text.extend(self.steps.iter().map(|(step, line)| line.get_or_init(|| crate::save::line(step)).as_str()));
        text
    }
}
