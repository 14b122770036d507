//! The rules of a Test of Honour skirmish, told as little stories. Each file names the rules of
//! `docs/test-of-honour.md` that it covers.

mod story;

mod attacks;
mod bag;
mod campaign;
mod cards;
mod forces;
mod gestures;
mod honour;
mod missions;
mod moving;
mod odds;
mod promises;
mod shooting;
mod territories;
mod umpiring;
