//! Where scenarios, saves and settings live, and the only code that reads or writes them.

mod bundled;
mod draft;
mod failure;
mod fonts;
mod home;
mod kind;
mod load;
mod printable;
mod scenario;
mod sheet;
mod snippet;
mod write;

pub use bundled::{bundled, bundled_names};
pub use draft::Draft;
pub use failure::{Failure, Finding};
pub use fonts::FONTS;
pub use home::Home;
pub use load::{Contents, Loaded, inspect, load, load_map, load_script};
pub use printable::printable;
pub use scenario::{load_draft, save_scenario};
pub use sheet::{load_box, load_roster, save_roster};
pub use write::{create, explain, write};

/// A seed for a new game, of at most nine digits so that it can be typed in again.
pub fn fresh_seed() -> u64 {
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64);
    getrandom::u64().unwrap_or_else(|_| clock()) % 1_000_000_000
}
