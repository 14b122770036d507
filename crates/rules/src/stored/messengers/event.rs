//! The facts of a game of Messengers. They hold ids and numbers, and no prose but the umpire's.

use serde::{Deserialize, Serialize};

use crate::Side;
use crate::stored::{Outcome, PieceId, Track};
use crate::table::{Point, Pose};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    DeploymentBegan {
        side: Side,
    },
    /// Each track is one pose long. Messengers come with their tent or unit.
    Placed {
        tracks: Vec<Track>,
    },
    BoundBegan {
        bound: u16,
        side: Side,
    },
    /// A messenger went to a unit, or to the tent. He has no track if that is not yet on the table.
    Rode {
        element: PieceId,
        to: PieceId,
        tracks: Vec<Track>,
    },
    /// It is to throw for its actions, and may already have been told what to do with the first.
    Chosen {
        element: PieceId,
        intent: Option<Action>,
    },
    Activated {
        element: PieceId,
        die: u8,
        bonus: u8,
        actions: u8,
        /// It was ordered to challenge, and has too few actions.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        short: bool,
        at: Point,
    },
    Acted {
        element: PieceId,
        left: u8,
    },
    /// Any track after the first is its messenger's.
    Moved {
        manner: Manner,
        tracks: Vec<Track>,
    },
    Contacted {
        element: PieceId,
        enemy: PieceId,
        face: Face,
        at: Point,
    },
    /// Its die is awaited.
    Aimed(Blow),
    Struck {
        #[serde(flatten)]
        blow: Blow,
        die: u8,
        hits: u8,
        at: Point,
    },
    /// `hits` are all that it now has.
    Marked {
        element: PieceId,
        hits: u8,
    },
    Challenged {
        element: PieceId,
        enemy: PieceId,
        at: Point,
    },
    /// By `enemy`.
    Answered {
        element: PieceId,
        enemy: PieceId,
        accepted: bool,
    },
    /// The challenger's come first.
    Duelled {
        element: PieceId,
        enemy: PieceId,
        dice: [u8; 2],
        totals: [i8; 2],
        at: Point,
    },
    /// The die for the hits that `enemy` takes is awaited.
    Bested {
        element: PieceId,
        enemy: PieceId,
    },
    Wounded {
        element: PieceId,
        die: u8,
        hits: u8,
        at: Point,
    },
    Destroyed {
        element: PieceId,
        doom: Doom,
        at: Point,
    },
    Ended {
        outcome: Outcome,
        /// By the umpire's word.
        declared: bool,
    },
    /// A rule was broken on the real table, and play went on.
    Noted {
        note: String,
    },
    Said {
        words: String,
    },
    /// It is no longer lost. Where it stands follows.
    Restored {
        element: PieceId,
    },
    /// The result is withdrawn, and only the umpire can now end the battle.
    Resumed {},
}

/// What a unit can do when it is activated.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Move(Pose),
    Charge(PieceId),
    Shoot(PieceId),
    Challenge(PieceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Manner {
    Ordered,
    /// Freely, at the end of its move.
    Pivoted,
    Charged,
    FellBack,
    /// By the umpire.
    Carried,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Face {
    Front,
    Flank,
    Rear,
}

/// A shot or a charge, with all that is added to its D3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blow {
    pub element: PieceId,
    pub enemy: PieceId,
    /// None for a shot.
    pub face: Option<Face>,
    pub factor: i8,
    pub spears: i8,
    pub daimyo: i8,
    pub cover: i8,
    pub uphill: i8,
    pub times: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doom {
    Hits,
    /// A daimyo, in a duel.
    Slain,
    /// A tent.
    Overrun,
    /// A messenger, with his unit or his tent.
    Attending,
    /// By the umpire's word.
    Removed,
}
