//! What Gunbai puts on paper, in pages and in spreadsheets. It reads and writes no files.
//!
//! This crate is internal. Gunbai's commands and files are its public surface.

pub mod sheets;
