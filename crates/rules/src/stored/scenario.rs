//! A scenario with every default filled in.

use serde::{Deserialize, Serialize};

use super::{Clan, Relief, Script, Terrain};
use crate::table::{Edge, Ground, Pose, Size};
use crate::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub title: String,
    pub date: Option<String>,
    pub briefing: Option<String>,
    pub sources: Vec<String>,
    pub rules: Rules,
    pub scale: Scale,
    pub table: Size,
    /// A landing's waterway is listed here even if the file left it out.
    pub terrain: Vec<Terrain>,
    /// Ground to be generated from the seed. A game's own copy has it in `terrain` instead.
    pub generate: Option<Relief>,
    pub armies: BySide<Army>,
    pub first: Side,
    pub season: Season,
    pub weather: WeatherPlan,
    /// Night falls after this many bounds, instead of the rules' own number.
    pub bound_limit: Option<u16>,
    /// As typed, in RON: only the rule system knows their shape.
    pub house_rules: Option<String>,
}

impl Scenario {
    pub fn ground(&self) -> Ground {
        Ground::new(self.table, &self.terrain)
    }

    /// Every element in scenario order: the attacker's first.
    pub fn recruits(&self) -> impl Iterator<Item = (Side, &Recruit)> {
        Side::BOTH.into_iter().flat_map(|side| self.armies[side].elements.iter().map(move |it| (side, it)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Army {
    pub name: String,
    pub clan: Clan,
    pub edge: Edge,
    pub landing: bool,
    /// Its survivors get away if it is beaten, and will be wanted again.
    #[serde(default)]
    pub can_retreat: bool,
    pub elements: Vec<Recruit>,
    pub palisades: Vec<Pose>,
    /// What `samurai` follows when it commands this army.
    pub script: Option<Script>,
}

/// One element as the scenario lists it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recruit {
    pub id: String,
    /// As typed: only the rule system knows its troops.
    pub troop: String,
    pub name: Option<String>,
    /// Named as general. If none is, the rule system may know one by his troop.
    pub general: bool,
    pub place: Option<Pose>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    Dbr,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scale {
    #[default]
    Condensed,
    Normal,
}

impl Scale {
    pub fn usual_table(self) -> Size {
        match self {
            Scale::Condensed => Size { width: 24.0, depth: 16.0 },
            Scale::Normal => Size { width: 45.0, depth: 30.0 },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Season {
    Spring,
    #[default]
    Summer,
    Autumn,
    Winter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weather {
    #[default]
    Clear,
    Mist,
    Fog,
    Rain,
    Snow,
}

impl Weather {
    pub fn name(self) -> &'static str {
        match self {
            Weather::Clear => "clear",
            Weather::Mist => "mist",
            Weather::Fog => "fog",
            Weather::Rain => "rain",
            Weather::Snow => "snow",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WeatherPlan {
    Fixed(Weather),
    /// Thrown for before deployment.
    Rolled,
}
