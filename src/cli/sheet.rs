//! `gunbai sheet`: a rule system on one page.

use std::path::PathBuf;

use clap::Args;
use gunbai_print::plan::reference;
use serde_json::json;

use super::printing::{PaperFlag, format_of, publish};
use super::rules;
use super::stop::Stop;
use super::terminal::{Terminal, counted};
use crate::store::FONTS;

#[derive(Args)]
pub(super) struct Sheet {
    /// A rule system from `gunbai list`
    rules: String,
    /// A .pdf or an .svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperFlag,
}

impl Sheet {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let print = format_of(&self.output, &reference::FORMATS)?;
        let rules = rules::find(&self.rules).map_err(Stop::Refused)?;
        let printed = publish(&self.output, terminal, || print(rules, self.paper.into(), &FONTS))?;
        let file = self.output.display().to_string();
        if terminal.json {
            return terminal.object(&json!({ "rules": rules, "file": file, "pages": printed.pages }));
        }
        terminal.line(&format!("Wrote {file}: {}.", counted(printed.pages.unwrap_or(1), "page")))
    }
}
