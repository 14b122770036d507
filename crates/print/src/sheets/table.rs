//! Finds the table in a sheet: its separator, its headings and its rows.

use std::collections::BTreeMap;

use gunbai_rules::words::excerpt;

use super::Problem;
use super::cells::{count, plain, unguarded};
use super::decode::decode;

/// Of those that are not empty.
const ROW_LIMIT: usize = 5000;
/// The headings are looked for in so many rows.
const PREAMBLE: usize = 30;
const SEPARATORS: [u8; 4] = *b",;\t|";
/// Put after the text, where an open quote will swallow it.
const LAST_LINE: &str = "\0";

#[derive(Clone, Copy)]
pub(super) enum Column {
    Name,
    Troop,
    Count,
    Command,
}

/// For each column, its own heading and then others that will do, the surest first.
const HEADINGS: [&[&str]; 4] = [
    &["name", "names", "unit", "unit name", "element name", "名前"],
    &["troop", "troops", "troop type", "type", "figure", "兵種"],
    &["count", "bases", "stands", "elements", "owned", "quantity", "qty", "amount", "数", "number", "no", "#"],
    &["command", "commands"],
];
/// Those of a count that may only number the rows.
const NUMBERINGS: [&str; 3] = ["number", "no", "#"];

pub(super) struct Table {
    columns: [Option<usize>; 4],
    pub lines: Vec<Line>,
}

pub(super) struct Line {
    pub row: usize,
    pub cells: Vec<String>,
}

impl Table {
    pub fn read(bytes: &[u8]) -> Result<Table, Problem> {
        let text = decode(bytes)? + "\n" + LAST_LINE;
        let (first, rest) = text.split_once('\n').unwrap_or_default();
        let (separators, text) = match first.trim_matches('"').to_ascii_lowercase().as_bytes() {
            [b's', b'e', b'p', b'=', separator, ..] if separator.is_ascii() => (vec![*separator], rest),
            _ => (SEPARATORS.to_vec(), text.as_str()),
        };
        let candidates = separators.into_iter().flat_map(|separator| {
            let first: Vec<Line> = lines(&tightened(text, separator), separator).take(PREAMBLE).collect();
            first.into_iter().enumerate().map(move |(nth, line)| (separator, nth, line))
        });
        // A title may be the one word "Troops", so the row that names most columns wins.
        let named = |line: &Line| columns(line).iter().flatten().count();
        let headed = candidates.filter(|(.., line)| columns(line)[Column::Troop as usize].is_some());
        let best =
            headed.min_by_key(|(_, nth, line)| (4 - named(line), if named(line) > 1 { *nth } else { PREAMBLE - nth }));
        let Some((separator, nth, headings)) = best else {
            let cause = if text.trim() == LAST_LINE { "the file is empty" } else { "no column is headed `troop`" };
            return Err(Problem::new(None, cause, "start with a row of headings: name, troop, count, command"));
        };
        let twice = HEADINGS.iter().find(|its| headings.cells.iter().filter(|it| plain(it) == its[0]).count() > 1);
        if let Some(its) = twice {
            let cause = format!("two columns are headed `{}`", its[0]);
            return Err(Problem::new(Some(headings.row), cause, "rename or delete one of them"));
        }
        let mut lines: Vec<Line> =
            lines(&tightened(text, separator), separator).skip(nth + 1).take(ROW_LIMIT + 2).collect();
        match lines.pop() {
            _ if lines.len() > ROW_LIMIT => {
                Err(Problem::new(None, format!("there are more than the limit of {ROW_LIMIT} rows"), "use fewer"))
            }
            Some(last) if last.cells == [LAST_LINE] => {
                lines.retain(|line| line.cells != headings.cells);
                Table { columns: columns(&headings), lines }.counted(&headings)
            }
            last => {
                let row = last.map_or(headings.row, |it| it.row);
                Err(Problem::new(Some(row), "a quote opens here and is never closed", "close it, or delete it"))
            }
        }
    }

    /// Without a count each row is one element, which would be a silent mistake if the counts were under another heading.
    fn counted(mut self, headings: &Line) -> Result<Table, Problem> {
        self.columns[Column::Count as usize].take_if(|nth| {
            let numbers = self.lines.iter().map(|it| it.cells.get(*nth).and_then(|it| it.parse::<usize>().ok()));
            let counts_up = numbers.flatten().zip(1..).try_fold(0, |_, (number, row)| (number == row).then_some(row));
            NUMBERINGS.contains(&as_heading(&headings.cells[*nth]).as_str()) && counts_up > Some(2)
        });
        let Some(nth) = self.spare_numbers().filter(|&it| it < headings.cells.len() && !self.has(Column::Count)) else {
            return Ok(self);
        };
        let cause = format!("no column is headed `count`, but `{}` holds numbers", excerpt(&headings.cells[nth]));
        Err(Problem::new(Some(headings.row), cause, "head it `count` if they are bases; if not, add an empty `count`"))
    }

    /// The first column that is not read, and that holds only numbers.
    fn spare_numbers(&self) -> Option<usize> {
        let mut is_numbers = BTreeMap::new();
        for (nth, cell) in self.lines.iter().flat_map(|it| it.cells.iter().enumerate()).filter(|it| !it.1.is_empty()) {
            let so_far = is_numbers.entry(nth).or_insert(!self.columns.contains(&Some(nth)));
            *so_far = *so_far && count(cell, usize::MAX).is_ok();
        }
        is_numbers.into_iter().find(|it| it.1).map(|it| it.0)
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns[column as usize].is_some()
    }

    pub fn cell<'a>(&self, line: &'a Line, column: Column) -> &'a str {
        self.columns[column as usize].and_then(|it| line.cells.get(it)).map_or("", |it| unguarded(it))
    }
}

fn as_heading(cell: &str) -> String {
    plain(cell).trim_end_matches([':', '.']).replace('_', " ")
}

fn columns(line: &Line) -> [Option<usize>; 4] {
    let cells: Vec<String> = line.cells.iter().map(|it| as_heading(it)).collect();
    HEADINGS.map(|its| its.iter().find_map(|heading| cells.iter().position(|cell| cell == heading)))
}

/// Without spaces before an opening quote, which the reader knows only at the very start of a cell.
fn tightened(text: &str, separator: u8) -> String {
    let pieces = text.split('"').enumerate().map(|(nth, piece)| {
        let trimmed = piece.trim_end_matches(' ');
        let is_before_cell = trimmed.ends_with([char::from(separator), '\n']);
        if nth % 2 == 0 && is_before_cell { trimmed } else { piece }
    });
    pieces.collect::<Vec<_>>().join("\"")
}

/// Those that are not empty, numbered with those that are.
fn lines(text: &str, separator: u8) -> impl Iterator<Item = Line> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let numbered = reader.into_records().map_while(Result::ok).scan(0, |row, record| {
        // The reader passes over blank lines, and gives the place from which it started.
        let start = record.position().map_or(0, |it| it.byte() as usize);
        *row += 1 + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        Some(Line { row: *row, cells: record.iter().map(|cell| cell.trim().to_owned()).collect() })
    });
    numbered.filter(|line| line.cells.iter().any(|cell| !cell.is_empty()))
}
