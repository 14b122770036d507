//! `--rules`: naming a rule system, and switching a scenario to it.

use clap::Args;
use gunbai_rules::registry::{self, SYSTEMS, System};
use gunbai_rules::stored::{Rules, Scenario};

use super::stop::Stop;
use super::terminal::Terminal;
use crate::store::Loaded;

#[derive(Args, Clone, Default, PartialEq)]
pub(super) struct Switch {
    /// Play the scenario with this rule system from `gunbai list` [default: its own]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
}

impl Switch {
    /// Tells what does not carry over.
    pub fn scenario(&self, scenario: Scenario, terminal: &mut Terminal) -> Result<Scenario, Stop> {
        let Some(typed) = &self.rules else { return Ok(scenario) };
        let switched =
            registry::switch(&scenario, named(typed)?).map_err(|why| Stop::Refused(format!("--rules: {why}")))?;
        switched.notes.iter().for_each(|note| terminal.note(note));
        Ok(switched.scenario)
    }

    /// The words that ask for the same rules in another command.
    pub fn flags(&self) -> impl Iterator<Item = String> {
        self.rules.iter().flat_map(|typed| ["--rules".to_owned(), typed.clone()])
    }

    /// A game that has begun keeps its rules, so the flag may only repeat them.
    pub fn loaded(&self, loaded: Loaded, terminal: &mut Terminal) -> Result<Loaded, Stop> {
        let Some(typed) = &self.rules else { return Ok(loaded) };
        match loaded {
            Loaded::Scenario(scenario) => Ok(Loaded::Scenario(self.scenario(scenario, terminal)?)),
            Loaded::Save { ref game, .. } if game.header().scenario.rules == named(typed)? => Ok(loaded),
            _ => Err(Stop::Usage(format!("--rules {typed}: a game that has begun keeps its rules; leave --rules out"))),
        }
    }
}

pub(super) fn named(typed: &str) -> Result<Rules, Stop> {
    find(typed).map_err(|why| Stop::Refused(format!("--rules: {why}")))
}

pub(super) fn find(typed: &str) -> Result<Rules, String> {
    let names = SYSTEMS.map(|system| format!("{:?}", system.rules));
    let plain = typed.replace([' ', '-'], "");
    let is_first_word = |system: &System| {
        system.title.split(' ').next().is_some_and(|it| it.len() > 2 && it.eq_ignore_ascii_case(typed))
            || system.rules == Rules::TestOfHonour
                && ["honour", "honor", "testofhonor"].contains(&&*plain.to_lowercase())
    };
    let found =
        SYSTEMS.iter().zip(&names).find(|(system, name)| name.eq_ignore_ascii_case(&plain) || is_first_word(system));
    found
        .map(|(system, _)| system.rules)
        .ok_or_else(|| format!("this version of Gunbai does not play `{typed}`; use {}", names.join(", ")))
}
