//! A handful of figures.

use std::fmt;
use std::ops::{Add, AddAssign, Index, IndexMut, Sub, SubAssign};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Unit;

/// So many of each unit. It is written, typed and stored as `daimyo,2gunner,3spearman`, or `none`.
///
/// Sums and differences stop at the ends of their range, so that no file can overflow one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Force([u8; 6]);

impl Force {
    pub const NONE: Force = Force([0; 6]);

    pub fn of(count: u8, unit: Unit) -> Force {
        Force::NONE.with(count, unit)
    }

    /// With exactly so many of one unit.
    pub fn with(mut self, count: u8, unit: Unit) -> Force {
        self[unit] = count;
        self
    }

    pub fn without(self, unit: Unit) -> Force {
        self.with(0, unit)
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Force::NONE
    }

    pub fn has(self, unit: Unit) -> bool {
        self[unit] > 0
    }

    pub fn contains(self, part: Force) -> bool {
        (part - self).is_empty()
    }

    /// The kinds that it has, with their numbers.
    pub fn counts(self) -> impl Iterator<Item = (Unit, u8)> + Clone {
        Unit::ALL.into_iter().map(move |unit| (unit, self[unit])).filter(|&(_, count)| count > 0)
    }

    /// Each figure, the daimyo first.
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        self.counts().flat_map(|(unit, count)| std::iter::repeat_n(unit, usize::from(count)))
    }

    pub fn samurai(self) -> usize {
        usize::from(self[Unit::Archer]) + usize::from(self[Unit::Swordsman])
    }

    pub fn ashigaru(self) -> usize {
        usize::from(self[Unit::Gunner]) + usize::from(self[Unit::Spearman])
    }

    /// All but the ronin.
    pub fn regulars(self) -> usize {
        self.without(Unit::Ronin).len()
    }

    /// The most ronin that may serve with it: one fewer than its other units (1.2).
    pub fn ronin_limit(self) -> u8 {
        u8::try_from(self.regulars().saturating_sub(1)).unwrap_or(u8::MAX)
    }

    pub fn excess_ronin(self) -> u8 {
        self[Unit::Ronin].saturating_sub(self.ronin_limit())
    }

    /// For a sentence: "a daimyo, 2 gunners and a spearman".
    pub fn in_words(self) -> String {
        let word = |(unit, count): (Unit, u8)| match (count, unit) {
            (1, Unit::Archer) => "an archer".to_owned(),
            (1, _) => format!("a {unit}"),
            _ => format!("{count} {}", unit.plural()),
        };
        match self.counts().map(word).collect::<Vec<_>>().as_slice() {
            [] => "nobody".to_owned(),
            [only] => only.clone(),
            [most @ .., last] => format!("{} and {last}", most.join(", ")),
        }
    }
}

impl Index<Unit> for Force {
    type Output = u8;

    fn index(&self, unit: Unit) -> &u8 {
        &self.0[unit as usize]
    }
}

impl IndexMut<Unit> for Force {
    fn index_mut(&mut self, unit: Unit) -> &mut u8 {
        &mut self.0[unit as usize]
    }
}

impl Add for Force {
    type Output = Force;

    fn add(self, other: Force) -> Force {
        Force(std::array::from_fn(|kind| self.0[kind].saturating_add(other.0[kind])))
    }
}

impl Sub for Force {
    type Output = Force;

    fn sub(self, other: Force) -> Force {
        Force(std::array::from_fn(|kind| self.0[kind].saturating_sub(other.0[kind])))
    }
}

impl AddAssign for Force {
    fn add_assign(&mut self, other: Force) {
        *self = *self + other;
    }
}

impl SubAssign for Force {
    fn sub_assign(&mut self, other: Force) {
        *self = *self - other;
    }
}

impl From<Unit> for Force {
    fn from(unit: Unit) -> Force {
        Force::of(1, unit)
    }
}

impl FromIterator<Unit> for Force {
    fn from_iter<I: IntoIterator<Item = Unit>>(units: I) -> Force {
        units.into_iter().fold(Force::NONE, |force, unit| force + unit.into())
    }
}

impl fmt::Display for Force {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |(unit, count): (Unit, u8)| if count == 1 { unit.to_string() } else { format!("{count}{unit}") };
        f.pad(&if self.is_empty() { "none".to_owned() } else { self.counts().map(word).collect::<Vec<_>>().join(",") })
    }
}

impl fmt::Debug for Force {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Force {
    type Err = String;

    fn from_str(text: &str) -> Result<Force, String> {
        let mut force = Force::NONE;
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(force);
        }
        for part in text.split(',').map(str::trim) {
            let name = part.trim_start_matches(|letter: char| letter.is_ascii_digit());
            if name.is_empty() {
                return Err(format!("`{text}` leaves out a unit's name; write it like `daimyo,2gunner`"));
            }
            let unit = Unit::parse(name.trim())?;
            let count = if name == part { Some(1) } else { part[..part.len() - name.len()].parse::<u8>().ok() };
            let total = count.and_then(|count| count.checked_add(force[unit]));
            force[unit] = total.ok_or_else(|| format!("`{part}` is too many; name at most 255 of a unit"))?;
        }
        Ok(force)
    }
}

impl TryFrom<String> for Force {
    type Error = String;

    fn try_from(text: String) -> Result<Force, String> {
        text.parse()
    }
}

impl From<Force> for String {
    fn from(force: Force) -> String {
        force.to_string()
    }
}
