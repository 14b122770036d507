//! How an army stands: its groups, their parts, and the enemy nearest to them.

use gunbai_rules::dbx::{Battle, Distance, Element, Group};
use gunbai_rules::table::{Going, Point, Pose, Sweep};
use gunbai_rules::view::PieceId;

/// The side's elements that may still move, in their largest groups.
pub(super) fn groups(battle: &Battle) -> Vec<Group> {
    let free: Group = battle.troops(battle.side()).map(|it| it.id).filter(|&id| battle.is_free_to_move(id)).collect();
    parts(battle, &free, |_| true)
}

/// The groups formed by those of these elements that pass a test, each listed from its left to its right.
pub(super) fn parts(battle: &Battle, ids: &[PieceId], keep: impl Fn(PieceId) -> bool) -> Vec<Group> {
    let mut left: Vec<&Element> = ids.iter().filter(|&&id| keep(id)).map(|&id| battle.element(id)).collect();
    let mut parts = Vec::new();
    while let Some(first) = left.first().copied() {
        let mut part = battle.joined(first.id, left.iter().copied());
        part.sort_by_key(|&id| (file(battle, first.id, id), id));
        left.retain(|it| !part.contains(&it.id));
        parts.push(part);
    }
    parts
}

/// How many base widths to the right of one element another stands.
pub(super) fn file(battle: &Battle, from: PieceId, id: PieceId) -> i32 {
    battle.element(from).pose.local(battle.element(id).pose.at).x.round() as i32
}

/// The parts of a group that are not held up by friends, or by ground that only a column may cross.
pub(super) fn unhindered(battle: &Battle, group: &[PieceId]) -> Vec<Group> {
    parts(battle, group, |id| {
        let element = battle.element(id);
        let reach = battle.profile(id).speed.good.min(1.5 * battle.rules().distance(Distance::Control));
        let way = Sweep { from: element.base(), travel: element.pose.ahead() * reach };
        let in_the_way = |it: &Element| !group.contains(&it.id) && way.hits(&it.base());
        battle.going_over(&way) < Going::Difficult
            && !battle.ground().in_river(&way)
            && !battle.crosses_palisade(&way)
            && !battle.troops(element.side).any(in_the_way)
    })
}

pub(super) fn centre(points: impl Iterator<Item = Point>) -> Point {
    let (sum, count) = points.fold((Point::ZERO, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    sum / f64::max(count, 1.0)
}

/// The middle of a group, facing as it does.
pub(super) fn middle(battle: &Battle, group: &[PieceId]) -> Pose {
    let first = battle.element(group[0]).pose;
    first.shifted(centre(group.iter().map(|&id| battle.element(id).pose.at)) - first.at)
}

pub(super) fn nearest_enemy(battle: &Battle, to: Point) -> Option<&Element> {
    let away = |it: &Element| it.base().centre().distance_squared(to);
    battle.troops(battle.side().enemy()).min_by(|a, b| away(a).total_cmp(&away(b)))
}

/// The middle of the side's own table edge, facing in.
pub(super) fn baseline(battle: &Battle) -> Pose {
    battle.ground().size.baseline(battle.army(battle.side()).edge)
}
