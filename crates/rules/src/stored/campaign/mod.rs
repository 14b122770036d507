//! What a campaign writes into its save.

mod force;
mod host;
mod ids;
mod tables;
mod unit;

pub use force::Force;
pub use host::{Body, Host};
pub use ids::{ClanId, ProvinceId, SeatId};
pub use tables::{Levy, Tables, UnitRow};
pub use unit::{ByUnit, Unit};
