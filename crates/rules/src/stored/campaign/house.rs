//! A clan's treasury, plan and daimyo.

use serde::{Deserialize, Serialize};

use super::{ClanId, is_default};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct House {
    /// Collected, and not yet planned.
    pub koku: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub plan: Option<Plan>,
    /// How many ronin it has hired this round.
    #[serde(skip_serializing_if = "is_default")]
    pub ronin: u8,
    /// By banner.
    pub daimyo: Vec<Daimyo>,
    /// How many fallen clans' pieces it has taken over.
    #[serde(skip_serializing_if = "is_default")]
    pub inherited: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub beaten_by: Option<ClanId>,
    #[serde(skip_serializing_if = "is_default")]
    pub out: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daimyo {
    pub life: Life,
    /// All that he has earned, so his level follows from them.
    pub marks: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Life {
    #[default]
    Alive,
    /// His army stands leaderless, and replaces him as the round ends.
    Assassinated,
    Dead,
}

/// Koku for each purpose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub swords: u8,
    pub build: u8,
    pub levy: u8,
    pub ronin: u8,
    pub ninja: u8,
}
