//! `samurai`: messengers first, then each unit in turn, doing whatever its script and the odds favour most.

use std::mem::discriminant;

use gunbai_rules::messengers::{Battle, Order, Phase, Unit};
use gunbai_rules::stored::Stance;

use super::appraisal::Appraiser;
use super::ideas::Idea;
use super::{Plan, Reasoned, deployment};

/// From one to three orders that differ in kind or in aim, the best first.
pub(super) fn options(battle: &Battle, plan: &Plan) -> Vec<Reasoned> {
    let appraiser = Appraiser::new(battle, plan);
    match (battle.phase(), battle.active()) {
        (Phase::Deployment, _) => vec![deployment::order(battle)],
        (Phase::Challenged(pair), _) => {
            let [accepted, refused] = appraiser.duel(pair.map(|id| battle.piece(id)));
            let mut answers = vec![(Order::Accept, "takes up the challenge"), (Order::Refuse, "will not risk a duel")];
            // Pride tips the scale.
            if accepted > refused + 0.6 * (plan.temper.boldness - 0.5) {
                answers.reverse();
            }
            answers
        }
        (_, Some(active)) if active.actions > 0 && battle.piece(active.unit).is_on_table() => {
            let mut kept: Vec<Idea> = Vec::new();
            for idea in appraiser.errand(battle.piece(active.unit)).ideas(active.actions) {
                let kind = |it: &Idea| (it.action.as_ref().map(discriminant), it.reason);
                kept.extend(Some(idea).filter(|_| kept.len() < 3 && kept.iter().all(|it| kind(it) != kind(&idea))));
            }
            let order = |it: &Idea| {
                it.action.map_or_else(|| next_unit(&appraiser), |action| (Order::Act(active.unit, action), it.reason))
            };
            kept.iter().map(order).collect()
        }
        _ => vec![appraiser.dispatch().unwrap_or_else(|| next_unit(&appraiser))],
    }
}

/// Those that can strike go first, the shooters before chargers get in their way; then the foremost, to make room.
fn next_unit(appraiser: &Appraiser) -> Reasoned {
    let (battle, side) = (appraiser.battle, appraiser.plan.side);
    let gap =
        |unit: &Unit| battle.units(side.enemy()).map(|it| it.centre().distance(unit.centre())).fold(99.0, f64::min);
    let is_at_ease =
        |unit: &Unit| matches!(appraiser.plan.stance(unit), Stance::Hold | Stance::Reserve) && gap(unit) > 5.5;
    let urgency = |unit: &Unit| {
        let shoots = battle.units(side.enemy()).any(|it| battle.shot(unit, it).is_ok());
        (unit.id, 3.0 * f64::from(u8::from(shoots)) - 2.0 * f64::from(u8::from(unit.daimyo)) - gap(unit))
    };
    let waiting = battle.units(side).filter(|it| !it.done && !is_at_ease(it));
    match waiting.map(urgency).max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((id, _)) => (Order::Activate(id), "calls on its next unit"),
        None => (Order::End, "has done all that it means to"),
    }
}
