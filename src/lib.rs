//! Gunbai, a 3D wargames table for the battles of Sengoku Japan.
//!
//! This library is internal, and exists for the binary and its tests. The commands and files are the public surface.

#[cfg(feature = "window")]
pub mod app;
pub mod cli;
mod portraits;
pub mod store;
