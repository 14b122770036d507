//! The plain orders that are open now, for lighting a map and for bots.

use super::{Attack, Body, Campaign, ClanId, Force, Host, Order, Phase, Plan, Prompt, ProvinceId, Stage, Unit, Way};

impl Campaign {
    /// Every one is legal. Where units must be chosen it offers the usual choice, and a plan is left to the player.
    pub fn options(&self) -> Vec<Order> {
        let Stage::Ask(clan, prompt) = self.stage else { return Vec::new() };
        let mut orders = self.candidates(clan, prompt);
        orders.retain(|order| self.allows(order));
        orders
    }

    fn candidates(&self, clan: ClanId, prompt: Prompt) -> Vec<Order> {
        let own = self.provinces().filter(|&at| self[at].troops_of(clan).is_some());
        let host = |at: ProvinceId| self[at].troops_of(clan).map_or(Host::NONE, |it| it.host);
        let bodies = |at| Body::OWN.into_iter().filter(move |&it| it != Body::Army || !host(at).army.is_empty());
        let forces = own.clone().flat_map(|at| bodies(at).map(move |body| (at, body)));
        match prompt {
            Prompt::Reinforce(_) => own.map(Order::Reinforce).collect(),
            Prompt::Muster => own.map(Order::Muster).collect(),
            Prompt::Spy => self.clans().map(Order::Spy).chain([Order::Pass]).collect(),
            Prompt::Plan => vec![Order::Plan(Plan { levy: self[clan].koku, ..Plan::default() })],
            Prompt::Sword => (1..=self.round.swords.len() as u8).map(Order::Sword).collect(),
            Prompt::Build => own.map(Order::Build).collect(),
            Prompt::Levy => {
                let levies = forces.flat_map(|(at, body)| Unit::TROOPS.map(|unit| Order::Levy { at, body, unit }));
                levies.chain([Order::End]).collect()
            }
            Prompt::Ronin => forces.map(|(at, body)| Order::Hire { at, body, ronin: 1 }).chain([Order::End]).collect(),
            Prompt::War => [self.war_candidates(forces), self.attempts(clan, false), vec![Order::End]].concat(),
            Prompt::Ninja => [self.attempts(clan, false), vec![Order::Pass, Order::Rest]].concat(),
            Prompt::Revenge(_) => self.attempts(clan, true),
            Prompt::Shelter => {
                let all = self.clash.map_or(Force::NONE, |it| host(it.attack.target).total());
                vec![Order::Shelter(Force::NONE), Order::Shelter(all)]
            }
            Prompt::Way => [None, Some(Way::Dice), Some(Way::Table)].map(Order::Way).into(),
            Prompt::Press | Prompt::Nightfall => vec![Order::PressOn, Order::Press, Order::CallOff],
            Prompt::Losses => vec![Order::Lose(None)],
            Prompt::Retreat => {
                self.refuges().into_iter().map(|it| Order::Retreat { to: it.at, dissolving: it.dissolving }).collect()
            }
            Prompt::Disband(at) => {
                let surplus = self[at].troops_of(clan).map_or(0, |it| it.surplus(self.tables()));
                vec![Order::Disband(host(at).provincial.cheapest(surplus, self.tables()))]
            }
            Prompt::Promote(_) => self.tables().losses.map(Order::Promote).into(),
        }
    }

    fn attempts(&self, clan: ClanId, revenge: bool) -> Vec<Order> {
        let victims = self.clans().filter(|_| revenge || self.round.ninja == Some(clan));
        victims.flat_map(|victim| self.marks(victim).map(move |at| Order::Assassinate { victim, at })).collect()
    }

    fn war_candidates(&self, forces: impl Iterator<Item = (ProvinceId, Body)>) -> Vec<Order> {
        let (clan, phase, mut orders) = (self.war.clan, self.war.phase, Vec::new());
        for (from, body) in forces {
            let neighbours = self.borders(from).iter().map(|it| it.to);
            let army = self.army(clan, from).filter(|_| body == Body::Army);
            if phase == Phase::Declare || phase == Phase::Fight && army.is_some() {
                let is_hostile = |to: &ProvinceId| self[*to].field_of(clan).is_none();
                let targets = neighbours.clone().filter(is_hostile).chain(self[from].besieger().map(|_| from));
                orders.extend(targets.map(|target| Order::Attack(Attack { from, body, target })));
            }
            if let Some(army) = army.filter(|_| phase != Phase::Declare) {
                let reach = self.provinces().filter(|&to| self.steps_between(from, to, army.level).is_some());
                orders.extend(reach.map(|to| Order::March { from, to, with: None }));
            } else if phase == Phase::Final {
                let units = self.unmoved(from).cheapest(1, self.tables());
                orders.extend(neighbours.filter(|_| !units.is_empty()).map(|to| Order::Move { from, to, units }));
            }
            if body == Body::Provincial && self[from].besieger().is_some() {
                orders.extend([Order::Betray(from), Order::Reduce(from)]);
            }
        }
        orders.extend(self.war.attacks.iter().map(|it| Order::Fight { from: it.from, body: it.body }));
        orders
    }
}
