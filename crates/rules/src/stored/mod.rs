//! Every type that is written into a saved game, but for points and poses.
//!
//! These only grow. Never rename or remove a field or a variant, and give a new field a default that means the old
//! behaviour. The frozen saves in `tests/saves/` hold us to that.

pub mod campaign;
mod clan;
pub mod dbx;
pub mod dux;
pub mod honour;
mod map;
pub mod messengers;
mod piece;
mod plot;
mod record;
mod scenario;
mod script;
mod terrain;

pub use clan::{Clan, Period};
pub use map::{Map, Province};
pub use piece::{PieceId, Track};
pub use plot::{Command, CommandId, PART_LIMIT, Reserve, Victory, same_name};
pub use record::{Actor, Ending, FORMAT, Header, Outcome, Remarks, Seat, Step};
pub use scenario::{Army, Bases, Recruit, Rules, Scale, Scenario, Season, Weather, WeatherPlan};
pub use script::{Condition, Line, Script, Stance, Temper, Wing};
pub use terrain::{Cover, Relief, Terrain};
