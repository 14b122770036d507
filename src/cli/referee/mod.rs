//! `gunbai referee`: plays the orders on standard input for each side that has no bot.

mod dictation;
mod ground;
mod prompt;
mod umpire;

use std::path::PathBuf;

use clap::Args;
use gunbai_rules::stored::Seat;
use gunbai_rules::{Match, Terms};

use super::rules::Switch;
use super::scribe::Scribe;
use super::seats::{self, Seats};
use super::stop::Stop;
use super::terminal::Terminal;
use super::{input, kinds, state, story};
use crate::store::{self, Loaded};
use umpire::Umpire;

const SEATS: &str = "A side that is not named is a person's, or in a save stays as it was.";

#[derive(Args)]
#[command(after_help = format!("{SEATS}\n\n{}", prompt::usual_help()))]
pub(super) struct Referee {
    /// A scenario's file or bundled name, or a saved game
    #[arg(value_name = "SCENARIO|SAVE")]
    file: PathBuf,
    #[command(flatten)]
    seats: Seats,
    #[command(flatten)]
    rules: Switch,
    /// The same seed gives the same ground and the same dice [default: drawn, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Type in dice thrown on a real table, as `roll 4`. A bot's orders are then read out in real units
    #[arg(long)]
    manual_dice: bool,
    /// Mirror a game played with miniatures: a breach is a note and not a refusal, and dice are optional
    #[arg(long)]
    umpire: bool,
    /// Write the game to this file after every step. Without it, no file is changed
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Referee {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let scribe = Scribe::new(self.save);
        match self.rules.loaded(store::load(&self.file)?, terminal)? {
            Loaded::Scenario(scenario) => {
                let seats = seats::fill(self.seats.given(&scenario)?, &Seat::Person);
                let commands = self.seats.commands(&scenario)?;
                let has_bot = [&seats.attacker, &seats.defender]
                    .into_iter()
                    .chain(commands.iter().map(|it| &it.1))
                    .any(|it| !it.is_person());
                let seed_matters = !self.manual_dice || has_bot || scenario.generate.is_some();
                let seed = self.seed.unwrap_or_else(store::fresh_seed);
                let mut game = self.seats.start(&scenario, Terms { seats, seed, manual_dice: self.manual_dice })?;
                game.set_umpired(self.umpire);
                begin(game, self.seed.is_none() && seed_matters, scribe, terminal)
            }
            Loaded::Save { mut game, warning } => {
                seats::confirm_seed(&*game, self.seed)?;
                self.seats.change(&mut *game)?;
                if self.manual_dice || self.seed.is_some() {
                    game.set_manual_dice(self.manual_dice);
                }
                game.set_umpired(self.umpire || game.header().umpired);
                warning.iter().for_each(|warning| terminal.warn(warning));
                resume(game, scribe, terminal)
            }
            Loaded::Campaign { .. } => Err(kinds::unwanted_campaign(&self.file)),
            Loaded::Honour { .. } => Err(kinds::unwanted_ledger(&self.file)),
        }
    }
}

/// Referees a game that has just been started.
pub(super) fn begin(game: Box<dyn Match>, drawn: bool, scribe: Scribe, terminal: &mut Terminal) -> Result<(), Stop> {
    // Otherwise the introduction gives it.
    if drawn && (terminal.json || game.header().manual_dice) {
        terminal.note(&format!("Seed {}", game.header().seed));
    }
    hear_orders(Umpire::new(game, 0, scribe), terminal)
}

/// Referees a saved game, without telling again what has already happened.
pub(super) fn resume(game: Box<dyn Match>, scribe: Scribe, terminal: &mut Terminal) -> Result<(), Stop> {
    let told = game.steps();
    hear_orders(Umpire::new(game, told, scribe), terminal)
}

fn hear_orders(mut umpire: Umpire, terminal: &mut Terminal) -> Result<(), Stop> {
    if !terminal.json {
        story::introduce(umpire.game(), terminal)?;
        ground::tell(&umpire.game().header().scenario, terminal)?;
    }
    umpire.play_on(terminal)?;
    let prompt = |umpire: &Umpire, terminal: &mut Terminal| {
        if umpire.is_waiting() { prompt::wait(terminal) } else { prompt::show(umpire.game(), terminal) }
    };
    let all_obeyed = input::hear(&mut umpire, terminal, Umpire::is_done, Umpire::is_waiting, prompt, Umpire::obey)?;
    umpire.throw_while(|_| true, terminal)?;
    if terminal.json {
        state::show(umpire.game(), terminal)?
    } else {
        story::conclude(umpire.game(), terminal)?
    }
    Stop::unless(all_obeyed && umpire.is_saved())
}
