//! Sheltering and retreating.

use gunbai_rules::campaign::{Force, Order, Refuge};

use super::Lord;
use crate::campaign::recruiting::present;
use crate::campaign::{Advice, usual_chance};

impl Lord<'_> {
    /// All or none: a divided force would be beaten in the field and too weak on the walls.
    pub(super) fn shelter(&self) -> Option<Advice> {
        let mut battle = self.map.battle()?;
        battle.hosts.attacker.army += self.lurking(battle.clans.attacker, battle.hosts.attacker.army);
        let beaten = usual_chance(&battle, self.map.tables());
        match beaten > self.weights.shelter {
            true => Advice::first(self.map, [Order::Shelter(battle.hosts.defender.total())], "trusts to its walls"),
            false => Advice::first(self.map, [Order::Shelter(Force::NONE)], "is strong enough to take the field"),
        }
    }

    pub(super) fn retreat(&self) -> Option<Advice> {
        let troops = self.map.war().retreats.last()?.troops;
        let head = troops.banner.map_or(0.0, |it| self.head(self.clan, self.map.level(self.clan, it)));
        self.best(self.map.refuges().into_iter().map(|Refuge { at, dissolving, surplus, threatened }| {
            let (hosts, comers) = (present(self.map, self.clan, at), troops.host.total());
            let cut_off = if threatened { self.peril(at, hosts) * (head + comers.len() as f64) } else { 0.0 };
            let risk = if dissolving { head } else { self.exposure(at, hosts + comers, head) };
            (-risk - cut_off - surplus as f64, Order::Retreat { to: at, dissolving }, "falls back where it is safest")
        }))
    }
}
