//! How a skirmish is played on, for the coach and `daimyo`.

use gunbai_rules::condition::Standing;
use gunbai_rules::honour::skirmish::{Battle, Order, Task, Unit};
use gunbai_rules::view::Token;
use gunbai_rules::{Side, Throw};

use super::appraisal::Appraiser;
use super::reach::moves;
use super::{Plan, Reasoned, options, usual};
use crate::playing_on::{Rehearsed, Search};

const SEARCH: Search = Search { sets: 32, bounds: 0, margin: 0.03 };
/// A lead of so many points makes the odds e to 1.
const LEAD: f64 = 12.0;

/// `daimyo`: of `samurai`'s ideas for a samurai who is near the enemy, the one that comes out best by the end of the turn.
pub(super) fn best(battle: &Battle, plan: &Plan, seed: u64) -> Reasoned {
    let mut options = options(battle, plan);
    let is_near = |it: &Unit| battle.is_near(it.id, plan.side.enemy(), 2.0 * battle.speed(it));
    let is_open = matches!(battle.task(), Some(Task::Acting(_, Token::Samurai)))
        && battle.takers(plan.side, Token::Samurai).any(is_near);
    options.swap_remove(if is_open { SEARCH.best(battle, plan.side, options.iter().map(|it| &it.0), seed) } else { 0 })
}

impl Rehearsed for Battle {
    fn usual_order(&self, side: Side) -> Order {
        usual(self, &Plan::usual(self, side)).0
    }

    /// No two throws for one purpose come with the same tokens in the bag, but for a re-roll or a free attack.
    fn occasion(&self, throw: Throw) -> u32 {
        let tokens = [Token::Samurai, Token::Commoner, Token::Fate].map(|it| u32::from(self.in_bag(it)));
        let purposes = ["token", "card", "strike", "avoid", "damage", "honour", "wits"];
        let purpose = purposes.iter().position(|it| *it == throw.purpose).unwrap_or(7) as u32;
        let test = match self.task() {
            Some(Task::Testing(test)) if test.retaken.is_some() => u32::from(test.element.0) << 1 | 1,
            Some(Task::Testing(test)) => u32::from(test.element.0) << 1,
            _ => 0,
        };
        test << 16 | tokens.iter().sum::<u32>() << 3 | purpose
    }

    /// From what is left of each force, and how the mission stands.
    fn estimate(&self, side: Side) -> f64 {
        let plan = Plan::usual(self, side);
        let (appraiser, weights) = (Appraiser::of_worths(self, &plan), &plan.weights);
        let left = |it: &Unit| {
            let health =
                libm::pow(1.0 - weights.blood, it.blood.into()) * if it.stood { 1.0 - weights.stand } else { 1.0 };
            let way_home = moves(it.at.distance(self.home(it)), self.speed(it)) / f64::from(it.profile.actions.max(1));
            let errand = if self.escort() == Some(it.id) { 2.0 * weights.errand * way_home } else { 0.0 };
            appraiser.worth(it) * f64::from(it.men()) * health - errand
        };
        let force = |side| self.force(side).filter(|it| it.is_in_play()).map(left).sum::<f64>();
        let lead = force(side) - force(side.enemy()) + appraiser.village.as_ref().map_or(0.0, |it| it.value(side));
        1.0 / (1.0 + libm::exp(-lead / LEAD))
    }
}
