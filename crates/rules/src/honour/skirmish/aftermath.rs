//! What a finished skirmish hands back to its campaign.

use crate::stored::honour::Skill;
use crate::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Aftermath {
    /// None in a draw.
    pub winner: Option<Side>,
    pub sides: BySide<Legacy>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legacy {
    /// The cards that each samurai drew and still holds, by his id. A Fort's card is not among them.
    pub new_cards: Vec<(String, Vec<Skill>)>,
    /// The Dishonour cards that the side holds at the end.
    pub dishonour: u8,
    /// The Networks of Spies that it lost.
    pub spies_caught: u8,
}
