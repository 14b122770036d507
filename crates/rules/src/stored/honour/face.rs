//! The faces of a sword die.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Face {
    #[serde(rename = "X")]
    Cross,
    #[serde(rename = "0")]
    Blank,
    #[serde(rename = "1")]
    One,
    #[serde(rename = "2")]
    Two,
}

impl Face {
    pub const ALL: [Face; 4] = [Face::Cross, Face::Blank, Face::One, Face::Two];
    /// As they are typed.
    pub const NAMES: [&str; 4] = ["X", "0", "1", "2"];

    /// As a throw counts faces, from 1.
    pub fn numbered(number: u8) -> Option<Face> {
        Face::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn name(self) -> &'static str {
        Face::NAMES[self as usize]
    }

    pub fn swords(self) -> u8 {
        (self as u8).saturating_sub(1)
    }
}
