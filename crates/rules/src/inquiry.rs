//! What a rule system is asked when no game is in play, and what it answers.

use crate::stored::Scenario;
use crate::table::Going;
use crate::view::Figure;

/// One combat between two troops, as `gunbai odds` asks it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    pub troops: [String; 2],
    pub shooting: bool,
    /// The second troop defends one.
    pub palisade: bool,
    /// Those that each troop suffers.
    pub overlaps: [u8; 2],
    /// The going that both stand in.
    pub going: Going,
}

/// Something that an element can be.
#[derive(Clone, Debug, PartialEq)]
pub struct TroopKind {
    /// As a scenario spells it: "gunner", "Bd(S)".
    pub word: String,
    /// As a menu shows it: "Gunner", "Superior Blades".
    pub label: String,
    pub figure: Figure,
    /// Of its base, in base widths.
    pub depth: f64,
}

/// A scenario made over for another rule system.
#[derive(Clone, Debug, PartialEq)]
pub struct Switched {
    pub scenario: Scenario,
    /// What was changed, or did not carry over. A sentence each.
    pub notes: Vec<String>,
}
