//! `gunbai odds`: the exact odds of one combat.

use clap::{Args, ValueEnum};
use gunbai_rules::registry::{self, Question};
use gunbai_rules::table::Going;
use gunbai_rules::view::{Forecast, Prospect};
use serde_json::json;

use super::rules;
use super::stop::Stop;
use super::terminal::Terminal;

#[derive(Args)]
pub(super) struct Odds {
    /// The troop that has just moved into contact, or shoots: a figure such as `archer`, or a class such as `Bd(O)`
    #[arg(value_name = "TROOP")]
    first: String,
    /// Its opponent
    #[arg(value_name = "TROOP")]
    second: String,
    /// The rule system
    #[arg(long, value_name = "R", default_value = "Dbr")]
    rules: String,
    /// The first troop shoots, and the second replies if it can
    #[arg(long)]
    shooting: bool,
    /// The second troop defends a palisade
    #[arg(long)]
    palisade: bool,
    /// The overlaps that each troop suffers, from 0 to 2
    #[arg(long, value_name = "A,B", value_parser = overlaps, default_value = "0,0")]
    overlaps: [u8; 2],
    /// The going that both stand in
    #[arg(long, value_enum, ignore_case = true, default_value = "good")]
    going: GoingFlag,
}

#[derive(Clone, Copy, ValueEnum)]
enum GoingFlag {
    Good,
    Rough,
    Difficult,
}

impl Odds {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let going = match self.going {
            GoingFlag::Good => Going::Good,
            GoingFlag::Rough => Going::Rough,
            GoingFlag::Difficult => Going::Difficult,
        };
        let Odds { first, second, shooting, palisade, overlaps, .. } = self;
        let question = Question { troops: [first, second], shooting, palisade, overlaps, going };
        let forecast = registry::system(rules::named(&self.rules)?).odds(&question)?;
        if !terminal.json {
            return explain(&forecast, terminal);
        }
        let [first, second] = &forecast.sides;
        terminal.object(&json!({
            "factors": [first.factor(), second.factor()],
            "first": first.chances,
            "second": second.chances,
            "no_effect": forecast.no_effect,
        }))
    }
}

fn overlaps(typed: &str) -> Result<[u8; 2], &'static str> {
    let count = |word: &str| word.trim().parse().ok().filter(|count| *count <= 2);
    let pair = typed.split_once(',').and_then(|(first, second)| Some([count(first)?, count(second)?]));
    pair.ok_or("give two numbers from 0 to 2, as in 0,1")
}

fn explain(forecast: &Forecast, terminal: &mut Terminal) -> Result<(), Stop> {
    let share = |count: u8| {
        format!("{count}/{} ({:.1}%)", forecast.throws, 100.0 * f64::from(count) / f64::from(forecast.throws))
    };
    let row = |side: &Prospect| {
        let fates = side.chances;
        let factor = format!("{:+}", side.factor());
        [side.name.clone(), factor, share(fates.destroyed), share(fates.flees), share(fates.recoils)]
    };
    terminal.table(["troop", "factor", "destroyed", "flees", "recoils"], forecast.sides.iter().map(row))?;
    terminal.line(&format!("No effect: {}", share(forecast.no_effect)))?;
    terminal.line("")?;
    forecast.sides.iter().try_for_each(|side| {
        let modifiers = side.modifiers.iter().map(|(why, value)| format!("{value:+} {why}"));
        let parts: Vec<String> = modifiers.chain(side.grading.map(str::to_owned)).collect();
        terminal.line(&format!("{}: {}", side.name, parts.join("; ")))
    })
}
