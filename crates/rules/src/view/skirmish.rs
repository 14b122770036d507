//! What a game of single figures has on and beside its table.

use super::PieceId;
use crate::stored::honour::{Skill, Territory, Token};
use crate::table::Point;
use crate::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Skirmishing {
    /// The tokens of each kind that are still in the bag.
    pub bag: [(Token, u8); 3],
    /// The token that is waiting to be used, and who is to use it.
    pub drawn: Option<(Token, Side)>,
    /// For each piece.
    pub plights: Vec<Plight>,
    pub dishonour: BySide<u8>,
    /// The territories whose effects act on the table, each with whether it has any use left.
    pub boons: BySide<Vec<(Territory, bool)>>,
    pub objectives: Vec<Objective>,
}

/// The markers beside one warrior.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plight {
    pub piece: PieceId,
    pub blood: u8,
    /// Those that he has left this turn, and has in all.
    pub actions: (u8, u8),
    pub fallen: bool,
    pub unloaded: bool,
    pub cautious: bool,
    pub skills: Vec<Skill>,
}

/// A building that is fought for, or searched.
#[derive(Clone, Debug, PartialEq)]
pub struct Objective {
    pub at: Point,
    /// The ground from which it is held or searched.
    pub reach: Vec<Point>,
    pub holder: Option<Side>,
    /// "Oda 4, Takeda 1", "Searched".
    pub label: String,
}
