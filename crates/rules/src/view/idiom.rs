//! A rule system's own words, for views that must not know which system it is.

use crate::Die;
use crate::stored::Period;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Idiom {
    pub period: Period,
    pub die: Die,
    /// What one of its bounds is called: "bound", "turn".
    pub bound: &'static str,
    /// What one of its bases is called: "element", "warrior".
    pub piece: &'static str,
    /// Whether both sides move in each bound, so that it belongs to neither.
    pub both_move: bool,
    /// Whether an army can land from boats.
    pub landings: bool,
    /// What the summary's `pips` count: "PIPs", "Actions".
    pub currency: &'static str,
    /// The most of them that a throw gives.
    pub most: u8,
    /// What they are, in a sentence or two.
    pub about: &'static str,
    /// What follows a length of the rule book, and the name of those lengths: "p" and "paces".
    pub mark: &'static str,
    pub lengths: &'static str,
    /// A troop that any army may have.
    pub plain_troop: &'static str,
    /// How it is played with a mouse, topic by topic.
    pub by_hand: &'static [(&'static str, &'static str)],
    /// The orders that can be typed, and the umpire's, as help lists them.
    pub orders: &'static str,
    pub calls: &'static str,
}

/// What is to be done next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Awaited {
    /// For a person who types: "Oda to `activate` a unit, or `end`".
    pub typed: String,
    /// For one with a mouse, as whole sentences.
    pub by_hand: String,
}
