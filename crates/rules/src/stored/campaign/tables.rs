//! The campaign's numbers. `data/campaign.ron` says which rule each belongs to.

use serde::{Deserialize, Serialize};

use super::{ByUnit, Force, Unit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tables {
    pub units: ByUnit<UnitRow>,
    pub levies: Vec<Levy>,
    pub ronin_per_koku: u8,
    pub castles: u8,
    pub fortresses: u8,
    pub army_samurai: u8,
    pub army_ashigaru: u8,
    pub provincial_units: u8,
    pub reinforcements: u8,
    pub reinforcement: Force,
    pub first_army: Force,
    pub provinces: u16,
    pub victory: u16,
    pub allied_victory: u16,
    pub build_cost: u8,
    pub provinces_per_koku: u8,
    pub least_income: u8,
    pub marks_per_level: u8,
    pub top_level: u8,
    pub losses: [Unit; 6],
    pub assassination: u8,
    pub treachery: u8,
    pub castle_garrison: Force,
    pub fortress_garrison: Force,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnitRow {
    pub stock: u8,
    /// On a d12, at or under.
    pub hits: u8,
    /// It rolls before those that are not.
    #[serde(default)]
    pub ranged: bool,
}

/// What one koku buys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Levy {
    pub units: Vec<Unit>,
    pub per_koku: u8,
}
