//! A commander's character and plan.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Side;
use crate::table::{Edge, Point};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub name: String,
    pub temper: Temper,
    /// The ids of the elements in each wing.
    pub wings: BTreeMap<String, Vec<String>>,
    /// Each wing follows the last of its lines whose condition has come true.
    pub plan: Vec<Line>,
}

impl Script {
    /// The wings that every army has without their being listed. The general is in no other.
    pub const ARMS: [&str; 6] = ["general", "horse", "left horse", "right horse", "foot", "shot"];
}

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Temper {
    pub boldness: f64,
    pub patience: f64,
    pub flanking: f64,
}

impl Default for Temper {
    fn default() -> Temper {
        Temper { boldness: 0.5, patience: 0.5, flanking: 0.5 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// With none, the line is for the whole army.
    pub wing: Option<String>,
    /// With none, the line holds from the start.
    pub when: Option<Condition>,
    pub order: Stance,
    pub say: Option<String>,
}

/// What a script tells a wing to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stance {
    Hold,
    Attack,
    Advance(Point),
    Flank(Wing),
    Screen,
    Reserve,
    Withdraw,
    Banzai,
    CallOff,
}

/// The army's own left or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wing {
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    /// Counting both sides' bounds.
    Bound(u16),
    /// In base widths of the wing.
    EnemyWithin(f64),
    /// A wing or a command.
    Engaged(String),
    /// As a fraction of the army.
    LossesReach(f64),
    EnemyLossesReach(f64),
    GeneralLost,
    /// Tried once in each of the side's bounds.
    Chance(f64),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    /// At least so many elements have their centres in it.
    InArea {
        side: Side,
        area: String,
        count: u16,
    },
    /// The element with this id.
    Destroyed(String),
    Exited {
        side: Side,
        edge: Edge,
        count: u16,
    },
}

impl Condition {
    /// The conditions that it is made of, other than `All` and `Any`.
    pub fn parts(&self) -> Vec<&Condition> {
        match self {
            Condition::All(parts) | Condition::Any(parts) => parts.iter().flat_map(Condition::parts).collect(),
            _ => vec![self],
        }
    }
}
