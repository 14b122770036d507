//! How the game stands, and what may be done about it.

use crate::stored::Weather;
use crate::table::{Footprint, Point};
use crate::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// Counts both sides' bounds from 1. It is 0 in deployment.
    pub bound: u16,
    pub bound_limit: u16,
    /// Whose bound or deployment it is.
    pub side: Side,
    /// What is left of the idiom's currency, or None before the roll.
    pub pips: Option<u8>,
    pub weather: Weather,
    pub armies: BySide<Strength>,
    /// Where the side may deploy, while it does.
    pub deployment_zone: Option<Footprint>,
    /// How many more palisades it may place now.
    pub palisades_left: usize,
    pub paces_per_bw: f64,
}

/// In elements. Some troops count as half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    pub start: f64,
    pub lost: f64,
    /// The losses at which it is beaten.
    pub break_point: f64,
    pub banzai: bool,
}

/// An order for a button.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    /// What it does, or why it cannot be done.
    pub help: String,
    pub order: String,
    pub legal: bool,
    /// It can lose the battle, so ask first.
    pub grave: bool,
}

impl Choice {
    /// If the order is refused, the objection stands in for its help.
    pub(crate) fn judged(label: &str, help: &str, order: String, verdict: Result<(), String>) -> Choice {
        let (legal, help) = (verdict.is_ok(), verdict.err().unwrap_or(help.into()));
        Choice { label: label.into(), help, order, legal, grave: false }
    }
}

/// Something that must be answered before play goes on, such as whether to interrupt.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub side: Side,
    /// What has happened and what is asked, in a sentence or two.
    pub text: String,
    pub at: Option<Point>,
    /// The last lets the chance pass.
    pub answers: Vec<Choice>,
}
