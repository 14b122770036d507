//! What a view should show for an event.

use super::{PieceId, Status, Track};
use crate::Side;
use crate::stored::{Actor, Remarks};
use crate::table::Point;

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// All the tracks run together.
    Move {
        gait: Gait,
        tracks: Vec<Track>,
    },
    Shoot {
        shooters: Vec<PieceId>,
        target: PieceId,
    },
    Clash {
        pieces: [PieceId; 2],
    },
    /// Each die with the side that threw it, near a point if they belong to one.
    Roll {
        dice: Vec<(Side, u8)>,
        at: Option<Point>,
    },
    Remove {
        piece: PieceId,
        status: Status,
    },
    /// A sentence for the log, and the place that it tells of.
    Say {
        text: String,
        tone: Tone,
        at: Option<Point>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// Put down by hand.
    Placed,
    Marching,
    /// Thrown back, or running.
    Driven,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A new bound, or the end.
    Heading,
    Plain,
    /// The sums behind a result, and other small print.
    Detail,
    /// A loss, or a fateful choice.
    Grave,
    /// A commander's words.
    Speech,
}

/// One step of a game, ready to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Telling {
    pub actor: Actor,
    pub order: String,
    pub remarks: Remarks,
    /// With a bot's speech and reason worked in.
    pub cues: Vec<Cue>,
}
