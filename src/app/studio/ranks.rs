//! Putting elements down, side by side and rank behind rank.

use gunbai_rules::Side;
use gunbai_rules::stored::Scenario;
use gunbai_rules::table::{Footprint, Point, Pose, bearing, turn_between};

use super::Draft;
use super::shape::{middle, tidied};

/// A base this near to lining up with a friend is drawn to it.
const PULL: f64 = 0.35;
const LONGEST_LINE: f64 = 60.0;

/// Where a base put down here comes to rest: against a friend, if it is nearly there. `others` leaves itself out.
pub(super) fn settled(pose: Pose, depth: f64, others: impl Iterator<Item = Footprint> + Clone) -> Pose {
    let beside = |friend: Footprint| {
        let its = Pose::new(friend.front, bearing(friend.ahead));
        [its.slid(-1.0), its.slid(1.0), its.advanced(-friend.depth), its.advanced(depth)]
    };
    let is_free = |place: &Pose| !others.clone().any(|it| it.overlaps(&Footprint::base(*place, depth)));
    let is_near =
        |place: &Pose| place.at.distance(pose.at) < PULL && turn_between(place.facing(), pose.facing()).abs() < 50.0;
    let places = others.clone().flat_map(beside).filter(is_near).filter(is_free);
    let nearest = places.min_by(|a, b| a.at.distance(pose.at).total_cmp(&b.at.distance(pose.at)));
    nearest.map_or(Pose::new(tidied(pose.at), pose.facing()), Pose::tidied)
}

/// The bases of a side that have places, but for these.
pub(super) fn friends<'a>(
    draft: &'a Draft,
    side: Side,
    but: &'a [usize],
) -> impl Iterator<Item = Footprint> + Clone + 'a {
    let others = (0..draft.armies[side].elements.len()).filter(|it| !but.contains(it));
    others.filter_map(move |index| draft.base_of(side, index))
}

/// The fronts of as many bases as fit along a stroke, facing as nearly `inward` as they can. A dab is one base.
pub(super) fn line_along(from: Point, to: Point, inward: f64) -> Vec<Pose> {
    let count = (from.distance(to) + 0.7).clamp(1.0, LONGEST_LINE) as u8;
    if count == 1 {
        return vec![Pose::new(from, inward)];
    }
    let rightward = notched(bearing(to - from) - 90.0);
    let (facing, hand) =
        if turn_between(inward, rightward).abs() <= 90.0 { (rightward, 1.0) } else { (rightward + 180.0, -1.0) };
    (0..count).map(|nth| Pose::new(from, facing).slid(hand * f64::from(nth))).collect()
}

/// To the nearest five degrees, and drawn to the square.
pub(super) fn notched(degrees: f64) -> f64 {
    let square = (degrees / 90.0).round() * 90.0;
    if (degrees - square).abs() < 6.0 { square } else { (degrees / 5.0).round() * 5.0 }
}

/// The middle of those that have places, facing as the first of them does.
pub fn centre(scenario: &Scenario, side: Side, chosen: &[usize]) -> Option<Pose> {
    let poses: Vec<Pose> = chosen.iter().filter_map(|&it| scenario.armies[side].elements.get(it)?.place).collect();
    Some(Pose::new(middle(&poses.iter().map(|it| it.at).collect::<Vec<_>>()), poses.first()?.facing()))
}

/// Swings them together, clockwise, about their middle.
pub fn turn(scenario: &mut Scenario, side: Side, chosen: &[usize], degrees: f64) {
    let Some(pivot) = centre(scenario, side, chosen) else { return };
    for (_, recruit) in scenario.armies[side].elements.iter_mut().enumerate().filter(|(it, _)| chosen.contains(it)) {
        recruit.place = recruit.place.map(|it| it.wheeled(pivot.at, degrees).tidied());
    }
}

/// Forms them up so many abreast, in the order in which they stand from left to right. Each file closes up.
pub fn form_up(draft: &Draft, side: Side, chosen: &[usize], abreast: usize, front: Pose) -> Vec<(usize, Pose)> {
    let mut order = chosen.to_vec();
    let across = |index: usize| draft.base_of(side, index).map_or(f64::MAX, |it| front.local(it.front).x);
    order.sort_by(|&a, &b| across(a).total_cmp(&across(b)));
    let files = order.chunks(order.len().div_ceil(abreast.max(1)).max(1));
    let left = -(files.len() as f64 - 1.0) / 2.0;
    let mut places = Vec::new();
    for (nth, file) in files.enumerate() {
        let mut pose = Pose::new(tidied(front.at), front.facing()).slid(left + nth as f64);
        for &index in file {
            places.push((index, pose.tidied()));
            pose = pose.advanced(-draft.depth(side, index));
        }
    }
    places
}
