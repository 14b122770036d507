//! `gunbai simulate`: many battles, how often each side wins, and how.

mod charts;
mod json;
mod text;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use clap::{Args, value_parser};
use gunbai_bots::Seating;
use gunbai_bots::fairness::{self, Sample, Study};
use gunbai_rules::stored::Scenario;
use indicatif::{ProgressBar, ProgressStyle};

use super::kinds;
use super::numbers::seconds_since;
use super::rules::Switch;
use super::seats::Seats;
use super::shell::quoted;
use super::stop::Stop;
use super::terminal::Terminal;
use crate::store;

#[derive(Args)]
#[command(after_help = "A side that is not named is held by `samurai`.")]
pub(super) struct Simulate {
    /// A file, or the name of a bundled scenario
    scenario: PathBuf,
    /// How many battles to fight
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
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

/// A finished study, and what it was of.
struct Findings {
    scenario: Scenario,
    seating: Seating,
    seed: u64,
    study: Study,
    /// The command that fights one battle on the same terms, less its seed.
    fight: String,
}

impl Findings {
    fn command(&self, sample: &Sample) -> String {
        format!("{} --seed {}", self.fight, sample.seed)
    }
}

impl Simulate {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let scenario = self.rules.scenario(kinds::scenario(&self.scenario)?, terminal)?;
        let seating = Seating { sides: self.seats.bots(&scenario)?, commands: self.seats.commands(&scenario)? };
        let seed = self.seed.unwrap_or_else(store::fresh_seed);
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} battles, {eta} left");
        // It draws itself on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(self.games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let watch = |study: &Study| {
            bar.set_position(study.tally.games);
            ControlFlow::Continue(())
        };
        let started = Instant::now();
        let study = fairness::study(&scenario, &seating, self.games, seed, self.threads.map(usize::from), &watch);
        let seconds = seconds_since(started);
        bar.finish_and_clear();

        let words = [self.scenario.to_string_lossy().into_owned()]
            .into_iter()
            .chain(self.seats.flags())
            .chain(self.rules.flags());
        let fight = words.fold("gunbai fight".to_owned(), |line, word| format!("{line} {}", quoted(&word)));
        let findings = Findings { study: study?, scenario, seating, seed, fight };
        if terminal.json {
            return terminal.object(&findings.json(seconds));
        }
        findings.print(terminal)?;
        terminal.note(&format!("{} orders in {seconds} seconds", findings.study.tally.orders));
        Ok(())
    }
}
