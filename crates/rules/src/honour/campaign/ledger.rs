//! A campaign's entries, and its save.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::entry::Draft;
use super::joining::tidied;
use super::{Books, Charter, Date, Entry, Header, Line, counsel};
use crate::save::{self, Damage, Saved};
use crate::stored::FORMAT;
use crate::{Match, Refusal, registry};

#[derive(Clone, Debug, PartialEq)]
pub struct Ledger {
    header: Header,
    lines: Vec<Line>,
    books: Books,
    /// The saves of unfinished skirmishes, by battle.
    tables: BTreeMap<u32, String>,
}

/// A ledger opened from a save.
pub struct Opened {
    pub ledger: Ledger,
    /// The last line, if it was cut short and left out.
    pub torn_line: Option<usize>,
}

/// The line after which a ledger holds an unfinished skirmish, just as its own save would.
#[derive(Serialize, Deserialize)]
struct Table {
    table: u32,
}

impl Ledger {
    pub fn new(mut charter: Charter, seed: u64) -> Result<Ledger, Refusal> {
        charter.title = tidied(&charter.title, "the campaign's title")?;
        charter.term.check()?;
        Ok(Ledger::blank(Header { format: FORMAT, charter, seed }))
    }

    fn blank(header: Header) -> Ledger {
        Ledger { books: Books::new(header.charter.clone()), header, lines: Vec::new(), tables: BTreeMap::new() }
    }

    pub fn open(text: &str) -> Result<Opened, Damage> {
        let lines: Vec<&str> = text.lines().collect();
        let marker = |line: &str| serde_json::from_str::<Table>(line).ok().map(|it| it.table);
        let mut parts = lines.chunk_by(|_, next| marker(next).is_none());
        let entries = parts.next().unwrap_or_default().join("\n");
        let mut saved = Saved::new(&entries);
        let mut ledger = Ledger::blank(saved.header()?);
        while let Some((number, line)) = saved.next_step::<Line>()? {
            let applied = line.facts.iter().try_for_each(|fact| ledger.books.apply(fact, line.on));
            applied.map_err(|cause| Damage::at(number, cause))?;
            ledger.lines.push(line);
        }
        let (mut torn_line, mut before) = (saved.torn, entries.split('\n').count());
        for part in parts {
            if let Some(line) = torn_line {
                return Err(Damage::at(line, "this line is cut short"));
            }
            let table = part[1..].join("\n");
            // A skirmish cut off before its first step has not begun.
            if part[1..].iter().filter(|it| serde_json::from_str::<IgnoredAny>(it).is_ok()).take(2).count() == 2 {
                let opened = registry::open(&table).map_err(|it| Damage::at(it.line + before + 1, it.cause))?;
                torn_line = opened.torn_line.map(|line| line + before + 1);
                ledger.keep_table(marker(part[0]).unwrap_or(0), &*opened.game);
            } else if part.len() > 1 {
                torn_line = Some(before + part.len());
            }
            before += part.len();
        }
        Ok(Opened { ledger, torn_line })
    }

    /// As JSON Lines, with the skirmishes that it is keeping.
    pub fn save(&self) -> String {
        let tables = self.tables.iter().map(|(&table, text)| save::line(&Table { table }) + text);
        [save::line(&self.header)].into_iter().chain(self.lines.iter().map(save::line)).chain(tables).collect()
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn books(&self) -> &Books {
        &self.books
    }

    /// One for each entry.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The refusal that [`Ledger::enter`] would give.
    pub fn judge(&self, entry: Entry, today: Date) -> Result<(), Refusal> {
        self.draft(entry, today).map(drop)
    }

    pub fn enter(&mut self, entry: Entry, today: Date) -> Result<(), Refusal> {
        let Draft { books, facts, .. } = self.draft(entry, today)?;
        self.tables.retain(|battle, _| books.unfought(*battle).is_ok());
        self.lines.push(Line { on: today, facts });
        self.books = books;
        Ok(())
    }

    fn draft(&self, entry: Entry, today: Date) -> Result<Draft, Refusal> {
        let mut draft = Draft { books: self.books.clone(), facts: Vec::new(), today, seed: self.header.seed };
        draft.work_out(entry)?;
        Ok(draft)
    }

    /// Answers every question that is put to a bot, and rolls its dice.
    pub fn play_bots(&mut self, today: Date) -> Result<(), Refusal> {
        let bots: Vec<_> = self.books.players().filter(|it| !it.seat.is_person()).map(|it| it.id).collect();
        for bot in bots {
            while let Some(entry) = self.books.awaited_of(bot).first().and_then(|it| counsel::answer(&self.books, it)) {
                self.enter(entry, today)?;
            }
        }
        Ok(())
    }

    /// Keeps a pending battle's skirmish as it now stands, until the battle has a result or is struck out.
    pub fn keep_table(&mut self, battle: u32, game: &dyn Match) {
        if self.books.unfought(battle).is_ok() {
            self.tables.insert(battle, game.save());
        }
    }

    pub fn has_table(&self, battle: u32) -> bool {
        self.tables.contains_key(&battle)
    }

    /// The skirmish that was last kept for this battle.
    pub fn resume(&self, battle: u32) -> Option<Box<dyn Match>> {
        Some(registry::open(self.tables.get(&battle)?).ok()?.game)
    }
}
