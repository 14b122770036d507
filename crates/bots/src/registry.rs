//! The one place that knows which rule systems the opponents can play.

use std::any::Any;

use gunbai_rules::condition::Standing;
use gunbai_rules::dice::Random;
use gunbai_rules::stored::Script;
use gunbai_rules::view::Position;
use gunbai_rules::{Game, Side, dbx, dux, honour, messengers};

use crate::Decision;
use crate::seats::Bot;

/// A bot, with all that it carries from one order to the next.
#[derive(Clone, Copy)]
pub(crate) struct Mind<'a> {
    pub bot: Bot,
    pub script: Option<&'a Script>,
    pub memory: &'a [u16],
}

/// What a rule system's opponents must do, to be seated and to coach.
pub(crate) trait School: Game + Standing {
    /// For the side that is to act.
    fn decide(&self, mind: Mind, random: &mut Random) -> Option<Decision>;

    /// The sum of a side's results over so many playings-on of each position. All come of this one, and meet the same dice.
    fn results(&self, side: Side, positions: &[&Self], seed: u64, sets: u64) -> Vec<f64>;

    /// Up to three different orders, the best first.
    fn shortlist(&self) -> Vec<Decision>;

    /// Whether enough can hang on the orders given from here for the coach to look them over.
    fn is_weighty(&self) -> bool {
        true
    }
}

/// A [`School`], whatever its rules.
pub(crate) trait Playable {
    /// The one that the scenario gives a side.
    fn script(&self, side: Side) -> Option<&Script>;

    fn decide(&self, mind: Mind, random: &mut Random) -> Option<Decision>;

    /// None if the order is refused.
    fn after(&self, order: &str) -> Option<Box<dyn Position>>;

    fn results(&self, side: Side, positions: &[&dyn Position], seed: u64, sets: u64) -> Vec<f64>;

    fn shortlist(&self) -> Vec<Decision>;

    fn is_weighty(&self) -> bool;
}

pub(crate) fn playable(position: &dyn Position) -> Option<&dyn Playable> {
    fn of<G: School>(position: &dyn Position) -> Option<&dyn Playable> {
        (position as &dyn Any).downcast_ref::<G>().map(|it| it as &dyn Playable)
    }
    of::<dbx::Battle>(position)
        .or_else(|| of::<messengers::Battle>(position))
        .or_else(|| of::<dux::Battle>(position))
        .or_else(|| of::<honour::skirmish::Battle>(position))
}

impl<G: School> Playable for G {
    fn script(&self, side: Side) -> Option<&Script> {
        self.scenario().armies[side].script.as_ref()
    }

    fn decide(&self, mind: Mind, random: &mut Random) -> Option<Decision> {
        School::decide(self, mind, random)
    }

    fn after(&self, order: &str) -> Option<Box<dyn Position>> {
        let mut after = self.clone();
        after.play(&self.parse(order).ok()?, &mut Vec::new()).ok()?;
        Some(Box::new(after))
    }

    fn results(&self, side: Side, positions: &[&dyn Position], seed: u64, sets: u64) -> Vec<f64> {
        let own: Vec<&G> = positions.iter().map(|&it| (it as &dyn Any).downcast_ref().unwrap_or(self)).collect();
        School::results(self, side, &own, seed, sets)
    }

    fn shortlist(&self) -> Vec<Decision> {
        School::shortlist(self)
    }

    fn is_weighty(&self) -> bool {
        School::is_weighty(self)
    }
}
