//! Beside a real table: the umpire's orders, and orders read out to whoever moves the miniatures.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{PieceId, Track};
use crate::Refusal;
use crate::stored::Actor;
use crate::table::Point;

/// One thing to do on the real table.
#[derive(Clone, Debug, PartialEq)]
pub struct Dictation {
    /// None, for a palisade.
    pub pieces: Vec<PieceId>,
    /// "These three (a1, a2, a3): wheel left 30°, advance 60 mm."
    pub words: String,
    /// For the arrows. One that is put down has a single pose, and one that is taken off has no track.
    pub tracks: Vec<Track>,
    /// Where it ends.
    pub at: Point,
}

/// An order and its events, as a save has them.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    pub order: String,
    pub events: serde_json::Value,
}

impl Ruling {
    pub(crate) fn new(order: String, events: &[impl Serialize]) -> Ruling {
        Ruling { order, events: serde_json::to_value(events).unwrap_or_default() }
    }

    pub(crate) fn events<Event: DeserializeOwned>(&self) -> Vec<Event> {
        Vec::deserialize(&self.events).unwrap_or_default()
    }
}

/// What the driver needs of a rule system to play it beside a real table. Views ask the `Match`.
pub trait Umpiring {
    /// For rules in which a position depends on it.
    fn set_umpired(&mut self, _umpired: bool) {}

    /// What the umpire makes of an order, his own or one that breaks a rule. None if the rules take it as it is.
    /// Only an order that has no meaning is refused.
    fn rule(&self, order: &str) -> Result<Option<Ruling>, Refusal>;

    /// Reads out the step that was taken from this position.
    fn dictate(&self, actor: Actor, step: Ruling) -> Vec<Dictation>;
}
