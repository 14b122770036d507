//! What goes on the table besides troops and scenery.

mod boat;
mod castle;
mod die;
mod keel;
mod masonry;
mod palisade;
mod rampart;
mod siege_camp;
mod tray;

pub use boat::boat;
pub use castle::castle;
pub use die::die;
pub use palisade::palisade;
pub use siege_camp::siege_camp;
pub use tray::tray;
