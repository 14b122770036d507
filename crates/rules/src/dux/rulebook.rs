//! The tables in force, with a scenario's house rules, ready to look up.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Length, Number, Row, Tables, Troop};
use crate::stored::Cover;
use crate::table::Going;
use crate::{Fault, Side, read};

pub(super) static USUAL: LazyLock<Rulebook> = LazyLock::new(|| {
    let tables = ron::from_str(include_str!("../../data/dux.ron")).expect("data/dux.ron is well formed");
    Rulebook::new(&tables).expect("data/dux.ron can be played")
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct HouseRules {
    save_dice: bool,
    fearless: Vec<Seat>,
    troops: BTreeMap<Troop, RowChanges>,
    going: BTreeMap<Cover, Going>,
    lengths: BTreeMap<Length, f64>,
    numbers: BTreeMap<Number, i8>,
}

/// A side as a scenario spells it.
#[derive(Deserialize)]
enum Seat {
    Attacker,
    Defender,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RowChanges {
    speed: Option<f64>,
    bravery: Option<u8>,
    aggression: Option<u8>,
    missiles: Option<u8>,
    range: Option<f64>,
    protection: Option<u8>,
    cohesion: Option<u8>,
}

pub(super) fn tables(house_rules: Option<&str>) -> Result<Tables, Fault> {
    let mut tables = USUAL.tables.clone();
    let Some(text) = house_rules else { return Ok(tables) };
    let house: HouseRules = read::house_rules(text, "(save_dice: true)")?;
    for (troop, changes) in house.troops {
        let row = tables.troops.entry(troop).or_default();
        *row = Row {
            speed: changes.speed.unwrap_or(row.speed),
            bravery: changes.bravery.unwrap_or(row.bravery),
            aggression: changes.aggression.unwrap_or(row.aggression),
            missiles: changes.missiles.unwrap_or(row.missiles),
            range: changes.range.unwrap_or(row.range),
            protection: changes.protection.unwrap_or(row.protection),
            cohesion: changes.cohesion.unwrap_or(row.cohesion),
            points: row.points,
        };
    }
    tables.going.extend(house.going);
    tables.lengths.extend(house.lengths);
    tables.numbers.extend(house.numbers);
    tables.save_dice = house.save_dice;
    tables.fearless = house.fearless.into_iter().map(|it| Side::BOTH[it as usize]).collect();
    Ok(tables)
}

#[derive(Clone, Debug)]
pub struct Rulebook {
    pub tables: Tables,
    rows: [Row; 32],
    going: [Going; 16],
    lengths: [f64; 8],
    numbers: [i8; 32],
}

impl Rulebook {
    /// Fails with the first number that the game could not be played with.
    pub(super) fn new(tables: &Tables) -> Result<Rulebook, String> {
        let (rows, going) = ([Row::default(); 32], [Going::Good; 16]);
        let mut book = Rulebook { tables: tables.clone(), rows, going, lengths: [0.0; 8], numbers: [0; 32] };
        tables.troops.iter().for_each(|(&troop, &its)| book.rows[troop as usize] = its);
        tables.going.iter().for_each(|(&cover, &its)| book.going[cover as usize] = its);
        tables.lengths.iter().for_each(|(&length, &its)| book.lengths[length as usize] = its);
        tables.numbers.iter().for_each(|(&number, &its)| book.numbers[number as usize] = its);
        let check = |what: &dyn Fn() -> String, it: f64, low: f64, high: f64| match (low..=high).contains(&it) {
            true => Ok(()),
            false => Err(format!("{} must be from {low} to {high}", what())),
        };
        for troop in Troop::all() {
            let row = book.row(troop);
            for (what, it, low, high) in [
                ("speed", row.speed, 0.5, 12.0),
                ("bravery", row.bravery.into(), 2.0, 12.0),
                ("aggression", row.aggression.into(), 1.0, 12.0),
                ("missiles", row.missiles.into(), 0.0, 12.0),
                ("range", row.range, 0.0, 24.0),
                ("protection", row.protection.into(), 2.0, 6.0),
                ("cohesion", row.cohesion.into(), 1.0, 12.0),
            ] {
                check(&|| format!("the {what} of {}", troop.name()), it, low, high)?;
            }
        }
        tables.lengths.iter().try_for_each(|(length, &it)| check(&|| format!("`{length:?}`"), it, 0.0, 24.0))?;
        for number in tables.numbers.keys().copied().chain([Number::Shot, Number::Routed, Number::Turns]) {
            let (low, high) = match number {
                Number::Shaken | Number::Routed | Number::Turns => (1.0, 100.0),
                Number::LeaderPoints => (0.0, 12.0),
                Number::Shot => (2.0, 6.0),
                Number::Cap | Number::Trapped | Number::Veterans | Number::Loyal | Number::Monks => (0.0, 6.0),
                _ => (-6.0, 6.0),
            };
            check(&|| format!("`{number:?}`"), book.number(number).into(), low, high)?;
        }
        Ok(book)
    }

    pub fn row(&self, troop: Troop) -> &Row {
        &self.rows[troop as usize]
    }

    pub fn going(&self, cover: Cover) -> Going {
        self.going[cover as usize]
    }

    pub fn length(&self, length: Length) -> f64 {
        self.lengths[length as usize]
    }

    pub fn number(&self, number: Number) -> i8 {
        self.numbers[number as usize]
    }

    /// A number that cannot be negative.
    pub fn count(&self, number: Number) -> u8 {
        self.number(number).unsigned_abs()
    }
}

/// A length as players say it: "1.5 BW".
pub(super) fn widths(length: f64) -> String {
    format!("{} BW", (length * 100.0).round() / 100.0 + 0.0)
}
