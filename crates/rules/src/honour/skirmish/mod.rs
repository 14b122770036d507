//! The skirmish. The numbers in comments are those of `docs/test-of-honour.md`.
//!
//! Lengths are base widths of 2", measured between the edges of round bases. A place is the centre of a base.

mod acting;
mod aftermath;
mod agenda;
mod attack;
mod bag;
mod battle;
mod changes;
mod deployment;
mod ending;
mod faults;
mod field;
mod game;
mod judge;
mod moving;
mod notation;
mod odds;
mod opening;
mod order;
mod pools;
mod reserves;
mod rulebook;
mod scenery;
mod setup;
mod showing;
mod sight;
mod spy;
mod standing;
mod supposing;
mod testing;
mod troop;
mod umpire;
mod unit;
mod vetting;
mod ways;
mod yielding;

pub use aftermath::{Aftermath, Legacy, aftermath};
pub use battle::Battle;
pub use moving::Route;
pub use odds::Odds;
pub use order::{Illegal, Obstacle, Order};
pub use rulebook::Rulebook;
pub(super) use rulebook::USUAL;
pub use showing::answer;
pub use unit::{Skills, Unit};

pub use crate::stored::honour::{
    Attack, Doom, Event, Factor, Grade, Length, Manner, Mark, Number, Omen, Pool, Retake, Spot, Tables, Task, Test,
    Trial,
};
