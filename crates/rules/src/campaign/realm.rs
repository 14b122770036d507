//! What each clan has: provinces, armies, pieces and income.

use super::{Campaign, ClanId, Daimyo, Force, Fort, Fortune, Life, ProvinceId, Troops, Unit};

/// One army, wherever it stands on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Army {
    pub at: ProvinceId,
    pub banner: u8,
    pub units: Force,
    pub level: u8,
    pub besieged: bool,
}

impl Army {
    /// False while its daimyo lies assassinated.
    pub fn is_led(&self) -> bool {
        self.units.has(Unit::Daimyo)
    }
}

impl Campaign {
    /// A clan is a friend of itself, and of its ally.
    pub fn are_friends(&self, one: ClanId, other: ClanId) -> bool {
        self.charter().player(one) == self.charter().player(other)
    }

    pub fn clans_in_play(&self) -> impl Iterator<Item = ClanId> + Clone {
        self.clans().filter(|&clan| !self[clan].out)
    }

    /// Those that it owns and that are not besieged.
    pub fn realm(&self, clan: ClanId) -> impl Iterator<Item = ProvinceId> + Clone {
        self.provinces().filter(move |&at| self[at].master() == Some(clan))
    }

    /// With its ally's.
    pub fn conquests(&self, clan: ClanId) -> usize {
        self.provinces.iter().filter(|it| it.master().is_some_and(|master| self.are_friends(master, clan))).count()
    }

    /// The provinces that win the game (2.2).
    pub fn goal(&self) -> usize {
        let tables = self.tables();
        let goal = if self.charter().allies { tables.allied_victory } else { tables.victory };
        (usize::from(goal) * self.provinces.len()).div_ceil(tables.provinces.into())
    }

    pub fn army(&self, clan: ClanId, at: ProvinceId) -> Option<Army> {
        let troops = self[at].troops().find(|it| it.clan == clan && it.banner.is_some())?;
        let (banner, besieged) = (troops.banner?, self[at].besieger().is_some_and(|it| it != clan));
        Some(Army { at, banner, units: troops.host.army, level: self.level(clan, banner), besieged })
    }

    pub fn armies(&self, clan: ClanId) -> impl Iterator<Item = Army> + Clone {
        self.provinces().filter_map(move |at| self.army(clan, at))
    }

    pub fn daimyo(&self, clan: ClanId, banner: u8) -> Daimyo {
        self[clan].daimyo.get(usize::from(banner)).copied().unwrap_or_default()
    }

    pub fn level(&self, clan: ClanId, banner: u8) -> u8 {
        (self.daimyo(clan, banner).marks / self.tables().marks_per_level).saturating_add(1).min(self.tables().top_level)
    }

    /// One who was assassinated counts, since he will be replaced.
    pub fn daimyo_left(&self, clan: ClanId) -> usize {
        self[clan].daimyo.iter().filter(|it| it.life != Life::Dead).count()
    }

    /// On the map, or retreating across it.
    pub(super) fn all_troops(&self) -> impl Iterator<Item = Troops> {
        self.provinces.iter().flat_map(|it| it.troops()).chain(self.war.retreats.iter().map(|it| it.troops))
    }

    pub fn units(&self, clan: ClanId) -> Force {
        self.all_troops().filter(|it| it.clan == clan).fold(Force::NONE, |sum, it| sum + it.host.total())
    }

    /// How many pieces of a kind a clan has in all, with those of the clans that it has destroyed.
    pub fn pieces(&self, clan: ClanId, unit: Unit) -> usize {
        let usual = usize::from(self.tables().provinces);
        // A larger map could not even be dealt with the usual spearmen.
        let provinces = if unit == Unit::Spearman { self.provinces.len().max(usual) } else { usual };
        let own = (usize::from(self.tables().units[unit].stock) * provinces).div_ceil(usual);
        own * (1 + usize::from(self[clan].inherited))
    }

    /// The pieces that it could still levy or hire (1.1).
    pub fn stock(&self, clan: ClanId) -> Force {
        let (used, mut stock) = (self.units(clan), Force::NONE);
        for unit in Unit::TROOPS {
            stock[unit] = u8::try_from(self.pieces(clan, unit)).unwrap_or(u8::MAX).saturating_sub(used[unit]);
        }
        let ronin = self.tables().units.ronin.stock;
        stock.with(self.houses.iter().fold(ronin, |left, house| left.saturating_sub(house.ronin)), Unit::Ronin)
    }

    /// How many more could be built. A fortress is a castle on a base, and uses both pieces.
    pub fn forts_left(&self, fort: Fort) -> usize {
        let built = self.provinces.iter().filter_map(|it| it.fort);
        match fort {
            Fort::Castle => usize::from(self.tables().castles).saturating_sub(built.count()),
            Fort::Fortress => {
                usize::from(self.tables().fortresses).saturating_sub(built.filter(|&it| it == fort).count())
            }
        }
    }

    /// What it would collect now (3, 9.7).
    pub fn income(&self, clan: ClanId) -> u8 {
        let tables = self.tables();
        let harvest = (self.realm(clan).count() / usize::from(tables.provinces_per_koku)) as u8;
        if self.armies(clan).any(|army| !army.besieged) { harvest.max(tables.least_income) } else { 0 }
    }

    pub fn fortune(&self, clan: ClanId) -> Fortune {
        let (provinces, units) = (self.realm(clan).count() as u16, self.units(clan).regulars() as u16);
        Fortune { provinces, units, koku: self.income(clan) }
    }
}
