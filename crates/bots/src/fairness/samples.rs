//! Battles sorted by how they came out, and the few that are worth watching.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gunbai_rules::Side;
use gunbai_rules::stored::{Ending, Outcome};

/// One battle, which [`super::refight`] or `gunbai fight` can fight again from its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub seed: u64,
    pub outcome: Outcome,
    pub bounds: u16,
}

impl Sample {
    fn figures(&self) -> [u16; 3] {
        [self.bounds, self.outcome.losses.attacker, self.outcome.losses.defender]
    }

    pub(super) fn end(&self) -> (Option<Side>, Ending) {
        (self.outcome.winner, self.outcome.ending)
    }
}

/// Battles with the same ending, length and losses.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pile {
    games: u64,
    /// The lowest number in the batch, whichever battle finished first.
    first: u64,
    sample: Sample,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Piles(BTreeMap<(Option<Side>, u16, [u16; 3]), Pile>);

impl Piles {
    pub fn add(&mut self, index: u64, sample: Sample) {
        let ending = match sample.outcome.ending {
            Ending::Objective(line) => 3 + u16::from(line),
            Ending::Beaten => 0,
            Ending::CalledOff => 1,
            Ending::Nightfall => 2,
        };
        let key = (sample.outcome.winner, ending, sample.figures());
        let pile = self.0.entry(key).or_insert(Pile { games: 0, first: index, sample });
        pile.games += 1;
        if index < pile.first {
            (pile.first, pile.sample) = (index, sample);
        }
    }

    /// Each with the number of battles that it stands for. Those that ended alike are together.
    pub fn all(&self) -> impl Iterator<Item = (Sample, u64)> {
        self.0.values().map(|it| (it.sample, it.games))
    }

    /// Of those that ended so, the nearest to their mean length and losses.
    pub fn typical(&self, end: (Option<Side>, Ending)) -> Option<Sample> {
        let alike = || self.all().filter(|(it, _)| it.end() == end);
        let games: u64 = alike().map(|(_, games)| games).sum();
        let mean = |nth: usize| {
            alike().map(|(it, games)| u64::from(it.figures()[nth]) * games).sum::<u64>() as f64 / games as f64
        };
        let means = [0, 1, 2].map(mean);
        let oddness = |it: &Sample| -> f64 {
            it.figures().into_iter().zip(means).map(|(own, mean)| (f64::from(own) - mean).abs() / (mean + 1.0)).sum()
        };
        alike().map(|(it, _)| it).min_by(|a, b| oddness(a).total_cmp(&oddness(b)))
    }

    /// A win before a draw before a defeat; then the widest margin in losses; then a quick win or a long stand.
    pub fn best(&self, side: Side) -> Option<Sample> {
        let merit = |pile: &&Pile| {
            let Outcome { winner, losses, .. } = pile.sample.outcome;
            let result = winner.map_or(0, |it| if it == side { 1 } else { -1 });
            let margin = i32::from(losses[side.enemy()]) - i32::from(losses[side]);
            (result, margin, -result * i32::from(pile.sample.bounds), Reverse(pile.first))
        };
        self.0.values().max_by_key(merit).map(|it| it.sample)
    }
}
