//! What Test of Honour writes into scenarios, saves and a campaign's ledger.

mod event;
mod face;
pub mod ledger;
mod prowess;
mod realm;
mod tables;
mod task;
mod token;
mod warrior;

pub use event::{Doom, Event, Manner, Mark, Spot};
pub use face::Face;
pub use prowess::{Ability, Prowess, Skill, Varied};
pub use realm::{Mission, Realm, Territory};
pub use tables::{Faces, Factor, Length, Number, Tables};
pub use task::{Attack, Grade, Omen, Pool, Retake, Task, Test, Trial};
pub use token::Token;
pub use warrior::{Arms, Profile, Warrior};
