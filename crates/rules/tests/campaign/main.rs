//! The campaign's rules, told as little stories. Each file names the rules of `docs/campaign-rules.md` that it covers.

mod sketch;
mod story;
mod whim;

mod castles;
mod dice;
mod handoff;
mod ninja;
mod notation;
mod pieces;
mod promises;
mod retreat;
mod round;
mod saves;
mod secrets;
mod setting_up;
mod sieges;
mod table;
mod victory;
mod war;
