//! `gunbai campaign`: a file for each command, and the parts that they share.

mod books;
mod chronicle;
mod muster;
mod new;
mod odds;
mod referee;
mod report;
mod result;
mod run;
mod standing;
mod status;
mod terms;

use clap::Subcommand;

use super::stop::Stop;
use super::terminal::Terminal;
pub(super) use books::Books;
pub(super) use chronicle::replay;
pub(super) use referee::resume;
pub(super) use standing::in_brief;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Start a campaign in a new file
    New(new::New),
    /// Tell a whole campaign between bots
    Run(run::Run),
    /// Show how each clan stands, and what is awaited
    Status(status::Status),
    /// Read orders from standard input for whichever person is asked
    Referee(referee::Referee),
    /// Enter the result of a table battle, or have bots fight it
    Result(result::Entry),
    /// Give the exact odds of a dice battle fought to the end
    Odds(odds::Odds),
}

impl Command {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        match self {
            Command::New(new) => new.run(terminal),
            Command::Run(run) => run.run(terminal),
            Command::Status(status) => status.run(terminal),
            Command::Referee(referee) => referee.run(terminal),
            Command::Result(entry) => entry.run(terminal),
            Command::Odds(odds) => odds.run(terminal),
        }
    }
}
