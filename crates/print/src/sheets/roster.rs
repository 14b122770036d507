//! An army as the rows of a sheet.

use gunbai_rules::read::ELEMENT_LIMIT;
use gunbai_rules::stored::{Army, Recruit};
use gunbai_rules::words::excerpt;

use super::Problem;
use super::cells::{self, Wrong, guarded, plain};
use super::table::{Column, Line, Table};
use super::troops::Troops;

/// In characters, as in a scenario.
const NAME_LIMIT: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub rows: Vec<Row>,
    /// A sheet with no such column says nothing of the names, or the commands, that elements already have.
    pub(super) has_names: bool,
    pub(super) has_commands: bool,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub name: Option<String>,
    /// As a scenario spells it.
    pub troop: String,
    pub count: usize,
    pub command: Option<String>,
    /// The troop's cell, which rule systems may read differently: "spearmen" are three men in a skirmish.
    pub(super) typed: String,
}

impl PartialEq for Row {
    fn eq(&self, other: &Row) -> bool {
        (&self.name, &self.troop, self.count, &self.command) == (&other.name, &other.troop, other.count, &other.command)
    }
}

impl Roster {
    /// Every problem at once, if there are any.
    pub fn read(bytes: &[u8]) -> Result<Roster, Vec<Problem>> {
        let table = Table::read(bytes).map_err(|problem| vec![problem])?;
        let rows = rows(&table, ELEMENT_LIMIT)?;
        let roster = Roster { rows, has_names: table.has(Column::Name), has_commands: table.has(Column::Command) };
        let (cause, cure) = match roster.elements() {
            0 => ("there are no elements under the headings".into(), "add a row for each troop"),
            1..=ELEMENT_LIMIT => return Ok(roster),
            all => (format!("there are {all} elements, and the limit is {ELEMENT_LIMIT}"), "count bases, not men"),
        };
        Err(vec![Problem::new(None, cause, cure)])
    }

    /// With its reserves. Alike elements that are listed together share a row.
    pub fn of(army: &Army) -> Roster {
        let row = |recruit: &Recruit| Row {
            name: recruit.name.clone(),
            troop: recruit.troop.clone(),
            typed: recruit.troop.clone(),
            count: 1,
            command: army.commands.get(army.command_of(recruit)).map(|it| it.name.clone()),
        };
        let each: Vec<Row> = army.elements.iter().map(row).collect();
        let rows = each.chunk_by(|a, b| a == b).map(|run| Row { count: run.len(), ..run[0].clone() }).collect();
        Roster { rows, has_names: true, has_commands: true }
    }

    pub fn elements(&self) -> usize {
        self.rows.iter().map(|row| row.count).sum()
    }

    /// With the byte-order mark without which Excel garbles Japanese.
    pub fn csv(&self) -> String {
        // Quoted for a semicolon or a tab too, at which a spreadsheet in another country would start a new cell.
        let cell = |text: &str| match guarded(text) {
            text if text.contains([',', ';', '\t', '"', '\n', '\r']) => format!("\"{}\"", text.replace('"', "\"\"")),
            text => text,
        };
        let line = |Row { name, troop, count, command, .. }: &Row| {
            let [name, command] = [name, command].map(|it| cell(it.as_deref().unwrap_or_default()));
            format!("{name},{},{count},{command}\r\n", cell(troop))
        };
        "\u{feff}name,troop,count,command\r\n".to_owned() + &self.rows.iter().map(line).collect::<String>()
    }
}

/// Without those that count nothing, or only add the others up.
pub(super) fn rows(table: &Table, most: usize) -> Result<Vec<Row>, Vec<Problem>> {
    let (troops, mut rows, mut problems) = (Troops::usual(), Vec::new(), Vec::new());
    for line in &table.lines {
        let cells = [Column::Name, Column::Troop, Column::Count, Column::Command].map(|it| table.cell(line, it));
        let troop = troops.find(cells[1]);
        if cells.iter().all(|it| it.is_empty()) || troop.is_err() && is_total(line) {
            continue;
        }
        match (name(cells[0]), troop, cells::count(cells[2], most), name(cells[3])) {
            (Ok(name), Ok(troop), Ok(count), Ok(command)) => {
                rows.push(Row { name, troop: troop.word, count, command, typed: plain(cells[1]) });
            }
            (name, troop, count, command) => {
                let wrongs = [name.err(), troop.err(), count.err(), command.err()].into_iter().flatten();
                problems.extend(wrongs.map(|(cause, cure)| Problem::new(Some(line.row), cause, cure)));
            }
        }
    }
    rows.retain(|row| row.count > 0);
    if problems.is_empty() { Ok(rows) } else { Err(problems) }
}

fn is_total(line: &Line) -> bool {
    let words = ["total", "totals", "grand total", "subtotal", "sum", "合計"];
    line.cells.iter().any(|cell| words.contains(&plain(cell).trim_end_matches(':')))
}

fn name(cell: &str) -> Result<Option<String>, Wrong> {
    if cell.chars().count() > NAME_LIMIT {
        return Err((
            format!("`{}` is longer than the limit of {NAME_LIMIT} characters", excerpt(cell)),
            "shorten it".into(),
        ));
    }
    Ok(Some(cell.to_owned()).filter(|it| !it.is_empty()))
}
