//! The charges that a side could make in its next bound. Too many are possible to judge each, so reach is estimated.

use gunbai_rules::Side;
use gunbai_rules::dbx::{Battle, Class, Element, Face};
use gunbai_rules::table::{Footprint, Hand, Point};
use gunbai_rules::view::PieceId;

use super::Council;
use super::footing::Footing;

/// Lining up is free, so a charge surely arrives from this much beyond a move, and never from this much.
const SURE: f64 = 0.1;
const HOPELESS: f64 = 0.8;
/// An element whose centre is this near to a charger's way blocks it.
const CLEARANCE: f64 = 0.65;

/// What a side may expect from its best charges, by those of its elements that pass a test.
pub(super) fn charges(
    council: &Council,
    battle: &Battle,
    footings: &[Footing],
    side: Side,
    counts: impl Fn(PieceId) -> bool,
) -> f64 {
    let able = |it: &&Element| {
        !footings[it.id.index()].fighting && battle.profile(it.id).troop.class != Class::Art && counts(it.id)
    };
    let mut best: Vec<(f64, PieceId)> =
        battle.troops(side).filter(able).filter_map(|it| best_charge(council, battle, footings, it)).collect();
    best.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (mut sum, mut share) = (0.0, 1.0);
    for (index, &(gain, target)) in best.iter().enumerate() {
        // A second charger must make do with a flank, or with a worse target.
        let taken = best[..index].iter().any(|it| it.1 == target);
        sum += share * if taken { gain / 2.0 } else { gain };
        share *= council.weights.dwindling;
    }
    sum
}

fn best_charge(council: &Council, battle: &Battle, footings: &[Footing], charger: &Element) -> Option<(f64, PieceId)> {
    let (own, speeds) = (&footings[charger.id.index()], battle.profile(charger.id).speed);
    let furthest = speeds.good + HOPELESS + 1.0;
    let mut best = None;
    let near = |it: &&Element| it.pose.at.distance_squared(charger.pose.at) < furthest * furthest;
    for target in battle.troops(charger.side.enemy()).filter(near) {
        let footing = &footings[target.id.index()];
        let place = target.pose.local(charger.base().centre());
        let side_on = Face::flank(Hand::of(place.x));
        let round = [side_on, Face::Rear].into_iter().find(|&face| target.is_open_to(face, &charger.base()));
        let front = (!footing.fighting && place.y > 0.0).then_some(Face::Front);
        for face in front.into_iter().chain(round) {
            let gain = match face {
                Face::Front => council.matchups.charge(charger.id, target.id, footing.charged_by(own)),
                _ if footing.fighting => council.weights.flank * council.matchups.worth(target.id),
                // It turns to face, and leaves its neighbours and its palisade.
                _ => {
                    let turned = Footing { fenced: false, shoulders: [false; 2], ..*footing };
                    council.matchups.charge(charger.id, target.id, turned.charged_by(&Footing::default()))
                }
            };
            let to_beat = best.map_or(0.0, |(gain, _)| gain);
            if gain <= to_beat {
                continue;
            }
            let berth = target.lined_up_on(face);
            let speed = if own.in_river { speeds.difficult } else { speeds.through(own.going.max(footing.going)) };
            let short = charger.pose.corner_distance(&berth) - speed;
            let gain = gain * ((HOPELESS - short) / (HOPELESS - SURE)).clamp(0.0, 1.0);
            if gain > to_beat && !is_blocked(battle, charger, target, Footprint::base(berth, charger.depth).centre()) {
                best = Some((gain, target.id));
            }
        }
    }
    best
}

fn is_blocked(battle: &Battle, charger: &Element, target: &Element, to: Point) -> bool {
    let from = charger.base().centre();
    let way = to - from;
    let scale = way.length_squared().max(1e-6).recip();
    battle.on_table().any(|it| {
        let offset = it.base().centre() - from;
        let along = offset.dot(way) * scale;
        along > 0.0
            && offset.distance_squared(way * along.min(1.0)) < CLEARANCE * CLEARANCE
            && it.id != charger.id
            && it.id != target.id
    })
}
