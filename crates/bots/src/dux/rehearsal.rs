//! How Dux Bellorum is played on, for the coach and `daimyo`.

use gunbai_rules::condition::Standing;
use gunbai_rules::dux::{Battle, Order, Phase, Unit};
use gunbai_rules::view::Status;
use gunbai_rules::{Side, Throw};

use super::appraisal::Appraiser;
use super::{Plan, Reasoned, samurai};
use crate::playing_on::{Rehearsed, Search};

const SEARCH: Search = Search { sets: 24, bounds: 1, margin: 0.012 };

/// `daimyo`: the one of `samurai`'s moves or interruptions that comes out best. Points are spent by their exact odds.
pub(super) fn best(battle: &Battle, plan: &Plan, seed: u64) -> Reasoned {
    let mut options = samurai::options(battle, plan);
    let is_open = match battle.phase() {
        Phase::Moving(side) => {
            battle.troops(side).any(|it| battle.may_move(it) && battle.is_near(it.id, side.enemy(), 4.0))
        }
        Phase::Offering(_) => battle.intention().is_some_and(|it| it.enemy.is_some()),
        _ => false,
    };
    options.swap_remove(if is_open { SEARCH.best(battle, plan.side, options.iter().map(|it| &it.0), seed) } else { 0 })
}

impl Rehearsed for Battle {
    fn usual_order(&self, side: Side) -> Order {
        samurai::options(self, &Plan::usual(self, side)).swap_remove(0).0
    }

    fn occasion(&self, throw: Throw) -> u32 {
        let unit =
            if let Phase::Testing(test) = self.phase() { Some(test.element) } else { self.blow(0).map(|it| it.enemy) };
        let purpose = ["bravery", "morale", "shot", "combat"].iter().position(|it| *it == throw.purpose).unwrap_or(4);
        u32::from(unit.unwrap_or_default().0) << 8 | purpose as u32
    }

    /// From how worn the two armies are.
    fn estimate(&self, side: Side) -> f64 {
        let plan = Plan::usual(self, side);
        let appraiser = Appraiser::new(self, &plan);
        let gone = |it: &Unit| {
            appraiser.worth(it) * if it.status == Status::Destroyed { 1.0 } else { appraiser.wear(it, it.hits) }
        };
        let worn = |side: Side| self.host(side).map(gone).sum::<f64>() / self.strength(side).break_point;
        1.0 / (1.0 + libm::exp(5.0 * (worn(side) - worn(side.enemy()))))
    }
}
