//! How Messengers is played on, for the coach and `daimyo`.

use gunbai_rules::condition::Standing;
use gunbai_rules::messengers::{Battle, Order};
use gunbai_rules::{Side, Throw};

use super::appraisal::Appraiser;
use super::{Plan, Reasoned, samurai};
use crate::playing_on::{Rehearsed, Search};

const SEARCH: Search = Search { sets: 32, bounds: 2, margin: 0.008 };

/// `daimyo`: the one of `samurai`'s options that comes out best.
pub(super) fn best(battle: &Battle, plan: &Plan, seed: u64) -> Reasoned {
    let mut options = samurai::options(battle, plan);
    let is_near = battle.units(plan.side).any(|it| battle.is_near(it.id, plan.side.enemy(), 5.0));
    options.swap_remove(if is_near { SEARCH.best(battle, plan.side, options.iter().map(|it| &it.0), seed) } else { 0 })
}

impl Rehearsed for Battle {
    fn usual_order(&self, side: Side) -> Order {
        samurai::options(self, &Plan::usual(self, side)).swap_remove(0).0
    }

    fn occasion(&self, throw: Throw) -> u32 {
        let (unit, left) = self.active().map_or((0, 0), |it| (it.unit.0, it.actions));
        u32::from(unit) << 8 | u32::from(left) << 1 | u32::from(matches!(throw.purpose, "activation" | "wound"))
    }

    /// From how worn the two armies are.
    fn estimate(&self, side: Side) -> f64 {
        let plan = Plan::usual(self, side);
        let appraiser = Appraiser::new(self, &plan);
        let worn = |side: Side| {
            let own = self.roster().iter().filter(|it| it.side == side && it.troop.is_unit());
            let wear = own.map(
                |it| if it.daimyo { 2.0 } else { 1.0 } * if it.is_on_table() { appraiser.wear(it.hits) } else { 1.0 },
            );
            wear.sum::<f64>() / self.strength(side).break_point
        };
        1.0 / (1.0 + libm::exp(4.0 * (worn(side) - worn(side.enemy()))))
    }
}
