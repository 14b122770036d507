//! The lines of a saved campaign: a header, then a step for each order.

use serde::{Deserialize, Serialize};

use super::{ClanId, Clash, Event, Holding, House, ProvinceId, Round, Stage, Tables, War, is_default};
use crate::stored::{Clan, Map, Rules, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    pub campaign: Charter,
    /// By clan.
    pub seats: Vec<Seat>,
    pub seed: u64,
}

/// All that is settled before a campaign begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charter {
    pub clans: Vec<Clan>,
    /// A game for two: the first two clans against the last two.
    pub allies: bool,
    pub castles: Castles,
    /// Of its table battles.
    pub rules: Rules,
    pub weather: bool,
    pub rounds: u16,
    /// The game ends when a clan is out.
    pub first_out: bool,
    pub tables: Tables,
    pub map: Map,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Castles {
    #[default]
    Sieges,
    Garrisons,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub actor: Actor,
    pub order: String,
    /// A bot's. It follows the clan's name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub events: Vec<Event>,
    pub changes: Changes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Actor {
    Person(ClanId),
    Bot(ClanId),
    Dice,
    /// The result of a table battle, however it was fought.
    Table,
}

/// The new value of all that a step changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Changes {
    #[serde(default, skip_serializing_if = "is_default")]
    pub provinces: Vec<(ProvinceId, Holding)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub houses: Vec<(ClanId, House)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: Option<Round>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub war: Option<War>,
    /// Always given while there is one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub clash: Option<Clash>,
    pub stage: Stage,
}
