//! What a player or the dice can say.

use smallvec::SmallVec;

use super::Face;
use crate::table::{Hand, Pose};
use crate::view::PieceId;

pub type Group = SmallVec<[PieceId; 12]>;
pub type Legs = SmallVec<[Leg; 4]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Place(Vec<(PieceId, Pose)>),
    /// A new palisade, or the one with this index moved.
    Palisade(Option<usize>, Pose),
    Lift(usize),
    Move(Group, Legs),
    /// The element, its enemy, and the enemy's edge.
    Charge(PieceId, PieceId, Face),
    Evacuate(PieceId),
    /// Off the table, by an edge that the scenario opens.
    Exit(Group),
    Banzai,
    CallOff,
    End,
    /// The combat or shot that this element is in comes next.
    Fight(PieceId),
    Roll(SmallVec<[u8; 2]>),
}

/// Distances are in base widths and angles in degrees. None is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leg {
    Forward(f64),
    Back(f64),
    Wheel(Hand, f64),
    Slide(Hand, f64),
    To(Pose),
    /// Along the road that the element or column is on. It is a whole move.
    Road(f64),
}
