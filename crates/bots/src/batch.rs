//! Many battles between two bots, and how far their count can be trusted.

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Actor, Ending, Scenario, Seat};
use gunbai_rules::{BySide, Refusal, Terms, Turn, registry};
use rayon::prelude::*;

use crate::advance;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub wins: BySide<u64>,
    pub draws: u64,
    /// Those of the draws that ended at nightfall.
    pub nightfalls: u64,
    /// Those of the wins that were by one of the scenario's victory lines.
    pub objectives: u64,
    /// Given by the bots. Dice are not counted.
    pub orders: u64,
    pub bounds: u64,
}

impl Tally {
    fn plus(self, other: Tally) -> Tally {
        Tally {
            games: self.games + other.games,
            wins: BySide::new(|side| self.wins[side] + other.wins[side]),
            draws: self.draws + other.draws,
            nightfalls: self.nightfalls + other.nightfalls,
            objectives: self.objectives + other.objectives,
            orders: self.orders + other.orders,
            bounds: self.bounds + other.bounds,
        }
    }
}

/// Who holds each side, and the commands that have seats of their own.
pub struct Seating {
    pub sides: BySide<Seat>,
    pub commands: Vec<(String, Seat)>,
}

impl From<&BySide<Seat>> for Seating {
    fn from(sides: &BySide<Seat>) -> Seating {
        Seating { sides: sides.clone(), commands: Vec::new() }
    }
}

/// Fights so many battles, on every core unless `threads` is given, and calls `progress` after each.
///
/// A battle's seed depends only on `seed` and its number, so the tally is the same on any number of threads.
pub fn simulate(
    scenario: &Scenario,
    seats: impl Into<Seating>,
    games: u64,
    seed: u64,
    threads: Option<usize>,
    progress: &(dyn Fn() + Sync),
) -> Result<Tally, Refusal> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    let pool = pool.map_err(|error| Refusal(format!("the threads could not be started ({error}); ask for fewer")))?;
    let seats = &seats.into();
    let battle = |index| fight(scenario, seats, Random::new(seed, Stream::Batch, index).word()).inspect(|_| progress());
    pool.install(|| (0..games).into_par_iter().map(battle).try_reduce(Tally::default, |a, b| Ok(a.plus(b))))
}

fn fight(scenario: &Scenario, seats: &Seating, seed: u64) -> Result<Tally, Refusal> {
    let terms = Terms { seats: seats.sides.clone(), seed, manual_dice: false };
    let mut game = registry::start(scenario, terms).map_err(|faults| {
        Refusal(faults.iter().map(|fault| format!("{}; {}", fault.cause, fault.cure)).collect::<Vec<_>>().join("\n"))
    })?;
    seats.commands.iter().for_each(|(name, seat)| game.set_command_seat(name, Some(seat.clone())));
    while advance(game.as_mut()).map_err(|why| Refusal(format!("with seed {seed}, {why}")))? {}
    let Turn::Over(outcome) = game.position().turn() else {
        return Err(Refusal("a batch of battles cannot wait for a person; seat a bot on each side".into()));
    };
    Ok(Tally {
        games: 1,
        wins: BySide::new(|side| (outcome.winner == Some(side)).into()),
        draws: outcome.winner.is_none().into(),
        nightfalls: (outcome.ending == Ending::Nightfall).into(),
        objectives: matches!(outcome.ending, Ending::Objective(_)).into(),
        orders: (0..game.steps()).filter(|&step| matches!(game.actor(step), Some(Actor::Bot(_)))).count() as u64,
        bounds: game.position().summary().bound.into(),
    })
}

/// Wilson's 95% interval for a rate, as fractions. `score` is in wins, and a draw may count as half of one.
pub fn interval(score: f64, games: u64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    if games == 0 {
        return (0.0, 1.0);
    }
    let games = games as f64;
    let middle = (score + Z * Z / 2.0) / (games + Z * Z);
    let reach = Z * (score * (games - score) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    ((middle - reach).max(0.0), (middle + reach).min(1.0))
}
