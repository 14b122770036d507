//! The ninja's work: assassination, revenge and treachery.

use gunbai_rules::Side;
use gunbai_rules::campaign::*;

use super::Lord;
use super::pricing::Venture;
use super::survey::sway;
use crate::campaign::Advice;
use crate::campaign::roads::neighbours;

impl Lord<'_> {
    fn holds_the_ninja(&self) -> bool {
        self.map.round().ninja == Some(self.clan)
    }

    /// What a daimyo's clan loses by his murder: a figure, his seasoning and, if he is alone, his line.
    fn murder(&self, clan: ClanId, army: Army) -> f64 {
        let marks = f64::from(self.map.daimyo(clan, army.banner).marks);
        if army.units.regulars() == 1 { self.head(clan, army.level) } else { 1.0 + self.weights.mark * marks }
    }

    /// An attempt that gains so much if it succeeds, less the risk of revenge.
    fn attempt(&self, gain: f64) -> f64 {
        let own = self.map.marks(self.clan).filter_map(|at| self.map.army(self.clan, at));
        let revenge = own.map(|it| self.murder(self.clan, it)).fold(0.0, f64::max);
        let kills = Tables::chance(self.map.tables().assassination);
        kills * gain - (1.0 - kills) * kills * revenge
    }

    /// What an army could do to this clan, if it has yet to move this round.
    fn harm(&self, clan: ClanId, army: Army) -> f64 {
        let (round, war) = (self.map.round(), self.map.war());
        let mut to_come = round.order.iter().skip_while(|&&it| it != war.clan);
        if round.planned && !to_come.any(|&it| it == clan) {
            return 0.0;
        }
        let harm = |at: ProvinceId| {
            let head = self.map.army(self.clan, at).map_or(0.0, |it| self.head(self.clan, it.level));
            let beaten = |it: Troops| sway(self.might(army.units), self.might(it.host.total()));
            self.map[at].field_of(self.clan).map_or(0.0, beaten)
                * (self.prizes[at.index()] + self.weights.caution * head)
        };
        let targets = self.stations(clan, army).into_iter().flat_map(|at| neighbours(self.map, at));
        targets.map(harm).fold(0.0, f64::max)
    }

    fn attempts(&self, victim: ClanId) -> impl Iterator<Item = (f64, Order)> {
        self.map.marks(victim).filter_map(move |at| self.map.army(victim, at)).map(move |army| {
            let spite = if self.is_leader(victim) { 1.0 } else { self.weights.kill };
            (spite * self.murder(victim, army) + self.harm(victim, army), Order::Assassinate { victim, at: army.at })
        })
    }

    pub(super) fn ninja_promises(&self) -> f64 {
        self.rivals().flat_map(|it| self.attempts(it)).map(|it| self.attempt(it.0)).fold(0.0, f64::max)
    }

    /// At an army that is attacking, or at any that is worth more than a spy. Until its own turn, he is kept for that.
    pub(super) fn strike(&self) -> Option<Advice> {
        let (battle, war) = (self.map.battle(), self.map.war());
        let has_moved =
            self.map.round().order.iter().rev().skip_while(|&&it| it != war.clan).any(|&it| it == self.clan);
        let is_attacked = battle.is_some_and(|it| !self.is_rival(it.clans.defender));
        let attacker = self.map.clash().map(|it| Order::Assassinate { victim: war.clan, at: it.attack.from });
        let rivals = self.rivals().filter(|_| self.holds_the_ninja() && (has_moved || is_attacked));
        let attempts =
            rivals.flat_map(|it| self.attempts(it)).filter(|it| attacker.as_ref().is_none_or(|only| *only == it.1));
        let reason = if is_attacked { "strikes at the daimyo who attacks it" } else { "strikes at a dangerous daimyo" };
        self.best_gain(attempts.map(|(gain, order)| (self.attempt(gain) - self.weights.spy, order, reason)))
    }

    pub(super) fn avenge(&self, hirer: ClanId) -> Option<Advice> {
        self.best(self.attempts(hirer).map(|(gain, order)| (gain, order, "takes revenge where it hurts most")))
    }

    /// What a battle would gain after an attempt on the defender's daimyo, whose army could then not retreat.
    pub(super) fn with_the_ninja(&self, venture: &Venture, plain: f64) -> Option<f64> {
        let rival = venture.prospect.clans.defender;
        let is_open = self.holds_the_ninja() && venture.prospect.hosts.defender.army.has(Unit::Daimyo);
        let army =
            self.map.army(rival, venture.attack.target).filter(|_| is_open && !self.is_at_a_fortress(venture))?;
        let mut headless = *venture;
        headless.prospect.hosts.defender.army -= Unit::Daimyo.into();
        let better = Some(self.price(&headless).gain).filter(|&it| it > 0.0)? - plain.max(0.0);
        Some(plain.max(0.0) + self.attempt(better + self.weights.kill * self.murder(rival, army)) - self.weights.spy)
    }

    pub(super) fn betray(&self) -> Option<Advice> {
        let sieges =
            self.map.provinces().filter(|&at| self.holds_the_ninja() && self.map[at].besieger() == Some(self.clan));
        let assaults = sieges.flat_map(|at| Body::OWN.map(|body| Attack { from: at, body, target: at }));
        self.best_gain(assaults.filter_map(|it| self.venture(it)).map(|venture| {
            let mut betrayed = venture;
            if !self.is_at_a_fortress(&venture) {
                betrayed.prospect.first_shot = Some(Side::Attacker);
            }
            let otherwise = if self.is_at_a_fortress(&venture) { self.weights.fort } else { self.price(&venture).gain };
            let gain = Tables::chance(self.map.tables().treachery) * self.price(&betrayed).gain - otherwise.max(0.0);
            (gain - self.weights.spy, Order::Betray(venture.attack.target), "seeks a traitor within the walls")
        }))
    }
}
