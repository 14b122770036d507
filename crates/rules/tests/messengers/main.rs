//! The rules of Messengers, told as little stories. Each file names the rules of `docs/messengers.md` that it covers.

mod story;

mod armies;
mod challenges;
mod ending;
mod fighting;
mod gestures;
mod moving;
mod promises;
mod riding;
mod turn;
mod umpiring;
