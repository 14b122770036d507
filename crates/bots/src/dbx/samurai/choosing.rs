//! Choosing among the candidates: a glance at all, a close look at the best, and a second move after the best charges.

use gunbai_rules::dbx::{Battle, Move};

use super::Council;
use super::appraisal::{Appraisal, Look};
use super::candidates::{self, Candidate};
use crate::dbx::Reasoned;

/// How many of the moves that make no contact get a close look.
const CLOSE_LOOKS: usize = 8;
/// How many of the charges are looked at again, with a second charge to back them up.
const SECOND_LOOKS: usize = 3;

impl Council<'_> {
    /// The move that gains most for its PIPs, if any is worth making.
    pub(super) fn best_move(&self) -> Option<Reasoned> {
        let now = self.appraise(self.battle);
        let (charges, quiet) = candidates::all(self, self.battle).into_iter().partition(|it| it.judged.1.contact);
        let likely = self.ranked(&now, quiet, Look::Glance).into_iter().take(CLOSE_LOOKS).map(|(_, it)| it);
        let quiet = self.ranked(&now, likely.collect(), Look::Close);
        let mut charges = self.ranked(&now, charges, Look::Close);
        for (rate, charge) in charges.iter_mut().take(SECOND_LOOKS) {
            *rate = rate.max(self.backed_up(&now, &charge.judged.1));
        }
        let (rate, best) = charges.into_iter().chain(quiet).min_by(|a, b| b.0.total_cmp(&a.0))?;
        (rate > self.weights.idle).then_some((best.judged.0, best.reason))
    }

    /// Each with its gain for a PIP, the best first.
    fn ranked(&self, now: &Appraisal, candidates: Vec<Candidate>, look: Look) -> Vec<(f64, Candidate)> {
        let rate = |judged: &Move| self.gain(self.battle, now, judged, look).0 / f64::from(judged.cost.pips);
        let mut ranked: Vec<_> = candidates.into_iter().map(|it| (rate(&it.judged.1), it)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked
    }

    fn gain(&self, battle: &Battle, before: &Appraisal, judged: &Move, look: Look) -> (f64, Appraisal) {
        let holding = judged.movers.iter().filter(|it| self.is_at_rest(it.id));
        let strayed: f64 = holding.map(|it| battle.element(it.id).pose.at.distance(it.end.at)).sum();
        let after = self.appraise_move(battle, before, judged, look);
        (after.total - before.total - self.weights.restless * strayed, after)
    }

    /// The gain for a PIP of a charge with the best second one beside it. A poor charge may pin an enemy for a good.
    fn backed_up(&self, now: &Appraisal, charge: &Move) -> f64 {
        if charge.cost.pips >= self.battle.pips() {
            return f64::NEG_INFINITY;
        }
        let (first, after) = self.gain(self.battle, now, charge, Look::Close);
        let battle = self.battle.imagine(charge);
        let rate = |second: &Move| {
            (first + self.gain(&battle, &after, second, Look::Close).0) / f64::from(charge.cost.pips + second.cost.pips)
        };
        let seconds = candidates::charges_near(self, &battle, charge.movers[0].end);
        seconds.iter().map(|it| rate(&it.judged.1)).fold(f64::NEG_INFINITY, f64::max)
    }
}
