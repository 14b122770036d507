//! DBR as views see it: words, forecasts and the meaning of gestures. No rule is decided here.

mod card;
mod dictation;
mod dragging;
mod forecast;
mod narration;
mod nudging;
mod objection;
mod outlook;
mod placing;
mod plot;
mod position;
mod preview;
mod primer;
mod report;
mod rulings;
mod words;

pub(super) use primer::reference;
