//! The facts of a DBR battle. They hold ids and numbers, and no prose but the umpire's.

use serde::{Deserialize, Serialize};

use super::{Fate, Modifier, Surcharge};
use crate::Side;
use crate::stored::{CommandId, Outcome, PieceId, Track, Weather};
use crate::table::{Edge, Hand, Point, Pose};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    WeatherThrown {
        dice: [u8; 2],
        weather: Weather,
    },
    WeatherCleared {},
    DeploymentBegan {
        side: Side,
    },
    /// Each track is one pose long.
    Placed {
        tracks: Vec<Track>,
    },
    /// An index one past the last is a new palisade.
    PalisadePlaced {
        index: u16,
        side: Side,
        pose: Pose,
    },
    PalisadeLifted {
        index: u16,
        side: Side,
    },
    BoundBegan {
        bound: u16,
        side: Side,
    },
    PipsThrown {
        side: Side,
        pips: u8,
        /// Only if its army lists it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        command: Option<CommandId>,
    },
    /// `near` has those of them that came within marching distance of the enemy.
    PipsSpent {
        elements: Vec<PieceId>,
        cost: u8,
        left: u8,
        surcharges: Vec<Surcharge>,
        near: Vec<PieceId>,
    },
    Moved {
        manner: Manner,
        tracks: Vec<Track>,
    },
    /// By a move that was ordered.
    Contacted {
        element: PieceId,
        enemy: PieceId,
        face: Face,
        lined_up: bool,
        at: Point,
    },
    Banzai {
        side: Side,
    },
    CalledOff {},
    Evacuated {
        element: PieceId,
        at: Point,
    },
    /// Each shooter with its target.
    ShootingBegan {
        aims: Vec<(PieceId, PieceId)>,
    },
    FightingBegan {},
    Chosen {
        element: PieceId,
    },
    /// `shooters` has those who shot for each score: none, for a target that did not reply.
    Shot {
        scores: [Score; 2],
        shooters: [Vec<PieceId>; 2],
        at: Point,
    },
    Fought {
        scores: [Score; 2],
        at: Point,
    },
    Destroyed {
        element: PieceId,
        doom: Doom,
        at: Point,
    },
    Ended {
        outcome: Outcome,
        /// By the umpire's word. The loser then counts as beaten, and a draw as nightfall.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        declared: bool,
    },
    /// It takes the PIP die. An army that lists no commands has no such event.
    CommandBegan {
        command: CommandId,
    },
    Shaken {
        command: CommandId,
    },
    ChangedSide {
        command: CommandId,
    },
    /// Each track starts off the table. With none, the reserve is due and has found no room.
    Arrived {
        side: Side,
        reserve: u8,
        tracks: Vec<Track>,
    },
    Exited {
        element: PieceId,
        edge: Edge,
        at: Point,
    },
    ChanceAwaited {
        trial: Trial,
    },
    /// `holds` is None if the die must be thrown again.
    ChanceThrown {
        trial: Trial,
        side: Side,
        die: u8,
        holds: Option<bool>,
    },
    /// A rule was broken on the real table, and play went on.
    Noted {
        breach: Breach,
        elements: Vec<PieceId>,
        note: String,
    },
    Said {
        words: String,
    },
    /// With no pose, it had never been on the table, and waits again. `edge` is the one that it had left by.
    Restored {
        element: PieceId,
        pose: Option<Pose>,
        edge: Option<Edge>,
    },
    /// What was restored leaves it short of a third lost.
    Rallied {
        command: CommandId,
    },
    /// By the umpire's word, and not by a die.
    PipsGiven {
        command: CommandId,
        side: Side,
        pips: u8,
    },
    /// As `PipsSpent`, for a move that no PIPs were counted for.
    Stirred {
        elements: Vec<PieceId>,
        near: Vec<PieceId>,
    },
    WeatherGiven {
        weather: Weather,
    },
    /// The result is withdrawn.
    Resumed {},
}

/// The kind of rule that was broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Breach {
    TooFar,
    TooFewPips,
    /// Not its bound, or not its time in the bound.
    OutOfTurn,
    Overlapping,
    /// In the water, over the edge, or across a palisade.
    BadGround,
    Deployment,
    /// The rules would have ended the battle.
    PlayedOn,
    Other,
}

/// What a condition decides, in the order in which they are tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Matter {
    Defection(CommandId),
    Reserve(Side, u8),
    Victory(u8),
}

/// A condition that waits on a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub matter: Matter,
    /// Out of [`Trial::CERTAIN`].
    pub chance: u32,
    /// A bit for each of the condition's earlier chances, set if it came off, and how many of those there are.
    pub luck: u32,
    pub settled: u8,
}

impl Trial {
    /// A multiple of 36, so that sixths are exact.
    pub const CERTAIN: u32 = 9000;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Manner {
    Ordered,
    ByRoad,
    BrokeOff,
    LinedUp,
    /// To defend a palisade against mounted.
    MovedUp,
    TurnedToFace,
    TurnedAbout,
    PushedBack,
    /// Any tracks after the first are of friends that it pushed.
    Recoiled,
    Fled,
    Pursued,
    /// By the umpire, and too little to be a move.
    Nudged,
}

/// The edge of an enemy that is contacted. Left and right are the enemy's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Face {
    Front,
    Left,
    Right,
    Rear,
}

impl Face {
    pub const ALL: [Face; 4] = [Face::Front, Face::Left, Face::Right, Face::Rear];

    pub fn flank(hand: Hand) -> Face {
        match hand {
            Hand::Left => Face::Left,
            Hand::Right => Face::Right,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Face::Front => "front",
            Face::Left => "left",
            Face::Right => "right",
            Face::Rear => "rear",
        }
    }
}

/// One side's sum in a combat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub element: PieceId,
    pub die: u8,
    pub factor: i8,
    /// Grading, if it applied, comes last.
    pub modifiers: Vec<(Modifier, i8)>,
    pub total: i16,
    pub fate: Fate,
}

/// Why an element was destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doom {
    Doubled,
    QuickKill,
    /// It had to recoil with an enemy front on its side or rear.
    Surrounded,
    NoRoomToRecoil,
    FledOffTable,
    /// With a beaten Banzai army.
    Banzai,
    /// On the shore, with a failed landing.
    Stranded,
    /// By the umpire's word.
    Removed,
}
