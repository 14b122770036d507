//! Dux Bellorum: battles in Britain after Rome. The numbers in comments are those of `docs/dux-bellorum.md`.

mod battle;
mod changes;
mod deployment;
mod ending;
mod exchange;
mod fighting;
mod game;
mod leading;
pub(crate) mod levy;
mod moving;
mod notation;
mod order;
mod routes;
mod rulebook;
mod setup;
mod shooting;
mod showing;
mod stratagem;
mod testing;
mod troop;
mod turn;
mod umpire;
mod vetting;

pub use battle::{Battle, Unit};
pub use exchange::hit_chances;
pub use fighting::Footing;
pub use moving::March;
pub use order::{Illegal, Obstacle, Order, Quarter};
pub use rulebook::Rulebook;
pub use showing::answer;
pub use stratagem::Stratagem;
pub use testing::chance_to_pass;
pub use troop::Kind;

pub use crate::stored::dux::*;
