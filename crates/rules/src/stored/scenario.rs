//! A scenario with every default filled in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::honour::{Mission, Prowess, Realm};
use super::{Clan, Command, CommandId, Condition, Relief, Reserve, Script, Terrain, Victory, same_name};
use crate::table::{Edge, Ground, Point, Pose, Ruler, Size, Units};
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
    /// The outlines that conditions name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub areas: BTreeMap<String, Vec<Point>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub victory: Vec<Victory>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub base: Bases,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub units: Units,
    /// The bearing on the table of true north. It turns only the compass rose and the sun.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub north: f64,
    /// What a skirmish is fought for, if not a clash.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub mission: Mission,
}

fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The bases that the owner's figures stand on, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bases {
    pub width: f64,
    /// Depths.
    pub foot: f64,
    pub mounted: f64,
}

impl Bases {
    /// Where a scenario does not say. In a skirmish a base width stands for 2".
    pub fn usual(rules: Rules) -> Bases {
        if rules == Rules::TestOfHonour { Bases::wide(50.8) } else { Bases::default() }
    }

    /// With the usual proportions.
    pub fn wide(width: f64) -> Bases {
        Bases { width, foot: 0.5 * width, mounted: 0.75 * width }
    }
}

impl Default for Bases {
    fn default() -> Bases {
        Bases::wide(40.0)
    }
}

impl Scenario {
    /// Its rules say how many of their paces make a base width.
    pub(crate) fn ruler(&self, paces_per_bw: f64) -> Ruler {
        Ruler { base: self.base.width, paces_per_bw, units: self.units }
    }

    pub fn ground(&self) -> Ground {
        Ground::new(self.table, &self.terrain)
    }

    /// Every element in scenario order: the attacker's first.
    pub fn recruits(&self) -> impl Iterator<Item = (Side, &Recruit)> {
        Side::BOTH.into_iter().flat_map(|side| self.armies[side].elements.iter().map(move |it| (side, it)))
    }

    /// Every command that is listed: the attacker's first.
    pub fn commands(&self) -> impl Iterator<Item = (CommandId, &Command)> {
        let listed =
            |side| self.armies[side].commands.iter().enumerate().map(move |(nth, it)| (CommandId::new(side, nth), it));
        Side::BOTH.into_iter().flat_map(listed)
    }

    /// Every condition, wherever it is written.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let armies = Side::BOTH.into_iter().map(|side| &self.armies[side]);
        let arrivals = armies.clone().flat_map(|it| &it.reserves).map(|it| &it.when);
        let plans = armies.flat_map(|it| &it.script).flat_map(|it| &it.plan).flat_map(|it| &it.when);
        let defections = self.commands().flat_map(|(_, it)| &it.changes_side);
        self.victory.iter().map(|it| &it.when).chain(arrivals).chain(defections).chain(plans)
    }

    /// Whether a victory line gives this side the game if nothing else has happened by some bound.
    pub fn holds_out(&self, side: Side) -> bool {
        self.victory.iter().any(|it| it.winner == side && matches!(it.when, Condition::Bound(_)))
    }

    /// The bound at whose end such a line settles the game, if one does by nightfall.
    pub fn settling_bound(&self, nightfall: u16) -> Option<u16> {
        let lines = self.victory.iter();
        let ends = lines.filter_map(|it| if let Condition::Bound(bound) = it.when { Some(bound.max(1)) } else { None });
        ends.min().filter(|&bound| bound <= nightfall)
    }

    pub fn has_waterway(&self, along: Edge) -> bool {
        self.terrain.iter().any(|it| matches!(it, Terrain::Waterway { edge, .. } if *edge == along))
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<Command>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reserves: Vec<Reserve>,
    /// In rules that buy armies: the list that it is bought from, if that is not its people's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<String>,
    /// What it may cost, if that is not the usual total.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u16>,
    /// As typed, each as often as it is bought.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stratagems: Vec<String>,
    /// What it brings to a skirmish from its campaign.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub realm: Realm,
}

impl Army {
    /// The place in `commands` of the one that an element names, or else is the general of, or else the first.
    pub fn command_of(&self, recruit: &Recruit) -> usize {
        let is_its = |command: &Command| match &recruit.command {
            Some(name) => same_name(name, &command.name),
            None => command.general.as_ref().is_some_and(|id| same_name(id, &recruit.id)),
        };
        self.commands.iter().position(is_its).unwrap_or(0)
    }

    pub fn reserve_of(&self, recruit: &Recruit) -> Option<&Reserve> {
        self.reserves.get(usize::from(recruit.reserve?))
    }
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
    /// By name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// By its place in the army's `reserves`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reserve: Option<u8>,
    /// Of a samurai in a skirmish.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub prowess: Prowess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    Dbr,
    Dba,
    Dbm,
    Messengers,
    DuxBellorum,
    TestOfHonour,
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

impl WeatherPlan {
    /// Before any throw for it.
    pub(crate) fn at_first(self) -> Weather {
        if let WeatherPlan::Fixed(weather) = self { weather } else { Weather::Clear }
    }
}
