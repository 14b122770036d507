//! Gunbai's rules: no Bevy, no files, no clock and no threads.
//!
//! A game is a list of events, and everything else is a view of it. Each rule system implements [`Game`]; one driver
//! turns any of them into a [`Match`], which is all that the table, the terminal and the bots' batches use.
//!
//! This crate is internal. Gunbai's commands and files are its public surface.

#[macro_use]
mod refusal;

mod calls;
pub mod campaign;
pub mod condition;
pub mod dbx;
pub mod dice;
mod die;
mod driver;
pub mod dux;
pub mod edit;
mod fault;
mod foreign;
mod game;
pub mod generate;
pub mod honour;
mod inquiry;
pub mod messengers;
mod playing;
pub mod read;
pub mod refit;
pub mod registry;
pub mod save;
mod side;
pub mod stored;
pub mod table;
mod turn;
mod typing;
pub mod view;
pub mod words;
pub mod write;

pub use die::{D6, Die, Weights};
pub use fault::{Fault, Place, did_you_mean};
pub use game::Game;
pub use playing::{Author, Match, Terms};
pub use refusal::Refusal;
pub use side::{BySide, Side};
pub use turn::{Prompt, Throw, Turn};
