//! A skirmish as views see it: words, forecasts and the meaning of gestures. No rule is decided here.

mod card;
mod choices;
mod dictation;
mod dragging;
mod forecast;
mod markers;
mod narration;
mod objection;
mod outlook;
mod placing;
mod position;
mod primer;
mod query;
mod spectacle;
mod topics;
mod words;

pub use forecast::answer;
pub(super) use primer::reference;
