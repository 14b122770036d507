//! Tunes the weights by simultaneous perturbation: all are nudged at random, up and down, and the two results fight the
//! same battle with the same dice. The weights then move towards the nudge that did better.

use gunbai_bots::sparring::Weights;
use gunbai_rules::dbx::{Battle, Phase};
use gunbai_rules::stored::Seat;
use gunbai_rules::{BySide, Side};
use rayon::prelude::*;

use crate::{Outcome, league, rewrite};

const PAIRS_A_ROUND: u64 = 64;
/// In the logarithm of a weight.
const NUDGE: f64 = 0.35;
const PACE: f64 = 1.0;
/// Winning is not all: outside these it mills about, never comes to blows, or gambles against a rabble. The rest have no bounds.
const BOUNDS: [(&str, f64, f64); 11] = [
    ("disdain", 4.5, 8.0),
    ("choosy", 1.0, 8.0),
    ("outflanking", 1.0, 5.0),
    ("shoulder", 0.03, 1.0),
    ("file", 0.01, 1.0),
    ("progress", 0.015, 1.0),
    ("haste", 0.04, 1.0),
    ("restless", 0.01, 1.0),
    ("trapped", 0.08, 1.0),
    ("dwindling", 0.1, 1.0),
    ("mission", 7.0, 7.0),
];

pub fn tune(rounds: u64, seed: u64) -> Outcome<()> {
    let mut weights = Weights::default();
    for round in 0..rounds {
        let pairs = (0..PAIRS_A_ROUND).into_par_iter().map(|pair| trial(weights, seed, round * PAIRS_A_ROUND + pair));
        let pairs: Vec<(Vec<f64>, f64)> = pairs.collect();
        let pace = PACE * (1.0 - 0.8 * round as f64 / rounds as f64) / PAIRS_A_ROUND as f64;
        for (index, (name, weight)) in weights.each().into_iter().enumerate() {
            *weight *= (pace * pairs.iter().map(|(nudges, lead)| nudges[index] * lead).sum::<f64>()).exp();
            BOUNDS.iter().filter(|it| it.0 == name).for_each(|&(_, least, most)| *weight = weight.clamp(least, most));
        }
        if (round + 1) % 20 == 0 || round + 1 == rounds {
            eprintln!("round {} of {rounds}", round + 1);
            rewrite("samurai.ron", &weights.each().into_iter().map(|(name, it)| (name, *it)).collect::<Vec<_>>())?;
        }
    }
    Ok(())
}

/// The nudges, and how much better they did than their opposites.
fn trial(weights: Weights, seed: u64, index: u64) -> (Vec<f64>, f64) {
    let (field, mut random) = league::field(seed, index);
    let nudges: Vec<f64> =
        weights.clone().each().iter().map(|_| if random.chance(0.5) { NUDGE } else { -NUDGE }).collect();
    let [up, down] = [1.0, -1.0].map(|way| {
        let mut nudged = weights;
        nudged.each().into_iter().zip(&nudges).for_each(|((_, weight), nudge)| *weight *= (way * nudge).exp());
        nudged
    });
    let (samurai, opponent, side) = (Seat::bot("samurai"), league::opponent(&mut random), Side::BOTH[random.below(2)]);
    let score = |own, other| {
        let theirs = if opponent == samurai { other } else { weights };
        score(&field.fight(BySide::new(|it| if it == side { (&samurai, own) } else { (&opponent, theirs) })), side)
    };
    (nudges, score(up, down) - score(down, up))
}

/// The losses are counted too, since they say more than the result alone. A draw is no better than a narrow defeat.
fn score(battle: &Battle, side: Side) -> f64 {
    let Phase::Over(outcome) = battle.phase() else { return 0.0 };
    let share_lost = |side| f64::from(outcome.losses[side]) / battle.strength(side).start;
    0.4 * f64::from(outcome.winner == Some(side)) + share_lost(side.enemy()) - share_lost(side)
}
