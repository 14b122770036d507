//! One moment of a campaign.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{Cast, Changes, Charter, ClanId, Clash, Holding, House, Lots, ProvinceId, Round, Stage, Tables, War};
use crate::Refusal;
use crate::stored::{Clan, Province, Season};

/// Small, and cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    setup: Arc<Setup>,
    pub(super) provinces: Vec<Holding>,
    pub(super) houses: Vec<House>,
    pub(super) round: Round,
    pub(super) war: War,
    pub(super) clash: Option<Clash>,
    pub(super) stage: Stage,
}

#[derive(Debug, PartialEq)]
struct Setup {
    charter: Charter,
    borders: Vec<Vec<Border>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Border {
    pub to: ProvinceId,
    pub by_sea: bool,
}

/// What the dice are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    /// So many things put in a random order.
    Lots(usize),
    /// So many d12.
    Dice(usize),
}

impl Campaign {
    /// An empty map, waiting to be dealt.
    pub fn new(charter: Charter) -> Result<Campaign, Refusal> {
        if let Some(fault) = charter.fault() {
            return Err(Refusal(fault));
        }
        let map = &charter.map;
        let borders = |it: &Province| {
            let named = it.land.iter().map(|id| (id, false)).chain(it.sea.iter().map(|id| (id, true)));
            named.filter_map(|(id, by_sea)| Some(Border { to: ProvinceId(map.index(id)? as u16), by_sea })).collect()
        };
        Ok(Campaign {
            provinces: vec![Holding::default(); map.provinces.len()],
            houses: vec![House::default(); charter.clans.len()],
            round: Round::default(),
            war: War::default(),
            clash: None,
            stage: Stage::Lots(Lots::Provinces),
            setup: Arc::new(Setup { borders: map.provinces.iter().map(borders).collect(), charter }),
        })
    }

    /// The only way that a campaign changes. It assigns and never derives.
    pub fn apply(&mut self, changes: &Changes) {
        changes.provinces.iter().for_each(|&(at, holding)| self[at] = holding);
        changes.houses.iter().for_each(|(clan, house)| self[*clan].clone_from(house));
        changes.round.iter().for_each(|round| self.round.clone_from(round));
        changes.war.iter().for_each(|war| self.war.clone_from(war));
        (self.clash, self.stage) = (changes.clash, changes.stage);
    }

    pub(super) fn changes_to(&self, next: &Campaign) -> Changes {
        Changes {
            provinces: self.provinces().filter(|&at| self[at] != next[at]).map(|at| (at, next[at])).collect(),
            houses: self.clans().filter(|&it| self[it] != next[it]).map(|it| (it, next[it].clone())).collect(),
            round: (self.round != next.round).then(|| next.round.clone()),
            war: (self.war != next.war).then(|| next.war.clone()),
            clash: next.clash,
            stage: next.stage,
        }
    }

    pub fn charter(&self) -> &Charter {
        &self.setup.charter
    }

    pub fn tables(&self) -> &Tables {
        &self.setup.charter.tables
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Of the clan whose turn it is, or was last.
    pub fn war(&self) -> &War {
        &self.war
    }

    pub fn clash(&self) -> Option<&Clash> {
        self.clash.as_ref()
    }

    pub fn season(&self) -> Season {
        Campaign::season_of(self.round.number)
    }

    /// The first round is spring (3).
    pub fn season_of(round: u16) -> Season {
        [Season::Spring, Season::Summer, Season::Autumn, Season::Winter][usize::from(round.saturating_sub(1) % 4)]
    }

    pub fn chance(&self) -> Option<Chance> {
        match self.stage {
            Stage::Lots(Lots::Provinces) => Some(Chance::Lots(self.provinces.len())),
            Stage::Lots(_) => Some(Chance::Lots(self.houses.len())),
            Stage::Dice(Cast::Volley) => {
                let rollers = self.rollers();
                Some(Chance::Dice(rollers.attacker.len() + rollers.defender.len()))
            }
            Stage::Dice(_) => Some(Chance::Dice(1)),
            Stage::Ask(..) | Stage::Table | Stage::Over(_) => None,
        }
    }

    pub fn provinces(&self) -> impl Iterator<Item = ProvinceId> + Clone + use<> {
        (0..self.provinces.len() as u16).map(ProvinceId)
    }

    /// Those that are out too.
    pub fn clans(&self) -> impl Iterator<Item = ClanId> + Clone + use<> {
        (0..self.houses.len() as u8).map(ClanId)
    }

    pub fn borders(&self, at: ProvinceId) -> &[Border] {
        &self.setup.borders[at.index()]
    }

    pub fn border(&self, from: ProvinceId, to: ProvinceId) -> Option<Border> {
        self.borders(from).iter().copied().find(|it| it.to == to)
    }

    pub fn province(&self, at: ProvinceId) -> &Province {
        &self.charter().map.provinces[at.index()]
    }

    pub fn province_name(&self, at: ProvinceId) -> &str {
        &self.province(at).name
    }

    pub fn clan(&self, clan: ClanId) -> Clan {
        self.charter().clans[clan.index()]
    }

    pub fn clan_name(&self, clan: ClanId) -> &'static str {
        self.clan(clan).name()
    }
}

impl Index<ProvinceId> for Campaign {
    type Output = Holding;

    fn index(&self, at: ProvinceId) -> &Holding {
        &self.provinces[at.index()]
    }
}

impl IndexMut<ProvinceId> for Campaign {
    fn index_mut(&mut self, at: ProvinceId) -> &mut Holding {
        &mut self.provinces[at.index()]
    }
}

impl Index<ClanId> for Campaign {
    type Output = House;

    fn index(&self, clan: ClanId) -> &House {
        &self.houses[clan.index()]
    }
}

impl IndexMut<ClanId> for Campaign {
    fn index_mut(&mut self, clan: ClanId) -> &mut House {
        &mut self.houses[clan.index()]
    }
}
