//! Turns real lengths into base widths, and back.

use serde::{Deserialize, Serialize};

pub const INCH: f64 = 25.4;
pub const FOOT: f64 = 12.0 * INCH;

/// What the owner's tape is marked in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Units {
    #[default]
    Metric,
    Inches,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ruler {
    /// The width of a base, in millimetres.
    pub base: f64,
    pub paces_per_bw: f64,
    pub units: Units,
}

impl Ruler {
    /// `1.5`, `150p`, `60mm`, `6 cm`, `2in` or `6ft`, in base widths.
    pub fn read(self, typed: &str) -> Option<f64> {
        let (number, unit) = split(typed)?;
        match unit.as_str() {
            "" | "bw" => Some(number),
            "p" | "paces" => Some(number / self.paces_per_bw),
            _ => Some(millimetres(typed)? / self.base),
        }
    }

    /// A length as it is found on the tape: "60 mm", "96.5 cm" or "2 3/8 in".
    pub fn say(self, bw: f64) -> String {
        let (sign, length) = (if bw < 0.0 { "-" } else { "" }, bw.abs() * self.base);
        match self.units {
            Units::Metric if length.round() < 200.0 => format!("{sign}{} mm", length.round()),
            Units::Metric => format!("{sign}{} cm", length.round() / 10.0),
            Units::Inches => format!("{sign}{} in", sixteenths(length / INCH)),
        }
    }

    /// A table as its owner speaks of it: "6 × 4 ft" or "96 × 64 cm".
    pub fn say_table(self, table: super::Size) -> String {
        let sides = [table.width, table.depth].map(|bw| bw * self.base);
        let in_feet = sides.iter().all(|it| (it - (2.0 * it / FOOT).round() * FOOT / 2.0).abs() < 0.5);
        let (unit, name) = match self.units {
            Units::Metric => (10.0, "cm"),
            Units::Inches if in_feet => (FOOT, "ft"),
            Units::Inches => (INCH, "in"),
        };
        let [width, depth] = sides.map(|it| (10.0 * it / unit).round() / 10.0);
        format!("{width} × {depth} {name}")
    }
}

/// A length that names a real unit.
pub fn millimetres(typed: &str) -> Option<f64> {
    let (number, unit) = split(typed)?;
    Some(number * real_unit(&unit)?.0)
}

/// The tape that a length was read from, if it names a real unit.
pub fn units_of(typed: &str) -> Option<Units> {
    Some(real_unit(&split(typed)?.1)?.1)
}

fn real_unit(unit: &str) -> Option<(f64, Units)> {
    Some(match unit {
        "mm" => (1.0, Units::Metric),
        "cm" => (10.0, Units::Metric),
        "m" => (1000.0, Units::Metric),
        "in" | "inch" | "inches" | "\"" | "″" => (INCH, Units::Inches),
        "ft" | "foot" | "feet" | "'" | "′" => (FOOT, Units::Inches),
        _ => return None,
    })
}

fn split(typed: &str) -> Option<(f64, String)> {
    let typed = typed.trim();
    let digits = typed.trim_end_matches(|it: char| it.is_ascii_alphabetic() || "\"'′″".contains(it));
    let number = number(digits.trim()).filter(|it| it.abs() <= 1e6)?;
    Some((number, typed[digits.len()..].to_ascii_lowercase()))
}

/// `2.375` or `2 3/8`, so that whatever is said can be read again.
fn number(digits: &str) -> Option<f64> {
    let Some((rest, below)) = digits.split_once('/') else { return digits.parse().ok() };
    let (sign, rest) = rest.strip_prefix('-').map_or((1.0, rest), |rest| (-1.0, rest));
    let (whole, above) = rest.rsplit_once(' ').unwrap_or(("0", rest));
    let [whole, above, below] = [whole, above, below].map(|it| it.trim().parse::<u32>().ok().map(f64::from));
    Some(sign * (whole? + above? / below?))
}

fn sixteenths(inches: f64) -> String {
    let all = (inches * 16.0).round() as u64;
    let (whole, part) = (all / 16, all % 16);
    let shared = part.trailing_zeros().min(4);
    match (whole, part) {
        (_, 0) => whole.to_string(),
        (0, _) => format!("{}/{}", part >> shared, 16 >> shared),
        _ => format!("{whole} {}/{}", part >> shared, 16 >> shared),
    }
}
