//! Plans and reports, read back from the files that are made. PDFs are opened with poppler.

#![allow(clippy::unwrap_used, reason = "clippy knows a test's own body, but not what it calls")]

mod honour;
mod measuring;
mod names;
mod packs;
mod press;
mod reference;
mod reports;
mod secrets;
mod skirmish;
