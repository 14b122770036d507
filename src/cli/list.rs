//! `gunbai list`: the bundled scenarios, the opponents and the rule systems.

use gunbai_bots::{NAMES, characters};
use gunbai_rules::registry::SYSTEMS;
use gunbai_rules::stored::Scenario;
use serde_json::{Value, json};

use super::stop::Stop;
use super::terminal::Terminal;
use crate::store::{self, Failure};

pub(super) fn run(terminal: &mut Terminal) -> Result<(), Stop> {
    let scenarios = store::bundled().map(|(name, scenario)| Ok((name, scenario?)));
    let scenarios: Vec<(&str, Scenario)> = scenarios.collect::<Result<_, Failure>>()?;
    if terminal.json {
        let scenarios =
            scenarios.iter().map(|(name, it)| json!({ "name": name, "rules": it.rules, "title": it.title }));
        let bots = NAMES.iter().map(|(name, about)| json!({ "name": name, "description": about }));
        let rules = SYSTEMS.iter().map(|system| json!({ "name": system.rules, "title": system.title }));
        let characters = characters().map(|(name, about)| json!({ "name": name, "description": about }));
        let [scenarios, bots, characters, rules]: [Value; 4] =
            [scenarios.collect(), bots.collect(), characters.collect(), rules.collect()];
        return terminal
            .object(&json!({ "scenarios": scenarios, "bots": bots, "characters": characters, "rules": rules }));
    }
    let row = |(name, scenario): &(&str, Scenario)| {
        let armies = &scenario.armies;
        let elements = format!("{} v {}", armies.attacker.elements.len(), armies.defender.elements.len());
        [(*name).to_owned(), format!("{:?}", scenario.rules), elements, scenario.title.clone()]
    };
    terminal.table(["scenario", "rules", "elements", "title"], scenarios.iter().map(row))?;
    terminal.line("")?;
    terminal.table(["opponent", "how it plays"], NAMES.iter().map(|&(name, about)| [name.into(), about.into()]))?;
    terminal.line("")?;
    terminal.table(["character", "as which samurai"], characters().map(|(name, about)| [name.into(), about.into()]))?;
    terminal.line("")?;
    terminal.table(["rules", "game"], SYSTEMS.iter().map(|it| [format!("{:?}", it.rules), it.title.into()]))
}
