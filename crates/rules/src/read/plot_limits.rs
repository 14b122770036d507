//! What must be true of a scenario's areas, victory lines, commands and reserves.

use super::condition_limits::{Checked, Setting, check_name};
use super::limits::check_outline;
use crate::stored::{Command, CommandId, PART_LIMIT, Recruit, Reserve, Scenario, same_name};
use crate::{Fault, Place, Side};

pub(super) const AREA_LIMIT: usize = 100;
pub(super) const VICTORY_LIMIT: usize = 100;

pub(super) fn faults(scenario: &Scenario) -> Vec<Fault> {
    let parts = Side::BOTH.map(|side| &scenario.armies[side]).map(|it| it.commands.len().max(it.reserves.len()));
    if scenario.areas.len() > AREA_LIMIT
        || scenario.victory.len() > VICTORY_LIMIT
        || parts[0].max(parts[1]) > PART_LIMIT
    {
        let cause = "there are too many areas, victory lines, commands or reserves";
        return vec![Fault::new(Place::Field("victory"), cause, "use fewer")];
    }
    let mut faults = Vec::new();
    let mut check = |place, checked: Checked| faults.extend(checked.err().map(|it| Fault::new(place, it.0, it.1)));
    for (index, (name, outline)) in scenario.areas.iter().enumerate() {
        check(Place::Area(index), check_outline(outline).map_err(|(cause, cure)| (cause, cure.into())));
        let twice = scenario.areas.keys().take(index).any(|it| same_name(it, name));
        check(Place::Area(index), refuse(twice, format!("the area \"{name}\" is given twice"), "rename one of them"));
    }
    for (index, line) in scenario.victory.iter().enumerate() {
        check(Place::Victory(index), Setting::of(scenario, line.winner).check(&line.when));
    }
    for (id, command) in scenario.commands() {
        let (place, setting) = (Place::Command(id.listed_side(), id.nth()), Setting::of(scenario, id.listed_side()));
        check(place, check_command(scenario, id, command));
        check(place, check_general(scenario, id, command));
        check(place, command.changes_side.as_ref().map_or(Ok(()), |it| setting.check(it)));
    }
    for side in Side::BOTH {
        for (index, reserve) in scenario.armies[side].reserves.iter().enumerate() {
            check(Place::Reserve(side, index), check_stretch(scenario, reserve));
            check(Place::Reserve(side, index), Setting::of(scenario, side).check(&reserve.when));
        }
        for (index, recruit) in scenario.armies[side].elements.iter().enumerate() {
            check(Place::Element(side, index), check_posting(scenario, side, recruit));
        }
    }
    faults
}

fn refuse(wrong: bool, cause: String, cure: &str) -> Checked {
    if wrong { Err((cause, cure.into())) } else { Ok(()) }
}

fn check_command(scenario: &Scenario, id: CommandId, Command { name, .. }: &Command) -> Checked {
    let army = &scenario.armies[id.listed_side()];
    refuse(name.is_empty(), "this command's name is empty".into(), "name it for its general or its clan")?;
    let twice = scenario.commands().any(|(other, it)| other < id && same_name(&it.name, name));
    refuse(twice, format!("two commands are named \"{name}\""), "give each its own name, in both armies")?;
    let empty = army.elements.iter().all(|it| army.command_of(it) != id.nth());
    refuse(empty, format!("the command \"{name}\" has no elements"), &format!("give some `command: \"{name}\"`"))
}

fn check_general(scenario: &Scenario, id: CommandId, command: &Command) -> Checked {
    let (army, Some(general)) = (&scenario.armies[id.listed_side()], &command.general) else { return Ok(()) };
    check_name("element", general, army.elements.iter().map(|it| &it.id), "add him to `elements`").map_err(
        |(_, cure)| (format!("{} has no element `{general}` to be this command's general", army.name), cure),
    )?;
    let elsewhere = army.elements.iter().any(|it| same_name(&it.id, general) && army.command_of(it) != id.nth());
    refuse(elsewhere, format!("`{general}` is in another command"), "choose a general from the command's own elements")
}

fn check_stretch(scenario: &Scenario, reserve: &Reserve) -> Checked {
    let length = scenario.table.seen_from(reserve.edge).width;
    let fits = reserve.between.is_none_or(|(from, to)| 0.0 <= from && from <= to && to <= length);
    let cause = format!("`between` is off the {:?} edge, which runs from 0 to {length}", reserve.edge);
    refuse(!fits, cause, "give two values of x for the north or south edge, or of y for the east or west")
}

fn check_posting(scenario: &Scenario, side: Side, recruit: &Recruit) -> Checked {
    let army = &scenario.armies[side];
    if let Some(name) = &recruit.command {
        check_name("command", name, army.commands.iter().map(|it| &it.name), "list it under the army's `commands`")?;
    }
    let Some(reserve) = recruit.reserve else { return Ok(()) };
    refuse(usize::from(reserve) >= army.reserves.len(), "this element's reserve is missing".into(), "list it")?;
    let cure = "leave `at` out; the reserve's `edge` and `between` say where it comes on";
    refuse(recruit.place.is_some(), "an element in reserve has no place on the table".into(), cure)
}
