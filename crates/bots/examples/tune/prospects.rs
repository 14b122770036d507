//! Fits the chance of winning to battles that `samurai` fights against itself, by logistic regression.

use gunbai_bots::sparring::{SIGNS, Signs, Weights};
use gunbai_rules::BySide;
use gunbai_rules::dbx::Phase;
use gunbai_rules::stored::Seat;
use rayon::prelude::*;

use crate::{Outcome, league, rewrite};

const BATTLES_A_ROUND: u64 = 64;
const SWEEPS: usize = 200;

/// The signs at the start of a bound, and what came of the battle for the side whose bound it was.
type Case = (Signs, f64);

pub fn fit(rounds: u64, seed: u64) -> Outcome<()> {
    let battles: Vec<Vec<Case>> =
        (0..rounds * BATTLES_A_ROUND).into_par_iter().map(|index| cases(seed, index)).collect();
    let (held_out, fitted) = battles.split_at(battles.len() / 5);
    let (held_out, fitted) = (held_out.concat(), fitted.concat());
    let mut weights = [0.0; SIGNS.len()];
    let mut leads = vec![0.0; fitted.len()];
    // Newton's method, one weight at a time.
    for index in (0..SWEEPS).flat_map(|_| 0..SIGNS.len()) {
        let (slope, curve) =
            fitted.iter().zip(&leads).fold((-weights[index], 1.0), |(slope, curve), ((signs, result), &lead)| {
                let chance = logistic(lead);
                (slope + (result - chance) * signs[index], curve + chance * (1.0 - chance) * signs[index].powi(2))
            });
        weights[index] += slope / curve;
        leads.iter_mut().zip(&fitted).for_each(|(lead, (signs, _))| *lead += slope / curve * signs[index]);
    }
    let error =
        |(signs, result): &Case| (logistic(signs.iter().zip(weights).map(|(a, b)| a * b).sum()) - result).powi(2);
    let brier = held_out.iter().map(error).sum::<f64>() / held_out.len() as f64;
    println!("Brier score {brier:.3} on the {} bounds of {} battles held out", held_out.len(), battles.len() / 5);
    rewrite("prospects.ron", &SIGNS.into_iter().zip(weights).collect::<Vec<_>>())
}

fn logistic(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

fn cases(seed: u64, index: u64) -> Vec<Case> {
    let samurai = Seat::bot("samurai");
    let (read, end) = league::field(seed, index).0.read_signs(BySide::new(|_| (&samurai, Weights::default())));
    let winner = if let Phase::Over(outcome) = end.phase() { outcome.winner } else { None };
    read.into_iter().map(|(side, signs)| (signs, winner.map_or(0.5, |it| f64::from(it == side)))).collect()
}
