//! The table of standings, and the history evening by evening.

use gunbai_rules::honour::campaign::{Books, Date, Happening, Ledger, Standings};

use crate::book::{Block, Table};
use crate::words::counted;

pub(super) fn standings(books: &Books, standings: &Standings, today: Date) -> Vec<Block> {
    let (players, battles) = (counted(standings.rows.len(), "player"), counted(standings.battles, "battle"));
    let mut table = Table::new(["^Place", "Player", "Clan", "^Territories", "^Won", "^Drawn", "^Lost"]);
    for row in &standings.rows {
        let player = &books[row.player];
        let counts = [row.territories, row.won, row.drawn, row.lost].map(|it| it.to_string());
        table.row([row.place.to_string(), player.name.clone(), player.clan.name().into()].into_iter().chain(counts));
    }
    let mut blocks = vec![
        Block::Title {
            above: "A Test of Honour campaign".into(),
            title: books.charter.title.clone(),
            below: format!("{players} and {battles}, as of {}", today.in_words()),
        },
        Block::Story(standings.summary.clone()),
    ];
    blocks.extend((!standings.rows.is_empty()).then_some(Block::Table(table)));
    blocks.extend(books.awaited().iter().map(|it| Block::Note(books.question(it) + ".")));
    blocks
}

/// The latest day first.
pub(super) fn history(ledger: &Ledger) -> Vec<Block> {
    let history = ledger.history();
    let mut blocks = Vec::from_iter((!history.is_empty()).then(|| Block::Heading("History".into())));
    for day in history.chunk_by(|a, b| a.on == b.on).rev() {
        blocks.push(Block::Subheading(day[0].on.in_words()));
        blocks.extend(day.chunk_by(Happening::runs_into).map(paragraph));
    }
    blocks
}

fn paragraph(run: &[Happening]) -> Block {
    let text = run.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ");
    match text.split_once(": ") {
        _ if run[0].is_superseded => Block::Note(format!("Since corrected: {text}")),
        Some((lead, rest)) if run[0].is_correction && lead.starts_with("Correction") => {
            Block::lead(format!("{lead}."), rest)
        }
        Some((lead, rest)) if run[0].battle.is_some_and(|it| lead == format!("Battle {it}")) => {
            Block::lead(format!("{lead}."), rest)
        }
        _ => Block::text(text),
    }
}
