//! A saved game as text: JSON Lines, with a header and then a line for each step.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::stored::FORMAT;

/// The largest save that is opened, in bytes.
pub const SIZE_LIMIT: usize = 64 << 20;
/// A value can take a hundred times its bytes in memory. No game comes near these, in one line or in all.
const LINE_VALUES: usize = 1_000_000;
const ALL_VALUES: usize = 8_000_000;

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}; {cure}")]
pub struct Damage {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
    pub cure: String,
}

impl Damage {
    pub(crate) fn at(line: usize, cause: impl Into<String>) -> Damage {
        let cure = match line {
            ..=2 => "open another copy of the save",
            _ => "delete this line and those after it to go on from just before, or open another copy",
        };
        Damage { line, cause: cause.into(), cure: cure.into() }
    }
}

/// Whether a file's text is meant as a save rather than as RON.
pub fn looks_like_save(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
}

pub(crate) fn line(value: &impl Serialize) -> String {
    // Stored types have string keys and no custom errors, so this cannot fail.
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

/// The lines of a save, as they are read.
pub(crate) struct Saved<'a> {
    lines: std::iter::Peekable<Box<dyn Iterator<Item = (usize, &'a str)> + 'a>>,
    /// The last line, if it was cut short.
    pub torn: Option<usize>,
    values: usize,
}

impl<'a> Saved<'a> {
    pub fn new(text: &'a str) -> Saved<'a> {
        let lines =
            (1_usize..).zip(text.trim_start_matches('\u{feff}').lines()).filter(|(_, line)| !line.trim().is_empty());
        Saved { lines: (Box::new(lines) as Box<dyn Iterator<Item = _>>).peekable(), torn: None, values: 0 }
    }

    fn next_line(&mut self) -> Result<Option<(usize, &'a str)>, Damage> {
        let Some((line, text)) = self.lines.next() else { return Ok(None) };
        let values = values_in(text);
        self.values += values;
        if values > LINE_VALUES || self.values > ALL_VALUES {
            let cause = format!("a save holds at most {LINE_VALUES} values in a line, and {ALL_VALUES} in all");
            return Err(Damage::at(line, cause));
        }
        Ok(Some((line, text)))
    }

    pub fn header<Header: DeserializeOwned>(&mut self) -> Result<Header, Damage> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u64,
        }
        let (line, text) = self.next_line()?.ok_or_else(|| Damage::at(1, "the file is empty"))?;
        let damaged = |error| Damage::at(line, format!("this is not the header of a Gunbai save ({})", plain(&error)));
        let Versioned { format } = serde_json::from_str(text).map_err(damaged)?;
        if format > u64::from(FORMAT) {
            let cause = format!("the save is in format {format}, and this Gunbai reads up to format {FORMAT}");
            return Err(Damage { line, cause, cure: "update Gunbai to open it".into() });
        }
        serde_json::from_str(text).map_err(damaged)
    }

    pub fn next_step<Step: DeserializeOwned>(&mut self) -> Result<Option<(usize, Step)>, Damage> {
        let Some((line, text)) = self.next_line()? else { return Ok(None) };
        match serde_json::from_str(text) {
            Ok(step) => Ok(Some((line, step))),
            Err(error) if !error.is_data() && self.lines.peek().is_none() => {
                self.torn = Some(line);
                Ok(None)
            }
            Err(error) => Err(Damage::at(line, format!("this step is damaged ({})", plain(&error)))),
        }
    }
}

/// Each follows a bracket or a comma that is not in quotes.
fn values_in(line: &str) -> usize {
    let (mut bytes, mut is_quoted, mut values) = (line.bytes(), false, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => _ = bytes.next(),
            b',' | b'[' | b'{' => values += usize::from(!is_quoted),
            _ => {}
        }
    }
    values
}

/// Each line is parsed alone, so serde's own "line 1" would mislead.
fn plain(error: &serde_json::Error) -> String {
    error.to_string().replace(" at line 1 column", " at column")
}
