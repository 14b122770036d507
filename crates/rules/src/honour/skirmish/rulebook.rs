//! The tables in force, with a scenario's house rules, ready to look up.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::odds::{MOST_DICE, grade_chances};
use super::{Factor, Grade, Length, Number, Tables, troop};
use crate::honour::force::PROFILES;
use crate::stored::Cover;
use crate::stored::honour::{Faces, Profile, Warrior};
use crate::table::Going;
use crate::{Fault, Place, Weights, read};

/// The inches that a base width stands for.
pub(super) const INCHES: f64 = 2.0;

pub(in crate::honour) static USUAL: LazyLock<Tables> = LazyLock::new(|| {
    let tables = ron::from_str(include_str!("../../../data/honour.ron")).expect("data/honour.ron is well formed");
    Tables { warriors: PROFILES.clone(), ..tables }
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct HouseRules {
    die: Option<Faces>,
    warriors: BTreeMap<String, ProfileChanges>,
    going: BTreeMap<Cover, Going>,
    lengths: BTreeMap<Length, f64>,
    numbers: BTreeMap<Number, u8>,
    dice: BTreeMap<Factor, i8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProfileChanges {
    aim: Option<u8>,
    agility: Option<u8>,
    strength: Option<u8>,
    wits: Option<u8>,
    honour: Option<u8>,
    actions: Option<u8>,
}

pub(super) fn tables(house_rules: Option<&str>) -> Result<Tables, Fault> {
    let mut tables = USUAL.clone();
    let Some(text) = house_rules else { return Ok(tables) };
    let house: HouseRules = read::house_rules(text, "(lengths: {Move: 8})")?;
    let fault = |(cause, cure): (String, String)| Fault::new(Place::HouseRules(0), cause, cure);
    for (word, it) in house.warriors {
        let profile = tables.warriors.entry(troop::read(&word).map_err(fault)?.word().into()).or_default();
        for (ability, change) in profile.abilities.iter_mut().zip([it.aim, it.agility, it.strength, it.wits, it.honour])
        {
            *ability = change.unwrap_or(*ability);
        }
        profile.actions = it.actions.unwrap_or(profile.actions);
    }
    if let Some(ability) = house.dice.keys().find(|it| **it <= Factor::Honour) {
        return Err(fault((format!("`{ability:?}` is each warrior's own"), "change it under `warriors`".into())));
    }
    tables.die = house.die.unwrap_or(tables.die);
    tables.going.extend(house.going);
    tables.lengths.extend(house.lengths);
    tables.numbers.extend(house.numbers);
    tables.dice.extend(house.dice);
    Ok(tables)
}

#[derive(Clone, Debug)]
pub struct Rulebook {
    pub tables: Tables,
    going: [Going; 16],
    lengths: [f64; 32],
    numbers: [u8; 8],
    dice: [i8; 32],
    /// The chance of each grade, by the number of dice.
    chances: Vec<[f64; 4]>,
}

impl Rulebook {
    /// Fails with the first number that the game could not be played with.
    pub(super) fn new(tables: &Tables) -> Result<Rulebook, String> {
        let mut book = Rulebook {
            tables: tables.clone(),
            going: [Going::Good; 16],
            lengths: [0.0; 32],
            numbers: [0; 8],
            dice: [0; 32],
            chances: Vec::new(),
        };
        let check = |what: String, it: f64, low: f64, high: f64| match (low..=high).contains(&it) {
            true => Ok(()),
            false => Err(format!("{what} must be from {low} to {high}")),
        };
        tables.going.iter().for_each(|(&cover, &its)| book.going[cover as usize] = its);
        tables.numbers.iter().for_each(|(&number, &its)| book.numbers[number as usize] = its);
        for (&length, &its) in &tables.lengths {
            check(format!("`{length:?}`, in inches,"), its, 0.0, if length == Length::Apart { 3.0 } else { 72.0 })?;
            book.lengths[length as usize] = its / INCHES;
        }
        for (&factor, &its) in &tables.dice {
            check(format!("`{factor:?}`"), its.into(), -9.0, 9.0)?;
            book.dice[factor as usize] = its;
        }
        for number in [Number::Pass, Number::Bonus, Number::Fates, Number::Turns, Number::FreeEntry] {
            let least = if number == Number::Bonus { book.number(Number::Pass) } else { 1 };
            check(format!("`{number:?}`"), book.number(number).into(), least.into(), 20.0)?;
        }
        for (word, warrior) in Warrior::WORDS {
            let Profile { abilities, actions, .. } = book.profile(warrior);
            abilities
                .into_iter()
                .try_for_each(|it| check(format!("each ability of `{word}`"), it.into(), 1.0, 12.0))?;
            check(format!("the actions of `{word}`"), actions.into(), 1.0, 6.0)?;
        }
        check("the number of the die's faces".into(), book.die().iter().sum::<u16>().into(), 2.0, 100.0)?;
        book.chances = grade_chances(&book);
        Ok(book)
    }

    pub fn profile(&self, warrior: Warrior) -> Profile {
        self.tables.warriors.get(warrior.word()).copied().unwrap_or_default()
    }

    pub fn die(&self) -> Weights {
        let Faces { crosses, blanks, ones, twos } = self.tables.die;
        [crosses, blanks, ones, twos, 0, 0, 0, 0, 0, 0].map(u16::from)
    }

    pub fn going(&self, cover: Cover) -> Going {
        self.going[cover as usize]
    }

    /// In base widths.
    pub fn length(&self, length: Length) -> f64 {
        self.lengths[length as usize]
    }

    pub fn number(&self, number: Number) -> u8 {
        self.numbers[number as usize]
    }

    pub fn dice(&self, factor: Factor) -> i8 {
        self.dice[factor as usize]
    }

    /// 2.2.
    pub fn grade(&self, swords: usize, crosses: usize) -> Grade {
        match swords {
            _ if crosses > swords => Grade::Fumble,
            _ if swords >= self.number(Number::Bonus).into() => Grade::Bonus,
            _ if swords >= self.number(Number::Pass).into() => Grade::Pass,
            _ => Grade::Fail,
        }
    }

    /// Of a fumble, a plain failure, a plain pass and a bonus.
    pub fn chances(&self, dice: u8) -> [f64; 4] {
        self.chances[usize::from(dice.clamp(1, MOST_DICE))]
    }

    pub fn chance_to_pass(&self, dice: u8) -> f64 {
        self.chances(dice)[2..].iter().sum()
    }
}

/// A length as players say it: `4.5"`.
pub(super) fn inches(bw: f64) -> String {
    format!("{}\"", (bw * INCHES * 10.0).round() / 10.0 + 0.0)
}
