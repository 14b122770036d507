//! Choosing units: which to levy, and which to put in an army.

use gunbai_rules::campaign::{Body, Campaign, ClanId, Force, ProvinceId, Tables, Unit};

/// The places where one more of a unit would fit this round.
pub(super) fn billets(map: &Campaign, clan: ClanId, unit: Unit) -> impl Iterator<Item = (ProvinceId, Body)> {
    let open = map.realm(clan).filter(|&at| map.round().levied.iter().all(|it| it.0 != at));
    open.flat_map(|at| Body::OWN.map(|body| (at, body))).filter(move |&(at, body)| {
        map[at].field_of(clan).is_some_and(|it| {
            (body != Body::Army || it.banner.is_some()) && map.tables().holds(body, it.host[body] + unit.into())
        })
    })
}

/// What is still to be levied with so many koku: as many units as there is room for, and then the best.
pub(super) fn levy(map: &Campaign, clan: ClanId, koku: u8) -> Force {
    let (tables, stock) = (map.tables(), map.stock(clan));
    let troops = || tables.losses.into_iter().filter(|unit| Unit::TROOPS.contains(unit));
    let affords = |it: &Force| stock.contains(*it) && tables.levy_cost(map.levied() + *it) <= koku.into();
    let mut room: Vec<_> = billets(map, clan, Unit::Spearman).map(|it| it.0).collect();
    room.dedup();
    let mut units = Force::NONE;
    for _ in room {
        units = troops().map(|unit| units + unit.into()).find(affords).unwrap_or(units);
    }
    for (worse, better) in troops().zip(troops().skip(1)) {
        while units.has(worse) && affords(&(units - worse.into() + better.into())) {
            units = units - worse.into() + better.into();
        }
    }
    units
}

/// The strongest army that can be made of these.
pub(super) fn best_army(present: Force, tables: &Tables) -> Force {
    let mut army = Force::NONE;
    for unit in tables.losses.into_iter().rev().filter(|&unit| unit != Unit::Ronin) {
        while army[unit] < present[unit] && tables.holds(Body::Army, army + unit.into()) {
            army[unit] += 1;
        }
    }
    army.with(present[Unit::Ronin].min(army.ronin_limit()), Unit::Ronin)
}

/// The strongest that leaves somebody to hold the province.
pub(super) fn marchers(present: Force, tables: &Tables) -> Force {
    let army = best_army(present, tables);
    if (present - army).regulars() > 0 { army } else { best_army(army - army.cheapest(1, tables), tables) }
}

/// All that a clan has in the open country of a province.
pub(super) fn present(map: &Campaign, clan: ClanId, at: ProvinceId) -> Force {
    map[at].field_of(clan).map_or(Force::NONE, |it| it.host.total())
}
