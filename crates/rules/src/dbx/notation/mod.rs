//! Orders as text, both ways.

mod reading;
mod writing;

pub(super) use reading::{LEGS, VERBS, Words, clip, suggest};
