//! `gunbai honour standings` and `history`.

use std::path::PathBuf;

use clap::Args;
use gunbai_print::honour::{self, Format, Options};
use gunbai_rules::honour::campaign::{Happening, PlayerId, Standing};
use serde_json::json;

use super::clerk::{Clerk, File};
use super::{brief, force, json};
use crate::cli::printing::{PaperFlag, format_of, publish};
use crate::cli::stop::Stop;
use crate::cli::terminal::{BOLD, DIM, Terminal, counted};
use crate::store::FONTS;

#[derive(Args)]
pub(in crate::cli) struct Standings {
    #[command(flatten)]
    file: File,
    /// Show this player's realm
    #[arg(conflicts_with = "output")]
    player: Option<String>,
    /// Write the page to share, with every realm and the history, as .html or .pdf
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperFlag,
}

#[derive(Args)]
pub(in crate::cli) struct History {
    #[command(flatten)]
    file: File,
}

impl Standings {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let format = self.output.as_deref().map(|path| format_of(path, &Format::ALL)).transpose()?;
        let clerk = Clerk::open(self.file, terminal)?;
        let (books, player) = (clerk.books(), self.player.map(|it| clerk.named(&it)).transpose()?);
        let (standings, mut result) = (books.standings(clerk.today), json::standings(books, clerk.today));
        if let Some((path, format)) = self.output.as_deref().zip(format) {
            let options = Options { format, paper: self.paper.into() };
            publish(path, terminal, || {
                honour::page(&clerk.ledger, clerk.today, &crate::portraits::of(books), &options, &FONTS)
            })?;
            result["file"] = path.display().to_string().into();
        }
        if let Some(row) = standings.rows.iter().find(|it| Some(it.player) == player) {
            return if terminal.json {
                terminal.object(&json::player(books, row))
            } else {
                realm(row.player, &clerk, terminal)
            };
        }
        if terminal.json {
            return clerk.object(result, terminal);
        }
        let row = |it: &Standing| {
            let (player, realm) = (&books[it.player], books.estate(it.player).realm);
            let held: Vec<String> = realm.effects().into_iter().map(|it| it.source).collect();
            let [place, territories, won, drawn, lost] =
                [it.place, it.territories, it.won, it.drawn, it.lost].map(|it| it.to_string());
            [place, player.name.clone(), territories, won, drawn, lost, held.join(", ")]
        };
        terminal.styled(BOLD, &format!("{}, after {}", books.charter.title, counted(standings.battles, "battle")))?;
        terminal
            .table(["", "Player", "Territories", "Won", "Drawn", "Lost", "Realm"], standings.rows.iter().map(row))?;
        terminal.line(&standings.summary)?;
        match &self.output {
            Some(path) => terminal.line(&format!("Wrote {}.", path.display())),
            None => clerk.what_next(terminal),
        }
    }
}

fn realm(player: PlayerId, clerk: &Clerk, terminal: &mut Terminal) -> Result<(), Stop> {
    let (books, realm) = (clerk.books(), clerk.books().estate(player).realm);
    let (name, clan, held) = (&books[player].name, books[player].clan.name(), realm.territories.len());
    terminal.styled(BOLD, &format!("{name} ({clan}), with {held} territories"))?;
    brief::effects(&realm.effects(), terminal)?;
    if realm.dishonour > 0 {
        terminal.line("One Dishonour card is retained.")?;
    }
    force::show(&books.roll_call(player), terminal)?;
    clerk.what_next(terminal)
}

impl History {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let clerk = Clerk::open(self.file, terminal)?;
        let history = clerk.ledger.history();
        if terminal.json {
            let told = |it: &Happening| {
                json!({
                    "date": it.on,
                    "battle": it.battle,
                    "text": it.text,
                    "correction": it.is_correction,
                    "superseded": it.is_superseded,
                })
            };
            return terminal.object(&json!({ "history": history.iter().map(told).collect::<Vec<_>>() }));
        }
        for day in history.chunk_by(|a, b| a.on == b.on) {
            terminal.styled(BOLD, &day[0].on.in_words())?;
            for run in day.chunk_by(Happening::runs_into) {
                let text = run.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ");
                match run[0].is_superseded {
                    true => terminal.styled(DIM, &format!("  Since corrected: {text}"))?,
                    false => terminal.line(&format!("  {text}"))?,
                }
            }
        }
        terminal.line("")?;
        terminal.line("To put a battle right:")?;
        terminal.styled(DIM, &format!("  {}", clerk.command("correct", "--battle N WINNER LOSER")))
    }
}
