//! `gunbai fight`: one battle between opponents, told in the terminal.

use std::path::PathBuf;

use clap::Args;
use gunbai_rules::stored::Ending;
use gunbai_rules::{Match, Terms};
use serde_json::json;

use super::rules::Switch;
use super::scribe::Scribe;
use super::seats::Seats;
use super::stop::Stop;
use super::terminal::Terminal;
use super::{kinds, story};
use crate::store;

#[derive(Args)]
#[command(after_help = "A side that is not named is held by `samurai`.")]
pub(super) struct Fight {
    /// A file, or the name of a bundled scenario
    scenario: PathBuf,
    #[command(flatten)]
    seats: Seats,
    #[command(flatten)]
    rules: Switch,
    /// The same seed gives the same battle [default: drawn, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the game to this file after every step
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Fight {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let scenario = self.rules.scenario(kinds::scenario(&self.scenario)?, terminal)?;
        let seed = self.seed.unwrap_or_else(store::fresh_seed);
        let mut game =
            self.seats.start(&scenario, Terms { seats: self.seats.bots(&scenario)?, seed, manual_dice: false })?;
        play_out(&mut *game, Scribe::new(self.save), terminal)
    }
}

/// Plays a game that has just begun between two bots.
pub(super) fn play_out(game: &mut dyn Match, mut scribe: Scribe, terminal: &mut Terminal) -> Result<(), Stop> {
    if !terminal.json {
        story::introduce(game, terminal)?;
    }
    loop {
        scribe.record(game, terminal);
        if !terminal.json {
            story::tell(game, game.steps() - 1, terminal)?;
        }
        if !gunbai_bots::advance(game)? {
            break;
        }
    }
    if terminal.json {
        let mut result = json!({
            "seed": game.header().seed,
            "winner": story::winner(game),
            "bounds": game.position().summary().bound,
            "losses": story::outcome(game).map(|outcome| outcome.losses),
        });
        if let Some(Ending::Objective(line)) = story::outcome(game).map(|outcome| outcome.ending) {
            result["objective"] = line.into();
        }
        terminal.object(&result)?;
    } else {
        story::conclude(game, terminal)?;
    }
    Stop::unless(!scribe.failed)
}
