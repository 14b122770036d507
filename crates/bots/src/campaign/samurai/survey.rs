//! What each province and daimyo is worth, and what threatens them.

use gunbai_rules::campaign::{Army, Campaign, Castles, ClanId, Force, ProvinceId, Unit};

use super::{Lord, Weights};
use crate::campaign::roads::{is_friendly, neighbours, reach};

/// The rough chance that one might overcomes another. It serves for battles whose sides are still a guess.
pub(super) fn sway(attacker: f64, defender: f64) -> f64 {
    let (attacker, defender) = (attacker.powi(5), defender.powi(5));
    attacker / (attacker + defender).max(f64::MIN_POSITIVE)
}

impl<'a> Lord<'a> {
    pub(super) fn survey(map: &'a Campaign, clan: ClanId, weights: &'a Weights) -> Lord<'a> {
        let mut lord = Lord { map, clan, weights, leader: None, prizes: Vec::new(), menaces: Vec::new() };
        lord.leader = lord.rivals().max_by_key(|&it| map.conquests(it));
        lord.leader
            .take_if(|it| map.conquests(*it) < map.conquests(clan) + usize::from(map.tables().provinces_per_koku));
        let lead = lord.leader.map_or(0.0, |it| (map.conquests(it) as f64 / map.goal() as f64).powi(3));
        lord.prizes = map.provinces().map(|at| lord.appraise(at, lead)).collect();
        lord.menaces = lord.menaces();
        lord
    }

    fn appraise(&self, at: ProvinceId, lead: f64) -> f64 {
        let Weights { province, block, leader, fort, .. } = *self.weights;
        let spite = if self.map[at].owner().is_some_and(|it| self.is_leader(it)) { leader * lead } else { 0.0 };
        province * (1.0 + block * self.ringed(at) + spite) + self.map[at].fort.map_or(0.0, |_| fort)
    }

    pub(super) fn is_leader(&self, clan: ClanId) -> bool {
        self.leader.is_some_and(|it| self.map.are_friends(it, clan))
    }

    /// The share of its neighbours that are friendly.
    pub(super) fn ringed(&self, at: ProvinceId) -> f64 {
        let friendly = neighbours(self.map, at).filter(|&it| self.is_friendly(it));
        friendly.count() as f64 / self.map.borders(at).len().max(1) as f64
    }

    pub(super) fn is_friendly(&self, at: ProvinceId) -> bool {
        is_friendly(self.map, self.clan, at)
    }

    /// In spearmen. Numbers count twice, as they both give blows and take them, so skill counts by its root.
    pub(super) fn might(&self, force: Force) -> f64 {
        let units = &self.map.tables().units;
        let skill = |unit: Unit| f64::from(units[unit].hits) + f64::from(units[unit].ranged);
        let blows: f64 = force.counts().map(|(unit, count)| f64::from(count) * skill(unit)).sum();
        (force.len() as f64 * blows / skill(Unit::Spearman)).sqrt()
    }

    /// A guess at the ronin hidden in a rival's army: an even share of those that have not been seen.
    pub(super) fn lurking(&self, clan: ClanId, army: Force) -> Force {
        if self.map[clan].ronin == 0 || army.has(Unit::Ronin) {
            return Force::NONE;
        }
        let unseen = self.map[clan].ronin.saturating_sub(self.map.units(clan)[Unit::Ronin]);
        Force::of((unseen / self.map.daimyo_left(clan).max(1) as u8).min(army.ronin_limit()), Unit::Ronin)
    }

    /// Where an army could stand when battles are next declared.
    pub(super) fn stations(&self, clan: ClanId, army: Army) -> Vec<ProvinceId> {
        let is_open = |at: ProvinceId| self.map[at].field_of(clan).is_some();
        let mut stations = reach(self.map, army.at, army.level, is_open);
        stations.retain(|&at| is_open(at));
        stations
    }

    /// Attackers come one at a time, so their mights add as squares.
    fn menaces(&self) -> Vec<f64> {
        let mut squares = vec![0.0; self.prizes.len()];
        for from in self.map.provinces() {
            for troops in self.map[from].troops().filter(|it| self.is_rival(it.clan)) {
                let (army, is_free) = (self.map.army(troops.clan, from), self.map[from].field == Some(troops));
                let lurking = army.map_or(Force::NONE, |it| self.lurking(troops.clan, it.units));
                // Half a figure less, as a force that cannot follow up seldom attacks.
                let might = self.might(troops.host.total() + lurking) - 0.5;
                let stations = army.map_or(vec![from], |it| self.stations(troops.clan, it));
                let mut borders: Vec<_> =
                    stations.iter().filter(|_| is_free).flat_map(|&at| self.map.borders(at)).collect();
                borders.sort_by_key(|it| (it.to.index(), it.by_sea));
                borders.dedup_by_key(|it| it.to);
                for border in borders.into_iter().filter(|it| it.to != from) {
                    squares[border.to.index()] += (might * if border.by_sea { self.weights.surf } else { 1.0 }).powi(2);
                }
                squares[from.index()] += if is_free { 0.0 } else { might * might };
            }
        }
        squares.into_iter().map(f64::sqrt).collect()
    }

    /// The chance that these troops would be beaten there, if they were attacked.
    pub(super) fn peril(&self, at: ProvinceId, force: Force) -> f64 {
        let has_walls = self.map[at].fort.is_some() && self.map[at].keep.is_none();
        let left = if has_walls && self.map.charter().castles == Castles::Sieges { self.weights.walls } else { 1.0 };
        left * sway(self.menaces[at.index()], self.might(force + self.map.garrison(at)))
    }

    /// The worth of a daimyo's head, which grows as his clan runs out of them.
    pub(super) fn head(&self, clan: ClanId, level: u8) -> f64 {
        let lands = self.map.realm(clan).count() as f64 / (self.map.daimyo_left(clan).max(1) as f64).powi(3);
        self.weights.daimyo + self.weights.level * f64::from(level - 1) + self.weights.heritage * lands
    }

    /// The worth of having these troops in a province, or before its walls.
    pub(super) fn tenure(&self, at: ProvinceId, force: Force) -> f64 {
        let share = match self.map[at].keep.filter(|it| self.is_rival(it.clan)) {
            _ if force.is_empty() => 0.0,
            Some(keep) => self.weights.siege * sway(self.might(force), self.might(keep.host.total())),
            None => 1.0,
        };
        self.prizes[at.index()] * share * (1.0 - self.weights.holding * self.peril(at, force))
    }

    /// What an army stands to lose there, with these troops in all.
    pub(super) fn exposure(&self, at: ProvinceId, force: Force, head: f64) -> f64 {
        self.weights.caution * self.peril(at, force) * (head + force.regulars() as f64)
    }
}
