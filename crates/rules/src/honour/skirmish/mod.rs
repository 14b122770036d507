//! The skirmish.

mod aftermath;

pub use aftermath::{Aftermath, Legacy};
