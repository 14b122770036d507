//! `gunbai replay`: tells a saved game again.

use std::path::PathBuf;

use clap::Args;

use super::stop::Stop;
use super::terminal::Terminal;
use super::{campaign, state, story};
use crate::store::{self, Failure, Loaded};

#[derive(Args)]
pub(super) struct Replay {
    /// A saved battle or campaign, finished or not
    save: PathBuf,
}

impl Replay {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let (game, warning) = match store::load(&self.save)? {
            Loaded::Save { game, warning } => (game, warning),
            Loaded::Campaign { ledger, warning, .. } => {
                warning.iter().for_each(|warning| terminal.warn(warning));
                return campaign::replay(&ledger, terminal);
            }
            Loaded::Honour { .. } => return Err(super::honour::misplaced(&self.save)),
            Loaded::Scenario(_) => {
                let cure = "make a save of it with `gunbai fight SCENARIO --save FILE`";
                return Err(Failure::new(&self.save, "this is a scenario, not a saved game", cure).into());
            }
        };
        warning.iter().for_each(|warning| terminal.warn(warning));
        if !terminal.json {
            story::introduce(&*game, terminal)?;
        }
        (0..game.steps()).try_for_each(|step| story::tell(&*game, step, terminal))?;
        if terminal.json { state::show(&*game, terminal) } else { story::conclude(&*game, terminal) }
    }
}
