//! Opponents on the campaign map. They see only what their clan may see.

mod charge;
mod council;
mod random;
mod recruiting;
mod roads;
mod samurai;
mod table;

pub use council::{Advice, Council, advance, fight};
pub use samurai::Weights;
pub use table::{table_chance, table_terms, usual_chance};
