//! `gunbai honour end`.

use clap::Args;
use gunbai_rules::honour::campaign::{Date, Entry, Term};

use super::clerk::{Clerk, File};
use super::json;
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;

#[derive(Args)]
#[command(after_help = "With no options it ends now, by agreement.")]
pub(in crate::cli) struct End {
    #[command(flatten)]
    file: File,
    /// End after this day instead, as 2027-03-31
    #[arg(long, value_name = "DATE")]
    until: Option<Date>,
    /// End after so many battles in all instead
    #[arg(long, value_name = "N")]
    battles: Option<u32>,
    /// Take back whatever ended it
    #[arg(long)]
    reopen: bool,
}

impl End {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut clerk = Clerk::open(self.file, terminal)?;
        if self.reopen {
            clerk.enter(Entry::Reopen)?;
        }
        if self.until.is_some() || self.battles.is_some() {
            let old = clerk.books().charter.term;
            clerk
                .enter(Entry::Agree(Term { until: self.until.or(old.until), battles: self.battles.or(old.battles) }))?;
        } else if !self.reopen {
            clerk.enter(Entry::End)?;
        }
        clerk.save()?;
        clerk.tell(json::standings(clerk.books(), clerk.today), terminal)
    }
}
