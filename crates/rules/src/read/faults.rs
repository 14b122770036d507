//! Everything that is wrong with a scenario, however broken it is.

use super::limits::{FEATURE_LIMIT, TABLE_LIMITS, limits};
use super::plot::ANY_OUTLINE;
use super::value::NAME_LIMIT;
use super::{hopeless, skirmish};
use crate::stored::{Bases, Condition, Scenario, Terrain};
use crate::table::{Point, Size};
use crate::{Fault, Place, Side, edit, foreign, registry};

/// Every fault of a scenario that is being made. With none, it can be played, and so can the file that it is saved as.
pub fn faults(scenario: &Scenario) -> Vec<Fault> {
    let mut faults = judge(scenario);
    faults.extend(untypable(scenario));
    faults
}

/// What breaks the limits, and then what the rule system makes of the rest.
pub(super) fn judge(scenario: &Scenario) -> Vec<Fault> {
    let mut faults = limits(scenario);
    let mut rest = scenario.clone();
    // Whatever named a part that has been set aside goes too. It is not at fault.
    let mut unsafe_parts = faults.clone();
    for _ in 0..4 {
        if !unsafe_parts.is_empty() {
            unsafe_parts.iter().for_each(|fault| set_aside(&mut rest, fault.place));
            unsafe_parts = limits(&rest);
        }
    }
    if !unsafe_parts.is_empty() {
        return faults;
    }
    faults.extend(Side::BOTH.into_iter().flat_map(|side| foreign::army(scenario, side)));
    faults.extend(skirmish::misplaced(scenario));
    faults.extend(hopeless::victory_lines(&rest, scenario));
    // Nothing can be set up until the house rules, and then the troops, are known; each round gets further.
    for _ in 0..3 {
        let found = registry::check(&rest);
        let hides = |fault: &&Fault| matches!(fault.place, Place::HouseRules(_) | Place::Troop(..));
        let hidden = found.iter().filter(hides).map(|fault| set_aside(&mut rest, fault.place)).count();
        faults.extend(found);
        if hidden == 0 {
            break;
        }
    }
    faults
}

/// What the reader refuses or mends before it has a scenario to judge.
fn untypable(scenario: &Scenario) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut names = vec![(Place::Field("title"), &scenario.title)];
    names.extend(scenario.date.iter().map(|date| (Place::Field("date"), date)));
    names.extend(scenario.areas.keys().enumerate().map(|(index, name)| (Place::Area(index), name)));
    for side in Side::BOTH {
        let army = &scenario.armies[side];
        names.push((Place::Army(side), &army.name));
        names.extend(army.script.iter().map(|script| (Place::Script(side), &script.name)));
        for (index, recruit) in army.elements.iter().enumerate() {
            names.extend(recruit.name.iter().map(|name| (Place::Element(side, index), name)));
        }
        for (index, command) in army.commands.iter().enumerate() {
            names.extend(command.player.iter().chain([&command.name]).map(|it| (Place::Command(side, index), it)));
        }
        for (index, reserve) in army.reserves.iter().enumerate() {
            let place = Place::Reserve(side, index);
            names.push((place, &reserve.name));
            if army.elements.iter().all(|it| it.reserve.map(usize::from) != Some(index)) {
                faults.push(Fault::new(place, "this reserve has no elements", "add some, or remove it"));
            }
        }
    }
    for (place, _) in names.into_iter().filter(|(_, name)| name.chars().count() > NAME_LIMIT) {
        let cause = format!("this name is longer than the limit of {NAME_LIMIT} characters");
        faults.push(Fault::new(place, cause, "shorten it"));
    }
    let attacker = &scenario.armies.attacker;
    if attacker.landing && !scenario.has_waterway(attacker.edge) {
        let cure = format!("add a waterway along the {:?} edge", attacker.edge);
        faults.push(Fault::new(Place::Army(Side::Attacker), "this landing has no water to come by", cure));
    }
    if scenario.terrain.len() > FEATURE_LIMIT + usize::from(attacker.landing) {
        let cause = format!("this is beyond the limit of {FEATURE_LIMIT} terrain features");
        faults.push(Fault::new(Place::Terrain(FEATURE_LIMIT), cause, "use fewer"));
    }
    faults
}

/// Makes a faulty part harmless, without changing the indices of the others.
fn set_aside(scenario: &mut Scenario, place: Place) {
    let stand_in = registry::system(scenario.rules).idiom.plain_troop;
    match place {
        Place::Field("table") => scenario.table = Size { width: *TABLE_LIMITS.end(), depth: *TABLE_LIMITS.end() },
        Place::Field("bound_limit") => scenario.bound_limit = None,
        Place::Terrain(index) => scenario.terrain[index] = Terrain::Road { course: vec![Point::ZERO, Point::X] },
        Place::Field("base") => scenario.base = Bases::default(),
        Place::Army(side) => {
            if scenario.armies[side].elements.is_empty() {
                edit::add(scenario, side, edit::recruit(stand_in));
            }
            scenario.armies.defender.edge = scenario.armies.attacker.edge.opposite();
            scenario.armies.defender.landing = false;
            skirmish::trim(&mut scenario.armies[side].realm);
        }
        Place::Element(side, index) => {
            let reserves = scenario.armies[side].reserves.len();
            let recruit = &mut scenario.armies[side].elements[index];
            recruit.reserve = recruit.reserve.filter(|&it| usize::from(it) < reserves);
            recruit.id = format!("{side}-{}", index + 1);
            recruit.place = recruit.place.filter(|pose| pose.is_sane());
            recruit.place = recruit.place.filter(|_| recruit.reserve.is_none());
            recruit.command = None;
            recruit.prowess = Default::default();
            scenario.armies[side].script = None;
        }
        Place::Palisade(side, index) => scenario.armies[side].palisades.truncate(index),
        Place::Troop(side, index) => scenario.armies[side].elements[index].troop = stand_in.into(),
        Place::HouseRules(_) => scenario.house_rules = None,
        Place::Script(side) => scenario.armies[side].script = None,
        Place::Area(index) => scenario.areas.values_mut().skip(index).take(1).for_each(|it| *it = ANY_OUTLINE.into()),
        Place::Victory(index) => scenario.victory[index].when = Condition::Bound(0),
        Place::Command(side, _) => {
            let army = &mut scenario.armies[side];
            army.commands.clear();
            army.elements.iter_mut().for_each(|it| (it.command, it.general) = (None, false));
        }
        Place::Reserve(side, index) => {
            let reserve = &mut scenario.armies[side].reserves[index];
            (reserve.when, reserve.between) = (Condition::Bound(0), None);
        }
        Place::Field(_) | Place::Province(_) => {}
    }
}
