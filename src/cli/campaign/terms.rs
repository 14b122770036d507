//! The options that settle what a campaign is to be, for `new` and `run`.

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};
use gunbai_rules::campaign::{Castles, Charter, Ledger};
use gunbai_rules::stored::{Clan, Seat};

use crate::cli::rules;
use crate::cli::seats::USUAL_BOT;
use crate::cli::stop::Stop;
use crate::store;

#[derive(Args)]
pub(super) struct Terms {
    /// An opponent from `gunbai list`. Repeat it to seat each in turn; the last takes the rest [default: samurai]
    #[arg(long = "bot", value_name = "BOT")]
    bots: Vec<String>,
    /// After so many rounds, the most provinces win [default: 40]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(*Charter::ROUNDS.end())))]
    rounds: Option<u16>,
    /// What a castle does
    #[arg(long, value_enum, ignore_case = true, default_value = "sieges")]
    castles: CastlesFlag,
    /// The rule system of the table battles
    #[arg(long, value_name = "R", default_value = "Dbr")]
    rules: String,
    /// A map of your own, in place of Japan
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Roll for weather in table battles
    #[arg(long)]
    weather: bool,
    /// End the campaign when the first clan is out
    #[arg(long)]
    first_out: bool,
    /// The same seed gives the same deal and dice [default: drawn, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum CastlesFlag {
    /// Troops can shelter in it, and be besieged
    Sieges,
    /// It adds troops to the defence
    Garrisons,
}

impl Terms {
    /// A person holds each of the `people`, and bots the other clans.
    pub fn start(&self, people: &[Clan], players: usize) -> Result<Ledger, Stop> {
        let rivals = players - people.len();
        if self.bots.len() > rivals {
            let named = self.bots.len();
            return Err(Stop::Usage(format!("--bot: there are seats for {rivals}, not {named}; name fewer")));
        }
        let bots: Vec<Seat> = self.bots.iter().map(|name| bot(name)).collect::<Result<_, _>>()?;
        let rest = std::iter::repeat(bots.last().cloned().unwrap_or_else(|| Seat::bot(USUAL_BOT)));
        let seats: Vec<Seat> = people.iter().map(|_| Seat::Person).chain(bots).chain(rest).take(players).collect();
        let usual = Charter::new(players, people);
        let charter = Charter {
            castles: match self.castles {
                CastlesFlag::Sieges => Castles::Sieges,
                CastlesFlag::Garrisons => Castles::Garrisons,
            },
            rules: rules::named(&self.rules)?,
            weather: self.weather,
            rounds: self.rounds.unwrap_or(usual.rounds),
            first_out: self.first_out,
            map: self.map.as_deref().map(store::load_map).transpose()?.unwrap_or(usual.map),
            ..usual
        };
        Ok(Ledger::start(charter, &seats, self.seed.unwrap_or_else(store::fresh_seed))?)
    }
}

fn bot(name: &str) -> Result<Seat, Stop> {
    let known: Vec<&str> = gunbai_bots::NAMES.iter().map(|(name, _)| *name).collect();
    gunbai_bots::seat(name).ok_or_else(|| Stop::unknown("--bot", "opponent", name, &known))
}

pub(super) fn clan(name: &str) -> Result<Clan, Stop> {
    Clan::named(name).ok_or_else(|| Stop::unknown("--clan", "clan", name, &Clan::ALL.map(Clan::name)))
}
