//! The tables in force, with a scenario's house rules, in base widths and ready to look up.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Length, Number, Row, Tables, Troop};
use crate::stored::Cover;
use crate::table::Going;
use crate::{Fault, Place, read};

/// The inches that a base width stands for.
pub(super) const INCHES: f64 = 4.0;

pub(super) static USUAL: LazyLock<Tables> = LazyLock::new(|| {
    ron::from_str(include_str!("../../data/messengers.ron")).expect("data/messengers.ron is well formed")
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct HouseRules {
    troops: BTreeMap<Troop, RowChanges>,
    going: BTreeMap<Cover, Going>,
    lengths: BTreeMap<Length, f64>,
    numbers: BTreeMap<Number, i8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RowChanges {
    speed: Option<f64>,
    range: Option<f64>,
    shoots: Option<i8>,
    charges: Option<i8>,
}

pub(super) fn tables(house_rules: Option<&str>) -> Result<Tables, Fault> {
    let mut tables = USUAL.clone();
    let Some(text) = house_rules else { return Ok(tables) };
    let house: HouseRules = read::house_rules(text, "(numbers: {Hits: 6})")?;
    for (troop, changes) in house.troops {
        let cause = format!("a {} is not a unit, and has no numbers to change", troop.name());
        let row = tables.troops.get_mut(&troop).ok_or(Fault::new(Place::HouseRules(0), cause, "leave it out"))?;
        *row = Row {
            speed: changes.speed.unwrap_or(row.speed),
            range: changes.range.unwrap_or(row.range),
            shoots: changes.shoots.unwrap_or(row.shoots),
            charges: changes.charges.unwrap_or(row.charges),
        };
    }
    tables.going.extend(house.going);
    tables.lengths.extend(house.lengths);
    tables.numbers.extend(house.numbers);
    Ok(tables)
}

#[derive(Clone, Debug)]
pub struct Rulebook {
    pub tables: Tables,
    rows: [Row; 8],
    going: [Going; 16],
    lengths: [f64; 16],
    numbers: [i8; 32],
}

impl Rulebook {
    /// Fails with the first number that the game could not be played with.
    pub(super) fn new(tables: &Tables) -> Result<Rulebook, String> {
        let (rows, going) = ([Row::default(); 8], [Going::Good; 16]);
        let mut book = Rulebook { tables: tables.clone(), rows, going, lengths: [0.0; 16], numbers: [0; 32] };
        let inches = |what: String, it: f64| match (0.0..=100.0).contains(&it) {
            true => Ok(it / INCHES),
            false => Err(format!("{what} must be from 0 to 100 inches")),
        };
        for (&troop, row) in &tables.troops {
            if [row.shoots, row.charges].iter().any(|it| !(-9..=9).contains(it)) {
                return Err(format!("what {} add to a D3 must be from -9 to 9", troop.name()));
            }
            let speed = inches(format!("the speed of {}", troop.name()), row.speed)?;
            let range = inches(format!("the range of {}", troop.name()), row.range)?;
            book.rows[troop as usize] = Row { speed, range, ..*row };
        }
        tables.going.iter().for_each(|(&cover, &its)| book.going[cover as usize] = its);
        for (&length, &its) in &tables.lengths {
            book.lengths[length as usize] = inches(format!("`{length:?}`"), its)?;
        }
        tables.numbers.iter().for_each(|(&number, &its)| book.numbers[number as usize] = its);
        for number in tables.numbers.keys().copied().chain([Number::Hits, Number::Turns]) {
            let (low, high) = match number {
                Number::Hits | Number::Turns => (1, 99),
                Number::Flank | Number::Death => (1, 9),
                Number::Refusal | Number::Recovery | Number::Tie | Number::Wound => (0, 9),
                _ => (-9, 9),
            };
            if !(low..=high).contains(&book.number(number)) {
                return Err(format!("`{number:?}` must be from {low} to {high}"));
            }
        }
        Ok(book)
    }

    /// With its lengths in base widths.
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

/// A length as players say it: `6"`.
pub(super) fn inches(bw: f64) -> String {
    format!("{}\"", (bw * INCHES * 10.0).round() / 10.0)
}
