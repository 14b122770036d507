//! A day of the calendar.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// Written as 2027-03-31.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    pub fn new(year: u16, month: u8, day: u8) -> Option<Date> {
        let is_real = year <= 9999 && (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day);
        is_real.then_some(Date { year, month, day })
    }

    /// So many days after 1 January 1970.
    pub fn after_epoch(mut days: u64) -> Date {
        for (year, month) in (1970..=9999).flat_map(|year| (1..=12).map(move |month| (year, month))) {
            match days.checked_sub(days_in(year, month).into()) {
                Some(left) => days = left,
                None => return Date { year, month, day: days as u8 + 1 },
            }
        }
        Date { year: 9999, month: 12, day: 31 }
    }

    /// "31 March 2027".
    pub fn in_words(self) -> String {
        let months = "January February March April May June July August September October November December";
        format!("{} {} {}", self.day, months.split(' ').nth(usize::from(self.month) - 1).unwrap_or(""), self.year)
    }
}

fn days_in(year: u16, month: u8) -> u8 {
    match month {
        2 => 28 + u8::from(year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl FromStr for Date {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Date, Refusal> {
        let read = || match typed.trim().split(['-', '/', '.']).collect::<Vec<_>>()[..] {
            [year, month, day] if year.len() == 4 => {
                Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            }
            _ => None,
        };
        read().ok_or_else(|| Refusal("that is not a date; give the year, month and day, as 2027-03-31".into()))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl TryFrom<String> for Date {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Date, Refusal> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> String {
        date.to_string()
    }
}
