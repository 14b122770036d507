//! Drawing an army up: the foot in one line with the best in the middle, riders beside them, and skirmishers on the wings.

use gunbai_rules::Side;
use gunbai_rules::dux::{Battle, Kind, Order, Unit};
use gunbai_rules::table::{Point, Pose};
use gunbai_rules::view::PieceId;

use super::Reasoned;

pub(super) fn order(battle: &Battle, side: Side) -> Reasoned {
    let zone = battle.deployment_zone(side);
    let front = Pose::new(zone.front, battle.army(side).edge.inward());
    let mut own: Vec<&Unit> = battle.host(side).filter(|it| battle.is_deployable(it.id)).collect();
    own.sort_by_key(|it| (it.troop.kind(), it.troop));
    // The next free file on each hand. Riders keep together on the right, and bows on the left.
    let (mut left, mut right) = (-0.5, 0.5);
    let mut place = |unit: &Unit| {
        let (file, way) = match unit.troop.kind() {
            Kind::Monks => return front.advanced(-zone.depth).at,
            Kind::Riders => (&mut right, 1.0),
            Kind::Bows => (&mut left, -1.0),
            _ if right <= -left => (&mut right, 1.0),
            _ => (&mut left, -1.0),
        };
        front.slid(std::mem::replace(file, *file + way)).at
    };
    let wanted: Vec<(PieceId, Point)> = own.iter().map(|it| (it.id, place(it))).collect();
    finish(battle, side, &wanted, "draws up its line, with the best men in the middle")
}

/// Places whatever is still to be placed, as near to these points as there is room for, or else ends the deployment.
pub(super) fn finish(battle: &Battle, side: Side, wanted: &[(PieceId, Point)], reason: &'static str) -> Reasoned {
    let order = battle
        .must_deploy(side)
        .then(|| battle.deployment_near(side, wanted).or_else(|| battle.deployment_near(side, &[])));
    order.flatten().map_or((Order::End, "is ready"), |order| (order, reason))
}
