//! What goes on the table besides troops and scenery.

mod bag;
mod boat;
mod castle;
mod counter;
mod die;
mod keel;
mod masonry;
mod palisade;
mod rampart;
mod siege_camp;
mod sword_die;
mod tray;

pub use bag::bag;
pub use boat::boat;
pub use castle::castle;
pub(crate) use counter::tomoe;
pub use counter::{Counter, counter};
pub use die::die;
pub use palisade::palisade;
pub use siege_camp::siege_camp;
pub use sword_die::sword_die;
pub use tray::tray;
