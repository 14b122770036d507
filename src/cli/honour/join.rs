//! `gunbai honour new` and `join`.

use clap::Args;
use gunbai_rules::honour::campaign::{Awaited, Charter, Date, Entry, Ledger, PlayerId, Term, typed};
use gunbai_rules::stored::{Clan, Seat};
use serde_json::json;

use super::clerk::{Clerk, File};
use crate::cli::seats::USUAL_BOT;
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;
use crate::store;

#[derive(Args)]
#[command(after_help = "No file is ever replaced. To type in a player's own dice, add him with `honour join`.")]
pub(in crate::cli) struct New {
    #[command(flatten)]
    file: File,
    /// The first players. Two territories are rolled for each
    #[arg(value_name = "PLAYER")]
    players: Vec<String>,
    /// [default: the file's name]
    #[arg(long)]
    title: Option<String>,
    /// How many bots join too
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=13))]
    rivals: u8,
    /// The opponent that plays them
    #[arg(long, value_name = "BOT", default_value = USUAL_BOT)]
    bot: String,
    /// The last day on which a battle may begin, as 2027-03-31
    #[arg(long, value_name = "DATE")]
    until: Option<Date>,
    /// End after so many battles
    #[arg(long, value_name = "N")]
    battles: Option<u32>,
    /// Do without the optional rule that varies a samurai's abilities
    #[arg(long)]
    no_varied: bool,
    /// The same seed gives the same dice [default: drawn, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Args)]
pub(in crate::cli) struct Join {
    #[command(flatten)]
    file: File,
    /// In any script
    name: String,
    /// For his colours [default: one that nobody has]
    #[arg(long)]
    clan: Option<String>,
    /// The opponent that plays for him
    #[arg(long, value_name = "BOT")]
    bot: Option<String>,
    /// His own two rolls, as X1,20 or as forest,mine [default: rolled for him]
    #[arg(long, value_name = "ROLLS")]
    dice: Option<String>,
    /// His third territory, if he knows it already
    #[arg(long, value_name = "TERRITORY")]
    choose: Option<String>,
    /// As `honour force` takes it [default: recruited for him]
    #[arg(long, value_name = "WARRIORS")]
    force: Option<String>,
}

pub(super) fn seat(typed: &str) -> Result<Seat, Stop> {
    let names: Vec<&str> = gunbai_bots::NAMES.iter().map(|it| it.0).chain(["person"]).collect();
    let seat = gunbai_bots::seat(typed).or(typed.eq_ignore_ascii_case("person").then_some(Seat::Person));
    seat.ok_or_else(|| Stop::unknown("--bot", "opponent", typed, &names))
}

impl Clerk {
    fn join(&mut self, name: &str, clan: Option<Clan>, seat: Seat, dice: Option<&str>) -> Result<PlayerId, Stop> {
        self.enter(Entry::Join { name: name.into(), clan, seat })?;
        let player = self.named(name)?;
        self.roll(player, dice)?;
        Ok(player)
    }
}

impl New {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let stem = self.file.file.file_stem().unwrap_or_default().to_string_lossy();
        let title = self.title.unwrap_or_else(|| store::printable(&stem).chars().take(60).collect());
        let charter =
            Charter { title, varied: !self.no_varied, term: Term { until: self.until, battles: self.battles } };
        let (seed, bot) = (self.seed.unwrap_or_else(store::fresh_seed), seat(&self.bot)?);
        let mut clerk = Clerk::new(self.file, Ledger::new(charter, seed)?);
        if let Some(until) = self.until.filter(|it| *it < clerk.today) {
            return Err(Stop::Refused(format!("--until: {} has passed; give a later day", until.in_words())));
        }
        for name in &self.players {
            clerk.join(name, None, Seat::Person, None)?;
        }
        for _ in 0..self.rivals {
            let clan = clerk.books().spare_clan("");
            clerk.join(clan.commanders()[0], Some(clan), bot.clone(), None)?;
        }
        clerk.ledger.play_bots(clerk.today)?;
        store::create(&clerk.path, &clerk.ledger.save())?;
        store::Home::find().remember(&clerk.path);
        let Charter { title, term, .. } = &clerk.books().charter;
        if !terminal.json {
            terminal.line(&format!("{title} begins, with seed {seed}. It ends {}.", term.in_words()))?;
        }
        clerk.tell(json!({ "title": title, "seed": seed }), terminal)
    }
}

impl Join {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut clerk = Clerk::open(self.file, terminal)?;
        let clan = self.clan.as_deref().map(typed::clan).transpose()?;
        let seat = self.bot.as_deref().map_or(Ok(Seat::Person), seat)?;
        let player = clerk.join(&self.name, clan, seat, self.dice.as_deref())?;
        if let Some(territory) = &self.choose {
            let choice = Entry::Choose { player, territory: typed::territory(territory)? };
            // To choose is to keep a roll, which he has not yet seen.
            let may_reroll = matches!(clerk.books().awaited_of(player).first(), Some(Awaited::KeepOrReroll { .. }));
            if may_reroll && self.dice.is_none() && clerk.ledger.judge(choice.clone(), clerk.today).is_ok() {
                terminal.note("A Friend at Court gives a re-roll, so the third territory is to be chosen after that.");
            } else {
                clerk.enter(choice)?;
            }
        }
        if let Some(force) = &self.force {
            let force = typed::force(force, &clerk.books()[player].force, clerk.books().budget(player))?;
            clerk.enter(Entry::Recruit { player, force })?;
        }
        clerk.finish(terminal)
    }
}
