//! `gunbai check`: validates scenarios, scripts, maps and saves.

use std::path::PathBuf;

use clap::Args;
use gunbai_rules::registry;
use serde_json::json;

use super::stop::Stop;
use super::terminal::{Terminal, counted};
use super::{campaign, story};
use crate::store::{self, Contents, Loaded};

#[derive(Args)]
pub(super) struct Check {
    /// Scenarios, scripts, maps, saved battles and campaigns, and ledgers
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Check {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let (mut reports, mut all_sound) = (Vec::new(), true);
        for path in &self.files {
            let file = path.display().to_string();
            match store::inspect(path) {
                Ok(contents) => {
                    let (kind, about, warning) = describe(contents);
                    warning.iter().for_each(|warning| terminal.warn(warning));
                    if !terminal.json {
                        terminal.line(&format!("{file}: ok, a {kind}. {about}"))?;
                    }
                    reports.push(json!({ "file": file, "ok": true, "kind": kind, "warning": warning, "problems": [] }));
                }
                Err(failure) => {
                    terminal.failure(&failure);
                    reports.push(json!({ "file": file, "ok": false, "problems": failure.findings() }));
                    all_sound = false;
                }
            }
        }
        if terminal.json {
            terminal.object(&json!({ "ok": all_sound, "files": reports }))?;
        }
        Stop::unless(all_sound)
    }
}

/// Its kind, a sentence to know it by, and any warning.
fn describe(contents: Contents) -> (&'static str, String, Option<String>) {
    match contents {
        Contents::Playable(Loaded::Scenario(scenario)) => {
            let elements = counted(scenario.recruits().count(), registry::system(scenario.rules).idiom.piece);
            let features = counted(scenario.terrain.len(), "terrain feature");
            ("scenario", format!("{}: {elements} and {features}.", scenario.title), None)
        }
        Contents::Playable(Loaded::Save { game, warning }) => {
            ("save", format!("{}. {}", game.header().scenario.title, story::standing(&*game)), warning)
        }
        Contents::Playable(Loaded::Campaign { ledger, warning, .. }) => {
            ("campaign", campaign::in_brief(ledger.campaign()), warning)
        }
        Contents::Playable(Loaded::Honour { ledger, warning }) => {
            let (books, standings) = (ledger.books(), ledger.books().standings(store::today()));
            let (players, battles) = (counted(standings.rows.len(), "player"), counted(standings.battles, "battle"));
            ("ledger", format!("{}: {players} and {battles}. {}", books.charter.title, standings.summary), warning)
        }
        Contents::Map(map) => ("map", format!("{}: {}.", map.title, counted(map.provinces.len(), "province")), None),
        Contents::Script(script) => {
            let name = if script.name.is_empty() { "Unnamed" } else { &script.name };
            let (wings, lines) = (counted(script.wings.len(), "wing"), counted(script.plan.len(), "line"));
            ("script", format!("{name}: {lines}, and {wings} of its own."), None)
        }
    }
}
