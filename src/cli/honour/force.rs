//! `gunbai honour force`.

use clap::Args;
use gunbai_rules::honour::campaign::{Correction, Enrolled, Entry, Force, Post, typed};
use gunbai_rules::honour::force::profile;
use gunbai_rules::stored::honour::Warrior;
use serde_json::json;

use super::clerk::{Clerk, File};
use super::json;
use crate::cli::stop::Stop;
use crate::cli::terminal::{DIM, Terminal};

#[derive(Args)]
#[command(after_help = "A samurai is hero, second, third, or his name. `2 spearmen` are two groups of three.")]
pub(in crate::cli) struct Recruit {
    #[command(flatten)]
    file: File,
    player: String,
    /// As "mounted hero, samurai: Honda, 2 spearmen, sergeant". List only samurai to have the commoners chosen
    warriors: Vec<String>,
    /// Name a samurai, as hero=Musashi
    #[arg(long, value_name = "SAMURAI=NAME")]
    name: Vec<String>,
    /// Vary his abilities, as hero=+aim-wits or hero=none
    #[arg(long, value_name = "SAMURAI=CHANGE")]
    vary: Vec<String>,
    /// Leave the commoners to the ledger, now and whenever the points change
    #[arg(long)]
    fill: bool,
    /// It was entered wrong, so even abilities that are settled may change
    #[arg(long)]
    correct: bool,
}

impl Recruit {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut clerk = Clerk::open(self.file, terminal)?;
        let player = clerk.named(&self.player)?;
        let (mut force, budget) = (clerk.books()[player].force.clone(), clerk.books().budget(player));
        let only_looks = self.warriors.is_empty() && self.name.is_empty() && self.vary.is_empty() && !self.fill;
        if !self.warriors.is_empty() {
            force = typed::force(&self.warriors.join(" "), &force, budget)?;
        }
        for typed in &self.name {
            let (post, name) = of_samurai(typed, &force, "--name hero=Musashi")?;
            force[post].name = name.into();
        }
        for typed in &self.vary {
            let (post, change) = of_samurai(typed, &force, "--vary hero=+aim-wits")?;
            force[post].varied = typed::varied(change)?;
        }
        force.delegated |= self.fill;
        if !only_looks {
            let correction = Entry::Correct(Correction::Force { player, force: force.clone() });
            clerk.enter(if self.correct { correction } else { Entry::Recruit { player, force } })?;
            clerk.save()?;
        }
        let (roll, warriors) = (clerk.books().roll_call(player), clerk.books()[player].force.warriors());
        let (cost, allowed) = (budget.cost(&warriors), budget.allowed(&warriors));
        if terminal.json {
            let result = json!({ "force": json::force(&roll), "points": json::points(budget), "cost": cost });
            return clerk.object(result, terminal);
        }
        clerk.entered().iter().try_for_each(|line| terminal.line(line))?;
        show(&roll, terminal)?;
        terminal.line(&format!("It costs {cost} of {allowed}: {}.", budget.in_words().join("; ")))?;
        if !only_looks {
            return clerk.what_next(terminal);
        }
        let prices = Warrior::WORDS.map(|(word, warrior)| format!("{word} {}", profile(warrior).points));
        terminal.line(&format!("Prices: {}.", prices.join(", ")))?;
        let again = format!("{} \"{}\"", clerk.typed(player), clerk.books()[player].force.in_words().replace(" ×", ""));
        terminal.line("")?;
        terminal.line("To recruit another, list all its warriors:")?;
        terminal.styled(DIM, &format!("  {}", clerk.command("force", &again)))
    }
}

fn of_samurai<'a>(typed: &'a str, force: &Force, example: &str) -> Result<(Post, &'a str), Stop> {
    let parts = typed.split_once('=');
    let (who, rest) =
        parts.ok_or_else(|| Stop::Usage(format!("`{typed}` names no samurai; write it like `{example}`")))?;
    Ok((typed::post(who, force)?, rest))
}

pub(super) fn show(roll: &[Enrolled], terminal: &mut Terminal) -> Result<(), Stop> {
    let row = |it: &Enrolled| {
        let [aim, agility, strength, wits, honour] = it.profile.abilities.map(|it| it.to_string());
        let points = (usize::from(it.profile.points) * it.count).to_string();
        [it.label.clone(), aim, agility, strength, wits, honour, it.profile.actions.to_string(), points]
    };
    terminal.table(["Warrior", "Aim", "Agi", "Str", "Wit", "Hon", "Actions", "Points"], roll.iter().map(row))?;
    let mut cards = roll.iter().flat_map(|it| it.cards.iter().map(move |card| (&it.label, card)));
    cards.try_for_each(|(holder, card)| terminal.line(&format!("{} ({holder}): {}.", card.name(), card.effect())))
}
