//! `samurai`: its points go where the blows will fall, and each line does whatever its script and the odds favour most.

use gunbai_rules::dux::{Battle, Order, Phase, Unit};
use gunbai_rules::view::PieceId;

use super::appraisal::Appraiser;
use super::{Plan, Reasoned, deployment};

/// From one to three different orders, the best first.
pub(super) fn options(battle: &Battle, plan: &Plan) -> Vec<Reasoned> {
    let appraiser = Appraiser::new(battle, plan);
    let options = match battle.phase() {
        Phase::Deploying(side) => vec![deployment::order(battle, side)],
        Phase::Giving(_) => appraiser.gifts(),
        Phase::Moving(_) | Phase::Interrupting(_) => moves(&appraiser),
        _ => appraiser.answers(),
    };
    if options.is_empty() { vec![(Order::End, "has done all that it means to")] } else { options }
}

/// The lines that could move now, those nearest to the enemy first, to make room for the rest.
pub(super) fn lines(battle: &Battle) -> Vec<Vec<PieceId>> {
    let target = battle.intention().and_then(|it| it.enemy);
    let gap = |unit: &Unit| {
        battle.troops(unit.side.enemy()).map(|it| it.centre().distance(unit.centre())).fold(999.0, f64::min)
    };
    let movers = battle.troops(battle.side()).filter(|it| battle.may_move(it));
    let mut movers: Vec<(PieceId, f64)> =
        movers.map(|it| (it.id, if target == Some(it.id) { 0.0 } else { gap(it) })).collect();
    movers.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut lines: Vec<Vec<PieceId>> = Vec::new();
    for &(id, _) in &movers {
        if !lines.iter().flatten().any(|&it| it == id) {
            lines.push(battle.line(id, &|unit| movers.iter().any(|it| it.0 == unit.id)));
        }
    }
    lines
}

fn moves(appraiser: &Appraiser) -> Vec<Reasoned> {
    let ideas = lines(appraiser.battle).iter().map(|it| appraiser.ideas(it)).find(|it| !it.is_empty());
    ideas.into_iter().flatten().map(|it| (it.order, it.reason)).collect()
}
