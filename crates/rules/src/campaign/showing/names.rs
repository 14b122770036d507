//! What daimyo, castles and troops are called.

use crate::campaign::{Campaign, ClanId, Fort, Troops, Unit};
use crate::stored::Clan;

/// Three commanders of each house, though not all of one generation.
fn commanders(clan: Clan) -> [&'static str; 3] {
    match clan {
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
        _ => ["The first daimyo", "The second daimyo", "The third daimyo"],
    }
}

impl Fort {
    pub fn name(self) -> &'static str {
        match self {
            Fort::Castle => "castle",
            Fort::Fortress => "fortress",
        }
    }
}

impl Campaign {
    /// A successor takes the name along with the banner.
    pub fn daimyo_name(&self, clan: ClanId, banner: u8) -> &'static str {
        commanders(self.clan(clan))[usize::from(banner) % 3]
    }

    /// With its ally's, if it has one.
    pub fn side_name(&self, clan: ClanId) -> String {
        let friends = self.clans().filter(|&it| self.are_friends(it, clan));
        friends.map(|it| self.clan_name(it)).collect::<Vec<_>>().join(" and ")
    }

    /// "Oda Nobunaga, level 2".
    pub fn army_name(&self, troops: Troops) -> Option<String> {
        let (name, level) = (self.daimyo_name(troops.clan, troops.banner?), self.level(troops.clan, troops.banner?));
        let is_led = troops.host.army.has(Unit::Daimyo);
        Some(if is_led { format!("{name}, level {level}") } else { format!("{name}'s army, leaderless") })
    }
}
