//! Quick battles with no record, in which `samurai` may be given other weights. The example `tune` is built on these.

use std::any::Any;

use gunbai_rules::dbx::{Battle, Order, Phase};
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{BySide, Side, Terms, registry};

use crate::dbx::Commander;
use crate::dbx::rehearsal::{Dice, Rehearsal};
pub use crate::dbx::samurai::Weights;
pub use crate::dbx::samurai::prospects::{SIGNS, Signs};
use crate::dbx::samurai::{Matchups, prospects};

/// What the example `instinct` trains the network of a Test of Honour clash with.
pub mod instinct {
    pub use crate::honour::instinct::{Drill, LAYERS, Lesson, Net, Rival, practise};
}

/// A table with its ground grown, on which any number of battles can be fought with the same dice.
pub struct Field {
    battle: Battle,
    seed: u64,
}

impl Field {
    /// None if the scenario cannot be set up, or is not of DBR, DBA or DBM.
    pub fn new(scenario: &Scenario, seed: u64) -> Option<Field> {
        let game =
            registry::start(scenario, Terms { seats: BySide::new(|_| Seat::Person), seed, manual_dice: false }).ok()?;
        Some(Field { battle: (game.position() as &dyn Any).downcast_ref::<Battle>()?.clone(), seed })
    }

    /// The battle at its end.
    pub fn fight(&self, seats: BySide<(&Seat, Weights)>) -> Battle {
        self.watch(seats, |_, _| ())
    }

    /// The signs at the start of each bound, with whose it was, and the battle at its end.
    pub fn read_signs(&self, seats: BySide<(&Seat, Weights)>) -> (Vec<(Side, Signs)>, Battle) {
        let mut read = Vec::new();
        let end = self.watch(seats, |battle, matchups| read.push((battle.side(), prospects::signs(battle, matchups))));
        (read, end)
    }

    fn watch(&self, seats: BySide<(&Seat, Weights)>, mut each_bound: impl FnMut(&Battle, &Matchups)) -> Battle {
        let matchups = BySide::new(|side| Matchups::new(&self.battle, seats[side].1));
        let commanders = BySide::new(|side| Commander::in_seat(seats[side].0, &self.battle, side, &[]));
        let mut rehearsal =
            Rehearsal::new(self.battle.clone(), commanders, &matchups.attacker, Dice { seed: self.seed, set: 0 });
        rehearsal.matchups.defender = &matchups.defender;
        while rehearsal.step() {
            if rehearsal.battle.phase() == Phase::Pips {
                each_bound(&rehearsal.battle, &matchups[rehearsal.battle.side()]);
            }
        }
        rehearsal.battle
    }
}

/// The orders that `samurai` would appraise now, for the benchmark of the judge.
pub fn orders_weighed(battle: &Battle) -> Vec<Order> {
    crate::dbx::orders_weighed(battle)
}
