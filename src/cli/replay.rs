//! `gunbai replay`: tells a saved game again.

use std::path::PathBuf;

use clap::Args;

use super::stop::Stop;
use super::terminal::Terminal;
use super::{campaign, kinds, state, story};
use crate::store::{self, Loaded};

#[derive(Args)]
pub(super) struct Replay {
    /// A saved battle or campaign, finished or not
    save: PathBuf,
}

impl Replay {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let loaded = store::load(&self.save)?;
        if let Loaded::Campaign { ledger, warning, .. } = &loaded {
            warning.iter().for_each(|warning| terminal.warn(warning));
            return campaign::replay(ledger, terminal);
        }
        let cure = "make a save of it with `gunbai fight SCENARIO --save FILE`";
        let game = kinds::battle(loaded, &self.save, cure, terminal)?;
        if !terminal.json {
            story::introduce(&*game, terminal)?;
        }
        (0..game.steps()).try_for_each(|step| story::tell(&*game, step, terminal))?;
        if terminal.json { state::show(&*game, terminal) } else { story::conclude(&*game, terminal) }
    }
}
