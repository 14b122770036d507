//! The Samurai Swords campaign. The numbers in comments are those of `docs/campaign-rules.md`.
//!
//! An order is worked out on a copy of the [`Campaign`]. What it changed, and the events that tell of it, make a step
//! of the [`Ledger`].

mod breaches;
mod casualties;
mod charter;
mod clash;
mod closing;
mod dice_battle;
mod downfall;
mod handoff;
mod ledger;
mod losses;
mod marching;
mod ninja;
mod notation;
mod odds;
mod opening;
mod options;
mod order;
mod planning;
mod raising;
mod realm;
mod retreat;
mod secrets;
mod sheet;
mod showing;
mod siege;
mod state;
mod table_battle;
mod tables;
mod troops;
mod umpire;
mod vetting;
mod war;

pub use clash::Prospect;
pub use handoff::Handoff;
pub use ledger::{Ledger, Opened, looks_like_campaign};
pub use odds::{Odds, odds};
pub use order::{BattleResult, Order, Verdict};
pub use realm::Army;
pub use retreat::Refuge;
pub use showing::{Line, Question};
pub use state::{Border, Campaign, Chance};

pub use crate::stored::campaign::*;
