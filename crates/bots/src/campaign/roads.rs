//! Distances on the map.

use gunbai_rules::campaign::{Campaign, ClanId, ProvinceId};

pub(super) fn neighbours(map: &Campaign, at: ProvinceId) -> impl Iterator<Item = ProvinceId> + Clone {
    map.borders(at).iter().map(|it| it.to)
}

/// Held by the clan or its ally, and not besieged.
pub(super) fn is_friendly(map: &Campaign, clan: ClanId, at: ProvinceId) -> bool {
    map[at].master().is_some_and(|it| map.are_friends(it, clan))
}

/// For each province, the steps to the nearest of these, whoever holds the way.
pub(super) fn distances(map: &Campaign, goals: impl Iterator<Item = ProvinceId>) -> Vec<u8> {
    let mut steps = vec![u8::MAX; map.provinces().count()];
    let mut reached: Vec<_> = goals.collect();
    reached.iter().for_each(|at| steps[at.index()] = 0);
    let mut passed = 0;
    while let Some(&at) = reached.get(passed) {
        for next in neighbours(map, at) {
            if steps[next.index()] == u8::MAX {
                steps[next.index()] = steps[at.index()].saturating_add(1).min(u8::MAX - 1);
                reached.push(next);
            }
        }
        passed += 1;
    }
    steps
}

/// The start, and all that lies within so many steps of it. Only the last step may leave the `open` provinces.
pub(super) fn reach(map: &Campaign, from: ProvinceId, steps: u8, open: impl Fn(ProvinceId) -> bool) -> Vec<ProvinceId> {
    let (mut reached, mut passed) = (vec![from], 0);
    for _ in 0..steps {
        for index in std::mem::replace(&mut passed, reached.len())..passed {
            let at = reached[index];
            for next in neighbours(map, at).filter(|_| at == from || open(at)) {
                reached.extend((!reached.contains(&next)).then_some(next));
            }
        }
    }
    reached
}
