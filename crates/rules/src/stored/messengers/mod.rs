//! The stored types of Messengers.

mod event;
mod tables;

pub use event::{Action, Blow, Doom, Event, Face, Manner};
pub use tables::{Length, Number, Row, Tables, Troop};
