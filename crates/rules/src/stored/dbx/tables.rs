//! The shape of `data/dbr.ron`, `dba.ron` and `dbm.ron`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Class, Troop};
use crate::stored::{Cover, Season, Weather};
use crate::table::Going;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    pub paces_per_bw: PacesPerBw,
    /// Every troop is ordinary.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ungraded: bool,
    pub figures: BTreeMap<String, FigureRow>,
    pub ashigaru: Vec<Troop>,
    pub classes: BTreeMap<Class, ClassRow>,
    pub going: BTreeMap<Cover, Going>,
    pub weather: BTreeMap<Season, Vec<Weather>>,
    /// With no `March`, nobody marches.
    pub distances: BTreeMap<Distance, Length>,
    pub surcharges: BTreeMap<Surcharge, u8>,
    pub modifiers: BTreeMap<Modifier, i8>,
    /// In place of `break_point`: so many elements or the general, and more than the enemy has lost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub break_count: Option<u8>,
    /// As a fraction.
    pub break_point: (u8, u8),
    pub banzai_break_point: (u8, u8),
    pub night_falls: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PacesPerBw {
    pub condensed: f64,
    pub normal: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FigureRow {
    pub troop: Troop,
    /// What it fights as when it comes by sea.
    pub landing: Option<Troop>,
    #[serde(default)]
    pub general: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassRow {
    pub name: String,
    #[serde(default)]
    pub mounted: bool,
    pub depth: f64,
    pub speed: Speeds,
    pub v_foot: i8,
    pub v_mounted: i8,
    /// Its factor in close combat, if that differs.
    pub close_combat: Option<i8>,
    #[serde(default)]
    pub range: f64,
    pub inferior_range: Option<f64>,
    /// It counts as half an element.
    #[serde(default)]
    pub half: bool,
    #[serde(default)]
    pub pursues: bool,
    /// The friends that it may pass through.
    #[serde(default)]
    pub passes: Vec<Class>,
    /// Foot that suffer `BadGoing`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hampered: bool,
    /// From its own class.
    pub support: Option<Support>,
    /// From one rank of another.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub backed_by: BTreeMap<Class, Support>,
    pub beaten: Vec<FateRow>,
    pub doubled: Vec<FateRow>,
}

impl ClassRow {
    /// The other classes that it speaks of.
    pub fn mentions(&self) -> impl Iterator<Item = Class> {
        let supports = self.support.iter().chain(self.backed_by.values()).map(|it| &it.when);
        let conditions = self.beaten.iter().chain(&self.doubled).map(|it| &it.0).chain(supports).flatten();
        let foes = conditions.flat_map(|when| match when {
            When::By(classes) | When::NotBy(classes) => &classes[..],
            _ => &[],
        });
        foes.chain(&self.passes).chain(self.backed_by.keys()).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Speeds {
    pub good: f64,
    pub rough: f64,
    pub difficult: f64,
    pub road: f64,
}

impl Speeds {
    pub fn through(&self, going: Going) -> f64 {
        match going {
            Going::Good => self.good,
            Going::Rough => self.rough,
            Going::Difficult => self.difficult,
        }
    }

    pub fn all(&self) -> [f64; 4] {
        [self.good, self.rough, self.difficult, self.road]
    }

    pub fn best(&self) -> f64 {
        self.all().into_iter().fold(0.0, f64::max)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Support {
    pub ranks: u8,
    /// How many times over each rank gives `RearSupport`, if more than once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub times: Option<u8>,
    pub when: Vec<When>,
}

impl Support {
    pub fn each_rank(&self) -> u8 {
        self.times.unwrap_or(1)
    }
}

pub type FateRow = (Vec<When>, Fate);

/// A circumstance of one element in a combat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum When {
    Close,
    Shooting,
    ShotAt,
    /// Wholly in good going, and not defending a palisade.
    Open,
    In(Going),
    /// It moved into its opponent's front in this bound.
    Charged,
    By(Vec<Class>),
    ByMounted,
    ByFoot,
    /// Rough or difficult.
    InBadGoing,
    NotBy(Vec<Class>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Stands,
    Recoils,
    Flees,
    Destroyed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Length {
    Paces(f64),
    Bw(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Distance {
    FastBonus,
    River,
    Verge,
    Fringe,
    MoveUp,
    FromCentre,
    FromSides,
    Mist,
    Fog,
    Command,
    CommandUnseen,
    Slide,
    SlideAhead,
    March,
    Control,
    LineUp,
    Arc,
    Uphill,
    Beachhead,
}

/// Why a move costs more than one PIP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Surcharge {
    GeneralEvacuated,
    NoGeneral,
    GeneralFighting,
    OutOfCommand,
    Artillery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Modifier {
    General,
    Uphill,
    RiverBank,
    Palisade,
    AgainstPalisade,
    Cover,
    RearSupport,
    Flank,
    Rear,
    ExtraShooter,
    Weather,
    MountedInRough,
    MountedInDifficult,
    PikesInBadGoing,
    BladesInDifficult,
    FastBladesInDifficult,
    Superior,
    Inferior,
    Fast,
    Shaken,
    BadGoing,
}
