//! What a campaign writes into its save.

mod event;
mod force;
mod holding;
mod host;
mod house;
mod ids;
mod record;
mod stage;
mod tables;
mod unit;
mod war;

pub use event::{Event, Fate, Fortune, Upshot};
pub use force::Force;
pub use holding::{Fort, Holding, Troops};
pub use host::{Body, Host};
pub use house::{Daimyo, House, Life, Plan};
pub use ids::{ClanId, ProvinceId};
pub use record::{Actor, Castles, Changes, Charter, Header, Step};
pub use stage::{Cast, Lots, Prompt, Round, Stage, Triumph, Victory};
pub use tables::{Levy, Tables, UnitRow};
pub use unit::{ByUnit, Unit};
pub use war::{Attack, Clash, Exertion, Kind, Phase, Retreat, Volley, War, Way, Work};

/// Most of a save would otherwise be noughts and nulls.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
