//! Keeps a game's file up with the game.

use std::path::Path;

use super::Notice;
use crate::store::{self, Home};

/// A new one goes with each new file.
#[derive(Default)]
pub struct Autosave {
    /// What was last written.
    written: Option<String>,
    has_failed: bool,
}

impl Autosave {
    /// Whether the last attempt did.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Saves the game that Continue is to open. A run of failures is told once.
    pub(super) fn keep(&mut self, home: &Home, path: &Path, text: String, notice: &mut Notice) {
        let result = if self.written.as_ref() == Some(&text) { Ok(()) } else { store::write(path, &text) };
        match &result {
            Ok(()) => home.remember(path),
            Err(failure) if !self.has_failed => {
                notice.warn(format!("{failure}\nThe game goes on. Menu, then Save as, puts it somewhere else."));
            }
            Err(_) => {}
        }
        *self = Autosave { has_failed: result.is_err(), written: result.is_ok().then_some(text) };
    }
}
