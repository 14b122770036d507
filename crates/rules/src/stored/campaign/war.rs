//! One clan's turn of war, and the battle in hand.

use serde::{Deserialize, Serialize};

use super::{Body, ClanId, Force, Host, ProvinceId, Troops, is_default};
use crate::{BySide, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct War {
    pub clan: ClanId,
    pub phase: Phase,
    /// Declared, and not yet fought.
    #[serde(skip_serializing_if = "is_default")]
    pub attacks: Vec<Attack>,
    /// Of the armies that have done anything.
    #[serde(skip_serializing_if = "is_default")]
    pub exertions: Vec<Exertion>,
    /// Provincial units that have had their step.
    #[serde(skip_serializing_if = "is_default")]
    pub arrivals: Vec<(ProvinceId, Force)>,
    #[serde(skip_serializing_if = "is_default")]
    pub works: Vec<(ProvinceId, Work)>,
    /// What is left of each castle's bonus units that have fought.
    #[serde(skip_serializing_if = "is_default")]
    pub garrisons: Vec<(ProvinceId, Force)>,
    /// The last is settled first. Each of the others waits on a battle for its refuge.
    #[serde(skip_serializing_if = "is_default")]
    pub retreats: Vec<Retreat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    March,
    Declare,
    Fight,
    Final,
}

/// In an assault or a sortie, `target` is `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    pub from: ProvinceId,
    pub body: Body,
    pub target: ProvinceId,
}

/// What an army has done this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exertion {
    pub banner: u8,
    /// In this phase.
    pub steps: u8,
    pub battles: u8,
    /// What it has just cleared, and may step into.
    #[serde(skip_serializing_if = "is_default")]
    pub cleared: Option<ProvinceId>,
    /// It has stepped in, and may declare again.
    #[serde(skip_serializing_if = "is_default")]
    pub pressing: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub marked: bool,
}

/// What has been done this turn to a besieged fortification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Work {
    Betrayed,
    /// The treachery failed.
    Foiled,
    Reduced,
    Assaulted,
}

/// A beaten defender, off the map until he has somewhere to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retreat {
    pub troops: Troops,
    pub from: ProvinceId,
    /// The far end of the sea line that the invader came by.
    pub barred: Option<ProvinceId>,
    pub refuge: Option<ProvinceId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clash {
    pub kind: Kind,
    pub attack: Attack,
    pub clans: BySide<ClanId>,
    /// The defender's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bonus: Force,
    /// The attacker's units that were evacuated, and so miss a finish with dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub afloat: Host,
    /// The way that the attacker has asked for, and then the way that it is fought.
    #[serde(default, skip_serializing_if = "is_default")]
    pub way: Option<Way>,
    /// Until it is rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_shot: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub volley: Volley,
    /// Those that each side has still to take.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hits: BySide<u8>,
    /// Who has asked for the usual losses throughout.
    #[serde(default, skip_serializing_if = "is_default")]
    pub usual: BySide<bool>,
    /// The attacker will not call off, or cannot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_the_end: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost: BySide<Force>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Field,
    Landing,
    Assault,
    Sortie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    Dice,
    Table,
}

/// Who rolls next in a dice battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Volley {
    FirstShot,
    #[default]
    Ranged,
    Melee,
}
