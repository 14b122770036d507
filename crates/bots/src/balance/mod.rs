//! Finding the smallest changes that bring a scenario's score to a target.
//!
//! The score is the attacker's wins and half the draws. Changes are added one at a time: each set of them is raced
//! against its rivals on the same seeds, and the few that come near are then confirmed on seeds that none has met.

mod change;
mod elements;
mod field;
mod objectives;
mod palisades;
mod race;
mod search;
mod timing;

use std::ops::ControlFlow;

use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{BySide, Refusal};

pub use change::{Change, Kind, changes};

use crate::seats::Bot;
use crate::{Seating, Tally};
use field::{Field, Halt};

/// A score this near the target is fair.
pub const FAIR: f64 = 0.05;
/// The search aims nearer, as a measured score is itself a little out.
const AIM: f64 = 0.025;
/// The most changes in one cure.
pub const MOST_CHANGES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    /// The score that is wanted, from 0 to 1.
    pub target: f64,
    /// The battles that confirm the best cure. The search takes five or six times as many.
    pub games: u64,
    pub seed: u64,
    /// With none, every core.
    pub threads: Option<usize>,
}

impl Default for Request {
    fn default() -> Request {
        Request { target: 0.5, games: 1000, seed: 0, threads: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub stage: Stage,
    /// So far, in all stages.
    pub battles: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Measuring,
    /// So many changes at a time.
    Trying(usize),
    Confirming,
    SecondOpinion,
}

impl Stage {
    pub fn words(self) -> String {
        match self {
            Stage::Measuring => "Measuring the scenario as it stands".into(),
            Stage::Trying(1) => "Trying single changes".into(),
            Stage::Trying(size) => format!("Trying {size} changes at a time"),
            Stage::Confirming => "Confirming on fresh seeds".into(),
            Stage::SecondOpinion => "Asking a second bot".into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It needs no change, and none is listed.
    AlreadyFair,
    /// The best cure is within [`FAIR`] of the target.
    Cured,
    /// Any cures that are listed only come nearer.
    NoCure,
}

/// How a scenario does on seeds that played no part in finding it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// With the bots that were asked for.
    pub first: Tally,
    /// With the report's `second` seating.
    pub second: Tally,
}

impl Scores {
    /// Whether the second bot's score differs by more than [`FAIR`], and by more than chance would explain.
    pub fn disagree(&self) -> bool {
        let reach = |tally: Tally| (tally.interval().1 - tally.interval().0) / 2.0;
        let chance = (reach(self.first).powi(2) + reach(self.second).powi(2)).sqrt();
        (self.first.score() - self.second.score()).abs() > chance.max(FAIR)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cure {
    pub changes: Vec<Change>,
    /// With all of them made. It has been checked.
    pub scenario: Scenario,
    pub scores: Scores,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub verdict: Verdict,
    /// As the scenario stands.
    pub scores: Scores,
    /// The fewest changes first, and then the nearest to the target.
    pub cures: Vec<Cure>,
    /// The place in `cures` of the one to take.
    pub best: Option<usize>,
    /// Who gave the second opinion.
    pub second: Seating,
    /// How many sets of changes were tried.
    pub tried: usize,
    pub battles: u64,
}

/// The same request gives the same report on any number of threads.
///
/// `watch` is called as [`crate::fairness::study`] calls its own. If it breaks, there is no report.
pub fn balance(
    scenario: &Scenario,
    seating: impl Into<Seating>,
    request: Request,
    watch: &(dyn Fn(&Progress) -> ControlFlow<()> + Sync),
) -> Result<Option<Report>, Refusal> {
    let field = Field::new(seating.into(), request, watch)?;
    match search::search(scenario, &field) {
        Ok(report) => Ok(Some(report)),
        Err(Halt::Cancelled) => Ok(None),
        Err(Halt::Refused(refusal)) => Err(refusal),
    }
}

/// `ashigaru` for `samurai`, and `samurai` for any other. Each keeps its script.
fn second_opinion(seating: &Seating) -> Seating {
    let other = |seat: &Seat| {
        let name = if Bot::in_seat(seat) == Bot::Samurai { "ashigaru" } else { "samurai" };
        let script = if let Seat::Bot { script, .. } = seat { script.clone() } else { None };
        Seat::Bot { name: name.into(), script }
    };
    Seating {
        sides: BySide::new(|side| other(&seating.sides[side])),
        commands: seating.commands.iter().map(|(name, seat)| (name.clone(), other(seat))).collect(),
    }
}
