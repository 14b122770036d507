//! Every test of the `gunbai` package, in one executable so that Bevy is linked once.

#[cfg(feature = "window")]
mod app;
mod cli;
mod fuzzed;
