//! `gunbai campaign referee`: plays the orders on standard input for whichever person is asked.

mod prompt;
mod umpire;

use std::path::PathBuf;

use clap::Args;
use gunbai_rules::campaign::Stage;
use serde_json::json;

use super::{Books, chronicle, report, standing};
use crate::cli::input;
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;
use prompt::Prompter;
use umpire::Umpire;

#[derive(Args)]
#[command(after_help = prompt::ORDERS)]
pub(in crate::cli) struct Referee {
    /// A saved campaign. It is saved again after every order
    file: PathBuf,
}

impl Referee {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        resume(Books::open(self.file, terminal)?, terminal)
    }
}

/// Referees a campaign, without telling again what has already happened.
pub(in crate::cli) fn resume(books: Books, terminal: &mut Terminal) -> Result<(), Stop> {
    if !terminal.json {
        chronicle::introduce(&books.ledger, terminal)?;
    }
    let (mut umpire, mut prompter) = (Umpire::new(books), Prompter::default());
    umpire.play_on(terminal)?;
    let all_obeyed = input::hear(
        &mut umpire,
        terminal,
        |umpire| matches!(umpire.books().ledger.campaign().stage(), Stage::Over(_)),
        |_| false,
        |umpire, terminal| prompter.show(umpire.books(), terminal),
        Umpire::obey,
    )?;
    let ledger = &umpire.books().ledger;
    if terminal.json {
        terminal.object(&json!({ "state": report::state(ledger, None) }))?;
    } else {
        terminal.line("")?;
        standing::clans(ledger, terminal)?;
        terminal.line(&standing::in_brief(ledger.campaign()))?;
    }
    Stop::unless(all_obeyed && umpire.is_saved())
}
