//! Drawing an army up: shooters in the middle, samurai beyond them, riders on the wings, and the tent behind.

use gunbai_rules::messengers::{Battle, Order, Troop, Unit};
use gunbai_rules::table::{Point, Pose};
use gunbai_rules::view::PieceId;

use super::Reasoned;

/// Between neighbours' middles. It leaves each room to pivot.
const SPACING: f64 = 1.25;

pub(super) fn order(battle: &Battle) -> Reasoned {
    let side = battle.side();
    let zone = battle.deployment_zone(side);
    let front = Pose::new(zone.front, battle.army(side).edge.inward());
    let mut own: Vec<&Unit> =
        battle.roster().iter().filter(|it| it.side == side && battle.is_deployable(it.id)).collect();
    own.sort_by_key(|it| it.troop);
    let files = own.iter().filter(|it| it.troop.is_unit()).count();
    let spacing = SPACING.min(zone.width / files.max(1) as f64).max(1.0);
    let wanted = |(nth, unit): (usize, &&Unit)| match unit.troop {
        Troop::Tent => (unit.id, front.advanced(-zone.depth).at),
        _ => (unit.id, front.slid(spacing * nth.div_ceil(2) as f64 * if nth % 2 == 0 { -1.0 } else { 1.0 }).at),
    };
    let wanted: Vec<(PieceId, Point)> = own.iter().enumerate().map(wanted).collect();
    finish(battle, &wanted, "draws up its line, with the tent behind")
}

/// Places whatever is still to be placed, as near to these points as there is room for, or else ends the deployment.
pub(super) fn finish(battle: &Battle, wanted: &[(PieceId, Point)], reason: &'static str) -> Reasoned {
    let side = battle.side();
    let order = battle
        .must_deploy(side)
        .then(|| battle.deployment_near(side, wanted).or_else(|| battle.deployment_near(side, &[])));
    order.flatten().map_or((Order::End, "is ready"), |order| (order, reason))
}
