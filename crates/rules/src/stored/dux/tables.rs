//! The numbers of Dux Bellorum, as `data/dux.ron` has them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Side;
use crate::stored::Cover;
use crate::table::Going;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    pub troops: BTreeMap<Troop, Row>,
    pub going: BTreeMap<Cover, Going>,
    pub lengths: BTreeMap<Length, f64>,
    pub numbers: BTreeMap<Number, i8>,
    /// A Leader Point throws to cancel a hit.
    pub save_dice: bool,
    /// The sides that never test morale. They still rout.
    pub fearless: Vec<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Troop {
    ShieldwallCompanions,
    WarriorCompanions,
    MountedCompanions,
    NobleShieldwall,
    Shieldwall,
    NobleWarriors,
    Warriors,
    NobleRiders,
    Riders,
    Chariots,
    Cataphracts,
    Bows,
    Skirmishers,
    SkirmishersWithBows,
    MountedSkirmishers,
    MountedSkirmishersWithBows,
    Monks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub speed: f64,
    pub bravery: u8,
    pub aggression: u8,
    #[serde(default)]
    pub missiles: u8,
    #[serde(default)]
    pub range: f64,
    pub protection: u8,
    pub cohesion: u8,
    pub points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Length {
    /// From an army's own edge.
    Deployment,
    /// In front of an enemy.
    Zone,
    Retreat,
    /// The furthest behind a bank that it shelters.
    Bank,
    /// How far into a wood or village troops see and are seen.
    Fringe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Number {
    LeaderPoints,
    /// The most on one unit or group.
    Cap,
    /// The least that a shot's die needs.
    Shot,
    Cover,
    Charge,
    Support,
    Flank,
    Rear,
    /// For being struck in flank or rear.
    Outflanked,
    Uphill,
    Bank,
    /// For shieldwall and riders in difficult going.
    Ground,
    /// The Cohesion lost with no room to retreat.
    Trapped,
    /// The percentage of its units whose loss has an army test morale.
    Shaken,
    Routed,
    Turns,
    Veterans,
    Loyal,
    HurledWeapons,
    Monks,
}
