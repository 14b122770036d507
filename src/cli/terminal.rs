//! All output: results to standard output and the rest to standard error, with no control character let through.

use std::io::{Stderr, Stdout, Write};

use anstream::AutoStream;
use clap::builder::styling::{AnsiColor, Style};
use comfy_table::{Table, presets};

use super::stop::Stop;
use crate::store::{Failure, printable};

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();

/// Its streams drop colour when they are not a terminal, or `NO_COLOR` is set.
pub(super) struct Terminal {
    pub json: bool,
    out: AutoStream<Stdout>,
    err: AutoStream<Stderr>,
}

impl Terminal {
    pub fn new(json: bool) -> Terminal {
        Terminal { json, out: anstream::stdout(), err: anstream::stderr() }
    }

    pub fn line(&mut self, text: &str) -> Result<(), Stop> {
        self.styled(Style::new(), text)
    }

    pub fn styled(&mut self, style: Style, text: &str) -> Result<(), Stop> {
        writeln!(self.out, "{style}{}{style:#}", printable(text)).map_err(Stop::writing)
    }

    /// Columns under bold headings, lined up whatever the script of their text.
    pub fn table<const N: usize>(
        &mut self,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Result<(), Stop> {
        let mut table = Table::new();
        table.load_preset(presets::NOTHING).set_header(headings);
        table.add_rows(rows.into_iter().map(|row| row.map(|cell| printable(&cell))));
        table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
        let styles = std::iter::once(BOLD).chain(std::iter::repeat(Style::new()));
        table.lines().zip(styles).try_for_each(|(line, style)| self.styled(style, line.trim_end()))
    }

    /// One object on one line.
    pub fn object(&mut self, value: &serde_json::Value) -> Result<(), Stop> {
        let mut line = String::new();
        // JSON lets DEL and the C1 controls stand as they are, and some terminals obey them.
        for letter in value.to_string().chars() {
            if letter.is_control() { line += &format!("\\u{:04x}", u32::from(letter)) } else { line.push(letter) }
        }
        writeln!(self.out, "{line}").map_err(Stop::writing)
    }

    pub fn note(&mut self, text: &str) {
        self.aside(&printable(text));
    }

    pub fn warn(&mut self, text: &str) {
        self.labelled(AnsiColor::Yellow, "warning", text);
    }

    pub fn error(&mut self, text: &str) {
        self.labelled(AnsiColor::BrightRed, "error", text);
    }

    pub fn failure(&mut self, failure: &Failure) {
        self.aside(&failure.styled());
    }

    fn labelled(&mut self, colour: AnsiColor, label: &str, text: &str) {
        let style = colour.on_default().bold();
        self.aside(&format!("{style}{label}{style:#}: {}", printable(text)));
    }

    fn aside(&mut self, text: &str) {
        // A closed standard error is no reason to stop a game.
        let _ = writeln!(self.err, "{text}");
    }
}

/// "1 bound", "2 bounds".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
