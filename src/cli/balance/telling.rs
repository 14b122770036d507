//! What `balance` found, for a person or for a program.

use std::path::Path;

use gunbai_bots::balance::{Change, Cure, FAIR, Kind, MOST_CHANGES, Scores, Verdict};
use gunbai_bots::fairness::CAVEAT;
use gunbai_bots::{Seating, Tally};
use gunbai_rules::Side;
use serde_json::{Value, json};

use super::Findings;
use crate::cli::numbers::{percent, rounded};
use crate::cli::seats;
use crate::cli::stop::Stop;
use crate::cli::terminal::{BOLD, Terminal, counted};

impl Findings {
    pub(super) fn print(&self, written: Option<&Path>, terminal: &mut Terminal) -> Result<(), Stop> {
        let (report, attacker) = (&self.report, &self.scenario.armies.attacker.name);
        let (target, seed) = (percent(self.request.target), self.request.seed);
        terminal.styled(BOLD, &format!("{}: aiming at a score of {target}, seed {seed}", self.scenario.title))?;
        terminal.line(&format!("The score is the wins of {attacker}, the attacker, and half the draws."))?;
        terminal.line("")?;
        terminal.styled(BOLD, "As it stands")?;
        self.print_scores(report.scores, terminal)?;
        let (kind, best) =
            if report.verdict == Verdict::NoCure { ("Try", ", the nearest") } else { ("Cure", ", the best") };
        for (index, cure) in report.cures.iter().enumerate() {
            let mark = if report.best == Some(index) { best } else { "" };
            terminal.styled(BOLD, &format!("{kind} {}{mark}: {}", index + 1, counted(cure.changes.len(), "change")))?;
            cure.changes.iter().try_for_each(|it| terminal.line(&format!("  - {}.", it.words)))?;
            self.print_scores(cure.scores, terminal)?;
        }
        terminal.styled(BOLD, &self.verdict())?;
        if report.verdict == Verdict::NoCure {
            terminal.line(match report.best {
                Some(_) => "Balance the nearest in turn (`-o` writes it), or change the ground or the victory lines.",
                None => "Change the ground, the armies or the victory lines; `gunbai simulate` shows how battles end.",
            })?;
        }
        match (written, report.best) {
            (Some(file), Some(best)) => {
                terminal.line(&format!("Wrote {} with {} {}.", file.display(), kind.to_lowercase(), best + 1))?
            }
            (Some(file), None) => terminal.line(&format!("Wrote {} with no change.", file.display()))?,
            (None, _) => {}
        }
        terminal.line(CAVEAT)
    }

    fn print_scores(&self, scores: Scores, terminal: &mut Terminal) -> Result<(), Stop> {
        let rows = [(bots(&self.seating), scores.first), (bots(&self.report.second), scores.second)];
        let width = rows.iter().map(|(bots, _)| bots.chars().count()).max().unwrap_or(0);
        for (bots, tally) in rows {
            let ((low, high), battles) = (tally.interval(), counted(tally.games as usize, "battle"));
            let [score, low, high] = [tally.score(), low, high].map(percent);
            terminal.line(&format!("  {bots:width$}  {score:>6}  ({low} to {high}, in {battles})"))?;
        }
        if scores.disagree() {
            let favoured = if scores.second.score() > scores.first.score() { Side::Attacker } else { Side::Defender };
            let (army, bots) = (&self.scenario.armies[favoured].name, bots(&self.report.second));
            terminal.line(&format!(
                "  The bots disagree: {army} does better with {bots}. Much depends on how it is played."
            ))?;
        }
        terminal.line("")
    }

    fn verdict(&self) -> String {
        let (report, margin) = (&self.report, 100.0 * FAIR);
        let tried = format!("{} of changes", counted(report.tried, "set"));
        match (report.verdict, report.best) {
            (Verdict::Cured, Some(best)) => {
                format!("Of {tried} tried, take cure {}: it is within {margin} points on fresh seeds.", best + 1)
            }
            (Verdict::AlreadyFair, _) => format!("It is already fair: within {margin} points of the target."),
            _ if report.tried == 0 => "No cure was found: there is no small change to make.".into(),
            _ => format!(
                "No cure was found: of {tried}, up to {MOST_CHANGES} at a time, none came within {margin} points."
            ),
        }
    }

    pub(super) fn json(&self, written: Option<&Path>, seconds: f64) -> Value {
        let cure = |cure: &Cure| {
            let mut object = scores(cure.scores);
            object["changes"] = cure.changes.iter().map(change).collect();
            object
        };
        let report = &self.report;
        let verdict = match report.verdict {
            Verdict::AlreadyFair => "already-fair",
            Verdict::Cured => "cured",
            Verdict::NoCure => "no-cure",
        };
        json!({
            "seed": self.request.seed, "target": self.request.target, "verdict": verdict,
            "bots": { "first": bots(&self.seating), "second": bots(&report.second) },
            "before": scores(report.scores), "cures": report.cures.iter().map(cure).collect::<Vec<_>>(),
            "best": report.best, "written": written.map(Path::to_string_lossy),
            "tried": report.tried, "battles": report.battles, "seconds": seconds,
        })
    }
}

/// "samurai", or "samurai against charge".
fn bots(seating: &Seating) -> String {
    let [attacker, defender] = Side::BOTH.map(|side| seats::describe(&seating.sides[side]));
    if attacker == defender { attacker } else { format!("{attacker} against {defender}") }
}

fn scores(scores: Scores) -> Value {
    let tally = |it: Tally| {
        json!({
            "games": it.games, "attacker": it.wins.attacker, "defender": it.wins.defender, "draws": it.draws,
            "score": rounded(it.score()), "interval": <[f64; 2]>::from(it.interval()).map(rounded),
        })
    };
    json!({ "first": tally(scores.first), "second": tally(scores.second), "disagree": scores.disagree() })
}

fn change(change: &Change) -> Value {
    let kind = match change.kind {
        Kind::AddElement => "add-element",
        Kind::RemoveElement => "remove-element",
        Kind::AddPalisade => "add-palisade",
        Kind::RemovePalisade => "remove-palisade",
        Kind::ReserveBound => "reserve-bound",
        Kind::BoundLimit => "bound-limit",
        Kind::ObjectiveCount => "objective-count",
    };
    json!({ "kind": kind, "side": change.side, "words": change.words })
}
