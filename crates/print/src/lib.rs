//! What Gunbai puts on paper, in pages and in spreadsheets. It reads and writes no files.
//!
//! A plan or a report is a list of blocks (`book`), whose maps and charts are drawings (`draw`). The blocks are set
//! on pages for PDF and SVG, or written out as HTML.
//!
//! This crate is internal. Gunbai's commands and files are its public surface.

mod book;
mod draw;
pub mod honour;
mod map;
pub mod plan;
pub mod report;
mod setting;
pub mod sheets;
mod words;

pub use book::Paper;
pub use draw::Fonts;

/// A finished file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Printed {
    pub bytes: Vec<u8>,
    /// None if it is not set on pages.
    pub pages: Option<usize>,
    /// What its owner should know before he hands it round, a sentence each.
    pub warnings: Vec<String>,
}

/// Why nothing could be printed, as a sentence with its cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Misprint(pub String);
