//! The Samurai Swords campaign. The numbers in comments are those of `docs/campaign-rules.md`.

mod losses;
mod tables;

pub use crate::stored::campaign::*;
