//! Finding legal moves that go as far as they can: a group's wheel and advance, and one element's way to a place.

use gunbai_rules::dbx::{Battle, Face, Group, Illegal, Leg, Legs, Move, Order};
use gunbai_rules::table::{Hand, Pose, tidy, turn_between};
use gunbai_rules::view::PieceId;

/// A move shorter than this, or a wheel of fewer degrees, is not worth a PIP.
const SHORTEST: f64 = 0.05;
const SLIGHTEST: f64 = 0.05;

/// An order, and what the rules say that it would do.
pub(super) type Judged = (Order, Move);

pub(super) fn judge(battle: &Battle, group: &[PieceId], legs: &[Leg]) -> Result<Judged, Illegal> {
    let judged = battle.judge_move(group, legs)?;
    Ok((Order::Move(Group::from_slice(group), Legs::from_slice(legs)), judged))
}

pub(super) fn charge(battle: &Battle, id: PieceId, enemy: PieceId, face: Face) -> Option<Judged> {
    battle.judge_charge(id, enemy, face).ok().map(|judged| (Order::Charge(id, enemy, face), judged))
}

/// Wheels up to so many degrees, clockwise if positive, then advances, going no further than `most` in all.
pub(super) fn wheel_and_advance(battle: &Battle, group: &[PieceId], degrees: f64, most: f64) -> Option<Judged> {
    let hand = Hand::of(degrees);
    let pivot = battle.pivot(group, hand);
    let radius = |&id: &PieceId| battle.element(id).pose.corner(hand.other()).distance(pivot);
    let arc_a_degree = group.iter().map(radius).fold(1.0, f64::max).to_radians();
    let mut allowance = group.iter().map(|&id| battle.profile(id).speed.good).fold(most, f64::min);
    for _ in 0..3 {
        let wheel = degrees.abs().min(allowance / arc_a_degree).min(180.0);
        let forward = allowance - wheel * arc_a_degree;
        let legs = [
            (wheel >= SLIGHTEST).then_some(Leg::Wheel(hand, tidy(wheel))),
            (forward >= SHORTEST).then_some(Leg::Forward(tidy(forward))),
        ];
        match judge(battle, group, &legs.into_iter().flatten().collect::<Legs>()) {
            Ok(judged) => return Some(judged),
            Err(Illegal::TooFar { allowed, .. }) => allowance = allowed,
            Err(Illegal::Blocked(..) | Illegal::OnlyAColumn(..) | Illegal::Pinned { .. }) if allowance > 0.8 => {
                allowance /= 2.0;
            }
            Err(_) => return None,
        }
    }
    None
}

/// Takes one element exactly to a place, by a detour if need be.
pub(super) fn go_to(battle: &Battle, id: PieceId, place: Pose) -> Option<Judged> {
    if battle.element(id).pose.corner_distance(&place) > battle.profile(id).speed.best() {
        return None;
    }
    let (legs, judged) = battle.route(id, &[], place.tidied()).ok()?;
    Some((Order::Move(Group::from_slice(&[id]), legs), judged))
}

/// Where an element gets to on its way to a place, if nothing stops it short of its allowance.
pub(super) fn step_towards(from: Pose, place: Pose, allowance: f64) -> Pose {
    let (way, length) = (place.at - from.at).normalize_and_length();
    // Turning may take no more than half of the move, or an element could spin and never arrive.
    let (turn, most) = (turn_between(from.facing(), place.facing()), allowance.min(3.0).to_degrees());
    let turned = if turn.abs() <= most { place.shifted(from.at - place.at) } else { from.turned(most.copysign(turn)) };
    // Each front corner is thrown out by the turn, and the longer of their ways is what counts.
    let thrown = (turned.right() - from.right()) / 2.0;
    let along = thrown.dot(way).abs();
    let reach = (along * along + allowance * allowance - thrown.length_squared()).max(0.0).sqrt() - along;
    turned.shifted(way * reach.min(length))
}

/// Takes one element as far towards a place as it can go, turning on the way.
pub(super) fn go_towards(battle: &Battle, id: PieceId, place: Pose) -> Option<Judged> {
    let from = battle.element(id).pose;
    let mut allowance = battle.profile(id).speed.good;
    for _ in 0..3 {
        let to = step_towards(from, place, allowance).tidied();
        match judge(battle, &[id], &[Leg::To(to)]) {
            Ok(judged) => return Some(judged),
            Err(Illegal::TooFar { allowed, .. }) => allowance = allowed,
            Err(Illegal::Blocked(..) | Illegal::Pinned { .. }) if allowance > 0.8 && from.at.distance(to.at) > 0.4 => {
                allowance /= 2.0;
            }
            Err(_) => return None,
        }
    }
    None
}
