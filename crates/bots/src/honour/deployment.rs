//! Drawing up a force: the samurai in the middle of the front, the spears beside them, and the shooters on the wings.

use gunbai_rules::honour::skirmish::{Battle, Order, Unit};
use gunbai_rules::stored::honour::Mission;
use gunbai_rules::table::Point;
use gunbai_rules::view::PieceId;

use super::reach::walk;
use super::{Plan, Reasoned};

pub(super) fn order(battle: &Battle, plan: &Plan) -> Reasoned {
    in_lanes(battle, plan, &[0.0, -1.5, 1.5, -3.0, 3.0])
}

/// In a clash, about whichever of these distances from the middle has the shortest walk to the enemy.
pub(super) fn in_lanes(battle: &Battle, plan: &Plan, lanes: &[f64]) -> Reasoned {
    let side = plan.side;
    if !battle.must_deploy(side) {
        return (Order::End, "is ready");
    }
    let mut force: Vec<&Unit> = battle.force(side).filter(|it| battle.is_deployable(it.id)).collect();
    let has_reserves = battle.quota(side) < force.len();
    // Samurai have the Wits to come on and the actions to catch up, so it is the slow who start on the table.
    force.sort_by_key(|it| (it.warrior.is_samurai(), std::cmp::Reverse(it.men())));
    force.truncate(battle.quota(side));
    force.sort_by_key(|it| (it.is_commoner(), it.warrior.missile().is_some(), !it.warrior.is_hero(), it.men()));

    let zone = battle.deployment_zone(side);
    let enemy = battle.hero(side.enemy()).filter(|it| it.is_on_table());
    let far = enemy.map_or(battle.deployment_zone(side.enemy()).front, |it| it.at);
    let lanes = lanes.iter().map(|&it| zone.front + zone.right() * it);
    let way = |from: Point| walk(battle, from, far + (from - zone.front) * f64::from(u8::from(enemy.is_none())), 0.5);
    let lane = lanes.min_by(|a, b| way(*a).total_cmp(&way(*b)));
    let middle = lane.filter(|_| battle.mission() == Mission::Clash).unwrap_or(zone.front);
    let apart = (0.75 + plan.temper.flanking) * if has_reserves { 2.0 } else { 1.0 };
    let spot = |(nth, unit): (usize, &&Unit)| {
        let file = nth.div_ceil(2) as f64 * if nth % 2 == 0 { apart } else { -apart };
        (unit.id, middle + zone.right() * file - zone.ahead * unit.radius())
    };
    let wanted: Vec<(PieceId, Point)> = force.iter().enumerate().map(spot).collect();
    let reason = if has_reserves { "sends its foot ahead" } else { "draws up about its samurai" };
    (battle.deployment_near(side, &wanted).unwrap_or(Order::End), reason)
}
