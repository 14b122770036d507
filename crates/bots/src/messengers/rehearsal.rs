//! Playing a copy of a position on, with make-believe dice. The coach's figures and `daimyo` are built on it.

use gunbai_rules::condition::Standing;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::messengers::{Battle, Order};
use gunbai_rules::view::Position;
use gunbai_rules::{Game, Side, Turn};
use rayon::prelude::*;

use super::appraisal::Appraiser;
use super::{Plan, Reasoned, samurai};

/// How many times `daimyo` tries each order, and for how many bounds after this one.
const SETS: u64 = 32;
const BOUNDS: u16 = 2;
/// What it must gain to overrule `samurai`, as a chance of winning.
const MARGIN: f64 = 0.008;

/// `daimyo`: the one of `samurai`'s options that comes out best.
pub(super) fn best(battle: &Battle, plan: &Plan, seed: u64) -> Reasoned {
    let mut options = samurai::options(battle, plan);
    let is_near = || battle.units(plan.side).any(|it| battle.is_near(it.id, plan.side.enemy(), 5.0));
    let after = |(order, _): &Reasoned| {
        let mut after = battle.clone();
        after.play(order, &mut Vec::new()).ok().map(|()| after)
    };
    let tried: Option<Vec<Battle>> = options.iter().map(after).collect();
    let Some(tried) = tried.filter(|it| it.len() > 1 && is_near()) else { return options.swap_remove(0) };
    let mut sums =
        sums(plan.side, &tried.iter().collect::<Vec<_>>(), seed, SETS, battle.bound().saturating_add(BOUNDS));
    sums[0] += MARGIN * SETS as f64;
    options.swap_remove((0..sums.len()).rev().max_by(|&a, &b| sums[a].total_cmp(&sums[b])).unwrap_or(0))
}

/// The sum of a side's results in each position, played on so many times to the end of a bound.
pub(super) fn sums(side: Side, positions: &[&Battle], seed: u64, sets: u64, last: u16) -> Vec<f64> {
    let sum = |position: &&Battle| {
        let result = |set| play_on(Battle::clone(position), side, Random::new(seed, Stream::Batch, set).word(), last);
        // Added up in order, so that the number of threads makes no difference.
        (0..sets).into_par_iter().map(result).collect::<Vec<f64>>().iter().sum()
    };
    positions.iter().map(sum).collect()
}

fn play_on(mut battle: Battle, side: Side, seed: u64, last: u16) -> f64 {
    // A game that the umpire has kept going has no end of its own.
    let (last, mut events) = (last.min(battle.bound_limit().max(battle.bound())), Vec::new());
    while battle.bound() <= last {
        let order = match battle.turn() {
            Turn::Over(outcome) => return outcome.winner.map_or(0.5, |it| f64::from(u8::from(it == side))),
            Turn::Player(side, _) => samurai::options(&battle, &Plan::usual(&battle, side)).swap_remove(0).0,
            Turn::Chance(throw) => {
                // A unit's dice do not depend on what was thrown before, so that rival orders meet the same luck.
                let (unit, left) = battle.active().map_or((0, 0), |it| (it.unit.0, it.actions));
                let nth = 2 * u64::from(left) + u64::from(matches!(throw.purpose, "activation" | "wound"));
                let mut dice =
                    Random::new(seed, Stream::Dice, u64::from(battle.bound()) << 32 | u64::from(unit) << 8 | nth);
                Order::Roll((0..throw.dice).map(|_| dice.throw(throw.faces)).collect())
            }
        };
        events.clear();
        if battle.play(&order, &mut events).is_err() {
            break;
        }
    }
    estimate(&battle, side)
}

/// A side's chance, from how worn the two armies are.
fn estimate(battle: &Battle, side: Side) -> f64 {
    let plan = Plan::usual(battle, side);
    let appraiser = Appraiser::new(battle, &plan);
    let worn = |side: Side| {
        let own = battle.roster().iter().filter(|it| it.side == side && it.troop.is_unit());
        let wear = own
            .map(|it| if it.daimyo { 2.0 } else { 1.0 } * if it.is_on_table() { appraiser.wear(it.hits) } else { 1.0 });
        wear.sum::<f64>() / battle.strength(side).break_point
    };
    1.0 / (1.0 + libm::exp(4.0 * (worn(side) - worn(side.enemy()))))
}
