//! `gunbai odds`: the exact odds of one combat.

use clap::{Args, ValueEnum};
use gunbai_rules::registry::{self, Question};
use gunbai_rules::stored::{Rules, Scenario};
use gunbai_rules::table::Going;
use gunbai_rules::view::{Forecast, Prospect};
use gunbai_rules::{Side, edit};
use serde_json::{Value, json};

use super::stop::Stop;
use super::terminal::Terminal;
use super::{numbers, rules, skirmish};

/// With more, a fraction is harder to read than a percentage.
const FEW_THROWS: u32 = 216;

#[derive(Args)]
pub(super) struct Odds {
    /// The troop that has just moved into contact, or shoots: a figure such as `archer`, or a class such as `Bd(O)`
    #[arg(value_name = "TROOP")]
    first: String,
    /// Its opponent
    #[arg(value_name = "TROOP")]
    second: String,
    /// The rule system, or several to compare, as `dbr,dba,dbm`. The troops are named as in the first
    #[arg(long, value_name = "R,...", default_value = "Dbr")]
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
        let systems: Vec<Rules> = self.rules.split(',').map(rules::named).collect::<Result<_, _>>()?;
        if systems.len() > 1 && systems.contains(&Rules::TestOfHonour) {
            let cause = "an attack in Test of Honour is a run of tests, which cannot be set beside a combat";
            return Err(Stop::Refused(format!("--rules: {cause}; ask for it alone")));
        }
        let ask =
            |&rules: &Rules| Ok((rules, registry::system(rules).odds(&translated(&question, systems[0], rules))?));
        let answers: Vec<(Rules, Forecast)> = systems.iter().map(ask).collect::<Result<_, Stop>>()?;
        match (&answers[..], terminal.json) {
            ([(_, forecast)], true) => terminal.object(&counts(forecast)),
            ([(_, forecast)], false) => explain(forecast, terminal),
            (_, true) => {
                let named = |(rules, forecast): &(Rules, Forecast)| {
                    let mut counts = counts(forecast);
                    (counts["rules"], counts["throws"]) = (json!(rules), forecast.throws.into());
                    counts["troops"] = forecast.sides.iter().map(|it| it.name.as_str()).collect();
                    counts
                };
                terminal.object(&json!({ "systems": answers.iter().map(named).collect::<Value>() }))
            }
            (_, false) => compare(&answers, terminal),
        }
    }
}

/// With the troops that a switched scenario would have. Any that cannot be switched are left for the rules to refuse.
fn translated(question: &Question, from: Rules, to: Rules) -> Question {
    let counterpart = |troop: &String| {
        let mut scenario = Scenario { rules: from, ..edit::blank() };
        let index = edit::add(&mut scenario, Side::Attacker, edit::recruit(troop));
        let switched = registry::switch(&scenario, to);
        switched.map_or(troop.clone(), |it| it.scenario.armies.attacker.elements[index].troop.clone())
    };
    Question { troops: question.troops.each_ref().map(counterpart), ..question.clone() }
}

fn counts(forecast: &Forecast) -> Value {
    if !forecast.tests.is_empty() {
        return skirmish::odds_as_json(forecast);
    }
    let [first, second] = &forecast.sides;
    let mut counts = json!({
        "factors": [first.factor(), second.factor()],
        "first": first.chances,
        "second": second.chances,
        "no_effect": forecast.no_effect,
    });
    if forecast.counts_hits() {
        (counts["hits"], counts["throws"]) = (json!(second.hits), forecast.throws.into());
    }
    if !first.hits.is_empty() {
        counts["hits_on_first"] = json!(first.hits);
    }
    counts
}

fn overlaps(typed: &str) -> Result<[u8; 2], &'static str> {
    let count = |word: &str| word.trim().parse().ok().filter(|count| *count <= 2);
    let pair = typed.split_once(',').and_then(|(first, second)| Some([count(first)?, count(second)?]));
    pair.ok_or("give two numbers from 0 to 2, as in 0,1")
}

fn share(count: u32, forecast: &Forecast) -> String {
    let percent = numbers::percent(f64::from(count) / f64::from(forecast.throws));
    if forecast.throws > FEW_THROWS { percent } else { format!("{count}/{} ({percent})", forecast.throws) }
}

fn row(side: &Prospect, forecast: &Forecast) -> [String; 5] {
    let [destroyed, flees, recoils] =
        [side.chances.destroyed, side.chances.flees, side.chances.recoils].map(|it| share(it, forecast));
    [side.name.clone(), format!("{:+}", side.factor()), destroyed, flees, recoils]
}

fn compare(answers: &[(Rules, Forecast)], terminal: &mut Terminal) -> Result<(), Stop> {
    let rows = answers.iter().flat_map(|(rules, forecast)| {
        let shared = [[format!("{rules:?}"), share(forecast.no_effect, forecast)], Default::default()];
        forecast.sides.iter().zip(shared).map(|(side, [rules, no_effect])| {
            let [troop, factor, destroyed, flees, recoils] = row(side, forecast);
            [rules, troop, factor, destroyed, flees, recoils, no_effect]
        })
    });
    terminal.table(["rules", "troop", "factor", "destroyed", "flees", "recoils", "no effect"], rows)
}

fn explain(forecast: &Forecast, terminal: &mut Terminal) -> Result<(), Stop> {
    if !forecast.tests.is_empty() {
        return skirmish::tell_odds(forecast, terminal);
    }
    if forecast.counts_hits() && forecast.sides[0].hits.is_empty() {
        return explain_hits(forecast, terminal);
    }
    let rows = forecast.sides.iter().map(|side| row(side, forecast));
    if forecast.counts_hits() {
        let rows =
            rows.map(|[troop, dice, destroyed, _, retreats]| [troop, dice.replace('+', ""), destroyed, retreats]);
        terminal.table(["troop", "dice", "destroyed", "retreats"], rows)?;
    } else {
        terminal.table(["troop", "factor", "destroyed", "flees", "recoils"], rows)?;
    }
    let stalemate = if forecast.counts_hits() { "Both stand" } else { "No effect" };
    terminal.line(&format!("{stalemate}: {}", share(forecast.no_effect, forecast)))?;
    for side in forecast.sides.iter().filter(|it| !it.hits.is_empty()) {
        terminal.line(&format!("Hits on {}: {}", side.name, side.outlook(forecast.throws)))?;
    }
    terminal.line("")?;
    forecast.sides.iter().try_for_each(|side| {
        let modifiers = side.modifiers.iter().map(|(why, value)| format!("{value:+} {why}"));
        let parts: Vec<String> = modifiers.chain(side.grading.map(str::to_owned)).collect();
        terminal.line(&format!("{}: {}", side.name, parts.join("; ")))
    })
}

/// In rules that count hits, where only the first troop throws.
fn explain_hits(forecast: &Forecast, terminal: &mut Terminal) -> Result<(), Stop> {
    let [first, second] = &forecast.sides;
    let all = [(0, forecast.no_effect)].into_iter().chain(second.hits.iter().copied()).filter(|it| it.1 > 0);
    let rows = all.map(|(hits, count)| [hits.to_string(), share(count, forecast)]);
    terminal.table([&format!("hits on {}", second.name), "chance"], rows)?;
    terminal.line(&format!("A fresh unit is destroyed: {}", share(second.chances.destroyed, forecast)))?;
    terminal.line("")?;
    let modifiers = first.modifiers.iter().map(|(why, value)| format!("{value:+} {why}"));
    let parts: Vec<String> = modifiers.chain(first.grading.map(str::to_owned)).collect();
    terminal.line(&format!("{}: {}", first.name, parts.join("; ")))
}
