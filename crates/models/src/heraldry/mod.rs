//! How a clan is known: its colours, its mon and its flags.

mod crest;
mod curtain;
mod emblem;
mod flag;
mod kit;
mod livery;
mod mon;
mod sight;
mod stencil;

pub use crest::crest;
pub use curtain::maku;
pub use emblem::{badge, emblazon, stamp};
pub use flag::Flag;
pub use kit::{House, Kit};
pub use livery::{Livery, livery};
pub use sight::{MARGIN, clashes, least_contrast};
pub use stencil::Detail;
