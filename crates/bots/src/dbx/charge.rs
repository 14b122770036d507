//! `charge`: every group goes straight at the nearest enemy. It is the baseline, so never weaken it.

use gunbai_rules::dbx::{Battle, Face, Group, Order, Phase};
use gunbai_rules::stored::Stance;
use gunbai_rules::table::{Point, Pose, bearing, turn_between};
use gunbai_rules::view::PieceId;

use super::formation::{groups, middle, nearest_enemy, unhindered};
use super::marching::{self, Judged, go_towards, wheel_and_advance};
use super::{Plan, Reasoned, deployment};

pub(super) fn order(battle: &Battle) -> Option<Reasoned> {
    match battle.phase() {
        Phase::Deployment => Some(deployment::order(battle, &Plan::all(battle, Stance::Attack), None)),
        Phase::Moves => Some(next_move(battle).map_or((Order::End, "has moved all that it can"), |(order, judged)| {
            (order, if judged.contact { "charges the nearest enemy" } else { "makes for the nearest enemy" })
        })),
        _ => None,
    }
}

/// The largest groups go first, and of those the nearest to the enemy.
fn next_move(battle: &Battle) -> Option<Judged> {
    if battle.pips() == 0 {
        return None;
    }
    let mut groups = groups(battle);
    groups.sort_by(|a, b| b.len().cmp(&a.len()).then(gap(battle, a).total_cmp(&gap(battle, b))));
    groups.iter().find_map(|group| match group[..] {
        [id] => alone(battle, id),
        _ => together(battle, group).or_else(|| broken_up(battle, group)),
    })
}

fn gap(battle: &Battle, group: &[PieceId]) -> f64 {
    group.iter().map(|&id| to_enemy(battle, battle.element(id).pose.at).length()).fold(f64::INFINITY, f64::min)
}

fn to_enemy(battle: &Battle, from: Point) -> Point {
    nearest_enemy(battle, from).map_or(Point::ZERO, |it| it.base().centre() - from)
}

fn together(battle: &Battle, group: &[PieceId]) -> Option<Judged> {
    let middle = middle(battle, group);
    let enemy = nearest_enemy(battle, middle.at)?.base();
    let dead_ahead = group.iter().any(|&id| battle.element(id).base().gap_ahead(&enemy).is_some());
    let turn = if dead_ahead { 0.0 } else { turn_between(middle.facing(), bearing(enemy.centre() - middle.at)) };
    let straight = wheel_and_advance(battle, group, 0.0, f64::INFINITY);
    if dead_ahead || straight.as_ref().is_some_and(|(_, judged)| judged.contact) {
        return straight;
    }
    wheel_and_advance(battle, group, turn, f64::INFINITY).or(straight.filter(|_| turn.abs() < 45.0))
}

/// A group that cannot go on as one leaves behind whatever holds it up.
fn broken_up(battle: &Battle, group: &Group) -> Option<Judged> {
    let mut parts = unhindered(battle, group);
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    let part = parts.iter().filter(|part| (2..group.len()).contains(&part.len())).find_map(|it| together(battle, it));
    part.or_else(|| group.iter().find_map(|&id| alone(battle, id)))
}

fn alone(battle: &Battle, id: PieceId) -> Option<Judged> {
    let from = battle.element(id).pose.at;
    let enemy = nearest_enemy(battle, from)?.id;
    let way = to_enemy(battle, from);
    let nearer = |(_, judged): &Judged| to_enemy(battle, judged.movers[0].end.at).length() < way.length();
    let head_for = |aside: f64| {
        let heading = Pose::new(from, bearing(way) + aside);
        go_towards(battle, id, heading.advanced(way.length())).filter(nearer)
    };
    (Face::ALL.into_iter().find_map(|face| marching::charge(battle, id, enemy, face)))
        .or_else(|| [0.0, 45.0, -45.0].into_iter().find_map(head_for))
        .or_else(|| wheel_and_advance(battle, &[id], 0.0, f64::INFINITY).filter(nearer))
}
