//! Opponents on the campaign map. They see only what their clan may see.

mod council;
mod random;
mod table;

pub use council::{Advice, Council, advance, fight};
pub use table::{table_chance, table_terms};
