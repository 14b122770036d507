//! The territory campaign. The numbers in comments are those of `docs/honour-campaign.md`.
//!
//! ```
//! use gunbai_rules::BySide;
//! use gunbai_rules::honour::campaign::{Charter, Entry, Ledger, PlayerId, Report, Term};
//! use gunbai_rules::{Side, stored::Seat};
//!
//! let today = "2027-01-08".parse()?;
//! let mut ledger = Ledger::new(Charter { title: "Winter".into(), varied: true, term: Term::default() }, 7)?;
//! for name in ["Ann", "Bob"] {
//!     ledger.enter(Entry::Join { name: name.into(), clan: None, seat: Seat::bot("samurai") }, today)?;
//! }
//! ledger.play_bots(today)?;
//! let players = BySide { attacker: PlayerId(0), defender: PlayerId(1) };
//! ledger.enter(Entry::Pair { players, mission: None }, today)?;
//! let report = Report { winner: Some(Side::Attacker), ..Report::default() };
//! ledger.enter(Entry::Result { battle: 1, report }, today)?;
//! ledger.play_bots(today)?;
//! assert_eq!(ledger.books().standings(today).rows[0].territories, 4);
//! # Ok::<(), gunbai_rules::Refusal>(())
//! ```
//!
//! - **To change anything**, give [`Ledger::enter`] an [`Entry`]. It is worked out on a copy, so a refusal changes
//!   nothing, and [`Ledger::judge`] gives the same refusal beforehand. Then call [`Ledger::play_bots`], and save.
//! - **To show anything**, ask [`Ledger::books`]: [`Books::awaited`] lists every open question, each naming the entries
//!   that answer it; and there are `players`, `pending`, `estate`, `budget`, `roll_call`, `briefing` and `standings`.
//!   [`Ledger::history`] tells it all as sentences.
//! - **To fight on Gunbai's table**, start [`Ledger::handoff`], give the game to [`Ledger::keep_table`] before each
//!   save, get it back with [`Ledger::resume`], and enter [`Ledger::outcome`] when it is over.
//!
//! A realm is never stored. It is added up from a player's first three territories and his battles, so that
//! correcting one of them leaves all the others as they were entered.

mod awaited;
mod battles;
mod books;
mod briefing;
mod correcting;
pub mod counsel;
mod entry;
mod estate;
mod handoff;
mod history;
mod joining;
mod ledger;
mod omens;
mod recruiting;
mod rolling;
mod standings;
pub mod typed;

pub use awaited::Awaited;
pub use books::{Battle, Books, Player};
pub use briefing::{Briefing, Effect, FirstRoll, Orders};
pub use entry::{Correction, Entry};
pub use estate::Estate;
pub use handoff::Handoff;
pub use history::Happening;
pub use ledger::{Ledger, Opened};
pub use recruiting::Enrolled;
pub use standings::{Ending, Standing, Standings};

pub use crate::stored::honour::ledger::{
    Charter, Claim, Date, Fact, Force, Grant, Header, Keepsake, Line, Offer, Omen, PlayerId, Post, Recruiter, Report,
    Samurai, Term, Toll, Trial,
};
