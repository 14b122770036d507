//! Trying positions out: each is rehearsed with many sets of dice, on every core.

use std::ops::Range;

use gunbai_rules::dbx::{Battle, Order};
use gunbai_rules::{BySide, Side};
use rayon::prelude::*;

use super::Commander;
use super::rehearsal::{Dice, Rehearsal};
use super::samurai::{Matchups, prospects};

/// The enemy's answer, and the reply to that.
const BOUNDS_AHEAD: u16 = 2;
/// A deployment is played on to the later of these bounds, and an opening move to the earlier.
const LINES_MEET: u16 = 10;
const LINES_CLOSE: u16 = 5;

pub(crate) struct Trial<'a> {
    battle: &'a Battle,
    side: Side,
    commanders: BySide<Commander<'a>>,
    seed: u64,
    sway: f64,
    /// The last bound that is played.
    horizon: u16,
}

impl<'a> Trial<'a> {
    /// For positions that come of this one.
    pub fn new(battle: &'a Battle, side: Side, own: &Commander<'a>, matchups: &Matchups, seed: u64) -> Trial<'a> {
        let horizon = if battle.bound() == 0 { LINES_MEET } else { (battle.bound() + BOUNDS_AHEAD).max(LINES_CLOSE) };
        // The estimate at the horizon knows nothing of objectives, so those battles are played out.
        let horizon = if battle.victory().is_empty() { horizon } else { u16::MAX };
        let (commanders, sway) = (Rehearsal::commanders(own, side), prospects::sway(battle, matchups));
        Trial { battle, side, commanders, seed, sway, horizon }
    }

    /// About how many bounds a rehearsal lasts.
    pub fn length(&self) -> usize {
        usize::from(self.horizon.min(self.battle.bound_limit()).saturating_sub(self.battle.bound())).clamp(1, 16)
    }

    /// Where an order leads, once `samurai` has spent the rest of the PIPs.
    pub fn after(&self, order: &Order) -> Battle {
        self.rehearse(self.battle, 0, |mut rehearsal| {
            rehearsal.play(order);
            rehearsal.finish_moves();
            rehearsal.battle
        })
    }

    /// For each position, the side's chances summed over these sets of dice. The sums do not depend on the threads.
    pub fn sums(&self, positions: &[&Battle], sets: Range<u64>) -> Vec<f64> {
        let jobs: Vec<(&Battle, u64)> =
            positions.iter().flat_map(|&it| sets.clone().map(move |set| (it, set))).collect();
        let chance = |&(battle, set): &(&Battle, u64)| {
            self.rehearse(battle, set, |mut rehearsal| {
                rehearsal.play_through(self.horizon);
                rehearsal.chance(self.side, self.sway)
            })
        };
        let chances: Vec<f64> = jobs.par_iter().map(chance).collect();
        chances.chunks((sets.end - sets.start) as usize).map(|it| it.iter().sum()).collect()
    }

    fn rehearse<T>(&self, battle: &Battle, set: u64, job: impl FnOnce(Rehearsal) -> T) -> T {
        let dice = Dice { seed: self.seed, set };
        Matchups::with_usual(battle, |it| job(Rehearsal::new(battle.clone(), self.commanders.clone(), it, dice)))
    }
}
