//! `gunbai report`: the story of a battle as a web page or a PDF, or its events as CSV or JSON.

use std::path::PathBuf;

use clap::Args;
use gunbai_print::report::{self, Format, Options};
use serde_json::json;

use super::plan::{Sheet, format_of, publish};
use super::stop::Stop;
use super::terminal::{Terminal, counted};
use crate::store::{self, FONTS, Failure, Loaded};

#[derive(Args)]
pub(super) struct Report {
    /// A saved battle, finished or not
    save: PathBuf,
    /// The story as .html or .pdf, or the events as .csv or .json
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: Sheet,
    /// Leave out the chance of winning and the turning points, which take nearly all the time
    #[arg(long)]
    quick: bool,
}

impl Report {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let format = format_of(&self.output, &Format::ALL)?;
        let (game, warning) = match store::load(&self.save)? {
            Loaded::Save { game, warning } | Loaded::Campaign { battle: Some(game), warning, .. } => (game, warning),
            Loaded::Campaign { .. } => return Err(super::campaign::not_a_battle(&self.save)),
            Loaded::Honour { .. } => return Err(super::honour::misplaced(&self.save)),
            Loaded::Scenario(_) => {
                let cure = "play it first, or print it with `gunbai plan`";
                return Err(Failure::new(&self.save, "this is a scenario, not a saved game", cure).into());
            }
        };
        warning.iter().for_each(|warning| terminal.warn(warning));
        let options = Options { format, paper: self.paper.into(), quick: self.quick };
        let printed = publish(&self.output, terminal, || report::print(&*game, &options, &FONTS))?;
        let file = self.output.display().to_string();
        if terminal.json {
            return terminal.object(&json!({ "file": file, "pages": printed.pages, "warnings": printed.warnings }));
        }
        let pages = printed.pages.map(|pages| format!(": {}", counted(pages, "page"))).unwrap_or_default();
        terminal.line(&format!("Wrote {file}{pages}."))
    }
}
