//! The six kinds of figure.

use std::fmt;
use std::ops::Index;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    Daimyo,
    Archer,
    Swordsman,
    Gunner,
    Spearman,
    Ronin,
}

impl Unit {
    pub const ALL: [Unit; 6] = [Unit::Daimyo, Unit::Archer, Unit::Swordsman, Unit::Gunner, Unit::Spearman, Unit::Ronin];

    /// Those that are levied.
    pub const TROOPS: [Unit; 4] = [Unit::Archer, Unit::Swordsman, Unit::Gunner, Unit::Spearman];

    /// As orders and scenarios spell it.
    pub fn name(self) -> &'static str {
        match self {
            Unit::Daimyo => "daimyo",
            Unit::Archer => "archer",
            Unit::Swordsman => "swordsman",
            Unit::Gunner => "gunner",
            Unit::Spearman => "spearman",
            Unit::Ronin => "ronin",
        }
    }

    pub fn plural(self) -> &'static str {
        match self {
            Unit::Daimyo => "daimyo",
            Unit::Archer => "archers",
            Unit::Swordsman => "swordsmen",
            Unit::Gunner => "gunners",
            Unit::Spearman => "spearmen",
            Unit::Ronin => "ronin",
        }
    }

    /// One or many, in any letter case.
    pub fn parse(text: &str) -> Result<Unit, String> {
        let is = |unit: &Unit| unit.name().eq_ignore_ascii_case(text) || unit.plural().eq_ignore_ascii_case(text);
        Unit::ALL.into_iter().find(is).ok_or_else(|| match crate::did_you_mean(text, Unit::ALL.map(Unit::name)) {
            Some(meant) => format!("`{text}` is not a unit; did you mean `{meant}`?"),
            None => format!("`{text}` is not a unit; use daimyo, archer, swordsman, gunner, spearman or ronin"),
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One of something for each kind of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByUnit<T> {
    pub daimyo: T,
    pub archer: T,
    pub swordsman: T,
    pub gunner: T,
    pub spearman: T,
    pub ronin: T,
}

impl<T> Index<Unit> for ByUnit<T> {
    type Output = T;

    fn index(&self, unit: Unit) -> &T {
        match unit {
            Unit::Daimyo => &self.daimyo,
            Unit::Archer => &self.archer,
            Unit::Swordsman => &self.swordsman,
            Unit::Gunner => &self.gunner,
            Unit::Spearman => &self.spearman,
            Unit::Ronin => &self.ronin,
        }
    }
}
