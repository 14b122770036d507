//! The Test of Honour campaign, rule by rule. The numbers are those of `docs/honour-campaign.md`.

#![allow(clippy::unwrap_used, reason = "clippy knows a test's own body, but not what it calls")]

mod cards;
mod club;
mod corrections;
mod ending;
mod forces;
mod handoff;
mod players;
mod promises;
mod rolling;
mod saves;
mod territories;
