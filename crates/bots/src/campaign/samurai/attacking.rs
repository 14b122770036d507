//! Declaring battles, fighting them in a good order, and knowing when to stop.

use gunbai_rules::campaign::*;

use super::pricing::Venture;
use super::{Choice, Lord};
use crate::campaign::Advice;
use crate::campaign::roads::neighbours;

impl Lord<'_> {
    pub(super) fn ventures(&self, from: ProvinceId, body: Body) -> impl Iterator<Item = Venture> {
        let targets = neighbours(self.map, from).chain(self.map[from].besieger().map(|_| from));
        targets.filter_map(move |target| self.venture(Attack { from, body, target }))
    }

    pub(super) fn is_at_a_fortress(&self, venture: &Venture) -> bool {
        venture.prospect.kind == Kind::Assault && self.map[venture.attack.target].fort == Some(Fort::Fortress)
    }

    /// With the ninja's help, if that is better. Reducing a fortress costs nothing.
    pub(super) fn promise(&self, venture: &Venture) -> f64 {
        let plain = self.price(venture).gain;
        let gain = self.with_the_ninja(venture, plain).map_or(plain, |it| it.max(plain));
        if self.is_at_a_fortress(venture) { (gain * self.weights.siege).max(self.weights.fort) } else { gain }
    }

    /// The strongest forces choose first. Declaring binds nobody, so a second force may name the same target in case.
    pub(super) fn declare(&self) -> Option<Advice> {
        let war = self.map.war();
        let mut idle = Vec::new();
        for (from, troops) in self.map.provinces().filter_map(|at| Some((at, self.map[at].troops_of(self.clan)?))) {
            let is_pressing = troops.banner.is_some_and(|it| self.map.exertion(it).pressing);
            for body in Body::OWN.into_iter().filter(|&body| !troops.host[body].is_empty()) {
                let may = war.phase == Phase::Declare || body == Body::Army && is_pressing;
                let has = war.attacks.iter().any(|it| (it.from, it.body) == (from, body));
                idle.extend((may && !has).then_some((troops.host[body].len(), from, body)));
            }
        }
        idle.sort_by_key(|it| std::cmp::Reverse(it.0));
        idle.into_iter().find_map(|(_, from, body)| self.best(self.ventures(from, body).filter_map(|it| self.bid(&it))))
    }

    fn bid(&self, venture: &Venture) -> Option<Choice> {
        let gain = Some(self.promise(venture)).filter(|&it| it > 0.0)?;
        let others = self.map.war().attacks.iter().filter(|it| it.target == venture.attack.target);
        let needed: f64 = others.filter_map(|&it| self.venture(it)).map(|it| 1.0 - self.price(&it).chance).product();
        Some((gain * needed, Order::Attack(venture.attack), self.motive(venture)))
    }

    fn motive(&self, venture: &Venture) -> &'static str {
        let (Venture { prospect, .. }, target) = (venture, venture.attack.target);
        match prospect.kind {
            Kind::Assault if self.is_at_a_fortress(venture) => "closes on the fortress",
            Kind::Assault => "storms the castle",
            Kind::Sortie => "sallies out against the besiegers",
            _ if self.map[target].keep.is_some_and(|it| !self.is_rival(it.clan)) => "comes to relieve the siege",
            _ if !prospect.hosts.defender.army.is_empty() => "goes for a daimyo's head",
            _ if self.is_leader(prospect.clans.defender) => "turns on the leader",
            _ if self.ringed(target) >= 0.5 => "rounds out its lands",
            _ => "likes the odds",
        }
    }

    /// Each is priced again, as earlier battles may have changed it.
    pub(super) fn fight(&self) -> Option<Advice> {
        let mut choices = Vec::new();
        for venture in self.map.war().attacks.iter().filter_map(|&it| self.venture(it)) {
            let (Attack { from, body, target: at }, gain) = (venture.attack, self.price(&venture).gain);
            choices.push((gain, Order::Fight { from, body }, self.motive(&venture)));
            if let Some(gain) = self.with_the_ninja(&venture, gain) {
                let order = Order::Assassinate { victim: venture.prospect.clans.defender, at };
                choices.push((gain, order, "sends the ninja ahead of its attack"));
            }
            if self.is_at_a_fortress(&venture) {
                choices.push((self.weights.fort, Order::Reduce(at), "breaks down the outer walls"));
            }
        }
        self.best_gain(choices)
    }

    pub(super) fn press(&self) -> Option<Advice> {
        let venture = Venture { prospect: self.map.battle()?, ..self.venture(self.map.clash()?.attack)? };
        let price = self.price_by(&venture, Way::Dice);
        match price.gain > 0.0 {
            true if price.chance > 0.999 => Advice::first(self.map, [Order::PressOn], "is sure of the day"),
            true => Advice::first(self.map, [Order::Press], "still likes the odds"),
            false => Advice::first(self.map, [Order::CallOff], "will not throw good men after bad"),
        }
    }
}
