//! Puts a roster into one side of a scenario.

use gunbai_rules::read::ELEMENT_LIMIT;
use gunbai_rules::stored::{Army, Command, PART_LIMIT, Recruit, Scenario, same_name};
use gunbai_rules::{Refusal, Side, edit, registry};

use super::{Roster, Row};

/// What becomes of the army that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joining {
    /// An element that a row matches, by name or else by troop, keeps its id, place and reserve. The rest go, with any
    /// command or reserve that they leave empty.
    Replace,
    /// It stays, and the roster joins it.
    Add,
}

/// How many elements there were of each kind, and the commands that were made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Enlisted {
    pub kept: usize,
    pub added: usize,
    pub removed: usize,
    pub commands: Vec<String>,
}

impl Roster {
    /// New elements have no place yet. If it is refused, nothing has changed.
    pub fn enlist(&self, scenario: &mut Scenario, side: Side, joining: Joining) -> Result<Enlisted, Refusal> {
        let as_meant = |row: &Row| match registry::troop(scenario, side, &row.typed) {
            Some(meant) if registry::troop(scenario, side, &row.troop).as_ref() != Some(&meant) => {
                Row { troop: meant.word, ..row.clone() }
            }
            _ => row.clone(),
        };
        let rows: Vec<Row> = self.rows.iter().map(as_meant).collect();
        if let Some(Row { troop, .. }) = rows.iter().find(|it| registry::troop(scenario, side, &it.troop).is_none()) {
            let rules = registry::system(scenario.rules).title;
            return Err(Refusal(format!("{rules} has no troop `{troop}`; change that row, or the scenario's `rules`")));
        }
        let wanted: Vec<&Row> = rows.iter().flat_map(|row| std::iter::repeat_n(row, row.count)).collect();
        let (mut changed, before) = (scenario.clone(), scenario.armies[side].clone());
        let matched = match joining {
            Joining::Replace => self.matches(&wanted, scenario, side),
            Joining::Add => vec![None; wanted.len()],
        };
        let stays = |index: usize| joining == Joining::Add || matched.contains(&Some(index));
        let leavers: Vec<&Recruit> =
            before.elements.iter().enumerate().filter(|it| !stays(it.0)).map(|it| it.1).collect();
        let added = matched.iter().filter(|it| it.is_none()).count();
        let all = scenario.recruits().count() + added - leavers.len();
        if all > ELEMENT_LIMIT {
            return Err(Refusal(format!(
                "the armies would have {all} elements, and the limit is {ELEMENT_LIMIT}; use fewer"
            )));
        }

        let army = &mut changed.armies[side];
        make_commands(army, &wanted, joining);
        for (row, index) in wanted.iter().zip(&matched).filter_map(|(row, index)| Some((row, (*index)?))) {
            if self.has_names {
                army.elements[index].name.clone_from(&row.name);
            }
            if !is_troop(scenario, side, &before.elements[index], row) {
                army.elements[index].troop.clone_from(&row.troop);
            }
            if self.has_commands {
                post(army, index, row);
            }
        }
        dismiss(&mut changed, side, &leavers);
        for (row, _) in wanted.iter().zip(&matched).filter(|(_, index)| index.is_none()) {
            let index = edit::add(&mut changed, side, Recruit { name: row.name.clone(), ..edit::recruit(&row.troop) });
            post(&mut changed.armies[side], index, row);
        }

        let army = &mut changed.armies[side];
        if joining == Joining::Replace {
            drop_empty_parts(army);
        }
        if army.commands.len() > PART_LIMIT {
            let commands = army.commands.len();
            return Err(Refusal(format!(
                "the {side} would have {commands} commands, and the limit is {PART_LIMIT}; join some"
            )));
        }
        let commands =
            army.commands.iter().map(|it| it.name.clone()).filter(|it| find(&before, it).is_none()).collect();
        *scenario = changed;
        Ok(Enlisted { kept: before.elements.len() - leavers.len(), added, removed: leavers.len(), commands })
    }

