//! Points that a leader hands out to his units, in rules that have them.

use super::{Choice, PieceId};
use crate::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Purse {
    /// Still in each leader's hand.
    pub in_hand: BySide<u8>,
    /// The side that is to give some now.
    pub giving: Option<Side>,
    /// Those that have been given, and not yet spent.
    pub stacks: Vec<Stack>,
}

/// The points of one unit or group.
#[derive(Clone, Debug, PartialEq)]
pub struct Stack {
    pub pieces: Vec<PieceId>,
    pub points: u8,
}

/// What dropping points on a piece would do.
#[derive(Clone, Debug, PartialEq)]
pub struct Gift {
    /// Those that would share them.
    pub pieces: Vec<PieceId>,
    pub choice: Choice,
}
