//! The clans whose crests and colours an army can wear.

use serde::{Deserialize, Serialize};

use crate::view::Period;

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
    Romans,
    Britons,
    Welsh,
    Gododdin,
    Saxons,
    Angles,
    Irish,
    Picts,
}

impl Clan {
    pub const ALL: [Clan; 14] = {
        use Clan::*;
        [Oda, Takeda, Uesugi, Tokugawa, Mori, Hojo, Shimazu, Imagawa, Azai, Asakura, Akechi, Toyotomi, Ishida, Ouchi]
    };

    /// Those of Dark Age Britain, who take no part in Japan's wars.
    pub const PEOPLES: [Clan; 8] = {
        use Clan::*;
        [Romans, Britons, Welsh, Gododdin, Saxons, Angles, Irish, Picts]
    };

    pub fn of(period: Period) -> &'static [Clan] {
        match period {
            Period::Sengoku => &Clan::ALL,
            Period::DarkAge => &Clan::PEOPLES,
        }
    }

    /// In any letter case, with or without its macrons.
    pub fn named(typed: &str) -> Option<Clan> {
        let typed = Clan::plain(typed);
        Clan::ALL.into_iter().find(|clan| Clan::plain(clan.name()) == typed)
    }

    /// In lower case, with no macrons, whether they are letters of their own or combining marks.
    pub(crate) fn plain(name: &str) -> String {
        name.to_lowercase().replace(['ō', 'ô'], "o").replace(['\u{304}', '\u{302}'], "")
    }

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
            Clan::Romans => "Romans",
            Clan::Britons => "Britons",
            Clan::Welsh => "Welsh",
            Clan::Gododdin => "Gododdin",
            Clan::Saxons => "Saxons",
            Clan::Angles => "Angles",
            Clan::Irish => "Irish",
            Clan::Picts => "Picts",
        }
    }
}
