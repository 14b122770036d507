//! Where scenarios, saves and settings live, and the only code that reads or writes them.

mod bundled;
pub mod crash;
mod draft;
mod failure;
mod fonts;
mod home;
mod honour;
mod kind;
mod load;
#[cfg(feature = "window")]
mod picture;
mod printable;
mod rivals;
mod scenario;
mod sheet;
mod snippet;
#[cfg(feature = "window")]
mod workbench;
mod write;

pub use bundled::{bundled, bundled_names};
pub use draft::{Draft, format_of};
pub use failure::{Failure, Finding};
pub use fonts::FONTS;
#[cfg(feature = "window")]
pub use fonts::fonts_with;
pub use home::{Home, file_stem};
pub use honour::{load_honour, save_honour, today};
pub use load::{Contents, Loaded, inspect, load, load_map, load_script};
#[cfg(feature = "window")]
pub use picture::load_picture;
pub use printable::printable;
pub use scenario::{load_draft, save_scenario};
pub use sheet::{load_box, load_roster, save_roster};
#[cfg(feature = "window")]
pub use workbench::{Pinning, Stamp, Workbench, stamp};
pub use write::{create, explain, write};

/// A seed for a new game, of at most nine digits so that it can be typed in again.
pub fn fresh_seed() -> u64 {
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64);
    let seed = getrandom::u64().unwrap_or_else(|_| clock()) % 1_000_000_000;
    crash::drew(seed);
    seed
}
