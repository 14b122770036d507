//! Playing a copy of a position on, with make-believe dice. Outside DBR, the coach's figures and `daimyo` are built on it.

use gunbai_rules::condition::Standing;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::{Game, Side, Throw, Turn};
use rayon::prelude::*;

pub(crate) trait Rehearsed: Game + Standing {
    /// What `samurai` would do with no script.
    fn usual_order(&self, side: Side) -> Self::Order;

    /// Tells a throw from the others of its bound, whatever was thrown before, so that rival orders meet the same luck.
    fn occasion(&self, throw: Throw) -> u32;

    /// A side's chance in an unfinished game.
    fn estimate(&self, side: Side) -> f64;
}

/// How hard `daimyo` looks.
pub(crate) struct Search {
    /// How many times it tries each order, and for how many bounds after this one.
    pub sets: u64,
    pub bounds: u16,
    /// What it must gain to overrule `samurai`, as a chance of winning.
    pub margin: f64,
}

impl Search {
    /// The place of the order that comes out best. The first is `samurai`'s own.
    pub fn best<'a, G: Rehearsed>(
        &self,
        game: &G,
        side: Side,
        orders: impl Iterator<Item = &'a G::Order>,
        seed: u64,
    ) -> usize {
        let after = |order| {
            let mut after = game.clone();
            after.play(order, &mut Vec::new()).ok().map(|()| after)
        };
        let Some(tried) = orders.map(after).collect::<Option<Vec<G>>>().filter(|it| it.len() > 1) else { return 0 };
        let mut sums =
            sums(side, &tried.iter().collect::<Vec<_>>(), seed, self.sets, game.bound().saturating_add(self.bounds));
        sums[0] += self.margin * self.sets as f64;
        (0..sums.len()).rev().max_by(|&a, &b| sums[a].total_cmp(&sums[b])).unwrap_or(0)
    }
}

/// The sum of a side's results in each position, played on so many times to the end of a bound.
pub(crate) fn sums<G: Rehearsed>(side: Side, positions: &[&G], seed: u64, sets: u64, last: u16) -> Vec<f64> {
    let sum = |position: &&G| {
        let result = |set| play_on(G::clone(position), side, Random::new(seed, Stream::Batch, set).word(), last);
        // Added up in order, so that the number of threads makes no difference.
        (0..sets).into_par_iter().map(result).collect::<Vec<f64>>().iter().sum()
    };
    positions.iter().map(sum).collect()
}

fn play_on<G: Rehearsed>(mut game: G, side: Side, seed: u64, last: u16) -> f64 {
    // A game that the umpire has kept going has no end of its own.
    let (last, mut events) = (last.min(game.summary().bound_limit.max(game.bound())), Vec::new());
    while game.bound() <= last {
        let order = match game.turn() {
            Turn::Over(outcome) => return outcome.winner.map_or(0.5, |it| f64::from(u8::from(it == side))),
            Turn::Player(side, _) => game.usual_order(side),
            Turn::Chance(throw) => {
                let mut dice =
                    Random::new(seed, Stream::Dice, u64::from(game.bound()) << 32 | u64::from(game.occasion(throw)));
                G::thrown(&(0..throw.dice).map(|_| dice.throw(&throw.faces)).collect::<Vec<_>>())
            }
        };
        events.clear();
        if game.play(&order, &mut events).is_err() {
            break;
        }
    }
    game.estimate(side)
}
