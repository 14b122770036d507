//! `gunbai campaign referee`: plays the orders on standard input for whichever person is asked.

mod prompt;
mod umpire;

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;

use clap::Args;
use gunbai_rules::campaign::Stage;
use serde_json::json;

use super::{Books, chronicle, report, standing};
use crate::cli::input::{self, Input};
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
    let (mut input, mut all_obeyed) = (Input::new(stdin().lock()), true);
    // A script may still ask for the status of a finished campaign; a person has been told it.
    while !(stdin().is_terminal() && matches!(umpire.books().ledger.campaign().stage(), Stage::Over(_))) {
        prompter.show(umpire.books(), terminal)?;
        let Some((line, order)) = input.next_order()? else { break };
        let verdict = match order {
            Ok(order) => umpire.obey(&order, terminal)?,
            Err(refusal) => Err(refusal),
        };
        if let Err(refusal) = verdict {
            input::refuse(line, &refusal, terminal)?;
            all_obeyed = false;
        }
    }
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
