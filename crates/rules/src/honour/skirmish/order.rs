//! What a player can ask for, and why he may not have it.

use super::Attack;
use crate::Die;
use crate::stored::honour::Skill;
use crate::table::Point;
use crate::view::{PieceId, Token};

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Place(Vec<(PieceId, Point)>),
    /// While deploying, where half a force is held back.
    Reserve(PieceId),
    /// A short one is cautious, unless he goes on to shoot.
    Move(PieceId, Point),
    /// A move that must be short and cautious. It may go nowhere.
    Creep(PieceId, Point),
    Attack(Attack),
    /// A short move, and then a shot.
    ShootFrom(Attack, Point),
    Reload(PieceId),
    Rise(PieceId),
    Search(PieceId),
    Enter(PieceId, Point),
    Wait(PieceId),
    /// A Battle Cry, for this commoner.
    Cry(PieceId),
    /// The warrior that a question asks for.
    Choose(PieceId),
    /// A Fort's card.
    Take(Skill),
    Reroll,
    /// Finishes deployment, or lets a chance go by.
    End,
    /// Faces count from 1. With no die, they are of the one that is awaited.
    Roll(Option<Die>, Vec<u8>),
}

impl Order {
    /// The warrior who would act.
    pub fn actor(&self) -> Option<PieceId> {
        use Order::*;
        match *self {
            Move(id, _) | Creep(id, _) | Enter(id, _) | Reload(id) | Rise(id) | Search(id) | Wait(id) => Some(id),
            Attack(attack) | ShootFrom(attack, _) => Some(attack.element),
            _ => None,
        }
    }
}

impl Attack {
    pub fn charge(element: PieceId, enemy: PieceId) -> Attack {
        Attack { element, enemy, shooting: false, dishonourable: false }
    }

    pub fn shot(element: PieceId, enemy: PieceId) -> Attack {
        Attack { shooting: true, ..Attack::charge(element, enemy) }
    }

    pub fn dishonourably(self) -> Attack {
        Attack { dishonourable: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Illegal {
    NotNow,
    WrongDice,
    /// No such face is on the die, in the bag or in the deck.
    NoSuchFace(u8),
    NotYours(PieceId),
    NotOnTable(PieceId),
    NotAnEnemy(PieceId),
    TheSpy,
    NamedTwice(PieceId),
    PlacedByScenario(PieceId),
    OutsideZone(PieceId),
    StillToDeploy(PieceId),
    /// Just so many start on the table.
    HalfInReserve {
        deployed: usize,
    },
    NoReserves,
    WrongToken(PieceId, Token),
    NoActions(PieceId),
    Fallen(PieceId),
    NotFallen(PieceId),
    Blocked(PieceId, Obstacle),
    /// `asked` is the cost of the shortest way, if there is any.
    TooFar {
        unit: PieceId,
        asked: Option<f64>,
        allowed: f64,
        slowed: bool,
    },
    OutOfReach {
        unit: PieceId,
        enemy: PieceId,
        allowed: f64,
    },
    NoMissile(PieceId),
    Unloaded(PieceId),
    Loaded(PieceId),
    OutOfRange {
        unit: PieceId,
        enemy: PieceId,
        gap: f64,
        range: f64,
    },
    Unseen(PieceId, PieceId),
    NotASamurai(PieceId),
    NotInReserve(PieceId),
    NotDue(PieceId),
    NoWayOn(PieceId),
    NobodyToFind,
    NotAtABuilding(PieceId),
    NoCry(PieceId),
    NotUrged(PieceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Base(PieceId),
    /// An enemy who would be too near.
    Enemy(PieceId),
    Building,
    TableEdge,
    Waterway,
}
