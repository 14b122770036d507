//! `samurai`: offers itself a few good moves, appraises the position after each, and makes the best.

mod appraisal;
mod candidates;
mod choosing;
mod combats;
mod declarations;
mod footing;
mod goals;
mod matchups;
mod threats;
mod weights;

use gunbai_rules::dbx::{Battle, Order, Phase};
use gunbai_rules::stored::Stance;
use gunbai_rules::view::PieceId;

use super::{Plan, Reasoned, deployment};
use goals::Opening;
use matchups::Matchups;
use weights::Weights;

pub(super) fn order(battle: &Battle, plan: &Plan) -> Option<Reasoned> {
    match battle.phase() {
        Phase::Deployment => Some(deployment::order(battle, plan)),
        Phase::Moves => Some(match declarations::order(battle, plan) {
            Some(declaration) => declaration,
            None if battle.pips() == 0 => (Order::End, "has spent its PIPs"),
            None => Council::new(battle, plan).best_move().unwrap_or((Order::End, "sees no move worth making")),
        }),
        Phase::Fighting => combats::order(battle),
        _ => None,
    }
}

/// What stays the same while one order is being chosen.
struct Council<'a> {
    battle: &'a Battle,
    plan: &'a Plan,
    /// The landing has failed.
    leaving: bool,
    weights: Weights,
    matchups: Matchups<'a>,
    openings: Vec<Opening>,
}

impl<'a> Council<'a> {
    fn new(battle: &'a Battle, plan: &'a Plan) -> Council<'a> {
        let weights = Weights::of(plan.temper, battle.side(), battle.bound());
        Council {
            battle,
            plan,
            leaving: declarations::is_leaving(battle, plan),
            weights,
            matchups: Matchups::new(battle, weights),
            openings: goals::openings(battle, &appraisal::footings(battle)),
        }
    }

    fn stance(&self, id: PieceId) -> Stance {
        if self.leaving { Stance::Withdraw } else { self.plan.stance(id) }
    }

    fn attacks(&self, id: PieceId) -> bool {
        matches!(self.stance(id), Stance::Attack | Stance::Banzai | Stance::Flank(_))
    }

    fn shuns_contact(&self, id: PieceId) -> bool {
        matches!(self.stance(id), Stance::Screen | Stance::Withdraw | Stance::CallOff)
    }
}
