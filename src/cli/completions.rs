//! `gunbai completions`: a script with which a shell completes Gunbai's commands and flags.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use super::stop::Stop;
use super::terminal::Terminal;

#[derive(Args)]
pub(super) struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        // Through a buffer, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "gunbai", &mut script);
        let script = String::from_utf8_lossy(&script);
        if terminal.json {
            return terminal.object(&serde_json::json!({ "script": script }));
        }
        script.lines().try_for_each(|line| terminal.line(&line.replace('\t', "    ")))
    }
}
