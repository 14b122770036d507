//! Learning by playing: the guided battle, the guided round, and the hints.

mod battle;
mod hints;
mod round;
