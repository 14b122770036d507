//! The kinds of thing that are thrown or drawn.

use crate::stored::honour::Face;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Die {
    #[default]
    Pips,
    Swords,
    /// A token from the bag.
    Token,
    /// A skill card from the deck.
    Card,
}

impl Die {
    /// Each face as it is typed after `roll`.
    pub fn faces(self) -> &'static [&'static str] {
        match self {
            Die::Pips => &["1", "2", "3", "4", "5", "6"],
            Die::Swords => &Face::NAMES,
            Die::Token => &["samurai", "commoner", "fate"],
            Die::Card => &[
                "sword-master",
                "keen-eye",
                "nimble",
                "sure-footed",
                "mighty-charge",
                "tough",
                "inspiring",
                "resolute",
                "battle-cry",
                "drillmaster",
            ],
        }
    }
}

/// The weight of each face of one die. Those that it lacks weigh nothing.
pub type Weights = [u16; 10];

pub const D6: Weights = [1, 1, 1, 1, 1, 1, 0, 0, 0, 0];
