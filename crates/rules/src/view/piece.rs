//! The things on the table.

use serde::{Deserialize, Serialize};

use super::Figure;
use crate::Side;
use crate::table::{Footprint, Pose};

/// A piece's place in scenario order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PieceId(pub u16);

impl PieceId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Not yet deployed.
    OffTable,
    OnTable,
    Destroyed,
    Evacuated,
    /// Still to arrive.
    InReserve,
    /// By an edge that the scenario opens. It is not a loss.
    Exited,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub id: PieceId,
    /// The scenario's id, as orders use it: "a3".
    pub key: String,
    /// As sentences use it: "Oda gunners (d2)".
    pub name: String,
    /// For the base's rear edge: "Sh(O)".
    pub label: String,
    /// The side that it now fights for.
    pub side: Side,
    pub figure: Figure,
    pub general: bool,
    pub depth: f64,
    pub status: Status,
    /// None off the table.
    pub pose: Option<Pose>,
    /// Whether it could be given an order now.
    pub ready: bool,
    /// The side whose secret it still is.
    pub secret: Option<Side>,
}

impl Piece {
    pub fn footprint(&self) -> Option<Footprint> {
        self.pose.map(|pose| Footprint::base(pose, self.depth))
    }
}

/// A palisade, or a stretch of a fence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub side: Side,
    pub pose: Pose,
    pub length: f64,
    /// Whether its owner may still move it.
    pub ready: bool,
}

/// The ground that a piece commands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Zones {
    pub control: Option<Footprint>,
    pub shooting: Option<Footprint>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub title: String,
    pub subtitle: String,
    /// ("Move", "150p; 100p in rough going").
    pub facts: Vec<(&'static str, String)>,
    /// Its strengths, its dangers and its present plight, a sentence each.
    pub notes: Vec<String>,
}
