//! The command line: a file for each command, and the parts that they share.

mod balance;
mod campaign;
mod check;
mod coach;
mod completions;
mod display;
mod fight;
mod honour;
mod input;
#[cfg(feature = "window")]
mod keeper;
mod kinds;
mod list;
mod numbers;
mod odds;
mod open;
mod plan;
mod plot;
mod printing;
mod referee;
mod render;
mod replay;
mod report;
mod roster;
mod rules;
mod scribe;
mod seats;
mod sheet;
mod shell;
mod show;
mod simulate;
mod skirmish;
mod state;
mod stop;
mod story;
mod studio;
mod terminal;

use std::path::Path;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use gunbai_rules::did_you_mean;

use crate::store;
use stop::Stop;
use terminal::Terminal;

/// A 3D wargames table for the battles of Sengoku Japan. With no command, it opens the table.
#[derive(Parser)]
#[command(name = "gunbai", version, override_usage = "gunbai [SCENARIO|SAVE] [OPTIONS]\n       gunbai <COMMAND>")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    open: open::Open,
    /// Print results as JSON
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open the last game where it stopped
    Continue(open::Staging),
    /// List the bundled scenarios, the opponents and the rule systems
    List,
    /// Validate scenarios, scripts, maps and saves, and show every problem at once
    Check(check::Check),
    /// Tell one battle between opponents in the terminal
    Fight(fight::Fight),
    /// Read orders from standard input for each side that has no bot
    Referee(referee::Referee),
    /// Tell a saved game again
    Replay(replay::Replay),
    /// Show the chance of winning through a saved battle, and the three moments on which it turned
    Coach(coach::Coach),
    /// Give the exact odds of one combat, in the first troop's bound
    Odds(odds::Odds),
    /// Fight many battles, and give win rates with their intervals
    Simulate(simulate::Simulate),
    /// Lay a scenario out on the table, test it and print it
    Studio(studio::Studio),
    /// Find the smallest changes that make a scenario fair
    Balance(balance::Balance),
    /// Take an army from a spreadsheet into a scenario, or out of one
    Roster(roster::Roster),
    /// Print the set-up plan, the rosters and the players' packs
    Plan(plan::Plan),
    /// Print a rule system's one-page reference sheet
    Sheet(sheet::Sheet),
    /// Write the story of a saved battle, or export its events
    Report(report::Report),
    /// Draw a picture or a film of a scenario or a saved game, with no window
    Render(render::Render),
    /// Show battle after battle, unattended
    Show(show::Show),
    /// Print a script with which a shell completes these commands
    Completions(completions::Completions),
    /// Play the Samurai Swords campaign, or keep its books for a club
    #[command(subcommand)]
    Campaign(campaign::Command),
    /// Keep the ledger of a Test of Honour campaign
    #[command(subcommand)]
    Honour(honour::Command),
}

/// Runs the command that the program was started with.
pub fn run() -> ExitCode {
    store::crash::watch(store::Home::find());
    let cli = match parse() {
        Ok(cli) => cli,
        Err(error) => {
            // Nobody is left to tell if even this cannot be printed.
            let _ = error.print();
            return if error.use_stderr() { ExitCode::from(2) } else { ExitCode::SUCCESS };
        }
    };
    let terminal = &mut Terminal::new(cli.json);
    let done = match cli.command {
        None => cli.open.run(terminal),
        Some(Command::Continue(staging)) => open::last_game(staging, terminal),
        Some(Command::List) => list::run(terminal),
        Some(Command::Check(check)) => check.run(terminal),
        Some(Command::Fight(fight)) => fight.run(terminal),
        Some(Command::Referee(referee)) => referee.run(terminal),
        Some(Command::Replay(replay)) => replay.run(terminal),
        Some(Command::Coach(coach)) => coach.run(terminal),
        Some(Command::Odds(odds)) => odds.run(terminal),
        Some(Command::Simulate(simulate)) => simulate.run(terminal),
        Some(Command::Studio(studio)) => studio.run(),
        Some(Command::Balance(balance)) => balance.run(terminal),
        Some(Command::Roster(roster)) => roster.run(terminal),
        Some(Command::Plan(plan)) => plan.run(terminal),
        Some(Command::Sheet(sheet)) => sheet.run(terminal),
        Some(Command::Report(report)) => report.run(terminal),
        Some(Command::Render(render)) => render.run(terminal),
        Some(Command::Completions(completions)) => completions.run(terminal),
        Some(Command::Show(show)) => show.run(terminal),
        Some(Command::Campaign(command)) => command.run(terminal),
        Some(Command::Honour(command)) => command.run(terminal),
    };
    done.map_or_else(|stop: Stop| stop.report(terminal), |()| ExitCode::SUCCESS)
}

fn parse() -> Result<Cli, clap::Error> {
    let first = std::env::args_os().nth(1).and_then(|word| word.into_string().ok()).unwrap_or_default();
    if let Some(meant) = mistyped_command(&first) {
        let message = format!("there is no command `{}`; did you mean `{meant}`?", store::printable(&first));
        return Err(Cli::command().error(ErrorKind::InvalidSubcommand, message));
    }
    let cli = Cli::try_parse()?;
    if cli.command.is_some() && cli.open != open::Open::default() {
        let message = "the command comes first, and its scenario and options after it";
        return Err(Cli::command().error(ErrorKind::ArgumentConflict, message));
    }
    Ok(cli)
}

/// Clap would take any first word that is not a command for the name of a scenario.
fn mistyped_command(word: &str) -> Option<String> {
    if !word.chars().all(char::is_alphabetic) || Path::new(word).is_file() {
        return None;
    }
    let cli = Cli::command();
    let mut known: Vec<&str> = store::bundled_names().collect();
    known.extend(cli.get_subcommands().map(clap::Command::get_name).chain(["help"]));
    let meant = did_you_mean(word, known)?;
    (meant != word && cli.find_subcommand(meant).is_some()).then(|| meant.to_owned())
}
