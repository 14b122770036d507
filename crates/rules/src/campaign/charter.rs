//! Choosing what a campaign is to be.

use super::{Castles, Charter, ClanId, Tables};
use crate::dbx;
use crate::stored::{Clan, Map, Rules};

/// Clans whose colours could be taken for each other's. Rivals come from different rows.
const LOOKALIKES: [&[Clan]; 7] = {
    use Clan::*;
    [
        &[Oda, Toyotomi, Asakura],
        &[Takeda, Mori],
        &[Uesugi, Imagawa],
        &[Tokugawa, Akechi],
        &[Azai, Ouchi, Hojo],
        &[Shimazu],
        &[Ishida],
    ]
};

impl Charter {
    pub const PLAYERS: std::ops::RangeInclusive<usize> = 2..=5;
    pub const ROUNDS: std::ops::RangeInclusive<u16> = 1..=200;

    /// The usual game. The first players take the `chosen` clans; of two players, each also gets an ally.
    pub fn new(players: usize, chosen: &[Clan]) -> Charter {
        let allies = players == 2;
        let free = LOOKALIKES.into_iter().filter(|row| !row.iter().any(|clan| chosen.contains(clan)));
        let mut clans: Vec<Clan> = chosen.iter().copied().chain(free.map(|row| row[0])).collect();
        clans.truncate(if allies { 4 } else { players });
        if allies {
            clans.swap(1, 2);
        }
        Charter {
            clans,
            allies,
            castles: Castles::default(),
            rules: Rules::Dbr,
            weather: false,
            rounds: 40,
            first_out: false,
            tables: Tables::standard().clone(),
            map: Map::japan(),
        }
    }

    /// Which player holds a clan, counted from 0.
    pub fn player(&self, clan: ClanId) -> usize {
        if self.allies { clan.index() / 2 } else { clan.index() }
    }

    /// Why it cannot be played, with the cure.
    pub(super) fn fault(&self) -> Option<String> {
        let count = self.clans.len();
        let is_playable = if self.allies { count == 4 } else { (3..=5).contains(&count) };
        if !is_playable {
            return Some(format!("{count} clans cannot play; have three to five, or two pairs of allies"));
        } else if let Some(people) = self.clans.iter().find(|it| !Clan::ALL.contains(it)) {
            let clans = Clan::ALL.map(Clan::name).join(", ");
            return Some(format!("the {people:?} take no part in Japan's wars; choose from {clans}"));
        } else if let Some(twice) = (0..count).find(|&it| self.clans[..it].contains(&self.clans[it])) {
            return Some(format!("{} is named twice; give each player another clan", self.clans[twice].name()));
        } else if !Charter::ROUNDS.contains(&self.rounds) {
            return Some(format!("a campaign cannot last {} rounds; choose from 1 to 200", self.rounds));
        } else if !dbx::plays(self.rules) {
            let title = crate::registry::system(self.rules).title;
            return Some(format!("the campaign's troops cannot fight by {title}; choose Dbr, Dba or Dbm"));
        } else if !self.tables.are_sound() {
            return Some("the campaign's numbers cannot be played; restore them".into());
        }
        self.map.faults().first().map(|fault| format!("{}; {}", fault.cause, fault.cure))
    }
}
