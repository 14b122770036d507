//! Shooting (6), close combat and their outcomes (7).

mod close_combat;
mod combat;
mod facing;
mod flight;
mod pursuit;
mod question;
mod recoil;
mod shooting;

pub use combat::{Combat, Odds, Situation};
pub use question::answer;
pub use shooting::Volley;
