//! `gunbai balance`: the smallest changes that make a scenario fair.

mod telling;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::{Args, value_parser};
use gunbai_bots::Seating;
use gunbai_bots::balance::{self, Progress, Report, Request};
use gunbai_rules::stored::Scenario;
use indicatif::{ProgressBar, ProgressStyle};

use super::kinds;
use super::numbers::seconds_since;
use super::rules::Switch;
use super::seats::Seats;
use super::stop::Stop;
use super::terminal::Terminal;
use crate::store::{self, Draft, Failure};

#[derive(Args)]
#[command(
    after_help = "The score is the attacker's wins and half the draws. A side that is not named is held by `samurai`."
)]
pub(super) struct Balance {
    /// A file, or the name of a bundled scenario
    scenario: PathBuf,
    /// The attacker's score to aim for, as 0.6 or 60%
    #[arg(long, value_name = "SCORE", default_value = "0.5", value_parser = target)]
    target: f64,
    /// Write the scenario, with the best cure made, to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many battles confirm the best cure. The search takes five times as many, or more
    #[arg(long, value_name = "N", default_value_t = Request::default().games)]
    #[arg(value_parser = value_parser!(u64).range(10..=1_000_000))]
    games: u64,
    #[command(flatten)]
    seats: Seats,
    #[command(flatten)]
    rules: Switch,
    /// The same seed gives the same results on any number of threads [default: drawn, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many battles to fight at once [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

fn target(typed: &str) -> Result<f64, &'static str> {
    let (number, whole) = typed.strip_suffix('%').map_or((typed, 1.0), |number| (number, 100.0));
    let share = number.trim().replace(',', ".").parse::<f64>().ok().map(|it| it / whole);
    share.filter(|it| (0.05..=0.95).contains(it)).ok_or("give a share from 0.05 to 0.95, as `0.6` or `60%`")
}

/// A finished search, and what it was of.
struct Findings {
    scenario: Scenario,
    seating: Seating,
    request: Request,
    report: Report,
}

impl Balance {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let scenario = self.rules.scenario(kinds::scenario(&self.scenario)?, terminal)?;
        let seating = Seating { sides: self.seats.bots(&scenario)?, commands: self.seats.commands(&scenario)? };
        // A place that cannot be written to is found now, and not after a minute's work.
        self.output.as_deref().map(Draft::begin).transpose()?;
        let (seed, threads) = (self.seed.unwrap_or_else(store::fresh_seed), self.threads.map(usize::from));
        let request = Request { target: self.target, games: self.games, seed, threads };
        let style = ProgressStyle::with_template("{spinner} {msg}: {pos} battles in {elapsed}");
        // It draws itself on standard error, and only if that is a terminal.
        let bar = ProgressBar::new_spinner().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        let watch = |progress: &Progress| {
            bar.set_message(progress.stage.words());
            bar.set_position(progress.battles);
            ControlFlow::Continue(())
        };
        let started = Instant::now();
        let report = balance::balance(&scenario, &seating, request, &watch);
        let seconds = seconds_since(started);
        bar.finish_and_clear();
        let Some(report) = report? else { return Ok(()) };

        let findings = Findings { scenario, seating, request, report };
        // What was found is told even if it cannot be written.
        let written = self.output.as_deref().map(|to| self.write(to, &findings).map(|()| to)).transpose();
        let file = written.as_ref().ok().copied().flatten();
        if terminal.json {
            terminal.object(&findings.json(file, seconds))?;
        } else {
            findings.print(file, terminal)?;
            terminal.note(&format!("{} battles in {seconds} seconds", findings.report.battles));
        }
        Ok(written.map(drop)?)
    }

    fn write(&self, to: &Path, Findings { scenario, report, .. }: &Findings) -> Result<(), Failure> {
        let best = report.best.map_or(scenario, |best| &report.cures[best].scenario);
        store::save_scenario(to, Some(&self.scenario), best)
    }
}
