//! Whom a plan is printed for.

use gunbai_rules::stored::{Clan, Scenario, same_name};
use gunbai_rules::words::listed;
use gunbai_rules::{Side, did_you_mean};

use crate::Misprint;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Reader {
    Umpire,
    /// The umpire, and then each player.
    #[default]
    All,
    Player(Player),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub side: Side,
    /// The names of his commands. With none, he has the whole army.
    pub commands: Vec<String>,
}

impl Player {
    /// "Takeda", or "Ujiteru (the barrier)".
    pub fn name(&self, scenario: &Scenario) -> String {
        let army = &scenario.armies[self.side];
        match army.commands.iter().find(|it| self.commands.contains(&it.name)) {
            None => army.name.clone(),
            Some(first) => {
                listed(&self.commands) + &first.player.as_ref().map(|it| format!(" ({it})")).unwrap_or_default()
            }
        }
    }
}

/// Each `player` that an army's commands name, and one more for the rest of it, unless that is idle.
pub(super) fn players(scenario: &Scenario) -> Vec<Player> {
    let of = |side: Side| {
        let mut players: Vec<Player> = Vec::new();
        for player in scenario.armies[side].commands.iter().flat_map(|it| &it.player) {
            players.extend(seated(scenario, side, player).filter(|it| !players.contains(it)));
        }
        let rest =
            scenario.armies[side].commands.iter().filter(|it| it.player.is_none() && !it.idle && !players.is_empty());
        let rest: Vec<String> = rest.map(|it| it.name.clone()).collect();
        players.extend((players.is_empty() || !rest.is_empty()).then_some(Player { side, commands: rest }));
        players
    };
    Side::BOTH.into_iter().flat_map(of).collect()
}

fn seated(scenario: &Scenario, side: Side, player: &str) -> Option<Player> {
    let his =
        scenario.armies[side].commands.iter().filter(|it| it.player.as_ref().is_some_and(|it| same_name(it, player)));
    Some(Player { side, commands: his.map(|it| it.name.clone()).collect() }).filter(|it| !it.commands.is_empty())
}

/// Everyone that it could be printed for, each with his name for a menu.
pub fn readers(scenario: &Scenario) -> Vec<(String, Reader)> {
    let armies = Side::BOTH.map(|side| Player { side, commands: Vec::new() });
    let players = armies.into_iter().chain(players(scenario).into_iter().filter(|it| !it.commands.is_empty()));
    let mut readers = vec![("Everyone".to_owned(), Reader::All), ("The umpire".to_owned(), Reader::Umpire)];
    readers.extend(players.map(|it| (it.name(scenario), Reader::Player(it))));
    readers
}

impl Reader {
    /// `umpire`, `all`, a side, an army, a command or its `player`, in any letter case.
    pub fn named(typed: &str, scenario: &Scenario) -> Result<Reader, Misprint> {
        let player = |side, commands| Reader::Player(Player { side, commands });
        let mut known = vec![("umpire".to_owned(), Reader::Umpire), ("all".to_owned(), Reader::All)];
        known.extend(Side::BOTH.map(|side| (side.to_string(), player(side, Vec::new()))));
        let fixed = known.len();
        known.extend(Side::BOTH.map(|side| (scenario.armies[side].name.clone(), player(side, Vec::new()))));
        for (id, command) in scenario.commands() {
            known.push((command.name.clone(), player(id.listed_side(), vec![command.name.clone()])));
            let seat = |name: &String| Some((name.clone(), Reader::Player(seated(scenario, id.listed_side(), name)?)));
            known.extend(command.player.as_ref().and_then(seat).filter(|it| !known.contains(it)));
        }

        let typed = typed.trim();
        let is_typed =
            |name: &str| same_name(name, typed) || Clan::named(name).is_some_and(|it| Some(it) == Clan::named(typed));
        let found: Vec<(usize, &Reader)> =
            known.iter().enumerate().filter(|(_, (name, _))| is_typed(name)).map(|(nth, it)| (nth, &it.1)).collect();
        let names = || known.iter().map(|(name, _)| name.as_str());
        match found[..] {
            // The wrong side's pack would give its secrets away.
            [(nth, first), ..] if nth >= fixed && found.iter().any(|(_, it)| it.side() != first.side()) => {
                Err(Misprint(format!("`{typed}` is on both sides; name `attacker`, `defender` or a command instead")))
            }
            [(_, first), ..] => Ok(first.clone()),
            [] => Err(Misprint(match did_you_mean(typed, names()) {
                Some(meant) => format!("nobody in this scenario is called `{typed}`; did you mean `{meant}`?"),
                None => format!(
                    "nobody in this scenario is called `{typed}`; use one of {}",
                    names().collect::<Vec<_>>().join(", ")
                ),
            })),
        }
    }

    fn side(&self) -> Option<Side> {
        if let Reader::Player(player) = self { Some(player.side) } else { None }
    }
}
