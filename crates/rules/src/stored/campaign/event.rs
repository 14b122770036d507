//! What happens in a campaign, as facts for any view to tell.

use serde::{Deserialize, Serialize};

use super::{Attack, ClanId, Force, Fort, Kind, Plan, ProvinceId, Unit, Victory, Way};
use crate::BySide;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Dealt {
        clan: ClanId,
        provinces: u16,
    },
    /// New units, in the set-up or by levy.
    Raised {
        clan: ClanId,
        at: ProvinceId,
        units: Force,
    },
    /// A secret.
    Hired {
        clan: ClanId,
        at: ProvinceId,
        ronin: u8,
    },
    /// Every unit that leaves the map is told of in one of these. Ronin who are paid off are a secret.
    Lost {
        clan: ClanId,
        at: ProvinceId,
        units: Force,
        fate: Fate,
    },
    /// Each clan's, as koku are collected or the game ends.
    Reckoned {
        round: u16,
        fortunes: Vec<Fortune>,
    },
    RoundBegan {
        round: u16,
    },
    Spied {
        clan: ClanId,
        rival: ClanId,
    },
    PlanShown {
        clan: ClanId,
        plan: Plan,
    },
    OrderSet {
        order: Vec<ClanId>,
    },
    Built {
        clan: ClanId,
        at: ProvinceId,
        fort: Fort,
    },
    NinjaHired {
        clan: ClanId,
    },
    TurnBegan {
        clan: ClanId,
    },
    Marched {
        clan: ClanId,
        from: ProvinceId,
        at: ProvinceId,
        units: Force,
    },
    Took {
        clan: ClanId,
        at: ProvinceId,
    },
    Declared {
        clan: ClanId,
        attack: Attack,
    },
    Attempt {
        clan: ClanId,
        victim: ClanId,
        at: ProvinceId,
        banner: u8,
        roll: u8,
        killed: bool,
        revenge: bool,
    },
    Treachery {
        clan: ClanId,
        victim: ClanId,
        at: ProvinceId,
        roll: u8,
        succeeded: bool,
    },
    /// Without its ronin, who may be a secret.
    Sheltered {
        clan: ClanId,
        at: ProvinceId,
        units: Force,
    },
    Joined {
        clans: BySide<ClanId>,
        at: ProvinceId,
        kind: Kind,
        way: Way,
        forces: BySide<Force>,
    },
    /// `hits` are those that each side scored.
    Rolled {
        clans: BySide<ClanId>,
        dice: BySide<Vec<u8>>,
        hits: BySide<u8>,
    },
    Decided {
        clans: BySide<ClanId>,
        at: ProvinceId,
        kind: Kind,
        way: Way,
        upshot: Upshot,
        lost: BySide<Force>,
    },
    Retreated {
        clan: ClanId,
        from: ProvinceId,
        at: ProvinceId,
        units: Force,
    },
    Besieged {
        clan: ClanId,
        victim: ClanId,
        at: ProvinceId,
    },
    SiegeEnded {
        clan: ClanId,
        at: ProvinceId,
    },
    Reduced {
        clan: ClanId,
        victim: ClanId,
        at: ProvinceId,
    },
    Fell {
        clan: ClanId,
        at: ProvinceId,
        banner: u8,
        seppuku: bool,
    },
    Promoted {
        clan: ClanId,
        at: ProvinceId,
        banner: u8,
        unit: Unit,
    },
    Seasoned {
        clan: ClanId,
        banner: u8,
        level: u8,
    },
    Out {
        clan: ClanId,
        heir: Option<ClanId>,
    },
    Ended {
        victory: Victory,
    },
}

/// Why units left the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Killed,
    /// Beaten, with nowhere to go.
    Trapped,
    /// There was no room for them, or their clan is out.
    Disbanded,
    PaidOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Upshot {
    Won,
    Repulsed,
    CalledOff,
    Drawn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fortune {
    pub provinces: u16,
    /// Without ronin.
    pub units: u16,
    pub koku: u8,
}
