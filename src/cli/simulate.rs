//! `gunbai simulate`: many battles, and how often each side wins.

use std::path::PathBuf;
use std::time::Instant;

use clap::{Args, value_parser};
use gunbai_bots::{Seating, interval};
use gunbai_rules::Side;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::seats::{self, Seats};
use super::stop::Stop;
use super::terminal::{BOLD, Terminal, counted};
use crate::store;

#[derive(Args)]
#[command(after_help = "A side that is not named is held by `samurai`.")]
pub(super) struct Simulate {
    /// A file, or the name of a bundled scenario
    scenario: PathBuf,
    /// How many battles to fight
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    #[command(flatten)]
    seats: Seats,
    /// The same seed gives the same results on any number of threads [default: drawn, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many battles to fight at once [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Simulate {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let scenario = seats::load_scenario(&self.scenario)?;
        let seats = self.seats.bots(&scenario)?;
        let seating = Seating { sides: seats.clone(), commands: self.seats.commands(&scenario)? };
        let (games, seed) = (self.games, self.seed.unwrap_or_else(store::fresh_seed));
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} battles, {eta} left");
        // It draws itself on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let started = Instant::now();
        let tally =
            gunbai_bots::simulate(&scenario, seating, games, seed, self.threads.map(usize::from), &|| bar.inc(1));
        let seconds = (started.elapsed().as_secs_f64() * 1e3).ceil() / 1e3;
        bar.finish_and_clear();
        let tally = tally?;

        let (wins, draws) = (tally.wins, tally.draws);
        if terminal.json {
            let range = |count: u64| <[f64; 2]>::from(interval(count as f64, games)).map(|it| (it * 1e4).round() / 1e4);
            let [attacker, defender, drawn] = [wins.attacker, wins.defender, draws].map(range);
            return terminal.object(&json!({
                "games": tally.games, "attacker": wins.attacker, "defender": wins.defender, "draws": draws,
                "orders": tally.orders, "seconds": seconds, "seed": seed,
                "nightfalls": tally.nightfalls, "objectives": tally.objectives, "bounds": tally.bounds,
                "intervals": { "attacker": attacker, "defender": defender, "draws": drawn },
            }));
        }
        let row = |result: String, count: u64| {
            let (share, (low, high)) = (count as f64 / games as f64, interval(count as f64, games));
            let percent = |fraction: f64| format!("{:.1}%", 100.0 * fraction);
            [result, count.to_string(), percent(share), format!("{} to {}", percent(low), percent(high))]
        };
        let victories = Side::BOTH.map(|side| {
            let holder = seats::describe(&seats[side]);
            row(format!("{} ({side}, {holder}) wins", scenario.armies[side].name), wins[side])
        });
        terminal.styled(BOLD, &format!("{}: {}, seed {seed}", scenario.title, counted(games as usize, "battle")))?;
        let rows = victories.into_iter().chain([row("draw".to_owned(), draws)]);
        terminal.table(["result", "battles", "share", "95% interval"], rows)?;
        let length = tally.bounds as f64 / games as f64;
        terminal
            .line(&format!("A battle lasts {length:.1} bounds on average; {} ended at nightfall.", tally.nightfalls))?;
        if !scenario.victory.is_empty() {
            terminal.line(&format!(
                "The scenario's own victory lines settled {}.",
                counted(tally.objectives as usize, "battle")
            ))?;
        }
        terminal.note(&format!("{} orders in {seconds} seconds", tally.orders));
        Ok(())
    }
}
