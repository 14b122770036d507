//! Where new troops and castles go.

use gunbai_rules::campaign::*;

use super::Lord;
use super::survey::sway;
use crate::campaign::Advice;
use crate::campaign::recruiting::{billets, levy, present};
use crate::campaign::roads::{neighbours, reach};

impl Lord<'_> {
    /// In the set-up: where its own provinces and troops lie thickest, and its rivals' thinnest.
    pub(super) fn settle(&self, order: fn(ProvinceId) -> Order, reason: &'static str) -> Option<Advice> {
        let troops = |at| present(self.map, self.clan, at);
        let worth = |at: ProvinceId| {
            let near = reach(self.map, at, 2, |_| true).into_iter().filter(|&it| self.is_friendly(it));
            let recruits: usize =
                neighbours(self.map, at).map(troops).filter(|it| !it.has(Unit::Daimyo)).map(Force::len).sum();
            let has_work = neighbours(self.map, at).any(|it| !self.is_friendly(it));
            near.count() as f64 / 2.0 + recruits as f64 / 2.0 + troops(at).len() as f64 + f64::from(has_work)
        };
        self.best(self.map.realm(self.clan).map(|at| (worth(at), order(at), reason)))
    }

    /// What building there is expected to save.
    pub(super) fn walls_would_save(&self, at: ProvinceId) -> f64 {
        let (force, tables) = (present(self.map, self.clan, at), self.map.tables());
        let (fort, garrison) = match self.map[at].fort {
            None => (Fort::Castle, tables.castle_garrison),
            Some(Fort::Castle) => (Fort::Fortress, tables.fortress_garrison),
            Some(Fort::Fortress) => return 0.0,
        };
        let peril = self.peril(at, force);
        let saved = match self.map.charter().castles {
            _ if self.map.forts_left(fort) == 0 => 0.0,
            Castles::Sieges => peril * (1.0 - self.weights.walls),
            Castles::Garrisons => peril - sway(self.menaces[at.index()], self.might(force + garrison)),
        };
        let army = self.map.army(self.clan, at).map_or(0.0, |it| self.head(self.clan, it.level) + force.len() as f64);
        saved * (self.weights.holding * self.prizes[at.index()] + self.weights.caution * army)
    }

    pub(super) fn build(&self) -> Option<Advice> {
        let sites = self.map.realm(self.clan);
        self.best(sites.map(|at| (self.walls_would_save(at), Order::Build(at), "builds where it is threatened")))
    }

    /// The best units are placed first, so they go to the armies.
    pub(super) fn levy(&self) -> Option<Advice> {
        let (units, pulls) = (levy(self.map, self.clan, self.map.plan_of(self.clan).levy), self.pulls());
        let choice = |unit: Unit, (at, body): (ProvinceId, Body)| {
            let force = present(self.map, self.clan, at);
            let gain = self.standing(at, force + unit.into(), &pulls) - self.standing(at, force, &pulls);
            match body {
                Body::Army => (gain + self.weights.recruit, Order::Levy { at, body, unit }, "fills the army's ranks"),
                _ => (gain, Order::Levy { at, body, unit }, "raises men where they are wanted"),
            }
        };
        units.counts().find_map(|(unit, _)| self.best(billets(self.map, self.clan, unit).map(|it| choice(unit, it))))
    }

    /// A koku's worth at a time, to the force whose battles they would change most.
    pub(super) fn hire(&self) -> Option<Advice> {
        let (map, mut choices) = (self.map, Vec::new());
        let most = map.ronin_to_place(self.clan).min(map.tables().ronin_per_koku);
        for (at, troops) in map.provinces().filter_map(|at| Some((at, map[at].field_of(self.clan)?))) {
            for body in Body::OWN {
                let (force, all) = (troops.host[body], troops.host.total());
                let ronin = most.min(force.ronin_limit().saturating_sub(force[Unit::Ronin]));
                let army = map.army(self.clan, at);
                let stations = army.map_or(vec![at], |it| self.stations(self.clan, it));
                let head = army.map(|it| self.head(self.clan, it.level));
                let worth = |force: Force| {
                    let targets = stations.iter().flat_map(|&at| neighbours(map, at));
                    let hope = targets.map(|to| self.hope(to, self.might(force))).fold(0.0, f64::max);
                    hope + self.tenure(at, force) - head.map_or(0.0, |head| self.exposure(at, force, head))
                };
                if ronin > 0 {
                    let gain = worth(all + Force::of(ronin, Unit::Ronin)) - worth(all);
                    choices.push((gain, Order::Hire { at, body, ronin }, "hires ronin for the coming fight"));
                }
            }
        }
        self.best(choices)
    }
}
