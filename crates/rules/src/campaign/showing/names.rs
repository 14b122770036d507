//! What daimyo, castles and troops are called.

use crate::campaign::{Campaign, ClanId, Fort, Troops, Unit};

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
        self.clan(clan).commanders()[usize::from(banner) % 3]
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
