//! Opponents on the campaign map. They see only what their clan may see.

mod council;
mod random;

pub use council::{Advice, Council, advance, fight};
