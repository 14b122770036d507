//! A game as every view sees it, whatever its rules.

mod cue;
mod figure;
mod forecast;
mod idiom;
mod intent;
pub mod outlook;
mod piece;
mod plot;
pub mod primer;
mod purse;
mod report;
mod skirmish;
mod summary;
mod umpiring;

use std::any::Any;

pub use cue::{Cue, Gait, Telling, Tone};
pub use figure::{DarkAge, Figure, Missile, Rank};
pub use forecast::{Chances, Forecast, Prospect, Test};
pub use idiom::{Awaited, Idiom};
pub use intent::{Intent, Preview};
pub use piece::{Card, Fan, Hits, Marker, Piece, Status, Zones};
pub use plot::{Contingent, Plot, Reinforcement};
pub use purse::{Gift, Purse, Stack};
pub(crate) use report::flattened;
pub use skirmish::{Objective, Plight, Skirmishing};
pub use summary::{Choice, Query, Strength, Summary};
pub use umpiring::{Dictation, Ruling, Umpiring};

pub use crate::stored::honour::Token;
pub use crate::stored::{Period, PieceId, Track};
use crate::table::Point;
use crate::{BySide, D6, Side, Turn, Weights};

/// One moment of a game. Nothing here changes it.
pub trait Position: Umpiring + Any + Send + Sync {
    fn turn(&self) -> Turn;

    fn summary(&self) -> Summary;

    /// As the summary, but an army that is not `known` is counted as if it had no secret reserves.
    fn summary_for(&self, _known: BySide<bool>) -> Summary {
        self.summary()
    }

    /// The named command that is throwing for its PIPs or spending them, with the side that it fights for.
    fn commanding(&self) -> Option<(Side, &str)> {
        None
    }

    /// What is to be done next, where the rules have words of their own for it.
    fn awaited(&self) -> Option<Awaited> {
        None
    }

    /// The piece whose actions the summary counts, in rules that take one at a time.
    fn acting(&self) -> Option<PieceId> {
        None
    }

    fn query(&self) -> Option<Query> {
        None
    }

    /// Of the die that its idiom names.
    fn die_weights(&self) -> Weights {
        D6
    }

    fn skirmishing(&self) -> Option<Skirmishing> {
        None
    }

    fn purse(&self) -> Option<Purse> {
        None
    }

    /// Giving so many points to a piece's group, or to the piece `alone`.
    fn gift(&self, _onto: PieceId, _points: u8, _alone: bool) -> Option<Gift> {
        None
    }

    /// `known` has the sides whose secrets may be told.
    fn plot(&self, known: BySide<bool>) -> Plot;

    /// In scenario order, the attacker's first. A piece's id is its index.
    fn pieces(&self) -> Vec<Piece>;

    fn markers(&self) -> Vec<Marker>;

    /// The orders now open that need no place on the table, for these selected pieces.
    fn choices(&self, selected: &[PieceId]) -> Vec<Choice>;

    /// The pieces that would move with this one, itself included.
    fn group(&self, piece: PieceId) -> Vec<PieceId>;

    /// The legal order nearest to what a gesture asks for. The gesture may go on from the end of an order that has
    /// not been played in this position; the order that comes back then stands in for it.
    fn preview(&self, intent: &Intent, extending: Option<&str>) -> Preview;

    /// The umpire's twin of `preview`: things go just where they are asked, and the objection is only a note.
    fn nudge(&self, intent: &Intent) -> Preview;

    /// The umpire's orders that need no place on the table, for these selected pieces.
    fn rulings(&self, selected: &[PieceId]) -> Vec<Choice>;

    fn zones(&self, piece: PieceId) -> Zones;

    /// Where a piece could get to in the next bounds, and what it sees and can shoot.
    fn outlook(&self, piece: PieceId) -> outlook::Outlook;

    /// Just the rules and odds that these pieces need against those.
    fn primer(&self, own: &[PieceId], enemy: &[PieceId]) -> primer::Primer;

    /// All that a player might want to know about a piece.
    fn card(&self, piece: PieceId) -> Card;

    /// The ground at a point and what it does, in a sentence.
    fn describe_ground(&self, at: Point) -> String;

    /// The fights and shots in prospect, in the order in which they will be thrown unless another is chosen.
    fn forecasts(&self) -> Vec<Forecast>;

    /// What must never be true of a position. For tests.
    fn breaches(&self) -> Vec<String>;

    /// A copy that can go to another thread.
    fn snapshot(&self) -> Box<dyn Position>;

    /// A copy without the secrets of the other side. Its pieces keep their keys, and may have other ids.
    /// Rules that have secrets must write their own, and their own `summary_for`.
    fn seen_by(&self, _side: Side) -> Box<dyn Position> {
        self.snapshot()
    }
}
