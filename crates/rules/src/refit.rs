//! Fits a scenario to other figures and another table. Distances in base widths are the game, so they are kept.

mod margins;
mod moving;

use std::fmt;

use crate::read::{self, TABLE_LIMITS};
use crate::registry;
use crate::stored::{Bases, Scenario};
use crate::table::ruler::{millimetres, units_of};
use crate::table::{Point, Ruler, Size, TOLERANCE, Units, tidy};

/// Why a scenario does not fit, as a sentence with its cure. It speaks in the scenario's `units`.
#[derive(Clone, Debug, PartialEq)]
pub struct Misfit {
    pub cause: String,
    pub cure: String,
    /// How much more width and depth the table needs, in millimetres.
    short_by: [f64; 2],
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}; {}", self.cause, self.cure)
    }
}

impl std::error::Error for Misfit {}

impl Misfit {
    fn new(cause: impl Into<String>, cure: impl Into<String>) -> Misfit {
        Misfit { cause: cause.into(), cure: cure.into(), short_by: [0.0; 2] }
    }
}

/// "6x4ft", "180x120cm" or "6ft x 4ft": the width and depth in millimetres, and the tape that they were read from.
pub fn read_table(typed: &str) -> Option<([f64; 2], Units)> {
    let typed = typed.to_lowercase().replace("by", "x");
    let (width, depth) = typed.split_once(['x', '×', '*'])?;
    let depth = depth.trim();
    let unit = &depth[depth.trim_end_matches(|it: char| !it.is_ascii_digit()).len()..];
    let sides = [millimetres(width).or_else(|| millimetres(&format!("{width}{unit}")))?, millimetres(depth)?];
    Some((sides, units_of(depth)?)).filter(|_| sides.iter().all(|side| *side > 0.0))
}

/// With no table given, the table grows and shrinks with the bases. One that fits only the other way round is turned.
pub fn refit(scenario: &Scenario, bases: Option<Bases>, table_mm: Option<[f64; 2]>) -> Result<Scenario, Misfit> {
    let bases = bases.unwrap_or(scenario.base);
    read::check_bases(bases).map_err(|(cause, cure)| Misfit::new(cause, cure))?;
    let known = read::faults(scenario).len();
    let Some([width, depth]) = table_mm else { return fit(scenario, bases, scenario.table, known) };
    let attempt = |bases: Bases| {
        let on = |width: f64, depth: f64| {
            fit(scenario, bases, Size { width: width / bases.width, depth: depth / bases.width }, known)
        };
        let short = |misfit: &Misfit| misfit.short_by[0] + misfit.short_by[1];
        on(width, depth).or_else(|as_given| {
            on(depth, width).map_err(|turned| if short(&turned) < short(&as_given) { turned } else { as_given })
        })
    };
    attempt(bases).map_err(|misfit| {
        let scaled = |width: f64| Bases {
            width,
            foot: bases.foot * width / bases.width,
            mounted: bases.mounted * width / bases.width,
        };
        let narrower = (10..bases.width.ceil() as u32).rev().map(f64::from);
        match narrower.into_iter().find(|&width| attempt(scaled(width)).is_ok()) {
            Some(width) => {
                let cure = format!("use a larger table, or bases up to {width} mm wide");
                Misfit { cure, ..misfit }
            }
            None => misfit,
        }
    })
}

/// `known` is the number of faults that the scenario had to begin with.
fn fit(scenario: &Scenario, base: Bases, table: Size, known: usize) -> Result<Scenario, Misfit> {
    let mut fitted = Scenario { base, ..scenario.clone() };
    let ruler = registry::ruler(&fitted);
    let misfit = |why: String, cure: &str| {
        let (table, base) = (ruler.say_table(table), tidy(base.width));
        Misfit::new(format!("on {base} mm bases the scenario does not fit a table of {table}: {why}"), cure)
    };
    if !table.far_corner().cmple(Point::splat(*TABLE_LIMITS.end())).all() {
        let why = format!("no side may be longer than {}", ruler.say(*TABLE_LIMITS.end()));
        return Err(misfit(why, "use a part of the table"));
    }
    let (low, high) = margins::in_use(&fitted);
    let short = ((high - low).max(Point::splat(*TABLE_LIMITS.start())) - table.far_corner()).max(Point::ZERO);
    if short.max_element() > TOLERANCE {
        let short_by = (short * base.width).into();
        return Err(Misfit { short_by, ..misfit(shortage(short, ruler), "use a larger table") });
    }
    // As near the middle as leaves everything on the table.
    let growth = table.far_corner() - scenario.table.far_corner();
    let shift = (growth / 2.0).min(table.far_corner() - high).max(-low).map(tidy);
    moving::onto(&mut fitted, table, shift);
    let faults = read::faults(&fitted);
    match faults.last().filter(|_| faults.len() > known) {
        Some(fault) => Err(misfit(fault.cause.clone(), &fault.cure)),
        None => Ok(fitted),
    }
}

fn shortage(short: Point, ruler: Ruler) -> String {
    let sides = [(short.x, "width"), (short.y, "depth")].into_iter().filter(|(by, _)| *by > TOLERANCE);
    let sides: Vec<String> = sides.map(|(by, side)| format!("{} more {side}", ruler.say(by))).collect();
    format!("it needs {}", sides.join(" and "))
}
