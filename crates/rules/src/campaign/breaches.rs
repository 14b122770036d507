//! What must never be true of a campaign. For tests.

use super::{Body, Campaign, Fort, Life, Phase, Prompt, ProvinceId, Stage, Troops, Unit};

impl Campaign {
    pub fn breaches(&self) -> Vec<String> {
        let mut breaches = Vec::new();
        for at in self.provinces() {
            let found = self[at].troops().filter_map(|troops| self.breach_by(at, troops)).chain(self.breach_in(at));
            breaches.extend(found.map(|what| format!("{}: {what}", self.province_name(at))));
        }
        for clan in self.clans() {
            let (name, units) = (self.clan_name(clan), self.units(clan));
            let too_many = Unit::TROOPS.into_iter().filter(|&unit| usize::from(units[unit]) > self.pieces(clan, unit));
            breaches.extend(too_many.map(|unit| format!("{name} has more {} than pieces", unit.plural())));
            for (banner, daimyo) in (0..).zip(&self[clan].daimyo) {
                let armies = self.all_troops().filter(|it| it.clan == clan && it.banner == Some(banner));
                let found: Vec<bool> = armies.map(|it| it.host.army.has(Unit::Daimyo)).collect();
                if !matches!(
                    (daimyo.life, &found[..]),
                    (Life::Alive, [true]) | (Life::Assassinated, [false]) | (Life::Dead, [])
                ) {
                    breaches.push(format!("{name}'s daimyo {banner} is {:?}, with armies {found:?}", daimyo.life));
                }
            }
        }
        let ronin: usize = self.clans().map(|clan| usize::from(self.units(clan)[Unit::Ronin])).sum();
        let forts = || self.provinces.iter().filter_map(|it| it.fort);
        let tables = self.tables();
        for (what, count, pieces) in [
            ("ronin", ronin, tables.units.ronin.stock),
            ("castles", forts().count(), tables.castles),
            ("fortresses", forts().filter(|&it| it == Fort::Fortress).count(), tables.fortresses),
        ] {
            breaches.extend((count > pieces.into()).then(|| format!("there are {count} {what}")));
        }
        breaches
    }

    fn breach_in(&self, at: ProvinceId) -> Option<&'static str> {
        let holding = self[at];
        match (holding.field, holding.keep) {
            (_, Some(_)) if holding.fort.is_none() => Some("troops shelter with no castle"),
            (Some(field), Some(keep)) if self.are_friends(field.clan, keep.clan) && !self.is_unsettled(at) => {
                Some("friends besiege each other")
            }
            (None, Some(_)) if !self.is_in_a_turn() => Some("troops shelter from nobody"),
            _ => None,
        }
    }

    fn breach_by(&self, at: ProvinceId, troops: Troops) -> Option<&'static str> {
        let Troops { clan, banner, host, hidden } = troops;
        let is_lawful = |body| self.tables().holds(body, host[body]) && host[body].excess_ronin() == 0;
        if host.is_empty() || !host.contains(hidden) || !host.bonus.is_empty() || self[clan].out {
            Some("troops that are not there")
        } else if self.is_unsettled(at) {
            None
        } else if banner.is_some() == host.army.is_empty() {
            Some("an army and its banner have parted")
        } else {
            (!Body::OWN.into_iter().all(is_lawful)).then_some("a force is over its limit")
        }
    }

    /// In a battle, or while its aftermath waits on a player.
    fn is_unsettled(&self, at: ProvinceId) -> bool {
        self.clash.is_some_and(|it| [it.attack.from, it.attack.target].contains(&at))
            || matches!(self.stage, Stage::Ask(_, Prompt::Disband(first)) if first <= at)
    }

    fn is_in_a_turn(&self) -> bool {
        self.war.phase != Phase::March
    }
}
