//! `samurai`: offers itself a few good moves, appraises the position after each, and makes the best.

mod appraisal;
mod candidates;
mod combats;
mod declarations;
mod footing;
mod goals;
mod matchups;
mod threats;
mod weights;

use gunbai_rules::dbx::{Battle, Move, Order, Phase};
use gunbai_rules::stored::Stance;
use gunbai_rules::view::PieceId;

use super::{Plan, Reasoned, deployment};
use appraisal::Appraisal;
use goals::Opening;
use matchups::Matchups;
use weights::Weights;

/// How many of the best charges are looked at again, with a second charge to back them up.
const SECOND_LOOKS: usize = 4;

pub(super) fn order(battle: &Battle, plan: &Plan) -> Option<Reasoned> {
    match battle.phase() {
        Phase::Deployment => Some(deployment::order(battle, plan)),
        Phase::Moves => Some(match declarations::order(battle, plan) {
            Some(declaration) => declaration,
            None if battle.pips() == 0 => (Order::End, "has spent its PIPs"),
            None => Council::new(battle, plan).best_move().unwrap_or((Order::End, "stands its ground")),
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
        let weights = Weights::of(plan.temper, battle.bound());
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

    /// The move that gains most for its PIPs, if any is worth making.
    fn best_move(&self) -> Option<Reasoned> {
        let (battle, now) = (self.battle, self.appraise(self.battle));
        let mut scored: Vec<_> = (candidates::all(self, battle).into_iter())
            .map(|it| (self.gain(battle, &now, &it.judged.1), it))
            .map(|(gain, it)| (gain / f64::from(it.judged.1.cost.pips), it))
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let charges = scored.iter_mut().filter(|(_, it)| it.judged.1.contact && it.judged.1.cost.pips < battle.pips());
        for (rate, charge) in charges.take(SECOND_LOOKS) {
            *rate = rate.max(self.backed_up(&now, &charge.judged.1));
        }
        let (rate, best) = scored.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best })?;
        (rate > self.weights.idle).then_some((best.judged.0, best.reason))
    }

    fn gain(&self, battle: &Battle, before: &Appraisal, judged: &Move) -> f64 {
        let holding = judged.movers.iter().filter(|it| self.stance(it.id) == Stance::Hold);
        let strayed: f64 = holding.map(|it| battle.element(it.id).pose.at.distance(it.end.at)).sum();
        self.appraise_move(battle, before, judged).total - before.total - self.weights.restless * strayed
    }

    /// The gain for each PIP of a charge and the best second one beside it. A poor charge may pin an enemy for a good.
    fn backed_up(&self, now: &Appraisal, charge: &Move) -> f64 {
        let (first, after) = (self.gain(self.battle, now, charge), self.appraise_move(self.battle, now, charge));
        let battle = self.battle.imagine(charge);
        let seconds = candidates::charges_near(self, &battle, charge.movers[0].end).into_iter();
        let rate = |second: &Move| {
            (first + self.gain(&battle, &after, second)) / f64::from(charge.cost.pips + second.cost.pips)
        };
        seconds.map(|it| rate(&it.judged.1)).fold(f64::NEG_INFINITY, f64::max)
    }
}
