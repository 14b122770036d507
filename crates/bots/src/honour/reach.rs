//! A quick guess at how far a walk is, and at how many blows can follow it. The rules judge each order that is given.

use gunbai_rules::condition::Standing;
use gunbai_rules::honour::skirmish::{Battle, Number, Unit};
use gunbai_rules::stored::Cover;
use gunbai_rules::table::Point;
use gunbai_rules::view::Token;

/// The chance that a token is drawn before the last of so many fate tokens.
fn drawn(fates: u16) -> f64 {
    f64::from(fates) / (f64::from(fates) + 1.0)
}

/// Round any house in the way, for a base of this radius.
pub(super) fn walk(battle: &Battle, from: Point, to: Point, radius: f64) -> f64 {
    let (direct, bounds) = (from.distance(to), (from.min(to), from.max(to)));
    let houses = battle.ground().areas.iter().filter(|it| it.cover == Cover::Building && it.outline.may_meet(bounds));
    let detour = |corners: &[Point]| {
        let mut by_hand = [0.0_f64; 2];
        for &corner in corners {
            let hand = usize::from((to - from).perp_dot(corner - from) > 0.0);
            by_hand[hand] = by_hand[hand].max(from.distance(corner) + corner.distance(to) - direct);
        }
        by_hand[0].min(by_hand[1]) + radius
    };
    let crossed = houses.filter(|it| !it.outline.stretches_inside(from, to).is_empty());
    direct + crossed.map(|it| detour(it.outline.points())).sum::<f64>()
}

/// The moves that a distance takes. A part of one counts for most of one, so that each step nearer still tells.
pub(super) fn moves(distance: f64, speed: f64) -> f64 {
    let exact = (distance / speed.max(0.1)).max(0.0);
    0.6 * exact.ceil() + 0.4 * exact
}

/// The turns that are to come after this one.
pub(super) fn turns_left(battle: &Battle) -> f64 {
    battle.bound_limit().saturating_sub(battle.bound()).into()
}

/// All the actions that he can expect before the end.
pub(super) fn actions_left(battle: &Battle, unit: &Unit) -> f64 {
    f64::from(unit.actions) + turns_left(battle) * f64::from(unit.profile.actions)
}

/// The attacks that he can expect in this turn, and in the next, if he must first spend so many actions.
pub(super) fn blows(battle: &Battle, unit: &Unit, first: f64) -> [f64; 2] {
    let first = first + f64::from(u8::from(unit.fallen));
    let next = if turns_left(battle) > 0.0 { unit.profile.actions } else { 0 };
    let now = f64::from(unit.actions) - first;
    let (soon, afresh) = (drawn(battle.in_bag(Token::Fate)), drawn(battle.rules().number(Number::Fates).into()));
    [soon * now.max(0.0), afresh * (f64::from(next) + (soon * now).min(-first / 2.0)).max(0.0)]
}

/// The moves that he must make before he can charge.
pub(super) fn approach(battle: &Battle, unit: &Unit, enemy: &Unit) -> f64 {
    let (speed, bases) = (battle.speed(unit), unit.radius() + enemy.radius());
    moves(walk(battle, unit.at, enemy.at, unit.radius()) - bases - speed, speed)
}
