//! Is it fair? Many battles of one scenario, and all that they show.

mod deaths;
mod heat;
mod samples;
mod study;

use std::ops::ControlFlow;

use gunbai_rules::stored::Scenario;
use gunbai_rules::{Match, Refusal};
use rayon::prelude::*;

pub use heat::Heat;
pub use samples::Sample;
pub use study::{End, Fate, Study};

use crate::batch::{self, Seating, Tally};
use crate::watched::Watched;
use deaths::Toll;

/// What goes with any verdict.
pub const CAVEAT: &str =
    "This is how bots fare, not people. Players will find ideas and make mistakes that they do not.";

/// Fights so many battles, on every core unless `threads` is given. They are those that [`crate::simulate`] fights.
///
/// `watch` is called, by one thread at a time, as each battle ends and every tenth of a second within a long one. When it
/// breaks, the battles in hand are dropped at their next order, and the study is returned as it last saw it.
pub fn study(
    scenario: &Scenario,
    seating: impl Into<Seating>,
    games: u64,
    seed: u64,
    threads: Option<usize>,
    watch: &(dyn Fn(&Study) -> ControlFlow<()> + Sync),
) -> Result<Study, Refusal> {
    let seating = &seating.into();
    let watched = Watched::new(Study::of(batch::start(scenario, seating, seed)?.as_ref()), watch);
    let battle = |index| {
        let seed = batch::nth_seed(seed, index);
        let mut game = batch::start(scenario, seating, seed)?;
        let (mut toll, mut goes_on) = (Toll::new(game.as_ref()), watched.lookout());
        let outcome = batch::fight(game.as_mut(), |game| {
            toll.note(game);
            goes_on()
        })?;
        if let Some(outcome) = outcome {
            let sample = Sample { seed, outcome, bounds: game.position().summary().bound };
            let (tally, deaths) = (Tally::of(game.as_ref(), outcome), toll.deaths(game.as_ref(), outcome));
            watched.update(|study| study.add(index, sample, tally, &deaths));
        }
        Ok(())
    };
    let wanted = (0..games).into_par_iter().map(|index| (!watched.is_stopped()).then_some(index)).while_some();
    batch::pool(threads)?.install(|| wanted.try_for_each(battle))?;
    Ok(watched.into_state())
}

/// Fights a [`Sample`]'s battle again from its seed, to its end. The scenario and the seating must be the study's.
pub fn refight(scenario: &Scenario, seating: impl Into<Seating>, seed: u64) -> Result<Box<dyn Match>, Refusal> {
    let mut game = batch::start(scenario, &seating.into(), seed)?;
    batch::fight(game.as_mut(), |_| true)?;
    Ok(game)
}
