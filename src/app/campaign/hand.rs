//! What the player has picked up or drafted, and so what a click on a province means.

use bevy::prelude::Resource;
use gunbai_rules::BySide;
use gunbai_rules::campaign::{Attack, Body, Force, Host, Order, Phase, Plan, Prompt, ProvinceId, Unit, Verdict};

use super::Seen;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Hand {
    /// The army or provincial force that is to move or attack.
    pub picked: Option<(ProvinceId, Body)>,
    /// Who goes, shelters or is disbanded.
    pub units: Force,
    pub losses: Host,
    pub plan: Plan,
    pub levy: Unit,
    /// New units join an army where there is one with room.
    pub into_armies: bool,
    /// A result from a real table, while it is being entered.
    pub form: Option<Form>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub verdict: Option<Verdict>,
    pub survivors: BySide<Force>,
    pub evacuated: Force,
    pub banzai: BySide<bool>,
}

impl Default for Hand {
    fn default() -> Hand {
        let (units, losses, plan) = (Force::NONE, Host::NONE, Plan::default());
        Hand { picked: None, units, losses, plan, levy: Unit::Spearman, into_armies: true, form: None }
    }
}

/// The force that an order is for, and the province that it goes to.
fn course(order: &Order) -> Option<((ProvinceId, Body), ProvinceId)> {
    match *order {
        Order::March { from, to, .. } => Some(((from, Body::Army), to)),
        Order::Move { from, to, .. } => Some(((from, Body::Provincial), to)),
        Order::Attack(Attack { from, body, target }) => Some(((from, body), target)),
        _ => None,
    }
}

impl Hand {
    /// Starts afresh on a new question, from its usual answer.
    pub(super) fn refresh(&mut self, seen: &Seen) {
        *self = Hand { levy: self.levy, into_armies: self.into_armies, ..Hand::default() };
        let campaign = &seen.campaign;
        match (seen.options.first(), seen.asked, campaign.clash().zip(campaign.battle())) {
            (Some(&Order::Plan(plan)), ..) => self.plan = plan,
            (Some(&Order::Disband(units)), ..) => self.units = units,
            (_, Some((clan, Prompt::Losses)), Some((clash, battle))) => {
                let side = clash.side_of(clan);
                self.losses =
                    battle.hosts[side].default_losses(clash.hits[side].into(), campaign.tables()).without_bonus();
            }
            _ => {}
        }
        let levies =
            || seen.options.iter().filter_map(|it| if let Order::Levy { unit, .. } = it { Some(*unit) } else { None });
        self.levy = levies().find(|&it| it == self.levy).or(levies().max()).unwrap_or(self.levy);
    }

    pub fn pick(&mut self, seen: &Seen, at: ProvinceId, body: Body) {
        let campaign = &seen.campaign;
        self.picked = Some((at, body));
        self.units = match body {
            Body::Army => campaign.usual_marchers(at),
            _ => campaign.unmoved(at).cheapest(1, campaign.tables()),
        };
    }

    /// The provinces where a click would do something.
    pub fn lit(&self, seen: &Seen) -> Vec<ProvinceId> {
        let place = |order: &Order| match (order.clone(), course(order)) {
            (_, Some((force, to))) if self.picked.is_some() => (self.picked == Some(force)).then_some(to),
            (_, Some(((from, _), _))) => Some(from),
            (Order::Levy { at, unit, .. }, _) => (unit == self.levy).then_some(at),
            (Order::Reinforce(at) | Order::Muster(at) | Order::Build(at) | Order::Hire { at, .. }, _) => Some(at),
            (Order::Retreat { to, .. }, _) => Some(to),
            (Order::Fight { from, body }, _) if self.picked.is_none() => {
                seen.campaign.war().attacks.iter().find(|it| (it.from, it.body) == (from, body)).map(|it| it.target)
            }
            _ => None,
        };
        seen.options.iter().filter_map(place).collect()
    }

    /// What sending the picked force to a province would be, legal or not.
    pub fn errand(&self, seen: &Seen, to: ProvinceId) -> Option<Order> {
        let (from, body) = self.picked?;
        let steps_in = seen.options.contains(&Order::March { from, to, with: None });
        Some(match (seen.campaign.war().phase, body) {
            (Phase::Declare, _) => Order::Attack(Attack { from, body, target: to }),
            (Phase::Fight, _) if !steps_in => Order::Attack(Attack { from, body, target: to }),
            (_, Body::Army) => Order::March { from, to, with: Some(self.units) },
            _ => Order::Move { from, to, units: self.units },
        })
    }

    /// Gives the order that a click asks for. An illegal one is given too, so that the player is told why.
    pub(super) fn click(&mut self, seen: &Seen, at: ProvinceId) -> Option<Order> {
        let (clan, prompt) = seen.asked?;
        let bodies = if self.into_armies { Body::OWN } else { [Body::Provincial, Body::Army] };
        let first_legal = |order: &dyn Fn(Body) -> Order| {
            bodies.map(order).into_iter().find(|it| seen.campaign.allows(it)).or(Some(order(Body::Provincial)))
        };
        match prompt {
            Prompt::Reinforce(_) => Some(Order::Reinforce(at)),
            Prompt::Muster => Some(Order::Muster(at)),
            Prompt::Build => Some(Order::Build(at)),
            Prompt::Levy => first_legal(&|body| Order::Levy { at, body, unit: self.levy }),
            Prompt::Ronin => first_legal(&|body| Order::Hire { at, body, ronin: 1 }),
            Prompt::Retreat => Some(Order::Retreat { to: at, dissolving: false }),
            Prompt::War => {
                let host = seen.campaign[at].troops_of(clan).map_or(Host::NONE, |it| it.host);
                let war = seen.campaign.war();
                let declared = war.attacks.iter().find(|it| it.target == at && war.phase == Phase::Fight);
                if let (Some(&Attack { from, body, .. }), None) = (declared, self.picked) {
                    return Some(Order::Fight { from, body });
                }
                let is_again = self.picked.is_some_and(|it| it.0 == at);
                if self.picked.is_some() && !is_again && (host.is_empty() || self.lit(seen).contains(&at)) {
                    return self.errand(seen, at);
                }
                // Each click takes the next of the province's forces, and the last lets go.
                let last = self.picked.take().filter(|_| is_again).map(|it| it.1);
                let may_act =
                    |body| body == Body::Army || matches!(seen.campaign.war().phase, Phase::Declare | Phase::Final);
                let next =
                    Body::OWN.into_iter().find(|&body| Some(body) > last && !host[body].is_empty() && may_act(body));
                next.into_iter().for_each(|body| self.pick(seen, at, body));
                None
            }
            _ => None,
        }
    }
}
