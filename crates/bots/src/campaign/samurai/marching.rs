//! Where the armies go.

use gunbai_rules::campaign::*;

use super::pricing::Venture;
use super::survey::sway;
use super::{Choice, Lord};
use crate::campaign::Advice;
use crate::campaign::recruiting::{best_army, marchers, present};
use crate::campaign::roads::{neighbours, reach};

impl Lord<'_> {
    pub(super) fn free_armies(&self) -> impl Iterator<Item = Army> {
        let may_move = self.map.war().arrivals.is_empty();
        self.map.armies(self.clan).filter(move |it| may_move && it.is_led() && !it.besieged)
    }

    pub(super) fn regroup(&self) -> Option<Advice> {
        let orders = self.free_armies().filter_map(|Army { at, units, .. }| {
            let army = best_army(present(self.map, self.clan, at), self.map.tables());
            (army != units).then_some(Order::Regroup { at, army })
        });
        Advice::first(self.map, orders, "fills the army's ranks")
    }

    pub(super) fn march(&self) -> Option<Advice> {
        self.best_gain(self.free_armies().flat_map(|army| self.marches(army)))
    }

    fn marches(&self, army: Army) -> Vec<Choice> {
        let (map, from, is_final) = (self.map, army.at, self.map.war().phase == Phase::Final);
        let steps = army.level.saturating_sub(map.exertion(army.banner).steps);
        if steps == 0 {
            return Vec::new();
        }
        let all = present(map, self.clan, from);
        let (with, lures, head) = (marchers(all, map.tables()), self.lures(all), self.head(self.clan, army.level));
        // Before the battles an army may stand anywhere, as it can move again after them.
        let care = if is_final { 1.0 } else { 0.3 };
        let worth = |at: ProvinceId, force: Force| {
            let units = best_army(force, map.tables());
            let battle = if is_final { 0.0 } else { self.best_battle(at, units, head) };
            battle + self.weights.lure * lures[at.index()] + self.weights.recruit * self.might(units)
                - care * self.exposure(at, force, head)
        };
        let leaving = care * (self.tenure(from, all - with) - self.tenure(from, all)) - worth(from, all);
        let is_open = |at: ProvinceId| map[at].field.is_some_and(|it| !self.is_rival(it.clan));
        let may_stop =
            |at: &ProvinceId| map[*at].field.map_or(is_final, |it| it.clan == self.clan && it.banner.is_none());
        let choice = |to| {
            let hosts = present(map, self.clan, to);
            let taking = care * (self.tenure(to, hosts + with) - self.tenure(to, hosts));
            let reason = match (map[to].field, map[to].keep) {
                (None, Some(_)) => "lays siege",
                (None, None) => "takes the open province",
                _ if is_final && self.peril(from, all) > self.peril(to, hosts + with) + 0.1 => "guards its daimyo",
                _ if hosts.len() > 1 => "gathers troops on the march",
                _ => "marches to the front",
            };
            (leaving + taking + worth(to, hosts + with), Order::March { from, to, with: Some(with) }, reason)
        };
        reach(map, from, steps, is_open).into_iter().filter(may_stop).map(choice).collect()
    }

    /// The most that an army of these units could gain by attacking from there.
    pub(super) fn best_battle(&self, from: ProvinceId, units: Force, head: f64) -> f64 {
        let gain = |mut venture: Venture| {
            venture.prospect.hosts.attacker = Host::of(Body::Army, units);
            self.promise(&Venture { head, ..venture })
        };
        self.ventures(from, Body::Army).map(gain).fold(0.0, f64::max)
    }

    /// What these troops might hope for by attacking a province later.
    pub(super) fn hope(&self, target: ProvinceId, might: f64) -> f64 {
        let Some(troops) = self.map[target].troops().find(|it| self.is_rival(it.clan)) else {
            return if self.map[target].owner().is_none() { self.prizes[target.index()] } else { 0.0 };
        };
        let head = troops.banner.map_or(0.0, |it| self.head(troops.clan, self.map.level(troops.clan, it)));
        let defence = self.might(troops.host.total() + self.map.garrison(target));
        sway(might, defence + 1.0) * (self.prizes[target.index()] + self.weights.loser_daimyo * head)
    }

    /// By province: the best hope to be reached from it, fading with the distance.
    fn lures(&self, force: Force) -> Vec<f64> {
        let (map, might) = (self.map, self.might(force));
        let hopes: Vec<f64> = map.provinces().map(|at| self.hope(at, might)).collect();
        let next_door = |at: ProvinceId| {
            let hope = |it: &Border| hopes[it.to.index()] * if it.by_sea { self.weights.surf } else { 1.0 };
            let within = map[at].keep.map_or(0.0, |_| hopes[at.index()]);
            map.borders(at).iter().map(hope).fold(within, f64::max)
        };
        let mut lures: Vec<f64> = map.provinces().map(next_door).collect();
        let mut pending: Vec<_> = map.provinces().collect();
        while let Some(at) = pending.pop() {
            // The way through a rival's land must be fought for, and so counts as two steps.
            let faded = lures[at.index()] * self.weights.fading.powi(if self.is_friendly(at) { 1 } else { 2 });
            for next in neighbours(map, at) {
                if lures[next.index()] < faded {
                    lures[next.index()] = faded;
                    pending.push(next);
                }
            }
        }
        lures
    }

    /// Only if there is a good battle beyond: otherwise the final movement will do.
    pub(super) fn step_in(&self) -> Option<Advice> {
        self.best_gain(self.free_armies().filter_map(|army| {
            let done = self.map.exertion(army.banner);
            let to = done.cleared.filter(|_| done.battles < army.level)?;
            let with = marchers(present(self.map, self.clan, army.at), self.map.tables());
            let gain = self.best_battle(to, with, self.head(self.clan, army.level));
            Some((gain, Order::March { from: army.at, to, with: Some(with) }, "steps in to attack again"))
        }))
    }
}
