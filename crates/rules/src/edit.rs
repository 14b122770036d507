//! Changes to a scenario's elements that keep the rest of it in step.

use std::collections::BTreeSet;

use crate::stored::{Condition, Recruit, Scenario, same_name};
use crate::{Side, read};

/// An empty table of the usual size, between two armies with no elements yet.
pub fn blank() -> Scenario {
    read::unjudged(b"(format: 1, attacker: (elements: []), defender: (elements: []))").expect("it is a whole draft")
}

/// An element with no id, name or place yet.
pub fn recruit(troop: &str) -> Recruit {
    let troop = troop.to_owned();
    Recruit {
        id: String::new(),
        troop,
        name: None,
        general: false,
        place: None,
        command: None,
        reserve: None,
        prowess: Default::default(),
    }
}

/// The lowest `aN` or `dN` that no element has, and no condition still names.
pub fn free_id(scenario: &Scenario, side: Side) -> String {
    let conditions = scenario.conditions().flat_map(Condition::parts);
    let named = conditions.filter_map(|it| if let Condition::Destroyed(id) = it { Some(id) } else { None });
    let taken: BTreeSet<String> =
        scenario.recruits().map(|(_, it)| &it.id).chain(named).map(|it| it.to_lowercase()).collect();
    (1_usize..).map(|number| usual_id(side, number)).find(|id| !taken.contains(id)).unwrap_or_default()
}

pub(crate) fn usual_id(side: Side, number: usize) -> String {
    format!("{}{number}", if side == Side::Attacker { 'a' } else { 'd' })
}

/// Lists it last of the army's own, or last of its reserve, and says where. An id that is empty or taken is replaced.
pub fn add(scenario: &mut Scenario, side: Side, mut recruit: Recruit) -> usize {
    if recruit.id.is_empty() || scenario.recruits().any(|(_, it)| same_name(&it.id, &recruit.id)) {
        recruit.id = free_id(scenario, side);
    }
    let elements = &mut scenario.armies[side].elements;
    let index = elements.iter().rposition(|it| it.reserve <= recruit.reserve).map_or(0, |last| last + 1);
    elements.insert(index, recruit);
    index
}

/// Takes it out of its wing and its generalship too. A condition that names it is left to be found as a fault.
pub fn remove(scenario: &mut Scenario, side: Side, index: usize) -> Option<Recruit> {
    let army = &mut scenario.armies[side];
    let gone = (index < army.elements.len()).then(|| army.elements.remove(index))?;
    if army.elements.iter().all(|it| !same_name(&it.id, &gone.id)) {
        for wing in army.script.iter_mut().flat_map(|script| script.wings.values_mut()) {
            wing.retain(|id| !same_name(id, &gone.id));
        }
        army.commands.iter_mut().for_each(|command| _ = command.general.take_if(|id| same_name(id, &gone.id)));
    }
    Some(gone)
}

/// Changes an id wherever it is named, and says whether it did. It will not give one that is empty or another's.
pub fn rename(scenario: &mut Scenario, old_id: &str, new_id: &str) -> bool {
    let exists = |id: &str| scenario.recruits().any(|(_, it)| same_name(&it.id, id));
    if new_id.is_empty() || !exists(old_id) || exists(new_id) && !same_name(old_id, new_id) {
        return false;
    }
    let (attacker, defender) = (&mut scenario.armies.attacker, &mut scenario.armies.defender);
    // Of two that share an id only the first changes, which is the cure for that fault.
    let own = attacker.elements.iter_mut().chain(&mut defender.elements).find(|it| same_name(&it.id, old_id));
    own.into_iter().for_each(|it| new_id.clone_into(&mut it.id));
    let change = |id: &mut String| {
        if same_name(id, old_id) {
            new_id.clone_into(id);
        }
    };
    scenario.victory.iter_mut().for_each(|line| change_ids(&mut line.when, &change));
    for army in [attacker, defender] {
        army.reserves.iter_mut().for_each(|reserve| change_ids(&mut reserve.when, &change));
        for command in &mut army.commands {
            command.general.iter_mut().for_each(change);
            command.changes_side.iter_mut().for_each(|when| change_ids(when, &change));
        }
        if let Some(script) = &mut army.script {
            script.wings.values_mut().flatten().for_each(change);
            script.plan.iter_mut().flat_map(|line| &mut line.when).for_each(|when| change_ids(when, &change));
        }
    }
    true
}

fn change_ids(condition: &mut Condition, change: &dyn Fn(&mut String)) {
    match condition {
        Condition::All(parts) | Condition::Any(parts) => parts.iter_mut().for_each(|part| change_ids(part, change)),
        Condition::Destroyed(id) => change(id),
        _ => {}
    }
}
