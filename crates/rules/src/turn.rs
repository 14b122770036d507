//! Who acts next.

use crate::stored::Outcome;
use crate::{Die, Side, Weights};

/// The dice are a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Player(Side, Prompt),
    Chance(Throw),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Deployment,
    Orders,
}

/// A request for dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// One word, such as "pips", "shot", "combat", "activation" or "chance".
    pub purpose: &'static str,
    pub dice: u8,
    pub die: Die,
    pub faces: Weights,
    /// A side that may first choose what the dice are thrown for. It need not.
    pub chooser: Option<Side>,
}
