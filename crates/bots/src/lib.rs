//! Gunbai's opponents, and batches of battles between them.
//!
//! A bot sees a position, gives one order in the notation that a person would type, and forgets. It never sees the
//! seed, so it cannot know a die before it is thrown.
//!
//! ```
//! use gunbai_rules::{BySide, Terms, Turn, read, registry, stored::Seat};
//!
//! let text = r#"Scenario(
//!     format: 1,
//!     attacker: (name: "Takeda", elements: [(troop: "daimyo"), (troop: "swordsman"), (troop: "archer")]),
//!     defender: (name: "Oda", elements: [(troop: "daimyo"), (troop: "spearman"), (troop: "gunner")]),
//! )"#;
//! let scenario = read::scenario(text.as_bytes()).unwrap();
//! let seats = BySide { attacker: Seat::bot("samurai"), defender: Seat::bot("charge") };
//! let mut game = registry::start(&scenario, Terms { seats, seed: 7, manual_dice: false }).unwrap();
//! while gunbai_bots::advance(game.as_mut()).unwrap() {}
//! assert!(matches!(game.position().turn(), Turn::Over(_)));
//! ```
//!
//! This crate is internal. Gunbai's commands and files are its public surface.

mod aims;
pub mod balance;
mod batch;
mod brief;
pub mod campaign;
mod characters;
pub mod coach;
mod dbx;
mod dux;
pub mod fairness;
mod honour;
mod messengers;
mod playing_on;
mod registry;
mod script;
mod seats;
pub mod sparring;
mod watched;

pub use batch::{Seating, Tally, interval, simulate};
pub use brief::{Brief, Decision, advance};
pub use characters::{character, characters};
pub use seats::{NAMES, seat};
