//! A scenario's changes to the tables.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::rulebook::{DBR, ron_options};
use super::{Class, Distance, FateRow, Length, Modifier, Speeds, Surcharge, Tables};
use crate::stored::Cover;
use crate::table::Going;
use crate::{Fault, Place, did_you_mean};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct HouseRules {
    classes: BTreeMap<Class, ClassChanges>,
    going: BTreeMap<Cover, Going>,
    distances: BTreeMap<Distance, Length>,
    surcharges: BTreeMap<Surcharge, u8>,
    modifiers: BTreeMap<Modifier, i8>,
    break_point: Option<(u8, u8)>,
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

pub(super) fn tables(house_rules: Option<&str>) -> Result<Tables, Fault> {
    let mut tables = DBR.clone();
    let Some(text) = house_rules else { return Ok(tables) };
    let house: HouseRules = ron_options().from_str(text).map_err(fault)?;
    for (class, changes) in house.classes {
        let Some(row) = tables.classes.get_mut(&class) else { continue };
        change(&mut row.speed, changes.speed);
        change(&mut row.v_foot, changes.v_foot);
        change(&mut row.v_mounted, changes.v_mounted);
        change(&mut row.range, changes.range);
        change(&mut row.pursues, changes.pursues);
        change(&mut row.passes, changes.passes);
        change(&mut row.beaten, changes.beaten);
        change(&mut row.doubled, changes.doubled);
    }
    tables.going.extend(house.going);
    tables.distances.extend(house.distances);
    tables.surcharges.extend(house.surcharges);
    tables.modifiers.extend(house.modifiers);
    change(&mut tables.break_point, house.break_point);
    change(&mut tables.banzai_break_point, house.banzai_break_point);
    Ok(tables)
}

fn change<T>(value: &mut T, to: Option<T>) {
    if let Some(to) = to {
        *value = to;
    }
}

fn fault(error: ron::error::SpannedError) -> Fault {
    let meant = match &error.code {
        ron::Error::NoSuchStructField { expected, found, .. }
        | ron::Error::NoSuchEnumVariant { expected, found, .. } => did_you_mean(found, expected.iter().copied()),
        _ => None,
    };
    let cure = meant.map_or("write it like `house_rules: (modifiers: {Palisade: 2})`".to_owned(), |meant| {
        format!("did you mean `{meant}`?")
    });
    Fault::new(Place::HouseRules(error.span.end.line.saturating_sub(1)), error.code.to_string(), cure)
}
