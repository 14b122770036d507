//! The stored types of DBR, DBA and DBM.

mod event;
mod tables;
mod troop;

pub use event::{Breach, Doom, Event, Face, Manner, Matter, Score, Trial};
pub use tables::{
    ClassRow, Distance, Fate, FateRow, FigureRow, Length, Modifier, PacesPerBw, Speeds, Support, Surcharge, Tables,
    When,
};
pub use troop::{Class, Grade, Troop};
