//! What stands in a province.

use serde::{Deserialize, Serialize};

use super::{ClanId, Host, is_default};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Holding {
    #[serde(skip_serializing_if = "is_default")]
    pub fort: Option<Fort>,
    /// In the open country: the owner's troops, or the besieger's.
    #[serde(skip_serializing_if = "is_default")]
    pub field: Option<Troops>,
    /// Inside the fortification: sheltering, or besieged.
    #[serde(skip_serializing_if = "is_default")]
    pub keep: Option<Troops>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fort {
    Castle,
    Fortress,
}

/// One clan's army and provincial force in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Troops {
    pub clan: ClanId,
    /// Which of the clan's daimyo the army belongs to, even while he lies assassinated.
    #[serde(default, skip_serializing_if = "is_default")]
    pub banner: Option<u8>,
    pub host: Host,
    /// Those of the host's ronin that no rival has seen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: Host,
}
