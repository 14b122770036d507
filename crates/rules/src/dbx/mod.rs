//! De Bellis Renationis, and with other tables DBA and DBM. The numbers in comments are those of `docs/rules.md`.

mod battle;
mod books;
mod bound;
mod changes;
mod command;
mod condition;
mod contact;
mod deployment;
mod ending;
mod exit;
mod fence;
mod fighting;
mod game;
mod house_rules;
mod idiom;
mod illegal;
mod kinds;
mod moving;
mod notation;
mod order;
mod palisade;
mod pips;
mod reserve;
mod rulebook;
mod secrets;
mod setup;
mod showing;
mod switching;
mod trial;
mod umpire;
mod vetting;

pub use battle::{Battle, Element, Phase};
pub(crate) use books::{breaking_by_share, is_blades, plays};
pub use contact::Contact;
pub use exit::Departure;
pub use fighting::{Combat, Odds, Situation, Volley, answer};
pub use illegal::{Illegal, Limit, Obstacle};
pub use moving::{Move, Mover};
pub use order::{Group, Leg, Legs, Order};
pub use palisade::Palisade;
pub use pips::Cost;
pub use rulebook::{Profile, Rulebook};

pub use crate::condition::Subject;
pub use crate::stored::dbx::*;
