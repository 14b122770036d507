//! How an event names a piece, and where it went.

use serde::{Deserialize, Serialize};

use crate::table::Pose;

/// A piece's place in scenario order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PieceId(pub u16);

impl PieceId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// One piece's path, from where it stood to where it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    pub element: PieceId,
    pub path: Vec<Pose>,
}
