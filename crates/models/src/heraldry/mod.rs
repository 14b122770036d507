//! How a clan is known: its colours, its mon and its flags.

mod crest;
mod flag;
mod livery;
mod mon;
mod stencil;

pub use crest::crest;
pub use flag::{Flag, emblazon};
pub use livery::{Livery, contrast, livery};
pub use stencil::Detail;
