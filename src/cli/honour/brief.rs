//! `gunbai honour brief`.

use std::path::PathBuf;

use clap::Args;
use gunbai_print::honour::{self, Format, Options};
use gunbai_rules::Side;
use gunbai_rules::honour::campaign::{Briefing, Effect, Entry, Orders, Trial};

use super::clerk::{Clerk, File};
use super::pairing::Pairing;
use super::{force, json};
use crate::cli::printing::{PaperFlag, format_of, publish};
use crate::cli::stop::Stop;
use crate::cli::terminal::{BOLD, DIM, Terminal};
use crate::store::FONTS;

#[derive(Args)]
pub(in crate::cli) struct Brief {
    #[command(flatten)]
    file: File,
    #[command(flatten)]
    pairing: Pairing,
    /// Make the first rolls for both players: Shrine, spy and Training Ground
    #[arg(long)]
    roll: bool,
    /// Print it instead, as .pdf or .html
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperFlag,
}

impl Brief {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let format = self.output.as_deref().map(|path| format_of(path, &Format::ALL)).transpose()?;
        let mut clerk = Clerk::open(self.file, terminal)?;
        let battle = self.pairing.battle(&mut clerk)?;
        for side in Side::BOTH.into_iter().filter(|_| self.roll) {
            while let Some(roll) = clerk.books().briefing(battle)?.sides[side].rolls.iter().find(|it| it.left > 0) {
                clerk.enter(Entry::Try { battle, side, trial: roll.trial, dice: None })?;
            }
        }
        let briefing = clerk.books().briefing(battle)?;
        let mut result = json::briefing(&briefing);
        if let Some((path, format)) = self.output.as_deref().zip(format) {
            let options = Options { format, paper: self.paper.into() };
            let printed = publish(path, terminal, || honour::briefing(&briefing, &options, &FONTS))?;
            (result["file"], result["pages"]) = (path.display().to_string().into(), printed.pages.into());
        }
        clerk.save()?;
        if terminal.json {
            return clerk.object(result, terminal);
        }
        clerk.entered().iter().try_for_each(|line| terminal.line(line))?;
        match &self.output {
            Some(path) => terminal.line(&format!("Wrote {}.", path.display()))?,
            None => {
                let mission = briefing.mission;
                terminal.styled(BOLD, &format!("{}: {}", clerk.books().billing(battle), mission.name()))?;
                terminal.line(mission.aim())?;
                terminal.line(Briefing::TERMS)?;
                terminal.line(&format!("The bag: {}", briefing.bag()))?;
                Side::BOTH.into_iter().try_for_each(|side| show(&briefing.sides[side], &clerk, terminal))?;
            }
        }
        clerk.what_next(terminal)
    }
}

fn show(orders: &Orders, clerk: &Clerk, terminal: &mut Terminal) -> Result<(), Stop> {
    let (name, clan, held) = (&orders.name, orders.clan.name(), orders.realm.territories.len());
    terminal.line("")?;
    terminal.styled(BOLD, &format!("{name} ({clan}), with {held} territories"))?;
    terminal.line(&format!("{}. The force costs {} of {}.", orders.points.join("; "), orders.cost, orders.allowed))?;
    force::show(&orders.force, terminal)?;
    effects(&orders.effects, terminal)?;
    for roll in &orders.rolls {
        let territory = roll.trial.territory().name();
        roll.made.iter().try_for_each(|it| terminal.line(&format!("{territory} rolled {}.", it.in_words())))?;
        if roll.left > 0 {
            let times = if roll.left > 1 { format!(", {} times", roll.left) } else { String::new() };
            terminal.line(&format!("Roll first, for the {territory}{times}. {}.", roll.how))?;
            roll.trial.table().iter().try_for_each(|(face, result)| terminal.line(&format!("  {face}: {result}")))?;
            let dice = if roll.trial == Trial::Shrine { "DICE" } else { "DIE" };
            let rest = format!("{} {} [--dice {dice}]", clerk.typed(orders.player), json::trial(roll.trial));
            terminal.styled(DIM, &format!("  {}", clerk.command("roll", &rest)))?;
        }
    }
    Ok(())
}

pub(super) fn effects(effects: &[Effect], terminal: &mut Terminal) -> Result<(), Stop> {
    terminal.table(["In force", ""], effects.iter().map(|it| [it.source.clone(), it.text.clone()]))
}
