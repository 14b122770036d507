//! What goes on the table besides troops and scenery.

mod boat;
mod die;
mod palisade;

pub use boat::boat;
pub use die::die;
pub use palisade::palisade;
