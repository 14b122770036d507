//! `gunbai roster`: an army to and from a spreadsheet.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use gunbai_print::sheets::{self, Enlisted, Joining};
use gunbai_rules::stored::{Scenario, same_name};
use gunbai_rules::{Side, read, registry};
use serde_json::json;

use super::stop::Stop;
use super::terminal::{Terminal, counted};
use crate::store::{self, Failure};

#[derive(Args)]
pub(super) struct Roster {
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
enum Job {
    /// Make an army from a CSV file with the columns name, troop, count and command
    Import(Import),
    /// Write an army as a CSV file
    Export(Export),
}

#[derive(Args)]
struct Import {
    #[arg(value_name = "FILE.csv")]
    sheet: PathBuf,
    /// The scenario to change. Its comments are kept, and so are the places of elements that match a row
    #[arg(long, value_name = "SCENARIO")]
    into: PathBuf,
    /// `attacker`, `defender` or an army's name
    #[arg(long)]
    side: String,
    /// Add to the army instead of replacing it
    #[arg(long)]
    add: bool,
    /// Save the scenario here, and leave the original as it is
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Args)]
struct Export {
    /// A file, or the name of a bundled scenario
    scenario: PathBuf,
    /// `attacker`, `defender` or an army's name
    #[arg(long)]
    side: String,
    /// Write it here, and not to standard output
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
}

fn whose(typed: &str, scenario: &Scenario) -> Result<Side, Stop> {
    let by_role = Side::BOTH.into_iter().find(|side| same_name(&side.to_string(), typed));
    by_role.or(Side::BOTH.into_iter().find(|&side| same_name(&scenario.armies[side].name, typed))).ok_or_else(|| {
        let [attacker, defender] = Side::BOTH.map(|side| &scenario.armies[side].name);
        Stop::Usage(format!("there is no side `{typed}`; use attacker, defender, {attacker} or {defender}"))
    })
}

impl Roster {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        match self.job {
            Job::Import(import) => import.run(terminal),
            Job::Export(export) => export.run(terminal),
        }
    }
}

impl Import {
    fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let (roster, mut scenario) = (store::load_roster(&self.sheet)?, store::load_draft(&self.into)?);
        if self.output.is_none() && !self.into.is_file() {
            return Err(
                Failure::new(&self.into, "a bundled scenario cannot be changed", "add `-o FILE` for a copy").into()
            );
        }
        let (side, to) = (whose(&self.side, &scenario)?, self.output.as_ref().unwrap_or(&self.into));
        let joining = if self.add { Joining::Add } else { Joining::Replace };
        let Enlisted { kept, added, removed, commands } = roster.enlist(&mut scenario, side, joining)?;
        store::save_scenario(to, Some(&self.into), &scenario)?;

        let file = to.display().to_string();
        let problems: Vec<String> =
            read::faults(&scenario).iter().map(|it| format!("{}; {}", it.cause, it.cure)).collect();
        problems.iter().for_each(|problem| terminal.warn(&format!("{file} cannot be played yet: {problem}")));
        if terminal.json {
            return terminal.object(&json!({
                "file": file, "side": side, "elements": kept + added, "kept": kept, "added": added, "removed": removed,
                "new_commands": commands, "problems": problems,
            }));
        }
        let elements = counted(kept + added, registry::system(scenario.rules).idiom.piece);
        terminal
            .line(&format!("{file}: the {side} has {elements}: {kept} kept, {added} added and {removed} removed."))?;
        if !commands.is_empty() {
            terminal.line(&format!("{}: {}.", counted(commands.len(), "new command"), commands.join(", ")))?;
        }
        Ok(())
    }
}

impl Export {
    fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let scenario = store::load_draft(&self.scenario)?;
        let side = whose(&self.side, &scenario)?;
        let roster = sheets::Roster::of(&scenario.armies[side]);
        self.output.iter().try_for_each(|path| store::save_roster(path, &roster))?;
        let file = self.output.as_deref().map(Path::display).map(|it| it.to_string());
        let row =
            |it: &sheets::Row| json!({ "name": it.name, "troop": it.troop, "count": it.count, "command": it.command });
        match file {
            _ if terminal.json => terminal
                .object(&json!({ "file": file, "side": side, "rows": Vec::from_iter(roster.rows.iter().map(row)) })),
            Some(file) => terminal.line(&format!(
                "{file}: the {side}'s {}.",
                counted(roster.elements(), registry::system(scenario.rules).idiom.piece)
            )),
            None => roster.csv().trim_start_matches('\u{feff}').lines().try_for_each(|line| terminal.line(line)),
        }
    }
}
