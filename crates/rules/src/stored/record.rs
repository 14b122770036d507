//! The lines of a saved game: a header, then a step for each order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Scenario, Script};
use crate::{BySide, Side};

/// The newest format of scenarios, scripts and saves that this build reads and writes.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    /// With its generated ground.
    pub scenario: Scenario,
    /// The rule system's tables, house rules included.
    pub tables: serde_json::Value,
    pub seats: BySide<Seat>,
    pub seed: u64,
    /// A person types in what was thrown on a real table.
    pub manual_dice: bool,
    /// The commands, by name, that are not held by whoever holds their side.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub command_seats: BTreeMap<String, Seat>,
    /// It mirrors a game played with miniatures: a breach is noted and not refused, and dice are optional.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub umpired: bool,
}

impl Header {
    /// Whether a person holds a side, or any command that is listed under it.
    pub fn has_person(&self, side: Side) -> bool {
        let mut own = self.scenario.armies[side].commands.iter().filter_map(|it| self.command_seats.get(&it.name));
        self.seats[side].is_person() || own.any(Seat::is_person)
    }

    /// Whether a bot commands miniatures on a real table, so that its orders must be read out.
    pub fn is_dictated(&self) -> bool {
        let mut seats = [&self.seats.attacker, &self.seats.defender].into_iter().chain(self.command_seats.values());
        (self.manual_dice || self.umpired) && !seats.all(Seat::is_person)
    }

    /// The sides whose secrets can be shown: all but a bot's that a person is playing against.
    pub fn open_books(&self) -> BySide<bool> {
        BySide::new(|side| self.has_person(side) || !self.has_person(side.enemy()))
    }
}

/// Who holds a side or a command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    Person,
    /// A script here is followed instead of the scenario's.
    Bot {
        name: String,
        script: Option<Script>,
    },
}

impl Seat {
    pub fn bot(name: &str) -> Seat {
        Seat::Bot { name: name.to_owned(), script: None }
    }

    pub fn is_person(&self) -> bool {
        *self == Seat::Person
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step<Event> {
    pub actor: Actor,
    /// The command whose own seat gave the order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// In the notation of `referee`.
    pub order: String,
    #[serde(default, skip_serializing_if = "Remarks::is_empty")]
    pub remarks: Remarks,
    /// The dice that this step used up. A take-back keeps the count of those it dropped, so fresh ones follow.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub dice: u32,
    pub events: Vec<Event>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Actor {
    Person(Side),
    Bot(Side),
    Dice,
    /// The rules themselves, setting the game going, or the person who mirrors a real table.
    Umpire,
    TakeBack,
}

/// What a bot adds to its order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remarks {
    /// Follows the mover's name: "wheels to keep its flank on the wood".
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reason: String,
    /// A script's lines, spoken as they come true.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub say: Vec<String>,
    /// Handed back to the bot with its next question, so that a reopened game goes on the same way.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub memory: Vec<u16>,
}

impl Remarks {
    fn is_empty(&self) -> bool {
        *self == Remarks::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// None in a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
    /// Elements destroyed in the fighting, before any beaten army was wiped out.
    pub losses: BySide<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Beaten,
    CalledOff,
    Nightfall,
    /// By this line of the scenario's `victory`, counted from 0.
    Objective(u8),
}
