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

/// What an element would gain by its best charge, and from whom.
pub(super) type Threat = Option<(f64, PieceId)>;

/// No element whose front is further off than this could be a charger's target.
pub(super) fn horizon(battle: &Battle, charger: &Element) -> f64 {
    battle.profile(charger.id).speed.good + HOPELESS + 1.0
}

/// What a side may expect from its best charges. `threats` has one for every element.
pub(super) fn charges(council: &Council, battle: &Battle, threats: &[Threat], side: Side) -> f64 {
    let mut best: Vec<(f64, PieceId)> = battle.troops(side).filter_map(|it| threats[it.id.index()]).collect();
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

pub(super) fn best_charge(council: &Council, battle: &Battle, footings: &[Footing], charger: &Element) -> Threat {
    let (own, speeds) = (&footings[charger.id.index()], battle.profile(charger.id).speed);
    let holds_back = charger.side == battle.side() && !council.attacks(charger.id);
    if own.fighting || holds_back || battle.profile(charger.id).troop.class == Class::Art {
        return None;
    }
    let furthest = horizon(battle, charger);
    let mut best = None;
    let near = |it: &&Element| it.pose.at.distance_squared(charger.pose.at) < furthest * furthest;
    for target in battle.troops(charger.side.enemy()).filter(near) {
        let footing = &footings[target.id.index()];
        let place = target.pose.local(charger.base().centre());
        let side_on = Face::flank(Hand::of(place.x));
        let speed = if own.in_river { speeds.difficult } else { speeds.through(own.going.max(footing.going)) };
        // Looking at every corner is slow, so only for a charger whose centre is far enough round.
        let may_be_open = |face| if face == Face::Rear { place.y < -target.depth } else { place.x.abs() > 0.5 };
        let round = [side_on, Face::Rear]
            .into_iter()
            .find(|&face| may_be_open(face) && target.is_open_to(face, &charger.base()));
        let in_reach = target.pose.at.distance_squared(charger.pose.at) < (speed + HOPELESS).powi(2);
        let front = (!footing.fighting && place.y > 0.0 && in_reach).then_some(Face::Front);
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
