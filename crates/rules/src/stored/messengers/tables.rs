//! The numbers of Messengers, as `data/messengers.ron` has them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stored::Cover;
use crate::table::Going;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    pub troops: BTreeMap<Troop, Row>,
    pub going: BTreeMap<Cover, Going>,
    /// In inches.
    pub lengths: BTreeMap<Length, f64>,
    pub numbers: BTreeMap<Number, i8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Troop {
    Ashigaru,
    Teppo,
    FootSamurai,
    MountedSamurai,
    Messenger,
    Tent,
}

/// Lengths are in inches, and the others are added to a D3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub speed: f64,
    /// 0 if it does not shoot.
    pub range: f64,
    pub shoots: i8,
    pub charges: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Length {
    /// From an army's own edge.
    Deployment,
    /// Added to a move along one.
    Road,
    /// The most that a move across one goes, and the furthest that one shelters.
    Palisade,
    FallBack,
    Challenge,
    /// How far into a wood or village troops see and are seen.
    Fringe,
    /// The furthest shot in such weather.
    Mist,
    Fog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Number {
    /// Those that eliminate a unit.
    Hits,
    /// For each side.
    Turns,
    /// For riders who charge an ashigaru front.
    Spears,
    Cover,
    Uphill,
    DaimyoCharge,
    /// What the hits of a charge in flank or rear are multiplied by.
    Flank,
    Refusal,
    DaimyoDuel,
    /// Added to the D3 of hits that the loser of a duel takes.
    Wound,
    Recovery,
    Tie,
    /// The margin of defeat that kills a daimyo.
    Death,
}
