//! The first page: the story, how to win, and the terms of the game.

use gunbai_rules::stored::{Weather, WeatherPlan};
use gunbai_rules::view::primer::Deployment;
use gunbai_rules::words::listed;
use gunbai_rules::{Side, registry};

use super::Pack;
use crate::book::Block;
use crate::words::{self, counted};

impl Pack<'_> {
    pub(super) fn briefing(&self) -> Vec<Block> {
        let (setting, scenario) = (self.setting, &self.setting.scenario);
        let armies = format!("{} attacks {}", setting.army(Side::Attacker), setting.army(Side::Defender));
        let mut blocks = vec![Block::Title {
            above: self.player.map_or("The umpire’s plan".into(), |it| format!("Orders for {}", it.name(scenario))),
            title: scenario.title.clone(),
            below: scenario.date.iter().map(|it| format!("{it}  ·  ")).collect::<String>() + &armies,
        }];
        blocks.extend(scenario.briefing.clone().map(Block::Story));
        blocks.push(Block::Heading("How to win".into()));
        let (own, others): (Vec<_>, Vec<_>) = setting.plot.aims.iter().partition(|(side, _)| self.is_own(*side));
        blocks.extend(own.into_iter().chain(others).map(|(_, aim)| Block::Item(aim.clone())));
        let losses = |side: Side| {
            let army = setting.summary.armies[side];
            format!(
                "{} is beaten when it has lost {} of its {} elements.",
                setting.army(side),
                army.break_point,
                army.start
            )
        };
        // Any aims beyond the scenario's are the rules' own account of this.
        if setting.plot.aims.len() <= scenario.victory.len() {
            blocks.extend(Side::BOTH.into_iter().filter(|&it| self.is_own(it)).map(|it| Block::Item(losses(it))));
            if let Some(player) = self.player {
                let enemy = setting.army(player.side.enemy());
                blocks.push(Block::Item(format!("{enemy} is beaten by the same rule. The umpire keeps that count.")));
            }
        }
        let night = format!(
            "If nobody has won by the end of {} {}, night falls and it is a draw.",
            setting.bound(),
            setting.summary.bound_limit
        );
        blocks.extend(scenario.settling_bound(setting.summary.bound_limit).is_none().then_some(Block::Item(night)));
        blocks
    }

    pub(super) fn terms(&self) -> Vec<Block> {
        let (setting, scenario) = (self.setting, &self.setting.scenario);
        let (ruler, bases) = (setting.ruler, scenario.base);
        let bases = match setting.is_skirmish() {
            true => format!("Round: {:.0} mm for a man, {:.0} for a group or a rider.", bases.width / 2.0, bases.width),
            false => {
                format!("{:.0} mm wide. Foot are {:.0} mm deep, mounted {:.0}.", bases.width, bases.foot, bases.mounted)
            }
        };
        let weather = match scenario.weather {
            WeatherPlan::Rolled => "throw for the weather before deploying",
            WeatherPlan::Fixed(Weather::Clear) => "clear weather",
            WeatherPlan::Fixed(weather) => weather.name(),
        };
        let system = registry::system(scenario.rules);
        let scale = (ruler.paces_per_bw != 1.0)
            .then(|| format!(", with {} {} to a base width", ruler.paces_per_bw, system.idiom.lengths));
        let mut facts = vec![
            Block::lead("Table.", format!("{}.", ruler.say_table(scenario.table))),
            Block::lead("Rules.", format!("{}{}.", system.title, scale.unwrap_or_default())),
            Block::lead("Bases.", bases),
            Block::lead("Season.", format!("{:?}; {weather}.", scenario.season)),
            Block::lead(
                if system.idiom.both_move { "First to move." } else { "First bound." },
                format!("{}.", setting.army(scenario.first)),
            ),
        ];
        facts.extend(self.seed.map(|seed| Block::lead("Ground.", format!("Grown from seed {seed}."))));
        let mut blocks = vec![Block::Heading("The game".into()), Block::Columns(facts)];
        blocks.extend(self.deployment());
        for command in &setting.plot.commands {
            let Some(wavering) = &command.wavering else { continue };
            let words = format!(
                "of {} {}{wavering}",
                setting.army(command.side),
                if command.idle { "is idle, and " } else { "" }
            );
            blocks.push(Block::lead(&command.name, words));
        }
        for reserve in setting.plot.reserves.iter().filter(|it| !it.secret || self.player.is_some()) {
            let kind = if reserve.secret { "secret reserve" } else { "reserve" };
            let army = setting.army(reserve.side);
            blocks.push(Block::lead(format!("{}, a {kind} of {army}:", reserve.name), &reserve.coming));
        }
        for &(side, edge) in &setting.plot.exits {
            blocks.push(Block::lead(
                setting.army(side),
                format!("may leave the table by the {} edge.", words::edge(edge)),
            ));
        }
        if self.player.is_none() {
            let mut rules = setting.primers.attacker.house_rules.clone();
            rules.extend(
                setting
                    .primers
                    .defender
                    .house_rules
                    .iter()
                    .filter(|it| !rules.contains(it))
                    .cloned()
                    .collect::<Vec<_>>(),
            );
            blocks.extend((!rules.is_empty()).then(|| Block::Subheading("House rules".into())));
            blocks.extend(rules.into_iter().map(Block::Item));
            blocks.extend(
                (!scenario.sources.is_empty())
                    .then(|| Block::Note(format!("Sources: {}", scenario.sources.join("; ")))),
            );
        }
        blocks
    }

    fn deployment(&self) -> Option<Block> {
        let setting = self.setting;
        let mut sides: Vec<_> =
            Side::BOTH.into_iter().filter_map(|side| Some((side, setting.primers[side].deployment?))).collect();
        sides.sort_by_key(|(_, it)| !it.first);
        let part = |(nth, &(side, it)): (usize, &(Side, Deployment))| {
            let mut what = vec![format!("{} deploys in its hatched zone", setting.army(side))];
            what.extend((it.palisades > 0).then(|| format!("may put up {}", counted(it.palisades, "palisade"))));
            if nth == 0 { format!("{}.", listed(&what)) } else { format!("Then {}.", listed(&what)) }
        };
        let parts: Vec<String> = sides.iter().enumerate().map(part).collect();
        (!parts.is_empty()).then(|| Block::lead("Deployment.", parts.join(" ")))
    }
}
