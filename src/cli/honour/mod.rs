//! `gunbai honour`: the ledger of a Test of Honour campaign.

mod answer;
mod brief;
mod clerk;
mod correct;
mod end;
mod force;
mod join;
mod json;
mod pairing;
mod result;
mod slip;
mod standings;

use clap::Subcommand;

use super::stop::Stop;
use super::terminal::Terminal;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Start a campaign in a new file
    New(join::New),
    /// Add a player, at any time
    Join(join::Join),
    /// Choose a player's third territory
    Choose(answer::Choose),
    /// Show a player's force, or recruit another
    Force(force::Recruit),
    /// Pair two players, and show or print their briefing
    Brief(brief::Brief),
    /// Enter a battle's result, and roll the winner's territory
    Result(result::Enter),
    /// Make a roll that is due: for a territory, or one of those before a battle
    Roll(answer::Roll),
    /// Roll a territory again, as an underdog or with a Friend at Court; or before a battle, with a Castle
    Reroll(answer::Reroll),
    /// Keep the territory that was rolled, or one of a samurai's new cards
    Keep(answer::Keep),
    /// Show the standings or one player's realm, or write the page to share
    Standings(standings::Standings),
    /// Tell every entry, with its corrections
    History(standings::History),
    /// Put right a wrong entry, however old
    Correct(correct::Correct),
    /// End the campaign, change when it ends, or reopen it
    End(end::End),
    /// Write a battle's scenario, to fight it on Gunbai's table
    Scenario(pairing::Scenario),
}

impl Command {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        match self {
            Command::New(it) => it.run(terminal),
            Command::Join(it) => it.run(terminal),
            Command::Choose(it) => it.run(terminal),
            Command::Force(it) => it.run(terminal),
            Command::Brief(it) => it.run(terminal),
            Command::Result(it) => it.run(terminal),
            Command::Roll(it) => it.run(terminal),
            Command::Reroll(it) => it.run(terminal),
            Command::Keep(it) => it.run(terminal),
            Command::Standings(it) => it.run(terminal),
            Command::History(it) => it.run(terminal),
            Command::Correct(it) => it.run(terminal),
            Command::End(it) => it.run(terminal),
            Command::Scenario(it) => it.run(terminal),
        }
    }
}
