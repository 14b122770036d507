//! The clans whose crests and colours an army can wear.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Clan {
    Oda,
    Takeda,
    Uesugi,
    Tokugawa,
    Mori,
    Hojo,
    Shimazu,
    Imagawa,
    Azai,
    Asakura,
    Akechi,
    Toyotomi,
    Ishida,
    Ouchi,
}

impl Clan {
    pub const ALL: [Clan; 14] = {
        use Clan::*;
        [Oda, Takeda, Uesugi, Tokugawa, Mori, Hojo, Shimazu, Imagawa, Azai, Asakura, Akechi, Toyotomi, Ishida, Ouchi]
    };

    /// As it is printed, with macrons.
    pub fn name(self) -> &'static str {
        match self {
            Clan::Oda => "Oda",
            Clan::Takeda => "Takeda",
            Clan::Uesugi => "Uesugi",
            Clan::Tokugawa => "Tokugawa",
            Clan::Mori => "Mōri",
            Clan::Hojo => "Hōjō",
            Clan::Shimazu => "Shimazu",
            Clan::Imagawa => "Imagawa",
            Clan::Azai => "Azai",
            Clan::Asakura => "Asakura",
            Clan::Akechi => "Akechi",
            Clan::Toyotomi => "Toyotomi",
            Clan::Ishida => "Ishida",
            Clan::Ouchi => "Ōuchi",
        }
    }
}
