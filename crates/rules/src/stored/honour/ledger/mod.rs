//! The lines of a Test of Honour campaign's ledger: a header, then the facts of each entry.

mod date;
mod fact;
mod force;

pub use date::Date;
pub use fact::{Claim, Fact, Grant, Keepsake, Offer, Omen, PlayerId, Recruiter, Report, Toll, Trial};
pub use force::{Force, Post, Samurai};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    #[serde(rename = "honour_campaign")]
    pub charter: Charter,
    pub seed: u64,
}

/// What the players agree before they begin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charter {
    pub title: String,
    /// The optional rule: a samurai may have +1 to one ability, for -1 to another.
    pub varied: bool,
    pub term: Term,
}

/// When a campaign ends of itself, at whichever comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Term {
    /// The last day on which a battle may begin.
    pub until: Option<Date>,
    pub battles: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub on: Date,
    pub facts: Vec<Fact>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
