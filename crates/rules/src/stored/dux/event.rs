//! The facts of a game of Dux Bellorum. They hold ids and numbers, and no prose but the umpire's.

use serde::{Deserialize, Serialize};

use super::{Blow, Exchange, Face, Intention, Phase, Stage, Test, Trial};
use crate::stored::{Outcome, PieceId, Track};
use crate::table::Point;
use crate::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// A whole turn, of both sides. `side` is the aggressor.
    BoundBegan {
        bound: u16,
        side: Side,
    },
    StageBegan {
        stage: Stage,
    },
    Awaited {
        phase: Phase,
    },
    /// Each track is one pose long.
    Placed {
        tracks: Vec<Track>,
    },
    /// Any that found no room come in a later turn.
    Arrived {
        side: Side,
        reserve: u8,
        tracks: Vec<Track>,
    },
    /// The Leader Points in each hand.
    Counted {
        points: BySide<u8>,
    },
    /// They now share `total`, and their leader has `left` in hand.
    Given {
        elements: Vec<PieceId>,
        points: u8,
        total: u8,
        left: u8,
    },
    /// The leader will give out no more in this turn.
    Withheld {
        side: Side,
    },
    /// `left` are those that it can still draw on.
    Spent {
        element: PieceId,
        points: u8,
        on: Use,
        left: u8,
    },
    /// It will not shoot, so that it may move.
    Held {
        element: PieceId,
    },
    /// They can make no move in this turn, or have taken their morale test.
    Committed {
        elements: Vec<PieceId>,
    },
    Intended(Intention),
    /// It is to be asked about no more interruptions in this turn, but of charges.
    Waived {
        side: Side,
    },
    /// The latest intention is done with. It has `lapsed` if an interruption has made it impossible.
    Concluded {
        element: PieceId,
        lapsed: bool,
    },
    Tested {
        #[serde(flatten)]
        test: Test,
        dice: [u8; 2],
        at: Point,
    },
    /// After any Leader Points.
    Decided {
        elements: Vec<PieceId>,
        trial: Trial,
        passed: bool,
        at: Point,
    },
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
    /// All the shooting or all the fighting of a turn, in the order in which it will be thrown.
    Arrayed {
        exchanges: Vec<Exchange>,
    },
    Struck {
        #[serde(flatten)]
        blow: Blow,
        shooting: bool,
        thrown: Vec<u8>,
        at: Point,
    },
    /// `hits` are still to be taken. Dice are `thrown` only under `save_dice`.
    Cancelled {
        element: PieceId,
        cancelled: u8,
        hits: u8,
        thrown: Vec<u8>,
        at: Point,
    },
    /// The first exchange is over.
    Settled {},
    /// It has no room to retreat.
    Trapped {
        element: PieceId,
        at: Point,
    },
    /// `hits` are all the Cohesion that it has now lost.
    Marked {
        element: PieceId,
        hits: u8,
    },
    Destroyed {
        element: PieceId,
        doom: Doom,
        /// The unit that struck the last blow, if it fell in close combat.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        enemy: Option<PieceId>,
        at: Point,
    },
    /// The army tests morale in this turn.
    Shaken {
        side: Side,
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

/// What a Leader Point is spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Use {
    Interrupt,
    Bravery,
    Aggression,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Manner {
    Ordered,
    Charged,
    Retreated,
    /// By the umpire.
    Carried,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doom {
    Hits,
    /// It failed its morale test.
    Fled,
    /// By the umpire's word.
    Removed,
}
