//! What a player may ask for, and why he may be refused.

use super::Move;
use crate::table::Pose;
use crate::view::PieceId;

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Place(Vec<(PieceId, Pose)>),
    /// So many Leader Points, for these to share.
    Give(Vec<PieceId>, u8),
    /// Foot with bows, that will move and not shoot.
    Hold(PieceId),
    Move(Move),
    /// The rules find the way: to that side of the enemy, or else the shortest.
    Charge(Vec<PieceId>, PieceId, Option<Quarter>),
    /// With those who share this unit's Leader Points.
    Interrupt(PieceId),
    /// Lets this move pass, and all but charges for the rest of the turn.
    Wait,
    Spend(u8),
    /// Finishes a deployment, the giving of points or a side's moves, or lets a chance pass.
    End,
    Roll(Vec<u8>),
}

/// A side of a base, as its own troops see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quarter {
    Front,
    Left,
    Right,
    Rear,
}

impl Quarter {
    pub const ALL: [Quarter; 4] = [Quarter::Front, Quarter::Left, Quarter::Right, Quarter::Rear];

    pub fn name(self) -> &'static str {
        ["front", "left", "right", "rear"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Illegal {
    NotNow,
    WrongDice {
        wanted: u8,
    },
    NotYours(PieceId),
    NotOnTable(PieceId),
    NotAnEnemy(PieceId),
    NamedTwice(PieceId),
    PlacedByScenario(PieceId),
    OutsideZone(PieceId),
    StillToDeploy(PieceId),
    NotAGroup,
    TooFewPoints {
        has: u8,
    },
    OverTheCap {
        room: u8,
    },
    SharesOthers(PieceId),
    /// Only these amounts would make a difference.
    WrongAmount {
        least: u8,
        most: u8,
    },
    NeedNotHold(PieceId),
    HasNoPoints(PieceId),
    NotItsTurn(PieceId),
    AlreadyMoved(PieceId),
    InCloseCombat(PieceId),
    GoesNowhere,
    GroupGoesAhead,
    GroupInBadGround(PieceId),
    TooFar {
        unit: PieceId,
        asked: f64,
        allowed: f64,
        slowed: bool,
    },
    Blocked(PieceId, Obstacle),
    /// In the zone of that enemy.
    Pinned(PieceId, PieceId),
    /// Against that enemy's front, and not with its own.
    EndsInContact(PieceId, PieceId),
    NoChargeYet,
    NoWayTo(PieceId, PieceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Unit(PieceId),
    TableEdge,
    Waterway,
    /// Only to the mounted.
    Bank,
}
