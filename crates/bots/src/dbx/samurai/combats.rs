//! The order of combats: likely wins first, so that they give overlaps to the fights beside them.

use gunbai_rules::dbx::{Battle, Order};
use gunbai_rules::view::PieceId;

use crate::dbx::Reasoned;

/// None if the next in scenario order will do.
pub(super) fn order(battle: &Battle) -> Option<Reasoned> {
    let fights = battle.fights();
    let has_neighbour = |pair: &&[PieceId; 2]| {
        let at = battle.element(pair[0]).pose.at;
        fights.iter().any(|other| other != *pair && battle.element(other[0]).pose.at.distance(at) < 1.6)
    };
    let edge = |pair: &&[PieceId; 2]| {
        let beaten = battle.close_combat(**pair).odds().chances.map(|it| it.destroyed + it.flees + it.recoils);
        i64::from(beaten[0]) - i64::from(beaten[1])
    };
    let best = fights.iter().filter(has_neighbour).min_by_key(edge)?;
    let comes_first = fights.iter().find(has_neighbour) == Some(best);
    (!comes_first).then_some((Order::Fight(best[0]), "fights first where it is likeliest to win"))
}
