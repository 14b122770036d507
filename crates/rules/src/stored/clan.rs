//! The clans whose crests and colours an army can wear.

use serde::{Deserialize, Serialize};

/// When and where a battle is fought, which decides the scenery and who can be on a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Period {
    #[default]
    Sengoku,
    DarkAge,
}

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
        let is_meant = |clan: &Clan| [clan.name(), &format!("{clan:?}")].iter().any(|it| Clan::plain(it) == typed);
        Clan::ALL.into_iter().chain(Clan::PEOPLES).find(is_meant)
    }

    /// In lower case, with no macrons, whether they are letters of their own or combining marks.
    pub(crate) fn plain(name: &str) -> String {
        name.to_lowercase().replace(['ō', 'ô'], "o").replace(['\u{304}', '\u{302}'], "")
    }

    /// Three commanders of each house or people, though not all of one generation.
    pub fn commanders(self) -> [&'static str; 3] {
        match self {
            Clan::Oda => ["Oda Nobunaga", "Shibata Katsuie", "Niwa Nagahide"],
            Clan::Takeda => ["Takeda Shingen", "Yamagata Masakage", "Baba Nobuharu"],
            Clan::Uesugi => ["Uesugi Kenshin", "Naoe Kanetsugu", "Kakizaki Kageie"],
            Clan::Tokugawa => ["Tokugawa Ieyasu", "Honda Tadakatsu", "Sakai Tadatsugu"],
            Clan::Mori => ["Mōri Motonari", "Kikkawa Motoharu", "Kobayakawa Takakage"],
            Clan::Hojo => ["Hōjō Ujiyasu", "Hōjō Tsunashige", "Hōjō Ujiteru"],
            Clan::Shimazu => ["Shimazu Yoshihisa", "Shimazu Yoshihiro", "Shimazu Iehisa"],
            Clan::Imagawa => ["Imagawa Yoshimoto", "Taigen Sessai", "Okabe Motonobu"],
            Clan::Azai => ["Azai Nagamasa", "Isono Kazumasa", "Endō Naotsune"],
            Clan::Asakura => ["Asakura Yoshikage", "Asakura Sōteki", "Asakura Kagetake"],
            Clan::Akechi => ["Akechi Mitsuhide", "Akechi Hidemitsu", "Saitō Toshimitsu"],
            Clan::Toyotomi => ["Toyotomi Hideyoshi", "Toyotomi Hidenaga", "Katō Kiyomasa"],
            Clan::Ishida => ["Ishida Mitsunari", "Shima Sakon", "Ōtani Yoshitsugu"],
            Clan::Ouchi => ["Ōuchi Yoshitaka", "Sue Harukata", "Hironaka Takakane"],
            Clan::Romans => ["Magnus Maximus", "Count Theodosius", "Fullofaudes"],
            Clan::Britons => ["Ambrosius Aurelianus", "Arthur", "Vortimer"],
            Clan::Welsh => ["Cadwallon", "Maelgwn", "Selyf ap Cynan"],
            Clan::Gododdin => ["Mynyddog", "Cynon ap Clydno", "Gwawrddur"],
            Clan::Saxons => ["Aelle", "Cerdic", "Ceawlin"],
            Clan::Angles => ["Aethelfrith", "Ida", "Edwin"],
            Clan::Irish => ["Niall", "Áedán mac Gabráin", "Fergus Mór"],
            Clan::Picts => ["Bridei", "Drest", "Nechtan"],
        }
    }

    /// As it is printed, with macrons. A people goes by one of its kingdoms, as an army's name is singular.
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
            Clan::Romans => "Rome",
            Clan::Britons => "Britain",
            Clan::Welsh => "Gwynedd",
            Clan::Gododdin => "Gododdin",
            Clan::Saxons => "Wessex",
            Clan::Angles => "Deira",
            Clan::Irish => "Ulster",
            Clan::Picts => "Pictland",
        }
    }
}
