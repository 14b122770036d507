//! `gunbai plan`: the set-up plan, the rosters and the players' packs.

use std::path::PathBuf;

use clap::Args;
use gunbai_print::plan::{self, Options, Reader};
use gunbai_print::sheets::Shortfall;
use gunbai_rules::stored::{Bases, Scenario};
use gunbai_rules::table::{Units, ruler};
use gunbai_rules::{refit, registry};
use serde_json::json;

use super::kinds;
use super::printing::{PaperFlag, format_of, publish};
use super::rules::Switch;
use super::stop::Stop;
use super::terminal::{Terminal, counted};
use crate::store::{self, FONTS, Failure};

#[derive(Args)]
pub(super) struct Plan {
    /// A file, or the name of a bundled scenario
    scenario: PathBuf,
    /// A .pdf, or an .svg with the same pages one below another
    #[arg(short, long, value_name = "FILE", required_unless_present = "figures")]
    output: Option<PathBuf>,
    /// `umpire`, `all`, or one player: a side, an army, a command or its `player`
    #[arg(long = "for", value_name = "READER", default_value = "all")]
    reader: String,
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperFlag,
    #[command(flatten)]
    rules: Switch,
    /// Refit it to bases of this width, such as 60mm
    #[arg(long, value_name = "WIDTH", value_parser = width)]
    base: Option<f64>,
    /// Refit it to this table, such as 6x4ft or 180x120cm
    #[arg(long, value_name = "SIZE", value_parser = table)]
    table: Option<([f64; 2], Units)>,
    /// List what your figures fall short by: a CSV file with the columns troop and count
    #[arg(long = "box", value_name = "FILE.csv")]
    figures: Option<PathBuf>,
    /// What generated ground is grown from [default: drawn, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Plan {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let print = self.output.as_deref().map(|path| format_of(path, &plan::FORMATS)).transpose()?;
        let scenario = self.refit(self.rules.scenario(kinds::scenario(&self.scenario)?, terminal)?)?;
        let reader = Reader::named(&self.reader, &scenario)?;
        let seed = scenario.generate.map(|_| self.seed.unwrap_or_else(store::fresh_seed));
        let table = registry::ruler(&scenario).say_table(scenario.table);
        let mut result = json!({ "table": table, "base": scenario.base.width, "seed": seed });
        let shortfall = self.figures.as_deref().map(store::load_box).transpose()?.map(|it| it.shortfall(&scenario));
        let mut lines = Vec::new();
        if let Some(shortfall) = &shortfall {
            let listed = |it: &Shortfall| json!({ "troop": it.troop, "needed": it.needed, "owned": it.owned });
            result["shortfall"] = shortfall.iter().map(listed).collect();
            lines.push(
                if shortfall.is_empty() { "Your box has all the figures." } else { "Your box is short of:" }.into(),
            );
            lines.extend(shortfall.iter().map(|it| format!("  {it}")));
        }
        if let Some((path, print)) = self.output.as_deref().zip(print) {
            let options = Options { reader, paper: self.paper.into(), seed: seed.unwrap_or(0), shortfall };
            let printed = publish(path, terminal, || print(&scenario, &options, &FONTS))?;
            let pages = counted(printed.pages.unwrap_or(1), "page");
            lines.push(format!("Wrote {}: {pages}, for a table of {table}.", path.display()));
            lines.extend(seed.map(|seed| format!("The ground was grown from seed {seed}.")));
            (result["file"], result["pages"]) = (path.display().to_string().into(), printed.pages.into());
            result["warnings"] = printed.warnings.into();
        }
        if terminal.json { terminal.object(&result) } else { lines.iter().try_for_each(|line| terminal.line(line)) }
    }

    /// The table is measured with the tape that its size was given in.
    fn refit(&self, mut scenario: Scenario) -> Result<Scenario, Failure> {
        if self.base.is_none() && self.table.is_none() {
            return Ok(scenario);
        }
        scenario.units = self.table.map_or(scenario.units, |(_, units)| units);
        let bases = self.base.filter(|&width| width != scenario.base.width).map(Bases::wide);
        refit::refit(&scenario, bases, self.table.map(|(sides, _)| sides))
            .map_err(|misfit| Failure::new(&self.scenario, misfit.cause, misfit.cure))
    }
}

fn width(typed: &str) -> Result<f64, &'static str> {
    ruler::millimetres(typed).ok_or("give a length with its unit, such as 60mm or 1.5in")
}

fn table(typed: &str) -> Result<([f64; 2], Units), &'static str> {
    refit::read_table(typed).ok_or("give a width, a depth and their unit, such as 6x4ft or 180x120cm")
}
