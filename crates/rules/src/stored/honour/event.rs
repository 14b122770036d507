//! What happens in a skirmish. Every place is the centre of a base.

use serde::{Deserialize, Serialize};

use super::{Attack, Face, Grade, Omen, Skill, Task, Territory, Test, Token};
use crate::Side;
use crate::stored::{Outcome, PieceId};
use crate::table::Point;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// All that is still to do, the most pressing last.
    Awaited {
        agenda: Vec<Task>,
    },
    Cast {
        omen: Omen,
        face: Face,
    },
    /// A territory has now been used so many times. A Network of Spies is used up by being caught.
    Invoked {
        side: Side,
        territory: Territory,
        used: u8,
    },
    Placed {
        places: Vec<Spot>,
    },
    Reserved {
        elements: Vec<PieceId>,
    },
    TurnBegan {
        turn: u16,
    },
    /// `fates` have now been drawn in this turn. `user` is the side that has a warrior for the token.
    Drew {
        side: Side,
        token: Token,
        user: Side,
        fates: u8,
    },
    Dealt {
        side: Side,
        skill: Skill,
    },
    /// A Fort's card is only lent.
    Learned {
        element: PieceId,
        skill: Skill,
        lent: bool,
    },
    Played {
        element: PieceId,
        skill: Skill,
    },
    /// The side now holds so many Dishonour cards.
    Dishonoured {
        side: Side,
        cards: u8,
    },
    Marked {
        element: PieceId,
        mark: Mark,
    },
    /// With the way that he was turned, and is now.
    Moved {
        element: PieceId,
        manner: Manner,
        path: Vec<Point>,
        facing: [f64; 2],
    },
    Waited {
        element: PieceId,
    },
    Attacked {
        attack: Attack,
        at: Point,
        facing: [f64; 2],
    },
    Tested {
        test: Test,
        dice: Vec<Face>,
        grade: Grade,
        at: Point,
    },
    Lost {
        element: PieceId,
        doom: Doom,
        at: Point,
    },
    /// The spy goes with this warrior, or is left alone.
    Escorted {
        element: Option<PieceId>,
    },
    Ended {
        outcome: Outcome,
        declared: bool,
    },
    /// A breach that the umpire let stand.
    Noted {
        note: String,
    },
    Said {
        words: String,
    },
    Resumed {},
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub element: PieceId,
    pub at: Point,
    pub facing: f64,
}

/// The new value of one of a warrior's markers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Actions(u8),
    /// The actions that a spy has left him for the first turn.
    Delayed(u8),
    Blood(u8),
    /// The men that a group has left. Its blood drops went with the one who fell.
    Men(u8),
    Fallen(bool),
    Unloaded(bool),
    Cautious(bool),
    /// He has had his one test to stay up.
    Stood,
    /// How often a Training Ground has given him this face's bonus.
    Trained(Face, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Manner {
    Moved,
    Charged,
    Entered,
    Parted,
    Retreated,
    /// The spy, after his escort or out of the way.
    Followed,
    /// By the umpire.
    Carried,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doom {
    CutDown,
    Fled,
    /// By the umpire.
    Removed,
}
