//! Where scenarios, saves and settings live, and the only code that reads or writes them.

#[cfg(feature = "window")]
mod aside;
mod bundled;
mod bytes;
mod cause;
mod clock;
pub mod crash;
mod draft;
mod failure;
mod fonts;
mod home;
mod kind;
mod load;
#[cfg(feature = "window")]
mod picture;
mod printable;
#[cfg(any(test, not(target_os = "linux")))]
mod replacement;
mod rivals;
mod scenario;
mod sheet;
mod snippet;
#[cfg(feature = "window")]
mod workbench;
mod write;

#[cfg(target_os = "linux")]
use atomic_write_file::AtomicWriteFile as Replacement;
#[cfg(not(target_os = "linux"))]
use replacement::Replacement;

#[cfg(feature = "window")]
pub use aside::set_aside;
pub use bundled::{bundled, bundled_names};
pub use cause::explain;
pub use clock::{fresh_seed, today};
pub use draft::{Draft, format_of};
pub use failure::{Failure, Finding};
pub use fonts::FONTS;
#[cfg(feature = "window")]
pub use fonts::fonts_with;
pub use home::{Home, file_stem};
pub use load::{Contents, Loaded, inspect, load, load_honour, load_map, load_script};
#[cfg(feature = "window")]
pub use picture::load_picture;
pub use printable::printable;
pub use scenario::{load_draft, save_scenario};
pub use sheet::{load_box, load_roster, save_roster};
#[cfg(feature = "window")]
pub use workbench::{Pinning, Stamp, Workbench, stamp};
pub use write::{create, write};
