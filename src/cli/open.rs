//! `gunbai [SCENARIO|SAVE]` and `gunbai continue`: opens the table or, where there can be none, plays in the terminal.

use std::path::{Path, PathBuf};

use clap::Args;
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{Match, Side, Terms};

use super::display::obstacle;
use super::rules::Switch;
use super::scribe::Scribe;
use super::seats::{self, Seats, USUAL_BOT};
use super::stop::Stop;
use super::terminal::Terminal;
use super::{campaign, fight, kinds, referee};
use crate::store::{self, Home, Loaded};

const KEEPS_ITS_OWN: &str = "a campaign keeps its own players, seed and file; leave the options out";
const USUAL_SCENARIO: &str = "nagashino";

#[derive(Args, Default, PartialEq)]
pub(super) struct Open {
    /// A scenario's file or bundled name, or a saved battle or campaign
    #[arg(value_name = "SCENARIO|SAVE")]
    file: Option<PathBuf>,
    #[command(flatten)]
    seats: Seats,
    #[command(flatten)]
    rules: Switch,
    /// The same seed gives the same ground and dice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the game in this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Mirror a game played with miniatures: anything goes anywhere, and a breach is only noted
    #[arg(long)]
    umpire: bool,
    /// Enter the dice that you throw. A bot's orders are then read out, for you to make on your table
    #[arg(long)]
    manual_dice: bool,
    #[command(flatten)]
    staging: Staging,
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub(super) struct Staging {
    /// Put a directed view with no panels on this screen, for onlookers
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..))]
    screen: Option<u8>,
    /// Make no sound
    #[arg(long)]
    mute: bool,
}

pub(super) fn last_game(staging: Staging, terminal: &mut Terminal) -> Result<(), Stop> {
    let none = || Stop::Refused("there is no game to continue; start one with `gunbai`".into());
    let file = Home::find().last_game().ok_or_else(none)?;
    terminal.note(&format!("Continuing {}", file.display()));
    Open { file: Some(file), staging, ..Open::default() }.run(terminal)
}

impl Open {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        #[cfg(feature = "window")]
        if obstacle().is_none() {
            return self.at_table(terminal);
        }
        let explain = |what: &str, terminal: &mut Terminal| {
            terminal.note(&format!("{}, so the {what} in the terminal.", obstacle().unwrap_or_default()));
        };
        match self.load(terminal)? {
            Loaded::Scenario(scenario) => {
                explain("battle is fought", terminal);
                let seats = seats::fill(self.seats.given(&scenario)?, &self.usual_seat());
                let mut game = self.start(&scenario, seats)?;
                let watched = !Side::BOTH.into_iter().any(|side| game.header().has_person(side)) && !self.manual_dice;
                let scribe = Scribe::new(self.save);
                if watched {
                    fight::play_out(&mut *game, scribe, terminal)
                } else {
                    referee::begin(game, self.seed.is_none(), scribe, terminal)
                }
            }
            Loaded::Save { game, warning } => {
                explain("battle is fought", terminal);
                warning.iter().for_each(|warning| terminal.warn(warning));
                referee::resume(game, Scribe::new(self.save.or(self.file)), terminal)
            }
            Loaded::Campaign { ledger, battle, warning } => {
                explain("campaign goes on", terminal);
                warning.iter().for_each(|warning| terminal.warn(warning));
                campaign::resume(campaign::Books { ledger, battle, path: self.file.unwrap_or_default() }, terminal)
            }
            Loaded::Honour { .. } => Err(kinds::unwanted_ledger(&self.file.unwrap_or_default())),
        }
    }

    #[cfg(feature = "window")]
    fn at_table(self, terminal: &mut Terminal) -> Result<(), Stop> {
        use crate::app::{self, Launch, Opening, Venue};

        let home = Home::find();
        let venue = Venue { mute: self.staging.mute, screen: self.staging.screen.map(usize::from), ..Venue::default() };
        let opening = match (self != Open { staging: self.staging, ..Open::default() })
            .then(|| self.load(terminal))
            .transpose()?
        {
            None => Opening::Menu,
            Some(Loaded::Scenario(scenario)) => {
                // The player has the first side that is not spoken for, unless he already has one.
                let mut given = self.seats.given(&scenario)?;
                let has_command = self.seats.commands(&scenario)?.iter().any(|(_, seat)| seat.is_person());
                if !has_command && ![&given.attacker, &given.defender].contains(&&Some(Seat::Person)) {
                    let free = if given.attacker.is_none() { &mut given.attacker } else { &mut given.defender };
                    free.get_or_insert(Seat::Person);
                }
                let game = self.start(&scenario, seats::fill(given, &self.usual_seat()))?;
                let fresh = self.seats == Seats::default() && !self.umpire;
                let path = self.save.unwrap_or_else(|| home.new_save(&scenario.title));
                Opening::Game { game, path, fresh, warning: None }
            }
            Some(Loaded::Save { game, warning }) => {
                Opening::Game { game, path: self.save.or(self.file).unwrap_or_default(), fresh: false, warning }
            }
            Some(Loaded::Campaign { ledger, battle, warning }) => {
                Opening::Campaign { ledger, battle, path: self.file.unwrap_or_default(), warning }
            }
            Some(Loaded::Honour { ledger, warning }) => {
                Opening::Honour { ledger, path: self.file.unwrap_or_default(), warning }
            }
        };
        app::run(Launch { opening, home }, venue).map_err(Stop::Refused)
    }

    fn load(&self, terminal: &mut Terminal) -> Result<Loaded, Stop> {
        let loaded = store::load(self.file.as_deref().unwrap_or(Path::new(USUAL_SCENARIO)))?;
        let mut loaded = self.rules.loaded(loaded, terminal)?;
        if let Loaded::Save { game, .. } = &mut loaded {
            seats::confirm_seed(&**game, self.seed)?;
            self.seats.change(&mut **game)?;
            game.set_umpired(self.umpire || game.header().umpired);
            game.set_manual_dice(self.manual_dice || game.header().manual_dice);
        }
        let has_options = self.seats != Seats::default()
            || self.seed.is_some()
            || self.save.is_some()
            || self.umpire
            || self.manual_dice;
        if has_options && matches!(loaded, Loaded::Campaign { .. } | Loaded::Honour { .. }) {
            return Err(Stop::Usage(KEEPS_ITS_OWN.into()));
        }
        Ok(loaded)
    }

    fn start(&self, scenario: &Scenario, seats: gunbai_rules::BySide<Seat>) -> Result<Box<dyn Match>, Stop> {
        let (seed, manual_dice) = (self.seed.unwrap_or_else(store::fresh_seed), self.manual_dice);
        let mut game = self.seats.start(scenario, Terms { seats, seed, manual_dice })?;
        game.set_umpired(self.umpire);
        Ok(game)
    }

    /// Who holds a side that nobody was named for.
    fn usual_seat(&self) -> Seat {
        if self.umpire { Seat::Person } else { Seat::bot(USUAL_BOT) }
    }
}
