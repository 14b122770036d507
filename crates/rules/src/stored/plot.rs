//! What a scenario can add to a pitched battle: ways to win, commands and reserves.

use serde::{Deserialize, Serialize};

use super::Condition;
use crate::Side;
use crate::table::Edge;

/// The most commands, and the most reserves, in one army.
pub const PART_LIMIT: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Victory {
    pub winner: Side,
    /// As the winner sees it.
    pub when: Condition,
}

/// A part of an army with its own general, PIP die and seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Command {
    pub name: String,
    /// His id. With none, the rule system may know one by his troop.
    pub general: Option<String>,
    /// Who is meant to play it, in the organiser's own words.
    pub player: Option<String>,
    pub changes_side: Option<Condition>,
    /// It takes no orders until it changes side.
    pub idle: bool,
}

/// Troops that come on during the battle. They are among the army's elements, each marked with its reserve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reserve {
    pub name: String,
    pub when: Condition,
    pub edge: Edge,
    /// The stretch of that edge, in x or y, the lesser first. With none, all of it.
    pub between: Option<(f64, f64)>,
    pub secret: bool,
}

/// The attacker's commands count from 0, and the defender's from [`PART_LIMIT`]. An army that lists none is one command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CommandId(pub u8);

impl CommandId {
    pub fn new(side: Side, nth: usize) -> CommandId {
        CommandId((side as usize * PART_LIMIT + nth) as u8)
    }

    /// The side that the scenario lists it under.
    pub fn listed_side(self) -> Side {
        if self.index() < PART_LIMIT { Side::Attacker } else { Side::Defender }
    }

    /// Its place in its army's list.
    pub fn nth(self) -> usize {
        self.index() % PART_LIMIT
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Names and ids are the same in any letter case.
pub fn same_name(a: &str, b: &str) -> bool {
    a.eq_ignore_ascii_case(b) || !a.is_ascii() && a.to_lowercase() == b.to_lowercase()
}
