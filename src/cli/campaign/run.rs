//! `gunbai campaign run`: a whole campaign between bots, told as a digest.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use gunbai_rules::campaign::{Event, Way};
use serde_json::json;

use super::terms::Terms;
use super::{chronicle, report, standing};
use crate::cli::scribe::Scribe;
use crate::cli::stop::Stop;
use crate::cli::terminal::{Terminal, counted};
use crate::store::{self, Failure, Loaded};

#[derive(Args)]
pub(in crate::cli) struct Run {
    /// How many bots play. Of two, each holds a pair of allied clans
    #[arg(long, value_name = "N", default_value = "4", value_parser = value_parser!(u8).range(2..=5))]
    players: u8,
    #[command(flatten)]
    terms: Terms,
    /// Write the campaign to this file after every round
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Run {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut ledger = self.terms.start(&[], self.players.into())?;
        self.save.as_deref().map_or(Ok(()), spare_people)?;
        let (mut scribe, mut told, mut round) = (Scribe::new(self.save), 0, 0);
        if !terminal.json {
            chronicle::introduce(&ledger, terminal)?;
        }
        loop {
            let goes_on = gunbai_bots::campaign::advance(&mut ledger)?;
            if !goes_on || ledger.campaign().round().number != round {
                scribe.keep(|| ledger.save(None), terminal);
                if !terminal.json {
                    chronicle::tell(&ledger, told, terminal)?;
                }
                (told, round) = (ledger.steps().len(), ledger.campaign().round().number);
            }
            if !goes_on {
                break;
            }
        }
        let [table, dice] = [Way::Table, Way::Dice].map(|wanted| {
            ledger.events(0, None).filter(|event| matches!(event, Event::Joined { way, .. } if *way == wanted)).count()
        });
        if terminal.json {
            terminal.object(&json!({
                "seed": ledger.header().seed, "winner": report::winner(ledger.campaign()), "rounds": round,
                "table_battles": table, "dice_battles": dice,
            }))?;
        } else {
            standing::clans(&ledger, terminal)?;
            let (rounds, table) = (counted(round.into(), "round"), counted(table, "battle"));
            terminal.line(&format!("It took {rounds}, with {table} on the table and {dice} with dice."))?;
        }
        Stop::unless(!scribe.failed)
    }
}

/// The bots' campaign can be played again from its seed, and one that people play cannot.
fn spare_people(path: &Path) -> Result<(), Failure> {
    let is_of_bots = match store::load(path) {
        Ok(Loaded::Campaign { ledger, .. }) => ledger.people().next().is_none(),
        _ => false,
    };
    let is_free = is_of_bots || !path.metadata().is_ok_and(|it| it.len() > 0);
    let taken = || Failure::new(path, "cannot save over anything but another bots' campaign", "choose another file");
    is_free.then_some(()).ok_or_else(taken)
}
