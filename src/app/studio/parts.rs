//! Adding, renaming and removing a scenario's named parts, with whatever names them kept in step.

use gunbai_rules::registry::Switched;
use gunbai_rules::stored::{Army, Command, Condition, Reserve, Rules, Scenario, Seat, same_name};
use gunbai_rules::table::{Point, Size};
use gunbai_rules::view::Marker;
use gunbai_rules::{BySide, Match, Side, Terms, registry};

use super::unused;
use crate::store;

fn for_each_condition(scenario: &mut Scenario, change: &mut impl FnMut(&mut Condition)) {
    fn visit(condition: &mut Condition, change: &mut impl FnMut(&mut Condition)) {
        match condition {
            Condition::All(parts) | Condition::Any(parts) => parts.iter_mut().for_each(|it| visit(it, change)),
            part => change(part),
        }
    }
    scenario.victory.iter_mut().for_each(|it| visit(&mut it.when, change));
    for side in Side::BOTH {
        let army = &mut scenario.armies[side];
        let arrivals = army.reserves.iter_mut().map(|it| &mut it.when);
        let defections = army.commands.iter_mut().flat_map(|it| &mut it.changes_side);
        let plans = army.script.iter_mut().flat_map(|it| &mut it.plan).flat_map(|it| &mut it.when);
        arrivals.chain(defections).chain(plans).for_each(|it| visit(it, change));
    }
}

pub fn rename_area(scenario: &mut Scenario, old: &str, new: &str) {
    let Some(outline) = scenario.areas.remove(old) else { return };
    scenario.areas.insert(new.to_owned(), outline);
    for_each_condition(scenario, &mut |condition| match condition {
        Condition::InArea { area, .. } if same_name(area, old) => *area = new.to_owned(),
        _ => {}
    });
}

/// An army's first command is the army as it was, so the first to be added makes two.
pub fn add_command(scenario: &mut Scenario, side: Side) {
    let first = scenario.armies[side].commands.is_empty().then(|| scenario.armies[side].name.clone());
    for stem in first.into_iter().chain(["Vanguard".to_owned()]) {
        let name = unused(&stem, |name| scenario.commands().any(|(_, it)| same_name(&it.name, name)));
        scenario.armies[side].commands.push(Command { name, ..Command::default() });
    }
}

/// Puts these elements under a command. A general leaves his old one leaderless.
pub fn post(scenario: &mut Scenario, side: Side, elements: &[usize], command: usize) {
    let army = &mut scenario.armies[side];
    for &index in elements {
        let recruit = &mut army.elements[index];
        recruit.command = Some(army.commands[command].name.clone());
        let others = army.commands.iter_mut().enumerate().filter(|(nth, _)| *nth != command);
        others.for_each(|(_, it)| _ = it.general.take_if(|id| same_name(id, &recruit.id)));
    }
}

pub fn rename_command(scenario: &mut Scenario, side: Side, index: usize, new: &str) {
    let army = &mut scenario.armies[side];
    let old = std::mem::replace(&mut army.commands[index].name, new.to_owned());
    let names = army.elements.iter_mut().flat_map(|it| &mut it.command);
    names.filter(|it| same_name(it, &old)).for_each(|it| *it = new.to_owned());
    rename_wing(scenario, side, &old, new);
}

/// A command is a wing too, to a script or a condition.
pub fn rename_wing(scenario: &mut Scenario, side: Side, old: &str, new: &str) {
    if let Some(script) = &mut scenario.armies[side].script {
        let ordered = script.plan.iter_mut().flat_map(|it| &mut it.wing);
        ordered.filter(|it| same_name(it, old)).for_each(|it| *it = new.to_owned());
        let ids = script.wings.remove(old);
        script.wings.extend(ids.map(|ids| (new.to_owned(), ids)));
    }
    // The enemy may have a wing of the same name.
    let enemy = scenario.armies[side.enemy()].script.take_if(|it| it.wings.contains_key(old));
    for_each_condition(scenario, &mut |condition| match condition {
        Condition::Engaged(name) if same_name(name, old) => *name = new.to_owned(),
        _ => {}
    });
    enemy.into_iter().for_each(|it| scenario.armies[side.enemy()].script = Some(it));
}

