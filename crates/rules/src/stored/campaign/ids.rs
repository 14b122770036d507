//! Places in a campaign's lists, each counted from 0.

use serde::{Deserialize, Serialize};

/// A province's place in the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ProvinceId(pub u16);

/// A clan's place among those that play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ClanId(pub u8);

impl ProvinceId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl ClanId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}
