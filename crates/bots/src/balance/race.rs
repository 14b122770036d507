//! Successive halving: every rival has a few battles, and those that might be near the target have more.

use gunbai_rules::Side;
use gunbai_rules::stored::Scenario;

use super::field::{Field, Halt};
use super::{AIM, Change, Kind, Scores, Stage};
use crate::Tally;

/// The most rivals in each heat, and the battles that each has had by its end, in hundredths of a confirmation.
const HEATS: [(usize, u64); 5] = [(24, 2), (12, 4), (8, 8), (5, 16), (3, 30)];
/// Rivals that make the same kinds of change score alike, give or take about five points. That is worth so many battles.
const KINSHIP: f64 = 100.0;
/// The share of battles that a cure may turn into draws. Drawing them all would score a half, and be no game.
const MORE_DRAWS: f64 = 0.1;

/// A set of changes that is being tried.
pub(super) struct Rival {
    pub changes: Vec<Change>,
    pub scenario: Scenario,
    /// On the seeds of the search.
    pub tally: Tally,
    /// On fresh ones. No battles until it is being confirmed.
    pub scores: Scores,
    /// Its likely score, and the standard error of that.
    pub estimate: f64,
    doubt: f64,
}

/// What a rival is measured against.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub target: f64,
    /// The share of draws before any change.
    pub draws: f64,
}

impl Goal {
    /// How far a score is from the target, with any excess of draws held against it.
    pub fn miss(self, score: f64, tally: Tally) -> f64 {
        (score - self.target).abs() + (draws(tally) - self.draws - MORE_DRAWS).max(0.0)
    }
}

pub(super) fn draws(tally: Tally) -> f64 {
    tally.draws as f64 / tally.games.max(1) as f64
}

impl Rival {
    pub fn new(changes: Vec<Change>, scenario: Scenario) -> Rival {
        Rival { changes, scenario, tally: Tally::default(), scores: Scores::default(), estimate: 0.5, doubt: 0.5 }
    }

    pub fn family(&self) -> Vec<(Kind, Option<Side>)> {
        let mut family: Vec<_> = self.changes.iter().map(|it| (it.kind, it.side)).collect();
        family.sort();
        family
    }

    pub fn miss(&self, goal: Goal) -> f64 {
        goal.miss(self.estimate, self.all())
    }

    fn all(&self) -> Tally {
        self.tally.plus(self.scores.first)
    }

    fn is_hopeful(&self, goal: Goal) -> bool {
        self.miss(goal) <= AIM + self.doubt
    }
}

/// Races rivals with the same number of changes, and sorts them, the nearest first. It ends early if none is near.
pub(super) fn race(rivals: &mut Vec<Rival>, goal: Goal, field: &Field) -> Result<(), Halt> {
    rivals.truncate(HEATS[0].0);
    let stage = Stage::Trying(rivals.first().map_or(0, |it| it.changes.len()));
    for (heat, (places, share)) in HEATS.into_iter().enumerate() {
        let running = rivals.iter_mut().take(places).filter(|it| heat == 0 || it.is_hopeful(goal));
        field.top_up(stage, field.share(share), running.map(|it| (&it.scenario, &mut it.tally)))?;
        rank(rivals, goal);
    }
    Ok(())
}

/// A few battles say little of one rival but much of its family, so each estimate leans on its kin until it has its own.
pub(super) fn rank(rivals: &mut [Rival], goal: Goal) {
    let results: Vec<_> = rivals.iter().map(|it| (it.family(), it.all())).collect();
    for (index, rival) in rivals.iter_mut().enumerate() {
        let (family, own) = &results[index];
        let kin = results.iter().enumerate().filter(|(other, it)| *other != index && it.0 == *family);
        // However many battles one of its kin has had, it is still only one of them.
        let weighed = kin.map(|(_, (_, it))| (it.score(), 1.0 / (1.0 / it.games as f64 + 1.0 / KINSHIP)));
        let (points, weight) =
            weighed.fold((0.0, 0.0), |sum, (score, weight)| (sum.0 + score * weight, sum.1 + weight));
        let trust = KINSHIP / (KINSHIP + weight);
        let games = own.games as f64 + trust * weight;
        rival.estimate = (own.points() + trust * points) / games;
        rival.doubt = 0.5 / games.sqrt();
    }
    rivals.sort_by(|a, b| a.miss(goal).total_cmp(&b.miss(goal)));
}
