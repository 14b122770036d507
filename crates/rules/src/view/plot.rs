//! What a scenario adds to a pitched battle, and how it stands.

use super::PieceId;
use crate::Side;
use crate::table::{Edge, Point};

/// All empty in a pitched battle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    /// Each way to win, as a sentence, the scenario's victory lines first and in their order.
    pub aims: Vec<(Side, String)>,
    pub areas: Vec<(String, Vec<Point>)>,
    pub exits: Vec<(Side, Edge)>,
    pub commands: Vec<Contingent>,
    /// Those that have still to arrive.
    pub reserves: Vec<Reinforcement>,
    /// What the die that is awaited is for, and what it needs.
    pub chance: Option<String>,
}

/// A command.
#[derive(Clone, Debug, PartialEq)]
pub struct Contingent {
    pub name: String,
    /// The side that it now fights for.
    pub side: Side,
    pub player: Option<String>,
    /// Those on the table, its general first.
    pub pieces: Vec<PieceId>,
    pub acting: bool,
    pub shaken: bool,
    pub idle: bool,
    pub defected: bool,
    /// In elements.
    pub lost: f64,
    pub shaken_at: f64,
    /// Follows its name, while it may yet change side: "changes side when ...".
    pub wavering: Option<String>,
}

impl Contingent {
    /// "changed side, shaken". Empty if all is well.
    pub fn plight(&self) -> String {
        let all = [(self.defected, "changed side"), (self.idle, "idle"), (self.shaken, "shaken")];
        all.into_iter().filter_map(|(holds, words)| holds.then_some(words)).collect::<Vec<_>>().join(", ")
    }
}

/// A reserve.
#[derive(Clone, Debug, PartialEq)]
pub struct Reinforcement {
    pub name: String,
    pub side: Side,
    pub secret: bool,
    pub pieces: Vec<PieceId>,
    /// What it is, and where and when it comes, as a sentence.
    pub coming: String,
    pub edge: Edge,
    /// The ends of the stretch where it comes on.
    pub gateway: [Point; 2],
}
