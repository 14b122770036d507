//! `samurai`: has many ideas, judges the few that seem best, appraises the position after each, and makes the best.

mod appraisal;
mod choosing;
mod combats;
mod declarations;
mod footing;
mod goals;
mod hunch;
mod ideas;
mod matchups;
mod mission;
pub(crate) mod prospects;
mod threats;
mod weights;

use gunbai_rules::dbx::{Battle, Order, Phase};
use gunbai_rules::stored::Stance;
use gunbai_rules::view::PieceId;

use super::{Plan, Reasoned, deployment};
use appraisal::Appraisal;
pub(crate) use choosing::Breadth;
use goals::Goal;
pub(crate) use matchups::Matchups;
use mission::Mission;
pub(super) use mission::{is_guarding, prize, standing_orders};
pub use weights::Weights;

pub(super) fn order(battle: &Battle, plan: &Plan, matchups: &Matchups) -> Option<Reasoned> {
    match battle.phase() {
        Phase::Deployment => Some(deployment::order(battle, plan, Some(matchups))),
        Phase::Moves => Some(match declaration(battle, plan) {
            Some(declaration) => declaration,
            None if battle.pips() == 0 => (Order::End, SPENT),
            None => Council::new(battle, plan, matchups).best_move().unwrap_or((Order::End, NOTHING_TO_DO)),
        }),
        Phase::Fighting => combats::order(battle),
        _ => None,
    }
}

/// An order that needs no weighing: a declaration, an evacuation or an exit.
pub(super) fn declaration(battle: &Battle, plan: &Plan) -> Option<Reasoned> {
    declarations::order(battle, plan).or_else(|| Mission::new(battle, plan).exit(battle))
}

/// Enough to make troops that are ordered to Banzai take any fight.
const FRENZY: f64 = 1.0;

pub(super) const SPENT: &str = "has spent its PIPs";
pub(super) const NOTHING_TO_DO: &str = "sees no move worth making";

/// What stays the same while one order is being chosen.
pub(crate) struct Council<'a> {
    battle: &'a Battle,
    plan: &'a Plan,
    /// The landing has failed.
    leaving: bool,
    mission: Mission<'a>,
    weights: Weights,
    matchups: &'a Matchups,
    /// For every element, though only the side's own mean anything.
    goals: Vec<Goal>,
    now: Appraisal,
}

impl<'a> Council<'a> {
    pub(super) fn new(battle: &'a Battle, plan: &'a Plan, matchups: &'a Matchups) -> Council<'a> {
        Council::convene(battle, plan, matchups, Council::choose_goals)
    }

    /// With no goals, for one who only weighs the position.
    fn looking_on(battle: &'a Battle, plan: &'a Plan, matchups: &'a Matchups) -> Council<'a> {
        Council::convene(battle, plan, matchups, |_| battle.elements().iter().map(Goal::stay).collect())
    }

    fn convene(battle: &'a Battle, plan: &'a Plan, matchups: &'a Matchups, goals: impl Fn(&Self) -> Vec<Goal>) -> Self {
        let mut council = Council {
            battle,
            plan,
            leaving: declarations::is_leaving(battle, plan),
            mission: Mission::new(battle, plan),
            weights: matchups.weights.bent(plan.temper, battle.side(), battle.bound()),
            matchups,
            goals: Vec::new(),
            now: Appraisal::of_footings(battle),
        };
        let daylight = 1.0 - f64::from(battle.bound()) / f64::from(battle.bound_limit().max(1));
        council.weights.disdain *= daylight.max(0.0) * council.now.disorder(battle, battle.side().enemy());
        council.goals = goals(&council);
        council.now = council.appraise();
        council
    }

    fn stance(&self, id: PieceId) -> Stance {
        if self.leaving { Stance::Withdraw } else { self.plan.stance(id) }
    }

    fn attacks(&self, id: PieceId) -> bool {
        matches!(self.stance(id), Stance::Attack | Stance::Banzai | Stance::Flank(_))
    }

    /// What being in a fight at all is worth to an element.
    fn zeal(&self, id: PieceId) -> f64 {
        f64::from(self.attacks(id)) * self.weights.engaging + f64::from(self.stance(id) == Stance::Banzai) * FRENZY
    }

    fn shuns_contact(&self, id: PieceId) -> bool {
        matches!(self.stance(id), Stance::Screen | Stance::Withdraw | Stance::CallOff)
    }
}
