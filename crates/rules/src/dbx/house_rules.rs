//! A scenario's changes to the tables.

use std::collections::BTreeMap;
use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use super::books::{self, ron_options};
use super::{Class, Distance, FateRow, Length, Modifier, Rulebook, Speeds, Surcharge, Tables};
use crate::stored::{Cover, Scenario};
use crate::table::Going;
use crate::{Fault, Place, read};

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct HouseRules {
    #[serde(skip_serializing)]
    classes: BTreeMap<Class, ClassChanges>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    going: BTreeMap<Cover, Going>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    distances: BTreeMap<Distance, Length>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    surcharges: BTreeMap<Surcharge, u8>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    modifiers: BTreeMap<Modifier, i8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    break_count: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    break_point: Option<(u8, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    banzai_break_point: Option<(u8, u8)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ClassChanges {
    speed: Option<Speeds>,
    v_foot: Option<i8>,
    v_mounted: Option<i8>,
    range: Option<f64>,
    pursues: Option<bool>,
    passes: Option<Vec<Class>>,
    beaten: Option<Vec<FateRow>>,
    doubled: Option<Vec<FateRow>>,
}

pub(super) fn tables(scenario: &Scenario) -> Result<Tables, Fault> {
    let usual = books::usual(scenario.rules);
    let mut tables = usual.tables.clone();
    let Some(text) = &scenario.house_rules else { return Ok(tables) };
    let house: HouseRules = read::house_rules(text, "(modifiers: {Palisade: 2})")?;
    let lacking = |what: &str, word: String, cure: String| {
        let names = |line: &str| line.split(|it: char| !it.is_alphabetic()).any(|it| it == word);
        let place = Place::HouseRules(text.lines().position(names).unwrap_or(0));
        Fault::new(place, format!("{} has no {what} `{word}`", usual.name()), cure)
    };
    let no_class = |class: Class| lacking("class", format!("{class:?}"), format!("use one of {}", usual.class_list()));
    if let Some(modifier) = house.modifiers.keys().find(|it| !tables.modifiers.contains_key(it)) {
        return Err(lacking("modifier", format!("{modifier:?}"), "leave it out".into()));
    } else if house.break_count.is_some() && house.break_point.is_some() {
        return Err(Fault::new(Place::HouseRules(0), "`break_count` replaces `break_point`", "give only one of them"));
    }
    for (class, changes) in house.classes {
        let row = tables.classes.get_mut(&class).ok_or_else(|| no_class(class))?;
        change(&mut row.speed, changes.speed);
        change(&mut row.v_foot, changes.v_foot);
        change(&mut row.v_mounted, changes.v_mounted);
        change(&mut row.range, changes.range);
        change(&mut row.pursues, changes.pursues);
        change(&mut row.passes, changes.passes);
        change(&mut row.beaten, changes.beaten);
        change(&mut row.doubled, changes.doubled);
        row.mentions().find(|it| !usual.tables.classes.contains_key(it)).map_or(Ok(()), |it| Err(no_class(it)))?;
    }
    tables.going.extend(house.going);
    tables.distances.extend(house.distances);
    tables.surcharges.extend(house.surcharges);
    tables.modifiers.extend(house.modifiers);
    tables.break_count = house.break_count.or(tables.break_count.filter(|_| house.break_point.is_none()));
    change(&mut tables.break_point, house.break_point);
    change(&mut tables.banzai_break_point, house.banzai_break_point);
    Ok(tables)
}

/// What is left of house rules in another system, and the names of those dropped. None if they stay as they are.
pub(super) fn carried_over(text: &str, to: &Rulebook) -> Option<(Option<String>, Vec<String>)> {
    fn keep<K: Ord + Debug, V>(house: &mut BTreeMap<K, V>, usual: &BTreeMap<K, V>, dropped: &mut Vec<String>) {
        dropped.extend(house.keys().filter(|it| !usual.contains_key(it)).map(|it| format!("{it:?}")));
        house.retain(|key, _| usual.contains_key(key));
    }
    let mut house: HouseRules = ron_options().from_str(text).ok()?;
    // A class's speeds and fates mean little beside another system's.
    let mut dropped: Vec<String> = house.classes.keys().map(|it| format!("{it:?}")).collect();
    keep(&mut house.distances, &to.tables.distances, &mut dropped);
    keep(&mut house.surcharges, &to.tables.surcharges, &mut dropped);
    keep(&mut house.modifiers, &to.tables.modifiers, &mut dropped);
    let kept = ron_options().to_string(&house).ok()?.replace(':', ": ").replace(',', ", ");
    (!dropped.is_empty()).then(|| (Some(kept).filter(|it| it != "()"), dropped))
}

fn change<T>(value: &mut T, to: Option<T>) {
    if let Some(to) = to {
        *value = to;
    }
}
