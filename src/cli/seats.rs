//! Who holds each side and command, from `--attacker`, `--defender` and `--command`, and the start of their game.

use std::path::{Path, PathBuf};

use clap::Args;
use gunbai_rules::stored::{Scenario, Seat, same_name};
use gunbai_rules::{BySide, Match, Refusal, Side, Terms, did_you_mean, registry};

use super::stop::Stop;
use crate::store;

/// The opponent wherever none is named, and the one that follows scripts.
pub(super) const USUAL_BOT: &str = "samurai";

#[derive(Args, Clone, Default, PartialEq)]
pub(super) struct Seats {
    /// Who attacks: an opponent or a character from `gunbai list`, a script file, or `person`
    #[arg(long, value_name = "BOT")]
    attacker: Option<PathBuf>,
    /// Who defends
    #[arg(long, value_name = "BOT")]
    defender: Option<PathBuf>,
    /// Who holds one command of an army that has several; may be repeated [default: whoever holds its side]
    #[arg(long, value_name = "NAME=BOT", value_parser = holder)]
    command: Vec<(String, PathBuf)>,
}

fn holder(typed: &str) -> Result<(String, PathBuf), &'static str> {
    let (name, bot) = typed.rsplit_once('=').ok_or("write it like `Tokugawa=samurai` or `Tokugawa=person`")?;
    Ok((name.trim().to_owned(), bot.trim().into()))
}

impl Seats {
    /// The seats that were asked for.
    pub fn given(&self, scenario: &Scenario) -> Result<BySide<Option<Seat>>, Stop> {
        let seat = |word: &Option<PathBuf>, side| {
            word.as_deref().map(|word| seat(word, scenario, side, &format!("--{side}"))).transpose()
        };
        Ok(BySide { attacker: seat(&self.attacker, Side::Attacker)?, defender: seat(&self.defender, Side::Defender)? })
    }

    /// The seats of commands that were asked for, under the scenario's own spelling of each name.
    pub fn commands(&self, scenario: &Scenario) -> Result<Vec<(String, Seat)>, Stop> {
        let names: Vec<&str> = scenario.commands().map(|(_, it)| it.name.as_str()).collect();
        let seat = |(name, word): &(String, PathBuf)| {
            let Some((id, command)) = scenario.commands().find(|(_, it)| same_name(&it.name, name)) else {
                let cure = match did_you_mean(name, names.iter().copied()) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None if names.is_empty() => "its armies have none, so use --attacker or --defender".into(),
                    None => format!("use one of {}", names.join(", ")),
                };
                return Err(Stop::Refused(format!("--command: {} has no command `{name}`; {cure}", scenario.title)));
            };
            Ok((command.name.clone(), seat(word, scenario, id.listed_side(), "--command")?))
        };
        self.command.iter().map(seat).collect()
    }

    /// The words that ask for the same seats in another command.
    pub fn flags(&self) -> Vec<String> {
        let sides = [("--attacker", &self.attacker), ("--defender", &self.defender)];
        let sides = sides.into_iter().filter_map(|(flag, bot)| Some((flag, bot.as_ref()?.display().to_string())));
        let commands = self.command.iter().map(|(name, bot)| ("--command", format!("{name}={}", bot.display())));
        sides.chain(commands).flat_map(|(flag, word)| [flag.to_owned(), word]).collect()
    }

    /// Starts a game, and seats the commands that were asked for.
    pub fn start(&self, scenario: &Scenario, terms: Terms) -> Result<Box<dyn Match>, Stop> {
        let mut game = start(scenario, terms)?;
        self.commands(scenario)?.into_iter().for_each(|(name, seat)| game.set_command_seat(&name, Some(seat)));
        Ok(game)
    }

    /// For a game in which no person can take part.
    pub fn bots(&self, scenario: &Scenario) -> Result<BySide<Seat>, Stop> {
        let seats = fill(self.given(scenario)?, &Seat::bot(USUAL_BOT));
        let side = Side::BOTH.into_iter().find(|side| seats[*side].is_person()).map(|side| side.to_string());
        let command = self.commands(scenario)?.iter().any(|(_, seat)| seat.is_person()).then(|| "command".into());
        match side.or(command) {
            Some(flag) => Err(Stop::Usage(format!("--{flag}: only bots take part here; play with `gunbai referee`"))),
            None => Ok(seats),
        }
    }

    /// A saved game keeps its seats, but for those that were asked for.
    pub fn change(&self, game: &mut dyn Match) -> Result<(), Stop> {
        let mut given = self.given(&game.header().scenario)?;
        for side in Side::BOTH {
            given[side].take().into_iter().for_each(|seat| game.set_seat(side, seat));
        }
        for (name, seat) in self.commands(&game.header().scenario)? {
            game.set_command_seat(&name, Some(seat));
        }
        Ok(())
    }
}

pub(super) fn fill(mut given: BySide<Option<Seat>>, usual: &Seat) -> BySide<Seat> {
    BySide::new(|side| given[side].take().unwrap_or_else(|| usual.clone()))
}

fn seat(word: &Path, scenario: &Scenario, side: Side, flag: &str) -> Result<Seat, Stop> {
    let name = word.to_string_lossy();
    if name.eq_ignore_ascii_case("person") {
        return Ok(Seat::Person);
    }
    if let Some(seat) = gunbai_bots::seat(&name).or_else(|| gunbai_bots::character(&name)) {
        return Ok(seat);
    }
    if let Some((bot, character)) = name.split_once(':')
        && let Some(Seat::Bot { name, .. }) = gunbai_bots::seat(bot)
    {
        return match seat(character.as_ref(), scenario, side, flag)? {
            Seat::Bot { script: script @ Some(_), .. } => Ok(Seat::Bot { name, script }),
            _ => {
                Err(Stop::Refused(format!("{flag}: `{character}` is not a character; write it like `daimyo:patient`")))
            }
        };
    }
    if word.exists() {
        let script = store::load_script(word, scenario, side)?;
        return Ok(Seat::Bot { name: USUAL_BOT.into(), script: Some(script) });
    }
    let names: Vec<&str> =
        gunbai_bots::NAMES.iter().copied().chain(gunbai_bots::characters()).map(|(name, _)| name).collect();
    let choices = format!("use {}, or a script file", names.join(", "));
    let meant = did_you_mean(&name, names.into_iter().chain(["person"]));
    let cure = meant.map_or(choices, |meant| format!("did you mean `{meant}`?"));
    Err(Stop::Refused(format!("{flag}: there is no opponent or script file `{name}`; {cure}")))
}

/// Has bots fight a game out from where it stands, in place of any person.
pub(super) fn leave_to_bots(game: &mut dyn Match) -> Result<(), Refusal> {
    for side in Side::BOTH {
        if game.header().seats[side].is_person() {
            game.set_seat(side, Seat::bot(USUAL_BOT));
        }
    }
    game.set_manual_dice(false);
    while gunbai_bots::advance(game)? {}
    Ok(())
}

pub(super) fn describe(seat: &Seat) -> String {
    match seat {
        Seat::Person => "a person".to_owned(),
        Seat::Bot { name, script: Some(script) } if !script.name.is_empty() => format!("{name}, as {}", script.name),
        Seat::Bot { name, .. } => name.clone(),
    }
}

fn start(scenario: &Scenario, terms: Terms) -> Result<Box<dyn Match>, Stop> {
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
