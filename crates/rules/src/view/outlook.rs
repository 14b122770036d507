//! Looking ahead for one piece.

use super::PieceId;
use crate::table::Point;

/// All of it is empty for a piece that is not on the table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    /// Outlines of where the middle of its front can be after 1, 2 and 3 of its own bounds, at one move a bound.
    /// Other pieces are not in its way, as they will move too. Empty for a piece that cannot move.
    pub reach: [Vec<Point>; 3],
    /// The outline of what it sees all round, as far as the first thing that blocks each line.
    pub sight: Vec<Point>,
    /// The enemies that it sees.
    pub sees: Vec<PieceId>,
    /// The enemies that it could shoot from where it stands.
    pub shoots: Vec<PieceId>,
    /// The likely bound on which it first meets an enemy if both close, counting both sides' bounds.
    pub first_contact: Option<u16>,
}
