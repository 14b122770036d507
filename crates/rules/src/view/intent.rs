//! What a gesture on the table asks for, and what the rules make of it.

use super::{Forecast, PieceId};
use crate::table::{Hand, Point, Pose};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Take these pieces to where the front of the first is at `to`. One that is off the table is brought on.
    /// `onto` is the piece under the pointer.
    Drag { pieces: Vec<PieceId>, to: Point, onto: Option<PieceId> },
    /// Swing these pieces by their front corner on one hand, towards a point.
    Wheel { pieces: Vec<PieceId>, corner: Hand, towards: Point },
    /// Turn these pieces by so many degrees, clockwise if positive.
    Turn { pieces: Vec<PieceId>, degrees: f64 },
    /// Put down a new palisade, or move the one with this index. Off the table, it is taken up.
    Palisade { marker: Option<usize>, to: Point, turn: f64 },
    /// Show just this order, such as one that a bot suggests.
    Order(String),
}

impl Intent {
    pub fn pieces(&self) -> &[PieceId] {
        match self {
            Intent::Drag { pieces, .. } | Intent::Wheel { pieces, .. } | Intent::Turn { pieces, .. } => pieces,
            Intent::Palisade { .. } | Intent::Order(_) => &[],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// None if nothing legal comes near.
    pub order: Option<String>,
    /// Where each piece would end, or was asked to.
    pub ghosts: Vec<(PieceId, Pose)>,
    pub palisade: Option<Pose>,
    /// The path of the first piece's front.
    pub trail: Vec<Point>,
    /// Where the first piece's front could get to.
    pub reach: Vec<Point>,
    /// "120p of 150p", "1 PIP".
    pub facts: Vec<String>,
    /// The rule that stopped it short or refused it.
    pub objection: Option<String>,
    /// The fights and shots that it would bring about.
    pub forecasts: Vec<Forecast>,
}