/// Its elements go to the first that is left.
pub fn remove_command(scenario: &mut Scenario, side: Side, index: usize) {
    let army = &mut scenario.armies[side];
    let gone = army.commands.remove(index);
    for recruit in &mut army.elements {
        recruit.command.take_if(|it| same_name(it, &gone.name));
    }
}

pub fn add_reserve(scenario: &mut Scenario, side: Side) -> u8 {
    let army = &mut scenario.armies[side];
    let name = unused("Reserve", |name| army.reserves.iter().any(|it| it.name == name));
    army.reserves.push(Reserve { name, when: Condition::Bound(6), edge: army.edge, between: None, secret: false });
    army.reserves.len() as u8 - 1
}

/// Its elements rejoin the army, with no places.
pub fn remove_reserve(scenario: &mut Scenario, side: Side, index: u8) {
    let army = &mut scenario.armies[side];
    army.reserves.remove(index.into());
    for recruit in &mut army.elements {
        recruit.reserve = recruit.reserve.filter(|&it| it != index).map(|it| it - u8::from(it > index));
    }
    army.elements.sort_by_key(|it| it.reserve);
}

/// The scenario must have no problems.
pub fn start(scenario: &Scenario, seat: Seat) -> Option<Box<dyn Match>> {
    registry::start(scenario, Terms { seats: BySide::new(|_| seat.clone()), seed: 1, manual_dice: false }).ok()
}

/// A game of a scenario with no problems, as `samurai` has deployed it.
pub fn deployed(scenario: &Scenario) -> Option<Box<dyn Match>> {
    let mut game = start(scenario, Seat::bot("samurai"))?;
    while game.position().summary().bound == 0 && gunbai_bots::advance(game.as_mut()) == Ok(true) {}
    Some(game)
}

/// Gives one side's elements the places, and the palisades, that its general would choose.
pub fn draw_up(scenario: &mut Scenario, side: Side) {
    let Some(game) = deployed(scenario) else { return };
    let pieces = game.position().pieces();
    let army = &mut scenario.armies[side];
    for recruit in army.elements.iter_mut().filter(|it| it.reserve.is_none()) {
        recruit.place = recruit.place.or_else(|| pieces.iter().find(|it| it.key == recruit.id)?.pose);
    }
    let Some(before) = start(scenario, Seat::Person).map(|it| it.position().markers()) else { return };
    let is_new = |it: &Marker| it.side == side && before.iter().all(|old| old.pose != it.pose);
    scenario.armies[side].palisades.extend(game.position().markers().into_iter().filter(is_new).map(|it| it.pose));
}

/// The ends of the stretch where a reserve comes on.
pub fn gateway(table: Size, reserve: &Reserve) -> [Point; 2] {
    let (baseline, length) = (table.baseline(reserve.edge), table.seen_from(reserve.edge).width);
    let (from, to) = reserve.between.unwrap_or((0.0, length));
    [from, to].map(|it| baseline.at + baseline.right().abs() * (it.clamp(0.0, length) - length / 2.0))
}

/// The draft under other rules. If its armies cannot be made over, those of the rules' plainest battle replace them.
pub fn under(draft: &Scenario, rules: Rules) -> Option<Switched> {
    if let Ok(switched) = registry::switch(draft, rules) {
        return Some(switched);
    }
    let offered = store::bundled().filter_map(|(_, it)| registry::switch(&it.ok()?, rules).ok()).map(|it| it.scenario);
    let is_placed = |it: &Scenario| it.recruits().any(|(_, it)| it.place.is_some() || it.reserve.is_some());
    let plain = offered.min_by_key(|it| (it.victory.len(), is_placed(it), it.recruits().count()))?;
    let (base, table, units) = match draft.terrain.is_empty() {
        true => (plain.base, plain.table, plain.units),
        false => (draft.base, draft.table, draft.units),
    };
    let Scenario { armies, scale, first, victory, bound_limit, house_rules, mission, .. } = plain;
    let armies = BySide::new(|side| Army { edge: draft.armies[side].edge, ..armies[side].clone() });
    let scenario = Scenario {
        rules,
        armies,
        base,
        table,
        units,
        scale,
        first,
        victory,
        bound_limit,
        house_rules,
        mission,
        ..draft.clone()
    };
    let title = registry::system(rules).title;
    let note =
        format!("{title} has troops of its own, so both armies and the ways to win are new. Undo brings yours back.");
    Some(Switched { scenario, notes: vec![note] })
}
