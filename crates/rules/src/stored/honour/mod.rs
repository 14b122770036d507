//! What Test of Honour writes into scenarios, saves and a campaign's ledger.

mod face;
pub mod ledger;
mod prowess;
mod realm;
mod warrior;

pub use face::Face;
pub use prowess::{Ability, Prowess, Skill, Varied};
pub use realm::{Mission, Realm, Territory};
pub use warrior::{Arms, Profile, Warrior};
