//! The stored types of Dux Bellorum.

mod event;
mod phase;
mod tables;

pub use event::{Doom, Event, Manner, Use};
pub use phase::{Arm, Blow, Dice, Exchange, Face, Intention, Leg, Move, Phase, Stage, Test, Trial};
pub use tables::{Length, Number, Row, Tables, Troop};
