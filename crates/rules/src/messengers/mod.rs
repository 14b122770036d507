//! Messengers, a quick samurai game about command. The numbers in comments are those of `docs/messengers.md`.

mod battle;
mod challenge;
mod changes;
mod charging;
mod deployment;
mod ending;
mod fighting;
mod game;
mod moving;
mod notation;
mod order;
mod riding;
mod rulebook;
mod setup;
mod showing;
mod troop;
mod turn;
mod umpire;

pub use battle::{Activation, Battle, Phase, Unit};
pub use challenge::Duel;
pub use charging::Charge;
pub use moving::March;
pub use order::{Illegal, Limit, Obstacle, Order};
pub use rulebook::Rulebook;
pub use showing::answer;
pub use turn::actions;

pub use crate::stored::messengers::*;
