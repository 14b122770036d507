//! The baseline: it levies what it can, attacks every weaker neighbour, and moves into what it clears.

use std::cmp::Reverse;

use gunbai_rules::campaign::*;

use super::Advice;
use super::recruiting::{best_army, billets, levy, marchers, present};
use super::roads::{distances, is_friendly, neighbours};

/// None leaves the prompt to the plainest answer.
pub(super) fn decide(map: &Campaign, clan: ClanId, prompt: Prompt) -> Option<Advice> {
    let front = distances(map, map.provinces().filter(|&at| !is_friendly(map, clan, at)));
    let first = |orders: Vec<Order>, reason: &str| Advice::first(map, orders, reason);
    let mut own: Vec<_> = map.provinces().filter(|&at| map[at].troops_of(clan).is_some()).collect();
    own.sort_by_key(|&at| (front[at.index()], Reverse(present(map, clan, at).len())));
    let own = own.into_iter();
    match prompt {
        Prompt::Reinforce(_) => first(own.map(Order::Reinforce).collect(), "mans its borders"),
        Prompt::Muster => first(own.map(Order::Muster).collect(), "musters on its borders"),
        Prompt::Plan => {
            first(vec![Order::Plan(Plan { levy: map[clan].koku, ..Plan::default() })], "spends everything on troops")
        }
        Prompt::Levy => {
            let units = levy(map, clan, map.plan_of(clan).levy).counts();
            let sites = units.flat_map(|(unit, _)| billets(map, clan, unit).map(move |(at, body)| (unit, at, body)));
            let (unit, at, body) = sites.min_by_key(|&(_, at, body)| (body != Body::Army, front[at.index()]))?;
            first(vec![Order::Levy { at, body, unit }], "levies what it can")
        }
        Prompt::War => match map.war().phase {
            Phase::March => first(own.flat_map(|at| advances(map, clan, at, &front)).collect(), "makes for the enemy"),
            Phase::Declare => first(own.flat_map(|at| attacks(map, clan, at)).collect(), "attacks a weaker neighbour"),
            Phase::Fight => {
                let orders = |it: &Attack| [Order::Fight { from: it.from, body: it.body }, Order::Reduce(it.from)];
                first(map.war().attacks.iter().flat_map(orders).collect(), "falls on")
            }
            Phase::Final => {
                let mut orders: Vec<_> = own.clone().flat_map(|at| entries(map, clan, at)).collect();
                orders.extend(own.flat_map(|at| advances(map, clan, at, &front)));
                orders.sort_by_key(|it| matches!(it, Order::Move { .. }));
                first(orders, "moves up")
            }
        },
        Prompt::Press | Prompt::Nightfall => first(vec![Order::PressOn], "fights to the end"),
        Prompt::Shelter => first(vec![Order::Shelter(Force::NONE)], "takes the field"),
        _ => None,
    }
}

/// An army takes up all that it can, and goes towards the nearest border.
fn advances(map: &Campaign, clan: ClanId, from: ProvinceId, front: &[u8]) -> Vec<Order> {
    let Some(army) = map.army(clan, from) else { return Vec::new() };
    let all = present(map, clan, from);
    let (whole, with) = (best_army(all, map.tables()), Some(marchers(all, map.tables())));
    let nearer = neighbours(map, from).filter(|to| (1..front[from.index()]).contains(&front[to.index()]));
    let regroup = (whole != army.units).then_some(Order::Regroup { at: from, army: whole });
    nearer.map(|to| Order::March { from, to, with }).chain(regroup).collect()
}

/// Each force that has not declared names the weakest of the neighbours that it outnumbers.
fn attacks(map: &Campaign, clan: ClanId, from: ProvinceId) -> Vec<Order> {
    let idle = |body: &Body| map.war().attacks.iter().all(|it| (it.from, it.body) != (from, *body));
    let mut weaker = Vec::new();
    for body in Body::OWN.into_iter().filter(idle) {
        for target in neighbours(map, from).chain(map[from].besieger().map(|_| from)) {
            let attack = Attack { from, body, target };
            let Some(Prospect { hosts, clans, .. }) = map.prospect(clan, attack) else { continue };
            if hosts.defender.len() < hosts.attacker.len() && !map.are_friends(clan, clans.defender) {
                let is_taken = map.war().attacks.iter().any(|it| it.target == target);
                weaker.push(((is_taken, hosts.defender.len()), attack));
            }
        }
    }
    weaker.sort_by_key(|it| it.0);
    weaker.into_iter().map(|it| Order::Attack(it.1)).collect()
}

fn entries(map: &Campaign, clan: ClanId, from: ProvinceId) -> Vec<Order> {
    let (all, free) = (present(map, clan, from), map.unmoved(from));
    let units = free - free.cheapest(usize::from(free == all), map.tables());
    let open = neighbours(map, from).filter(|&to| map[to].field.is_none() && map[from].keep.is_none());
    let with = Some(marchers(all, map.tables()));
    open.flat_map(|to| [Order::March { from, to, with }, Order::Move { from, to, units }]).collect()
}
