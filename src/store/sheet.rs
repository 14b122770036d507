//! Rosters and boxes of figures, as CSV files.

use std::path::Path;

use gunbai_print::sheets::{FigureBox, Problem, Roster};
use gunbai_rules::read;

use super::Failure;
use super::bytes::read_within_limits;
use super::cause::unreadable;

pub fn load_roster(path: &Path) -> Result<Roster, Failure> {
    load(path, Roster::read)
}

pub fn load_box(path: &Path) -> Result<FigureBox, Failure> {
    load(path, FigureBox::read)
}

/// It replaces neither a scenario nor a saved game.
pub fn save_roster(path: &Path, roster: &Roster) -> Result<(), Failure> {
    if path.is_file() && read_within_limits(path).is_ok_and(|old| read::looks_like_scenario(&old)) {
        return Err(Failure::new(path, "cannot save a roster over a scenario", "choose a name that ends in .csv"));
    }
    super::write(path, &roster.csv())
}

fn load<T>(path: &Path, read: fn(&[u8]) -> Result<T, Vec<Problem>>) -> Result<T, Failure> {
    let bytes = read_within_limits(path).map_err(|error| unreadable(path, &error))?;
    read(&bytes).map_err(|problems| Failure::in_rows(path, problems))
}
