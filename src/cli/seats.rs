//! Who holds each side, from `--attacker` and `--defender`, and the start of their game.

use std::path::{Path, PathBuf};

use clap::Args;
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{BySide, Match, Side, Terms, did_you_mean, registry};

use super::stop::Stop;
use crate::store::{self, Loaded};

/// The opponent wherever none is named, and the one that follows scripts.
pub(super) const USUAL_BOT: &str = "samurai";

#[derive(Args, Clone, Default, PartialEq)]
pub(super) struct Seats {
    /// Who attacks: an opponent from `gunbai list`, a script file, or `person`
    #[arg(long, value_name = "BOT")]
    attacker: Option<PathBuf>,
    /// Who defends
    #[arg(long, value_name = "BOT")]
    defender: Option<PathBuf>,
}

impl Seats {
    /// The seats that were asked for.
    pub fn given(&self, scenario: &Scenario) -> Result<BySide<Option<Seat>>, Stop> {
        let seat = |word: &Option<PathBuf>, side| word.as_deref().map(|word| seat(word, scenario, side)).transpose();
        Ok(BySide { attacker: seat(&self.attacker, Side::Attacker)?, defender: seat(&self.defender, Side::Defender)? })
    }

    /// For a command in which no person can take part.
    pub fn bots(&self, scenario: &Scenario) -> Result<BySide<Seat>, Stop> {
        let seats = fill(self.given(scenario)?, &Seat::bot(USUAL_BOT));
        match Side::BOTH.into_iter().find(|side| seats[*side].is_person()) {
            Some(side) => Err(Stop::Usage(format!("--{side}: only bots take part here; play with `gunbai referee`"))),
            None => Ok(seats),
        }
    }

    /// A saved game keeps its seats, but for those that were asked for.
    pub fn change(&self, game: &mut dyn Match) -> Result<(), Stop> {
        let mut given = self.given(&game.header().scenario)?;
        for side in Side::BOTH {
            given[side].take().into_iter().for_each(|seat| game.set_seat(side, seat));
        }
        Ok(())
    }
}

pub(super) fn fill(mut given: BySide<Option<Seat>>, usual: &Seat) -> BySide<Seat> {
    BySide::new(|side| given[side].take().unwrap_or_else(|| usual.clone()))
}

fn seat(word: &Path, scenario: &Scenario, side: Side) -> Result<Seat, Stop> {
    let name = word.to_string_lossy();
    if name.eq_ignore_ascii_case("person") {
        return Ok(Seat::Person);
    }
    if let Some(seat) = gunbai_bots::seat(&name) {
        return Ok(seat);
    }
    if word.exists() {
        let script = store::load_script(word, &scenario.armies[side])?;
        return Ok(Seat::Bot { name: USUAL_BOT.into(), script: Some(script) });
    }
    let names: Vec<&str> = gunbai_bots::NAMES.iter().map(|(name, _)| *name).collect();
    let choices = format!("use {}, or a script file", names.join(", "));
    if ["ashigaru", "daimyo"].iter().any(|planned| name.eq_ignore_ascii_case(planned)) {
        return Err(Stop::Refused(format!("--{side}: `{name}` is not in this version of Gunbai; {choices}")));
    }
    let meant = did_you_mean(&name, names.into_iter().chain(["person"]));
    let cure = meant.map_or(choices, |meant| format!("did you mean `{meant}`?"));
    Err(Stop::Refused(format!("--{side}: there is no opponent or script file `{name}`; {cure}")))
}

pub(super) fn describe(seat: &Seat) -> String {
    match seat {
        Seat::Person => "a person".to_owned(),
        Seat::Bot { name, script: Some(script) } if !script.name.is_empty() => format!("{name}, as {}", script.name),
        Seat::Bot { name, .. } => name.clone(),
    }
}

/// For a command that starts its games afresh.
pub(super) fn load_scenario(name: &Path) -> Result<Scenario, Stop> {
    match store::load(name)? {
        Loaded::Scenario(scenario) => Ok(scenario),
        Loaded::Save { .. } => {
            let cure = "go on with it by `gunbai referee`, or hear it by `gunbai replay`";
            Err(store::Failure::new(name, "this is a saved game, not a scenario", cure).into())
        }
        Loaded::Campaign { .. } => Err(super::campaign::not_a_battle(name)),
    }
}

pub(super) fn start(scenario: &Scenario, terms: Terms) -> Result<Box<dyn Match>, Stop> {
    registry::start(scenario, terms).map_err(|faults| {
        let faults: Vec<String> = faults.iter().map(|fault| format!("{}; {}", fault.cause, fault.cure)).collect();
        Stop::Refused(format!("{} cannot be set up: {}", scenario.title, faults.join(". ")))
    })
}

/// A save's dice are settled, so `--seed` may only repeat them.
pub(super) fn confirm_seed(game: &dyn Match, asked: Option<u64>) -> Result<(), Stop> {
    let own = game.header().seed;
    match asked.filter(|asked| *asked != own) {
        Some(asked) => Err(Stop::Usage(format!("--seed {asked}: this game has the seed {own}; leave --seed out"))),
        None => Ok(()),
    }
}
