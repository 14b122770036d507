//! The rules that one player needs.

use crate::stored::Cover;
use crate::table::{Footprint, Going};

/// Every number in it comes from the tables in force, and every length is in the owner's units.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Primer {
    /// A row for each kind of troops, his own first.
    pub troops: Chart,
    /// His troops against the enemy's, a column for each kind of those.
    pub odds: Chart,
    pub topics: Vec<Topic>,
    /// What the scenario changes, of the rules that touch these troops. A sentence each.
    pub house_rules: Vec<String>,
    /// What each kind of ground on this table counts as.
    pub going: Vec<(Cover, Going)>,
    /// None if the scenario places all his troops.
    pub deployment: Option<Deployment>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// How to read it.
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Topic {
    pub title: &'static str,
    /// Each with a few words that lead into it, which may be none.
    pub rules: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deployment {
    pub zone: Footprint,
    /// How many he may put up.
    pub palisades: usize,
    /// Whether he deploys before the enemy, if both do.
    pub first: bool,
}