    /// For each element that is wanted, the one already there that it is. The closest likenesses are settled first.
    fn matches(&self, wanted: &[&Row], scenario: &Scenario, side: Side) -> Vec<Option<usize>> {
        let army = &scenario.armies[side];
        let word = |troop: &str| registry::troop(scenario, side, troop).map_or_else(|| troop.to_owned(), |it| it.word);
        let troops: Vec<String> = army.elements.iter().map(|it| word(&it.troop)).collect();
        let likeness = |row: &Row, troop: &str, index: usize| {
            let recruit = &army.elements[index];
            let named = row.name.as_ref().zip(recruit.name.as_ref()).is_some_and(|(a, b)| same_name(a, b));
            let nameless = !self.has_names || row.name.is_none() && recruit.name.is_none();
            let command = row.command.as_ref().map_or(Some(0), |name| find(army, name));
            let posted = !self.has_commands || command == Some(army.command_of(recruit));
            let alike = troops[index] == troop;
            [named && alike && posted, named, alike && nameless && posted, alike && nameless, alike && posted, alike]
        };
        let wanted: Vec<(&Row, String)> = wanted.iter().map(|row| (*row, word(&row.troop))).collect();
        let (mut matched, mut free) = (vec![None; wanted.len()], (0..army.elements.len()).collect::<Vec<_>>());
        for closeness in 0..6 {
            for ((row, troop), slot) in wanted.iter().zip(&mut matched).filter(|(_, slot)| slot.is_none()) {
                *slot = free.iter().position(|&index| likeness(row, troop, index)[closeness]).map(|it| free.remove(it));
            }
        }
        matched
    }
}

fn is_troop(scenario: &Scenario, side: Side, recruit: &Recruit, row: &Row) -> bool {
    registry::troop(scenario, side, &recruit.troop) == registry::troop(scenario, side, &row.troop)
}

fn find(army: &Army, command: &str) -> Option<usize> {
    army.commands.iter().position(|it| same_name(&it.name, command))
}

fn make_commands(army: &mut Army, wanted: &[&Row], joining: Joining) {
    let named = wanted.iter().filter_map(|row| row.command.clone());
    // Those who name none are in the first, which must not be someone else's.
    let unposted = joining == Joining::Add && !army.elements.is_empty() || wanted.iter().any(|it| it.command.is_none());
    let own = (unposted && army.commands.is_empty() && named.clone().next().is_some()).then(|| army.name.clone());
    for name in own.into_iter().chain(named) {
        if find(army, &name).is_none() {
            army.commands.push(Command { name, ..Command::default() });
        }
    }
}

fn post(army: &mut Army, index: usize, row: &Row) {
    let nth = row.command.as_ref().and_then(|name| find(army, name)).unwrap_or(0);
    if army.command_of(&army.elements[index]) != nth {
        let recruit = &mut army.elements[index];
        recruit.command = Some(army.commands[nth].name.clone());
        army.commands.iter_mut().for_each(|it| _ = it.general.take_if(|id| same_name(id, &recruit.id)));
    }
}

fn dismiss(scenario: &mut Scenario, side: Side, leavers: &[&Recruit]) {
    for leaver in leavers {
        if let Some(index) = scenario.armies[side].elements.iter().position(|it| it == *leaver) {
            edit::remove(scenario, side, index);
        }
    }
}

fn drop_empty_parts(army: &mut Army) {
    for nth in (0..army.commands.len()).rev() {
        if army.elements.iter().all(|it| army.command_of(it) != nth) {
            army.commands.remove(nth);
        }
    }
    for nth in (0..army.reserves.len() as u8).rev() {
        if army.elements.iter().all(|it| it.reserve != Some(nth)) {
            army.reserves.remove(usize::from(nth));
            army.elements.iter_mut().flat_map(|it| &mut it.reserve).filter(|it| **it > nth).for_each(|it| *it -= 1);
        }
    }
}
