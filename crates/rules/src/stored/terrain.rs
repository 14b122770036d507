//! Terrain as a scenario lists it.

use serde::{Deserialize, Serialize};

use crate::Side;
use crate::table::{Edge, Point};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Terrain {
    Area {
        cover: Cover,
        outline: Vec<Point>,
    },
    Road {
        course: Vec<Point>,
    },
    River {
        course: Vec<Point>,
        width: f64,
    },
    Waterway {
        edge: Edge,
        depth: f64,
    },
    /// A palisade of any length. It is this side's.
    Fence {
        course: Vec<Point>,
        side: Side,
    },
    /// A low wall or hedge, in a skirmish.
    Barrier {
        course: Vec<Point>,
    },
}

/// What an area of terrain is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cover {
    Hill,
    SteepHill,
    Wood,
    Village,
    Marsh,
    Paddy,
    Rough,
    /// In a skirmish, a grove that is as a wood.
    Bamboo,
    /// In a skirmish, one house. Nobody enters it.
    Building,
}

impl Cover {
    pub fn is_hill(self) -> bool {
        matches!(self, Cover::Hill | Cover::SteepHill)
    }

    /// Trees and houses block sight and shelter troops from shooting.
    pub fn hides(self) -> bool {
        matches!(self, Cover::Wood | Cover::Village | Cover::Bamboo | Cover::Building)
    }

    pub fn name(self) -> &'static str {
        match self {
            Cover::Hill => "gentle hill",
            Cover::SteepHill => "steep hill",
            Cover::Wood => "wood",
            Cover::Village => "village",
            Cover::Marsh => "marsh",
            Cover::Paddy => "paddy",
            Cover::Rough => "brush and rocks",
            Cover::Bamboo => "bamboo",
            Cover::Building => "building",
        }
    }
}

/// The kind of country to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relief {
    Plain,
    Rolling,
    Hilly,
}
