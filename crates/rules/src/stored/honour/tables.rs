//! The numbers of a skirmish, as `data/honour.ron` has them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::stored::Cover;
use crate::table::Going;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    pub die: Faces,
    /// By each warrior's word.
    #[serde(default)]
    pub warriors: BTreeMap<String, Profile>,
    pub going: BTreeMap<Cover, Going>,
    /// In inches.
    pub lengths: BTreeMap<Length, f64>,
    pub numbers: BTreeMap<Number, u8>,
    pub dice: BTreeMap<Factor, i8>,
}

/// How many of the die's faces show each thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Faces {
    pub crosses: u8,
    pub blanks: u8,
    pub ones: u8,
    pub twos: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Length {
    Move,
    Ride,
    /// A move that is cautious, or comes before a shot.
    Short,
    /// The limit in trees and rough ground.
    Slow,
    Barrier,
    /// From an enemy.
    Apart,
    Retreat,
    Bow,
    /// Beyond this a bow does less damage.
    NearBow,
    Musket,
    /// How far into trees a warrior sees and is seen.
    Fringe,
    /// The furthest behind a barrier that it is his own.
    Shelter,
    /// From a friend who is cut down.
    Witness,
    Banner,
    Musician,
    Sergeant,
    /// The reach of a skill card.
    Card,
    Deployment,
    /// From a building, to hold it and to search it.
    Hold,
    Search,
    /// What each of these territories adds.
    Forest,
    MainRoad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Number {
    /// In swords.
    Pass,
    Bonus,
    /// The fate tokens in the bag.
    Fates,
    Turns,
    /// The first turn in which a reserve needs no test.
    FreeEntry,
}

/// Something that gives a test dice, or takes them away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Factor {
    Aim,
    Agility,
    Strength,
    Wits,
    Honour,
    Bow,
    FarBow,
    Musket,
    Hindrance,
    Cautious,
    Group,
    HigherGround,
    Fallen,
    AtGroup,
    Cover,
    Spears,
    Banner,
    /// The bonus of a strike.
    FineStrike,
    /// The target's blood drops, and then a warrior's own.
    Wounds,
    Blood,
    Dishonour,
    FullGroup,
    Musician,
    Dishonourable,
    Training,
    KeenEye,
    Nimble,
    MightyCharge,
    Resolute,
    Drillmaster,
}
