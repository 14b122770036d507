//! What the player is to be told: why a move was refused, or that a save failed.

use bevy::prelude::Resource;
use gunbai_rules::words::capital;

#[derive(Resource, Default)]
pub struct Notice {
    /// Gone with the next order.
    pub passing: Option<String>,
    /// Stays until it is dismissed.
    pub warning: Option<String>,
}

impl Notice {
    pub fn tell(&mut self, text: String) {
        self.passing = Some(sentence(&text));
    }

    pub fn warn(&mut self, text: String) {
        self.warning = Some(text);
    }

    pub fn clear_passing(&mut self) {
        self.passing = None;
    }
}

/// The rules' objections start in lower case, to follow a file's name.
pub fn sentence(words: &str) -> String {
    let stop = if words.ends_with(['.', '?', '!']) || words.contains('\n') { "" } else { "." };
    capital(words) + stop
}
