//! `gunbai campaign new`: starts a campaign in a file of its own.

use std::path::PathBuf;

use clap::Args;
use gunbai_rules::campaign::Charter;
use gunbai_rules::stored::Clan;

use super::terms::{self, Terms};
use super::{Books, chronicle, report, standing};
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;
use crate::store::{self, Home};

const USUAL_RIVALS: usize = 3;

#[derive(Args)]
#[command(after_help = "Two to five play in all. Of two players, each holds a pair of allied clans.")]
pub(in crate::cli) struct New {
    /// Where the campaign is kept. No file is ever replaced
    file: PathBuf,
    /// A clan that a person holds. Repeat it for each person
    #[arg(long = "clan", value_name = "CLAN", default_value = "Oda")]
    clans: Vec<String>,
    /// How many bots play too; 0 suits a club [default: 3, or as many as fit]
    #[arg(long, value_name = "N")]
    rivals: Option<u8>,
    #[command(flatten)]
    terms: Terms,
}

impl New {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let people: Vec<Clan> = self.clans.iter().map(|name| terms::clan(name)).collect::<Result<_, _>>()?;
        let room = Charter::PLAYERS.end().saturating_sub(people.len());
        let players = people.len() + self.rivals.map_or(USUAL_RIVALS.min(room), usize::from);
        if !Charter::PLAYERS.contains(&players) {
            let why = format!("a campaign takes two to five players, not {players}; change --clan or --rivals");
            return Err(Stop::Usage(why));
        }
        let mut books = Books { ledger: self.terms.start(&people, players)?, battle: None, path: self.file };
        books.play_on()?;
        let text = books.text();
        store::create(&books.path, &text)?;
        Home::find().remember(&books.path);
        if terminal.json {
            return terminal.object(&report::state(&books.ledger, None));
        }
        chronicle::introduce(&books.ledger, terminal)?;
        chronicle::tell(&books.ledger, 0, terminal)?;
        standing::what_next(&books, terminal)
    }
}
