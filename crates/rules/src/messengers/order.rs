//! What a player may ask for, and why he may be refused.

use smallvec::SmallVec;

use super::Action;
use crate::stored::Cover;
use crate::table::Pose;
use crate::view::PieceId;

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Place(Vec<(PieceId, Pose)>),
    /// A messenger, and the unit or the tent that he is to go to.
    Send(PieceId, PieceId),
    Activate(PieceId),
    /// A unit that has yet to be activated first throws for that, and then does this if it can.
    Act(PieceId, Action),
    Accept,
    Refuse,
    End,
    Roll(SmallVec<[u8; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Illegal {
    NotNow,
    WrongDice { wanted: u8 },
    NotYours(PieceId),
    NotOnTable(PieceId),
    NotAUnit(PieceId),
    NotAnEnemy(PieceId),
    NamedTwice(PieceId),
    PlacedByScenario(PieceId),
    OutsideZone(PieceId),
    StillToDeploy(PieceId),
    NotAMessenger(PieceId),
    TooLateToRide,
    HasRidden(PieceId),
    NoTent,
    ThroughTheTent(PieceId),
    AlreadyAttended(PieceId),
    AlreadyThere(PieceId),
    AlreadyActivated(PieceId),
    TooFewActions(PieceId, u8),
    GoesNowhere(PieceId),
    TooFar { unit: PieceId, asked: f64, allowed: f64, limit: Limit },
    Blocked(PieceId, Obstacle),
    EndsInContact(PieceId, PieceId),
    CannotPivotSoFar(PieceId, PieceId),
    DoesNotShoot(PieceId),
    OutOfRange { unit: PieceId, enemy: PieceId, gap: f64, range: f64 },
    OutOfArc(PieceId, PieceId),
    OutOfSight(PieceId, PieceId),
    NotSamurai(PieceId),
}

/// What settles how far a move may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Open,
    Road,
    Slowed(Cover),
    River,
    Palisade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Piece(PieceId),
    TableEdge,
    Waterway,
    Palisade,
    /// Ground that riders cannot enter.
    Ground(Cover),
}
