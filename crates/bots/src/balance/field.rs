//! Where the search's battles are fought, many scenarios at a time.

use std::ops::{ControlFlow, Range};

use gunbai_rules::Refusal;
use gunbai_rules::stored::Scenario;
use rayon::ThreadPool;
use rayon::prelude::*;

use super::{Progress, Request, Stage, second_opinion};
use crate::watched::Watched;
use crate::{Seating, Tally, batch};

pub(super) enum Halt {
    Cancelled,
    Refused(Refusal),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Halt {
        Halt::Refused(refusal)
    }
}

pub(super) struct Field<'a> {
    pub request: Request,
    pub first: Seating,
    pub second: Seating,
    pool: ThreadPool,
    watched: Watched<'a, Progress>,
}

impl<'a> Field<'a> {
    pub fn new(
        first: Seating,
        request: Request,
        watch: &'a (dyn Fn(&Progress) -> ControlFlow<()> + Sync),
    ) -> Result<Self, Refusal> {
        let (second, watched) = (second_opinion(&first), Watched::new(Progress::default(), watch));
        Ok(Field { request, first, second, pool: batch::pool(request.threads)?, watched })
    }

    /// So many hundredths of the battles that confirm a cure.
    pub fn share(&self, percent: u64) -> u64 {
        (self.request.games * percent).div_ceil(100).max(1)
    }

    pub fn battles(&self) -> u64 {
        self.watched.read(|it| it.battles)
    }

    /// Fights on in each scenario until its tally has so many battles. All meet the same seeds, so the same ground.
    pub fn top_up<'s>(
        &self,
        stage: Stage,
        games: u64,
        entrants: impl IntoIterator<Item = (&'s Scenario, &'s mut Tally)>,
    ) -> Result<(), Halt> {
        self.watched.update(|it| it.stage = stage);
        let top_up = |(scenario, tally): (&Scenario, &mut Tally)| {
            *tally = tally.plus(self.fight(stage, scenario, tally.games..games)?);
            Ok(())
        };
        let entrants: Vec<_> = entrants.into_iter().collect();
        self.pool.install(|| entrants.into_par_iter().try_for_each(top_up))
    }

    fn fight(&self, stage: Stage, scenario: &Scenario, battles: Range<u64>) -> Result<Tally, Halt> {
        // Far apart in the batch, and far from those that `simulate` fights with the same seed.
        let (seating, block): (_, u64) = match stage {
            Stage::Measuring | Stage::Trying(_) => (&self.first, 1),
            Stage::Confirming => (&self.first, 2),
            Stage::SecondOpinion => (&self.second, 3),
        };
        let battle = |index| {
            let mut game = batch::start(scenario, seating, batch::nth_seed(self.request.seed, (block << 48) + index))?;
            let mut goes_on = self.watched.lookout();
            let outcome = batch::fight(game.as_mut(), |_| goes_on())?.ok_or(Halt::Cancelled)?;
            self.watched.update(|it| it.battles += 1);
            if self.watched.is_stopped() { Err(Halt::Cancelled) } else { Ok(Tally::of(game.as_ref(), outcome)) }
        };
        battles.into_par_iter().map(battle).try_reduce(Tally::default, |a, b| Ok(a.plus(b)))
    }
}
