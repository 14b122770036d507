//! Adding one change at a time, until a set of them is confirmed near the target.

use gunbai_rules::Side;
use gunbai_rules::stored::Scenario;

use super::change::{self, Change};
use super::field::{Field, Halt};
use super::race::{self, Goal, Rival};
use super::{AIM, Cure, FAIR, MOST_CHANGES, Report, Scores, Stage, Verdict};
use crate::Tally;

/// The most cures that are listed.
const LISTED: usize = 3;
/// The battles that each of those has on fresh seeds, and with the second bot, in hundredths of the best one's.
const ALSO_RAN: u64 = 40;
const SECOND_OPINION: u64 = 20;

pub(super) fn search(scenario: &Scenario, field: &Field) -> Result<Report, Halt> {
    let (target, mut scores) = (field.request.target, Scores::default());
    let miss = |tally: Tally| (tally.score() - target).abs();
    field.top_up(Stage::Measuring, field.share(20), [(scenario, &mut scores.first)])?;
    let (low, high) = scores.first.interval();
    if (low - AIM..=high + AIM).contains(&target) {
        field.top_up(Stage::Measuring, field.share(100), [(scenario, &mut scores.first)])?;
    }
    let goal = Goal { target, draws: race::draws(scores.first) };
    let mut rivals = if miss(scores.first) <= AIM { Vec::new() } else { explore(scenario, scores.first, goal, field)? };
    let tried = rivals.len();

    shortlist(&mut rivals, goal, field)?;
    let fresh_miss = |it: &Rival| goal.miss(it.scores.first.score(), it.scores.first);
    rivals.retain(|it| fresh_miss(it) < miss(scores.first));
    let verdict = match rivals.first() {
        Some(best) if fresh_miss(best) <= FAIR => Verdict::Cured,
        _ if miss(scores.first) <= FAIR => Verdict::AlreadyFair,
        _ => Verdict::NoCure,
    };
    let seconds = rivals.iter_mut().map(|it| (&it.scenario, &mut it.scores.second));
    field.top_up(Stage::SecondOpinion, field.share(SECOND_OPINION), seconds.chain([(scenario, &mut scores.second)]))?;

    let best = rivals.first().map(|it| it.changes.clone());
    rivals.sort_by(|a, b| a.changes.len().cmp(&b.changes.len()).then(fresh_miss(a).total_cmp(&fresh_miss(b))));
    let best = rivals.iter().position(|it| Some(&it.changes) == best.as_ref());
    let cures = rivals.into_iter().map(|Rival { changes, scenario, scores, .. }| Cure { changes, scenario, scores });
    Ok(Report {
        verdict,
        scores,
        cures: cures.collect(),
        best,
        second: field.second.clone(),
        tried,
        battles: field.battles(),
    })
}

/// Every rival that was tried.
fn explore(scenario: &Scenario, measured: Tally, goal: Goal, field: &Field) -> Result<Vec<Rival>, Halt> {
    let mut unchanged = Rival::new(Vec::new(), scenario.clone());
    unchanged.estimate = measured.score();
    let (mut all, mut rivals) = (Vec::new(), offspring(scenario, &[&unchanged], goal, field));
    for size in 1..=MOST_CHANGES {
        race::race(&mut rivals, goal, field)?;
        let cured = confirm(&mut rivals, goal, field)?;
        let next = if cured || size == MOST_CHANGES {
            Vec::new()
        } else {
            offspring(scenario, &parents(&rivals), goal, field)
        };
        all.extend(std::mem::replace(&mut rivals, next));
        if rivals.is_empty() {
            break;
        }
    }
    Ok(all)
}

/// The nearest, and the nearest of another family: one more element may cross a break point, or do next to nothing.
fn parents(rivals: &[Rival]) -> Vec<&Rival> {
    let Some(nearest) = rivals.first() else { return Vec::new() };
    let other = rivals.iter().find(|it| it.family() != nearest.family()).or(rivals.get(1));
    [nearest].into_iter().chain(other).collect()
}

/// Each parent with one more change, for the side that it leaves the weaker. The families take turns, in case of a cut.
fn offspring(original: &Scenario, parents: &[&Rival], goal: Goal, field: &Field) -> Vec<Rival> {
    let is_same = |a: &[Change], b: &[Change]| {
        let [mut a, mut b] = [a, b].map(|it| it.iter().map(Change::gist).collect::<Vec<_>>());
        a.sort();
        b.sort();
        a == b
    };
    let mut rivals: Vec<(usize, Rival)> = Vec::new();
    for parent in parents {
        let weaker = if parent.estimate < goal.target { Side::Attacker } else { Side::Defender };
        for (change, scenario) in change::further(original, &parent.scenario, &field.first, weaker) {
            let clashes = parent.changes.iter().any(|it| it.clashes_with(&change));
            let rival = Rival::new(parent.changes.iter().cloned().chain([change]).collect(), scenario);
            if !clashes && !rivals.iter().any(|(_, it)| is_same(&it.changes, &rival.changes)) {
                rivals.push((rivals.iter().filter(|(_, it)| it.family() == rival.family()).count(), rival));
            }
        }
    }
    rivals.sort_by_key(|(turn, _)| *turn);
    rivals.into_iter().map(|(_, rival)| rival).collect()
}

/// Gives the nearest rival fresh battles for as long as it stays the nearest, and says whether one held up to the end.
fn confirm(rivals: &mut [Rival], goal: Goal, field: &Field) -> Result<bool, Halt> {
    let (full, step) = (field.share(100), field.share(20));
    for _ in 0..10 {
        let Some(nearest) = rivals.first_mut().filter(|it| it.miss(goal) <= AIM) else { break };
        let fresh = &mut nearest.scores.first;
        if fresh.games == full {
            break;
        }
        field.top_up(Stage::Confirming, full.min(fresh.games + step), [(&nearest.scenario, fresh)])?;
        race::rank(rivals, goal);
    }
    Ok(rivals.iter().any(|it| holds(it, goal, field)))
}

fn holds(rival: &Rival, goal: Goal, field: &Field) -> bool {
    rival.scores.first.games == field.share(100) && rival.miss(goal) <= AIM
}

/// Keeps the few that are nearest, the best first, each with its battles on fresh seeds.
fn shortlist(rivals: &mut Vec<Rival>, goal: Goal, field: &Field) -> Result<(), Halt> {
    // One that has had few battles only seems near, and one more change must earn its place.
    let demerit = |it: &Rival| {
        let doubt = 0.5 / ((it.tally.games + it.scores.first.games) as f64).sqrt();
        it.miss(goal) + doubt / 2.0 + 0.01 * it.changes.len() as f64 - f64::from(holds(it, goal, field))
    };
    rivals.sort_by(|a, b| demerit(a).total_cmp(&demerit(b)));
    rivals.truncate(LISTED);
    let mut round = (LISTED, field.share(ALSO_RAN));
    loop {
        let entrants = rivals.iter_mut().take(round.0).map(|it| (&it.scenario, &mut it.scores.first));
        field.top_up(Stage::Confirming, round.1, entrants)?;
        rivals.iter_mut().for_each(|it| it.estimate = it.tally.plus(it.scores.first).score());
        rivals.sort_by(|a, b| demerit(a).total_cmp(&demerit(b)));
        round = (1, field.share(100));
        if rivals.first().is_none_or(|it| it.scores.first.games == round.1) {
            return Ok(());
        }
    }
}
