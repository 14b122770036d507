//! Opens the kind of file that a command needs, and sends any other kind to the command that takes it.

use std::path::Path;

use gunbai_rules::Match;
use gunbai_rules::stored::Scenario;

use super::stop::Stop;
use super::terminal::Terminal;
use crate::store::{self, Failure, Loaded};

/// For a command that starts its games afresh.
pub(super) fn scenario(name: &Path) -> Result<Scenario, Stop> {
    match store::load(name)? {
        Loaded::Scenario(scenario) => Ok(scenario),
        Loaded::Save { .. } => {
            let cure = "go on with it by `gunbai referee`, or hear it by `gunbai replay`";
            Err(Failure::new(name, "this is a saved game, not a scenario", cure).into())
        }
        Loaded::Campaign { .. } => Err(unwanted_campaign(name)),
        Loaded::Honour { .. } => Err(unwanted_ledger(name)),
    }
}

/// For a command that looks back on one. `cure` is what to do with a scenario instead.
pub(super) fn battle(loaded: Loaded, path: &Path, cure: &str, terminal: &mut Terminal) -> Result<Box<dyn Match>, Stop> {
    match loaded {
        Loaded::Save { game, warning } => {
            warning.iter().for_each(|warning| terminal.warn(warning));
            Ok(game)
        }
        Loaded::Scenario(_) => Err(Failure::new(path, "this is a scenario, not a saved game", cure).into()),
        Loaded::Campaign { .. } => Err(unwanted_campaign(path)),
        Loaded::Honour { .. } => Err(unwanted_ledger(path)),
    }
}

pub(super) fn unwanted_campaign(path: &Path) -> Stop {
    let cure = "go on with it by `gunbai campaign referee`, or see it by `gunbai campaign status`";
    Failure::new(path, "this is a campaign, not a battle", cure).into()
}

pub(super) fn unwanted_ledger(path: &Path) -> Stop {
    let cure = "see it with `gunbai honour standings`, or write a battle's scenario with `gunbai honour scenario`";
    Failure::new(path, "this is the ledger of a Test of Honour campaign", cure).into()
}
