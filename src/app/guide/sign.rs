//! What the guide can point at.

use gunbai_rules::campaign::ProvinceId;
use gunbai_rules::table::Point;
use gunbai_rules::view::PieceId;

#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    Control(Control),
    Troops(Vec<PieceId>),
    /// Press at one point of the table, and let go at the other.
    Drag(Point, Point),
    Place(Point),
    Province(ProvinceId),
    /// Click the first, and then the second.
    Route(ProvinceId, ProvinceId),
}

/// A part of a panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    EnemyStrength,
    Pips,
    OurSide,
    Undo,
    Redo,
    Suggest,
    DoIt,
    /// The log's latest sum.
    Sum,
    /// The main button, which ends the moves or the phase.
    GoOn,
    /// The main button of the campaign's question.
    Answer,
}
