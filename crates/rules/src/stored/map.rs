//! The provinces that a campaign is fought over.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Relief;
use crate::Fault;
use crate::table::Point;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub title: String,
    /// Whom to thank for the data, wherever the map is shown.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub credit: String,
    pub provinces: Vec<Province>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Province {
    /// One word in lower case, as it is typed in an order.
    pub id: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub kanji: String,
    /// Longitude and latitude, in degrees.
    pub centre: Point,
    pub coastal: bool,
    pub relief: Relief,
    /// The ids of the provinces that share a border with it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub land: Vec<String>,
    /// The ids of those that a sea line joins it to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sea: Vec<String>,
    /// A ring of longitudes and latitudes for each of its parts. Without one, the board finds it a shape.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outline: Vec<Vec<Point>>,
}

impl Map {
    /// The file that [`Map::japan`] comes from, to be copied and changed.
    pub const JAPAN: &str = include_str!("../../data/japan.ron");

    /// Each of five clans reinforces six different provinces at set-up.
    pub const FEWEST_PROVINCES: usize = 30;
    pub const MOST_PROVINCES: usize = 250;

    /// The 68 provinces of Samurai Swords.
    pub fn japan() -> Map {
        static READ: LazyLock<Map> =
            LazyLock::new(|| ron::from_str(Map::JAPAN).expect("data/japan.ron is well formed"));
        READ.clone()
    }

    /// Where the province with this id is in the list.
    pub fn index(&self, id: &str) -> Option<usize> {
        self.provinces.iter().position(|province| province.id == id)
    }

    /// Everything that makes it unfit for a campaign. Also asked of a save's header.
    pub fn faults(&self) -> Vec<Fault> {
        crate::read::map_faults(self)
    }
}
