//! Many battles between two bots, and how far their count can be trusted.

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Actor, Ending, Outcome, Scenario, Seat};
use gunbai_rules::{BySide, Match, Refusal, Terms, Turn, registry};
use rayon::ThreadPool;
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
    /// The attacker's wins and half the draws, as a share of the battles. With no battles it is a half.
    pub fn score(&self) -> f64 {
        if self.games == 0 { 0.5 } else { self.points() / self.games as f64 }
    }

    /// The 95% interval of the score.
    pub fn interval(&self) -> (f64, f64) {
        interval(self.points(), self.games)
    }

    pub(crate) fn points(&self) -> f64 {
        self.wins.attacker as f64 + self.draws as f64 / 2.0
    }

    pub(crate) fn of(game: &dyn Match, outcome: Outcome) -> Tally {
        Tally {
            games: 1,
            wins: BySide::new(|side| (outcome.winner == Some(side)).into()),
            draws: outcome.winner.is_none().into(),
            nightfalls: (outcome.ending == Ending::Nightfall).into(),
            objectives: matches!(outcome.ending, Ending::Objective(_)).into(),
            orders: (0..game.steps()).filter(|&step| matches!(game.actor(step), Some(Actor::Bot(_)))).count() as u64,
            bounds: game.position().summary().bound.into(),
        }
    }

    pub(crate) fn plus(self, other: Tally) -> Tally {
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
#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    pub sides: BySide<Seat>,
    pub commands: Vec<(String, Seat)>,
}

impl From<&BySide<Seat>> for Seating {
    fn from(sides: &BySide<Seat>) -> Seating {
        Seating { sides: sides.clone(), commands: Vec::new() }
    }
}

impl From<&Seating> for Seating {
    fn from(seating: &Seating) -> Seating {
        seating.clone()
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
    let seats = &seats.into();
    let battle = |index| {
        let mut game = start(scenario, seats, nth_seed(seed, index))?;
        let tally = fight(game.as_mut(), |_| true)?.map(|outcome| Tally::of(game.as_ref(), outcome));
        progress();
        Ok(tally.unwrap_or_default())
    };
    pool(threads)?.install(|| (0..games).into_par_iter().map(battle).try_reduce(Tally::default, |a, b| Ok(a.plus(b))))
}

pub(crate) fn pool(threads: Option<usize>) -> Result<ThreadPool, Refusal> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    pool.map_err(|error| Refusal(format!("the threads could not be started ({error}); ask for fewer")))
}

pub(crate) fn nth_seed(seed: u64, index: u64) -> u64 {
    Random::new(seed, Stream::Batch, index).word()
}

pub(crate) fn start(scenario: &Scenario, seats: &Seating, seed: u64) -> Result<Box<dyn Match>, Refusal> {
    let terms = Terms { seats: seats.sides.clone(), seed, manual_dice: false };
    let mut game = registry::start(scenario, terms).map_err(|faults| {
        Refusal(faults.iter().map(|fault| format!("{}; {}", fault.cause, fault.cure)).collect::<Vec<_>>().join("\n"))
    })?;
    seats.commands.iter().for_each(|(name, seat)| game.set_command_seat(name, Some(seat.clone())));
    Ok(game)
}

/// Plays a game to its end, or gives None as soon as `goes_on`, which is asked after each step, says no.
pub(crate) fn fight(
    game: &mut dyn Match,
    mut goes_on: impl FnMut(&dyn Match) -> bool,
) -> Result<Option<Outcome>, Refusal> {
    let seed = game.header().seed;
    while advance(game).map_err(|why| Refusal(format!("with seed {seed}, {why}")))? {
        if !goes_on(game) {
            return Ok(None);
        }
    }
    match game.position().turn() {
        Turn::Over(outcome) => Ok(Some(outcome)),
        _ => Err(Refusal("a batch of battles cannot wait for a person; seat a bot on each side".into())),
    }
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
