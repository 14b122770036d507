//! What the commands that print have in common: the paper, the format and the file.

use std::path::Path;

use clap::ValueEnum;
use gunbai_print::{Misprint, Paper, Printed};

use super::stop::Stop;
use super::terminal::Terminal;
use crate::store::{self, Draft};

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum PaperFlag {
    A4,
    Letter,
}

impl From<PaperFlag> for Paper {
    fn from(flag: PaperFlag) -> Paper {
        match flag {
            PaperFlag::A4 => Paper::A4,
            PaperFlag::Letter => Paper::Letter,
        }
    }
}

impl From<Misprint> for Stop {
    fn from(misprint: Misprint) -> Stop {
        Stop::Refused(misprint.0)
    }
}

pub(super) fn format_of<T: Copy>(path: &Path, formats: &[(&str, T)]) -> Result<T, Stop> {
    store::format_of(path, formats).map_err(|failure| Stop::Usage(failure.to_string()))
}

/// The file appears only when it is whole. A place that cannot be written to is found before any work is done.
pub(super) fn publish(
    path: &Path,
    terminal: &mut Terminal,
    print: impl FnOnce() -> Result<Printed, Misprint>,
) -> Result<Printed, Stop> {
    let draft = Draft::begin(path)?;
    let printed = print()?;
    draft.fill(&printed.bytes)?;
    printed.warnings.iter().for_each(|warning| terminal.warn(warning));
    Ok(printed)
}
