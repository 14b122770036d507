//! `gunbai campaign status`: how each clan stands, and what is awaited. It never changes the campaign.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{Books, report, standing};
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;
use crate::store::{self, Failure, Loaded};

#[derive(Args)]
pub(in crate::cli) struct Status {
    /// A saved campaign
    file: PathBuf,
    /// Also show this clan's secrets: its plan, its hidden ronin and what its spy has seen
    #[arg(long, value_name = "CLAN")]
    clan: Option<String>,
    /// List every province, with its troops and borders
    #[arg(long)]
    provinces: bool,
    /// Write the awaited battle as a scenario, to be laid out on a real table
    #[arg(long, value_name = "OUT.ron")]
    scenario: Option<PathBuf>,
}

impl Status {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let books = Books::open(self.file, terminal)?;
        let campaign = books.ledger.campaign();
        let viewer = self.clan.map(|name| campaign.find_clan(&name)).transpose()?;
        if let Some(path) = &self.scenario {
            write_sheet(&books, path, terminal)?;
        }
        let seen = campaign.seen_by(viewer);
        if terminal.json {
            let mut state = report::state(&books.ledger, viewer);
            if self.provinces {
                state["provinces"] = report::provinces(&seen);
            }
            return terminal.object(&state);
        }
        standing::show(&books.ledger, viewer, terminal)?;
        if self.provinces {
            standing::provinces(&seen, seen.provinces(), terminal)?;
        }
        standing::what_next(&books, terminal)
    }
}

fn write_sheet(books: &Books, path: &Path, terminal: &mut Terminal) -> Result<(), Stop> {
    let handoff = books.awaited()?;
    let is_taken = path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    if is_taken && !matches!(store::load(path), Ok(Loaded::Scenario(_))) {
        return Err(Failure::new(path, "cannot write over a file that is not a scenario", "choose another").into());
    }
    store::write(path, &handoff.sheet())?;
    terminal.note(&format!("Battle {} is written to {}.", handoff.battle, path.display()));
    Ok(())
}
