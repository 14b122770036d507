//! Trains the network with which `samurai` fights a clash, from nothing, and rewrites `data/honour-instinct.bin`.
//! Build again afterwards, as it is compiled in.
//!
//! `cargo run --release -p gunbai-bots --example instinct -- [ROUNDS] [SEED]`

#[path = "../checkout/mod.rs"]
mod checkout;
mod forces;
mod grounds;
mod learner;

use std::collections::VecDeque;
use std::error::Error;

use gunbai_bots::sparring::instinct::{Drill, Lesson, Rival, practise};
use gunbai_rules::Side;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::honour::skirmish::Battle;
use learner::Learner;
use rayon::prelude::*;

const GROUNDS: u64 = 20_000;
/// In each round.
const GAMES: u64 = 100;
const STEPS: usize = 64;
/// The lessons in one step, and how many are remembered.
const BATCH: usize = 512;
const REMEMBERED: usize = 300_000;
const RIVALS: [Rival; 10] = {
    use Rival::*;
    [Random, Random, Random, Random, Random, Random, Random, Charge, Itself, Itself]
};
const WHIMS: f64 = 0.02;
const RATE: f32 = 1.6e-3;
/// Hindsight carries news of the result back quickly, but brings its luck too, so it is cut as the guesses grow good.
const HINDSIGHT: (f32, f32) = (0.9, 0.4);

fn main() -> Result<(), Box<dyn Error>> {
    let number = |nth, usual| std::env::args().nth(nth).map_or(Ok(usual), |it| it.parse::<u64>());
    let (rounds, seed, even) = (number(1, 2200)?, number(2, 1001)?, checkout::scenario("honour-even")?);
    let clash = |nth| grounds::clash(&even, &mut Random::new(seed, Stream::Batch, nth));
    let grounds: Vec<Battle> = (0..GROUNDS).into_par_iter().filter_map(clash).collect();
    let random = &mut Random::new(seed, Stream::Batch, GROUNDS);
    let (mut learner, mut lessons) = (Learner::untaught(random), VecDeque::<Lesson>::new());
    let mut tally = [(0.0, 0.0); Rival::ALL.len()];
    for round in 0..rounds {
        let done = round as f32 / rounds as f32;
        let hindsight = (HINDSIGHT.0 - done).max(HINDSIGHT.1);
        let play = |nth: u64| {
            let luck = &mut Random::new(seed, Stream::Dice, round * GAMES + nth);
            let (ground, side) = (&grounds[luck.below(grounds.len())], Side::BOTH[luck.below(2)]);
            let rival = RIVALS[nth as usize % RIVALS.len()];
            (rival, practise(ground, side, Drill { net: &learner.steady, rival, whims: WHIMS, hindsight }, luck))
        };
        for (rival, (score, learnt)) in (0..GAMES).into_par_iter().map(play).collect::<Vec<_>>() {
            let (points, games) = &mut tally[rival as usize];
            (*points, *games) = (*points + score, *games + 1.0);
            lessons.extend(learnt);
        }
        lessons.drain(..lessons.len().saturating_sub(REMEMBERED));
        for _ in 0..STEPS {
            let batch: Vec<&Lesson> = (0..BATCH).map(|_| &lessons[random.below(lessons.len())]).collect();
            learner.step(&batch, RATE * (1.02 - done));
        }
        if (round + 1) % 100 == 0 {
            let [random, charge, _] = std::mem::take(&mut tally).map(|(points, games)| 100.0 * points / games);
            println!("round {}: {random:.1}% against random, {charge:.1}% against charge", round + 1);
        }
    }
    Ok(std::fs::write(format!("{}/data/honour-instinct.bin", env!("CARGO_MANIFEST_DIR")), learner.steady.to_bytes())?)
}
