//! Where a campaign has got to, and who or what it waits for.

use serde::{Deserialize, Serialize};

use super::{ClanId, ProvinceId, Unit, is_default};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Lots(Lots),
    Dice(Cast),
    Ask(ClanId, Prompt),
    /// For the result of a table battle.
    Table,
    Over(Victory),
}

/// What lots are drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lots {
    Provinces,
    /// The order of setting up.
    Precedence,
    /// Between equal bids for the swords, and for the places of those who made none.
    Swords,
}

/// What dice are thrown for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cast {
    Volley,
    Attempt { by: ClanId, victim: ClanId, at: ProvinceId, revenge: bool },
    Treachery { at: ProvinceId },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prompt {
    /// With how many times round are still to come after this one.
    Reinforce(u8),
    Muster,
    Spy,
    Plan,
    Sword,
    Build,
    Levy,
    Ronin,
    /// In the phase that the war has reached.
    War,
    /// A chance to assassinate in another clan's turn.
    Ninja,
    Revenge(ClanId),
    Shelter,
    Way,
    /// Another sequence of dice, or call off.
    Press,
    Losses,
    /// Finish a drawn table battle with dice, or leave it.
    Nightfall,
    Retreat,
    Disband(ProvinceId),
    Promote(ProvinceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Victory {
    /// With its ally, if it has one. None in a draw.
    pub winner: Option<ClanId>,
    pub by: Triumph,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Triumph {
    Conquest,
    LastStanding,
    LastRound,
    FirstOut,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Round {
    /// From 1. It is 0 in the set-up.
    pub number: u16,
    pub order: Vec<ClanId>,
    /// Whether every plan has been made and shown.
    pub planned: bool,
    /// Those still to take a sword, the next first.
    #[serde(skip_serializing_if = "is_default")]
    pub choosers: Vec<ClanId>,
    /// The places in the turn order, while they are being taken.
    #[serde(skip_serializing_if = "is_default")]
    pub swords: Vec<Option<ClanId>>,
    /// By the clan now levying.
    #[serde(skip_serializing_if = "is_default")]
    pub levied: Vec<(ProvinceId, Unit)>,
    /// Whoever has hired him and not yet used him.
    #[serde(skip_serializing_if = "is_default")]
    pub ninja: Option<ClanId>,
    /// His hirer wants to be asked only about his own battles.
    #[serde(skip_serializing_if = "is_default")]
    pub ninja_rests: bool,
    /// The spy's master, and whose plan he is shown.
    #[serde(skip_serializing_if = "is_default")]
    pub spying: Option<(ClanId, ClanId)>,
    /// In the whole campaign. The last is numbered with it.
    pub table_battles: u32,
}
