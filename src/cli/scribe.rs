//! Keeps a game's save up to date. If it cannot, it says so once and the game goes on.

use std::path::PathBuf;

use gunbai_rules::Match;

use super::terminal::Terminal;
use crate::store::{self, Home};

pub(super) struct Scribe {
    path: Option<PathBuf>,
    /// Whether the file is behind the game.
    pub failed: bool,
}

impl Scribe {
    /// With no path, nothing is written.
    pub fn new(path: Option<PathBuf>) -> Scribe {
        Scribe { path, failed: false }
    }

    pub fn record(&mut self, game: &dyn Match, terminal: &mut Terminal) {
        self.keep(|| game.save(), terminal);
    }

    /// `save` is asked only if there is somewhere to write it.
    pub fn keep(&mut self, save: impl FnOnce() -> String, terminal: &mut Terminal) {
        let Some(path) = &self.path else { return };
        let written = store::write(path, &save());
        match &written {
            Ok(()) => Home::find().remember(path),
            Err(failure) if !self.failed => {
                terminal.warn(&format!("{failure}. The game goes on, and each step tries again"))
            }
            Err(_) => {}
        }
        self.failed = written.is_err();
    }
}
