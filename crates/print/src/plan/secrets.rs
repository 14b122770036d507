//! What only the umpire is told.

use gunbai_rules::stored::{Condition, Line, Scenario, Stance, Wing};
use gunbai_rules::view::Period;
use gunbai_rules::words::percent;
use gunbai_rules::{Side, registry};

use super::Pack;
use crate::book::Block;
use crate::setting::Setting;
use crate::words::{self, taped};

impl Pack<'_> {
    pub(super) fn secrets(&self) -> Vec<Block> {
        let setting = self.setting;
        let mut blocks = Vec::new();
        for reserve in setting.plot.reserves.iter().filter(|it| it.secret) {
            let lead = format!("{}, a secret reserve of {}:", reserve.name, setting.army(reserve.side));
            blocks.push(Block::lead(lead, &reserve.coming));
        }
        for side in Side::BOTH {
            let Ok(known) = Setting::known_to(&setting.scenario, side) else { continue };
            let untold = setting.plot.aims.iter().filter(|it| !known.plot.aims.contains(it));
            blocks.extend(untold.map(|(_, aim)| Block::lead(format!("Not told to {}:", setting.army(side)), aim)));
        }
        if !blocks.is_empty() {
            let note = "A player’s pack leaves out the enemy’s secret reserves, and any total or condition that would betray one.";
            blocks.push(Block::Note(note.into()));
        }
        for side in Side::BOTH {
            let Some(script) = setting.scenario.armies[side].script.as_ref().filter(|it| !it.plan.is_empty()) else {
                continue;
            };
            blocks.push(Block::Subheading(format!("If nobody plays {}", setting.army(side))));
            blocks.extend(script.plan.iter().map(|line| Block::Item(self.order(line))));
            let wings: Vec<String> =
                script.wings.iter().map(|(name, ids)| format!("The {name}: {}.", ids.join(", "))).collect();
            blocks.extend((!wings.is_empty()).then(|| Block::Note(wings.join(" "))));
        }
        if blocks.is_empty() { blocks } else { [vec![Block::Heading("Secrets".into())], blocks].concat() }
    }

    fn order(&self, line: &Line) -> String {
        let tape = |bw| taped(self.setting.ruler, bw);
        let period = registry::system(self.setting.scenario.rules).idiom.period;
        let order = match line.order {
            Stance::Hold => "holds".to_owned(),
            Stance::Attack => "attacks".into(),
            Stance::Advance(to) => {
                format!("makes for {} from the west edge and {} from the south", tape(to.x), tape(to.y))
            }
            Stance::Flank(Wing::Left) => "goes round by its left".into(),
            Stance::Flank(Wing::Right) => "goes round by its right".into(),
            Stance::Screen => "screens".into(),
            Stance::Reserve => "stays in reserve".into(),
            Stance::Withdraw => "withdraws".into(),
            Stance::Banzai if period == Period::Sengoku => "declares Banzai".into(),
            Stance::Banzai => "attacks at any cost".into(),
            Stance::CallOff => "calls off the attack".into(),
        };
        let when = line.when.as_ref().map_or("From the start".into(), |it| format!("When {}", self.clause(it)));
        let who = line.wing.as_ref().map_or("the army".into(), |it| format!("“{it}”"));
        format!("{when}, {who} {order}.{}", line.say.iter().map(|it| format!(" “{it}”")).collect::<String>())
    }

    fn clause(&self, condition: &Condition) -> String {
        let joined = |parts: &[Condition], word: &str| {
            let clause =
                |it: &Condition| if it.parts().len() > 1 { format!("({})", self.clause(it)) } else { self.clause(it) };
            parts.iter().map(clause).collect::<Vec<_>>().join(word)
        };
        let army = |side: &Side| self.setting.army(*side);
        match condition {
            Condition::Bound(bound) => format!("{} {bound} is reached", self.setting.bound()),
            Condition::EnemyWithin(distance) => format!("the enemy is within {}", self.setting.ruler.say(*distance)),
            Condition::Engaged(wing) => format!("“{wing}” is in close combat"),
            Condition::LossesReach(share) => format!("its losses reach {}", percent(*share)),
            Condition::EnemyLossesReach(share) => format!("the enemy’s losses reach {}", percent(*share)),
            Condition::GeneralLost => "its general is destroyed".into(),
            Condition::Chance(chance) => format!("a chance of {} comes off", percent(*chance)),
            Condition::All(parts) => joined(parts, " and "),
            Condition::Any(parts) => joined(parts, " or "),
            Condition::InArea { side, area, count } => format!("{} has {count} in “{area}”", army(side)),
            Condition::Destroyed(id) => format!("{id} is destroyed"),
            Condition::Exited { side, edge, count } => {
                format!("{} has {count} off the {} edge", army(side), words::edge(*edge))
            }
        }
    }
}

/// The briefing is the same for both sides, and only its writer can keep a secret out of it.
pub(super) fn leaks(scenario: &Scenario, side: Side) -> Vec<String> {
    let briefing = scenario.briefing.as_deref().unwrap_or_default().to_lowercase();
    // "Sakai's ambush" is given away by "Sakai", and "Oda reserve" not by "Oda".
    let army = scenario.armies[side].name.to_lowercase();
    let gives_away = |name: &str| {
        let first =
            name.split([' ', '\'', '’']).find(|it| it.len() > 3).filter(|it| !army.contains(it) && *it != "reserve");
        briefing.contains(name) || first.is_some_and(|it| briefing.contains(it))
    };
    let named = scenario.armies[side].reserves.iter().filter(|it| it.secret && gives_away(&it.name.to_lowercase()));
    let enemy = &scenario.armies[side.enemy()].name;
    named
        .map(|it| {
            format!("the briefing names {}, a secret reserve, and {enemy} will read it; reword the briefing", it.name)
        })
        .collect()
}
