//! The rules that an order can break. A refusal is data, so the preview, the terminal and the bots share one judge.

use super::{Cost, Face};
use crate::table::{Edge, Going};
use crate::view::PieceId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Illegal {
    /// The order belongs to another part of the bound.
    NotNow,
    NotYours(PieceId),
    NotAnEnemy(PieceId),
    NotOnTable(PieceId),
    NamedTwice(PieceId),
    WrongDice {
        wanted: u8,
    },
    NotFighting(PieceId),

    PlacedByScenario(PieceId),
    OutsideZone(Option<PieceId>),
    NoRoom(Option<PieceId>, Obstacle),
    StillToDeploy(PieceId),
    NoPalisadesLeft {
        allowed: usize,
    },
    NotYourPalisade,

    TooFewPips(Cost),
    Immobile(PieceId),
    GoesNowhere,
    HasMoved(PieceId),
    MarchTooNear(PieceId),
    TooFar {
        element: PieceId,
        asked: f64,
        allowed: f64,
        limit: Limit,
    },
    Blocked(PieceId, Obstacle),
    NotAGroup,
    GroupGoesAhead,
    OnlyAColumn(PieceId, Limit),
    BadSlide,
    NotOnRoad,
    Pinned {
        element: PieceId,
        enemy: PieceId,
    },
    InCloseCombat(PieceId),
    TooSlowToBreakOff {
        element: PieceId,
        enemy: PieceId,
    },
    BreakOffIsFull {
        element: PieceId,
        full: f64,
    },
    ArtilleryContact(PieceId),
    NotBeyond {
        element: PieceId,
        enemy: PieceId,
        face: Face,
    },
    CannotLineUp {
        element: PieceId,
        enemy: PieceId,
        face: Face,
    },

    TooLateToDeclare,
    BanzaiDeclared,
    TooManyLosses,
    OnlyAttackerCallsOff,
    NotALanding,
    NotAtWater(PieceId),
    MovedBeforeEvacuating(PieceId),

    OtherCommand(PieceId),
    Shaken(PieceId),
    NoExit,
    NotFacingExit(Edge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Element(PieceId),
    TableEdge,
    Waterway,
    Palisade,
}

/// What sets a move's allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Going(Going),
    River,
    Palisade,
    Road,
}
