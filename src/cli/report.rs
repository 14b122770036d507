//! `gunbai report`: the story of a battle as a web page or a PDF, or its events as CSV or JSON.

use std::path::PathBuf;

use clap::Args;
use gunbai_print::report::{self, Format, Options};
use serde_json::json;

use super::kinds;
use super::printing::{PaperFlag, format_of, publish};
use super::stop::Stop;
use super::terminal::{Terminal, counted};
use crate::store::{self, FONTS, Loaded};

#[derive(Args)]
pub(super) struct Report {
    /// A saved battle, finished or not
    save: PathBuf,
    /// The story as .html or .pdf, or the events as .csv or .json
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperFlag,
    /// Leave out the chance of winning and the turning points, which take nearly all the time
    #[arg(long)]
    quick: bool,
}

impl Report {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let format = format_of(&self.output, &Format::ALL)?;
        let loaded = match store::load(&self.save)? {
            Loaded::Campaign { battle: Some(game), warning, .. } => Loaded::Save { game, warning },
            other => other,
        };
        let game = kinds::battle(loaded, &self.save, "play it first, or print it with `gunbai plan`", terminal)?;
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
