//! Taking an order, by the rules or by the umpire's word, and recording it as a step.

use super::Driver;
use crate::stored::{Actor, Remarks, Step};
use crate::view::Ruling;
use crate::{Author, Game, Match, Refusal, Turn};

impl<G: Game> Driver<G> {
    pub(super) fn play(&mut self, order: &G::Order, actor: Actor, remarks: Remarks, dice: u8) -> Result<(), Refusal> {
        let command = match actor {
            Actor::Person(side) | Actor::Bot(side) => self.own_seat(side).map(|(name, _)| name.clone()),
            _ => None,
        };
        let mut events = Vec::new();
        self.now.play(order, &mut events).map_err(|illegal| self.now.explain(&illegal))?;
        self.push(Step { actor, command, order: self.now.notate(order), remarks, dice: dice.into(), events });
        self.undone.clear();
        Ok(())
    }

    /// Its events are taken as those of a save are, so the game is sure to open again.
    fn accept(&mut self, Ruling { order, events }: Ruling, actor: Actor, remarks: Remarks) -> Result<(), Refusal> {
        let unsound = |why: String| Refusal(format!("the game cannot record that: {why}"));
        let events: Vec<G::Event> = serde_json::from_value(events).map_err(|error| unsound(error.to_string()))?;
        let mut after = self.now.clone();
        for event in &events {
            after.vet(event).map_err(unsound)?;
            after.apply(event);
        }
        self.now = after;
        self.push(Step { actor, command: None, order, remarks, dice: 0, events });
        self.undone.clear();
        Ok(())
    }

    pub(super) fn submit_umpired(&mut self, order: &str, author: Author) -> Result<(), Refusal> {
        let (actor, remarks) = match &author {
            Author::Person if order.trim().eq_ignore_ascii_case("roll") => return self.roll(),
            Author::Person => (Actor::Umpire, Remarks::default()),
            // A bot keeps to the rules, unless the umpire has left it no way to.
            Author::Bot(_) if self.submit_strictly(order, author.clone()).is_ok() => return Ok(()),
            Author::Bot(remarks) => (Actor::Bot(self.now.summary().side), remarks.clone()),
        };
        match self.now.rule(order)? {
            Some(ruling) => self.accept(ruling, actor, remarks),
            None => self.submit_strictly(order, author),
        }
    }

    pub(super) fn submit_strictly(&mut self, order: &str, author: Author) -> Result<(), Refusal> {
        let order = self.now.parse(order)?;
        if G::is_throw(&order) {
            if !self.header.manual_dice && !self.header.umpired {
                return Err(Refusal("the seed throws the dice in this game; use --manual-dice to type them in".into()));
            }
            return self.play(&order, Actor::Dice, Remarks::default(), 0);
        }
        let side = match self.now.turn() {
            Turn::Player(side, _) => side,
            Turn::Chance(_) | Turn::Over(_) => self.now.summary().side,
        };
        match author {
            Author::Person => self.play(&order, Actor::Person(side), Remarks::default(), 0),
            Author::Bot(remarks) => self.play(&order, Actor::Bot(side), remarks, 0),
        }
    }
}
