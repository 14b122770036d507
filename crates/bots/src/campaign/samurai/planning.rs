//! Dividing the koku.

use gunbai_rules::campaign::*;
use gunbai_rules::dice::Random;

use super::Lord;
use crate::campaign::Advice;
use crate::campaign::recruiting::{levy, present};
use crate::campaign::roads::neighbours;

impl Lord<'_> {
    /// Bids that matter come first, then troops that stay, then whatever the rest will buy.
    pub(super) fn plan(&self, random: &mut Random) -> Option<Advice> {
        let (map, weights, tables) = (self.map, self.weights, self.map.tables());
        let (koku, stake) = (map[self.clan].koku, self.at_stake());
        let walls = map.realm(self.clan).map(|at| self.walls_would_save(at)).fold(0.0, f64::max);
        let mut left = koku;
        // All or nothing: half a bid or half a castle is wasted.
        let mut spend = |wanted: u8| {
            let spent = if wanted <= left { wanted } else { 0 };
            left -= spent;
            spent
        };
        let ninja = self.outbid(|it| it.ninja, 1 + u8::from(random.chance(0.25)));
        let mut plan = Plan {
            ninja: spend(if self.ninja_promises() > weights.ninja * f64::from(ninja).sqrt() { ninja } else { 0 }),
            build: spend(if walls > weights.build { tables.build_cost } else { 0 }),
            ..Plan::default()
        };
        let swords = self.outbid(|it| it.swords, 1);
        plan.swords = spend(if stake > weights.sword * f64::from(swords) { swords } else { 0 });
        let room: usize = map.armies(self.clan).map(|it| usize::from(it.units.ronin_limit())).sum();
        let most_ronin = (room / usize::from(tables.ronin_per_koku.max(1))) as u8;
        let wanted = if stake > weights.sword { (f64::from(koku) * weights.ronin) as u8 } else { 0 };
        plan.ronin = spend(wanted.min(most_ronin));
        plan.levy = tables.levy_cost(levy(map, self.clan, left)) as u8;
        left -= plan.levy;

        if plan.build == 0 && left >= tables.build_cost && walls > weights.build / 2.0 {
            (plan.build, left) = (tables.build_cost, left - tables.build_cost);
        }
        // With koku to spare, the ninja is worth more than the last few ronin, if only as a spy.
        if plan.ninja == 0 && left / 3 >= ninja {
            (plan.ninja, left) = (ninja, left - ninja);
        }
        let more_ronin = left.min(most_ronin - plan.ronin);
        left -= more_ronin;
        let (ronin, swords, ninja) = (plan.ronin + more_ronin, plan.swords + left / 2, plan.ninja + left.div_ceil(2));
        let reason = match plan {
            _ if self.rivals().any(|it| map[it].plan.is_some()) => "plans by what its spy has seen",
            Plan { build: 1.., .. } => "means to build where it is threatened",
            Plan { swords: 1.., .. } => "wants the first blow",
            Plan { ninja: 1.., .. } => "has work for the ninja",
            _ => "puts its koku into troops",
        };
        Advice::first(map, [Order::Plan(Plan { ronin, swords, ninja, ..plan })], reason)
    }

    /// Enough to beat any rival's bid that it has been shown, and nothing if its ally is bidding.
    fn outbid(&self, bid: fn(Plan) -> u8, usual: u8) -> u8 {
        let shown = |clan: ClanId| self.map[clan].plan.map(bid);
        let ally_bids = self.map.clans().any(|it| !self.is_rival(it) && shown(it) > Some(0));
        if ally_bids { 0 } else { self.rivals().filter_map(shown).max().map_or(usual, |it| it.saturating_add(1)) }
    }

    /// The most that hangs on who moves first, where armies can reach each other.
    fn at_stake(&self) -> f64 {
        let stake = |army: Army| {
            let force = present(self.map, self.clan, army.at);
            let targets = self.stations(self.clan, army).into_iter().flat_map(|at| neighbours(self.map, at));
            let armies = targets.filter(|&at| self.map[at].troops().any(|it| it.banner.is_some()));
            let hope = armies.map(|at| self.hope(at, self.might(force))).fold(0.0, f64::max);
            hope + self.exposure(army.at, force, self.head(self.clan, army.level))
        };
        let armies = self.map.armies(self.clan).filter(|it| !it.besieged && self.map.round().number > 1);
        armies.map(stake).fold(0.0, f64::max)
    }

    /// On whoever has most to spend.
    pub(super) fn spy(&self) -> Option<Advice> {
        let worth = |it: ClanId| f64::from(self.map[it].koku) + f64::from(self.is_leader(it)) / 2.0;
        self.best(self.rivals().map(|it| (worth(it), Order::Spy(it), "spies on its richest rival")))
    }
}
