//! The exact odds of a fight or a shot.

use serde::Serialize;

use super::PieceId;
use crate::table::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub shooting: bool,
    /// The first is of the side whose bound it is.
    pub sides: [Prospect; 2],
    pub no_effect: u8,
    /// What the counts are out of.
    pub throws: u8,
    pub at: Point,
    /// The order that has it thrown next, while there is a choice.
    pub order: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub piece: PieceId,
    pub name: String,
    /// Everything added to the die, its own factor first.
    pub modifiers: Vec<(String, i8)>,
    /// What its grade does, if anything.
    pub grading: Option<&'static str>,
    pub chances: Chances,
}

impl Prospect {
    pub fn factor(&self) -> i32 {
        self.modifiers.iter().map(|(_, value)| i32::from(*value)).sum()
    }
}

/// How many throws bring each fate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Chances {
    pub destroyed: u8,
    pub flees: u8,
    pub recoils: u8,
}

impl Chances {
    pub fn any(self) -> u8 {
        self.destroyed + self.flees + self.recoils
    }
}
