//! Rosters and boxes of figures, as spreadsheets save them.
//!
//! ```
//! use gunbai_print::sheets::{Joining, Roster};
//! use gunbai_rules::{Side, edit};
//!
//! let roster = Roster::read("The Oda\n\nCount;Troop\n3,0;Gunners\n".as_bytes()).unwrap();
//! let mut scenario = edit::blank();
//! roster.enlist(&mut scenario, Side::Defender, Joining::Replace).unwrap();
//! assert_eq!(scenario.armies.defender.elements.len(), 3);
//! ```

mod cells;
mod decode;
mod enlist;
mod figure_box;
mod roster;
mod table;
mod troops;

pub(crate) use cells::guarded;
pub use enlist::{Enlisted, Joining};
pub use figure_box::{FigureBox, Shortfall};
pub use roster::{Roster, Row};

/// The largest sheet that is read, in bytes.
pub const SIZE_LIMIT: usize = 1 << 20;

/// Something that is wrong with a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// As a spreadsheet numbers them. With none, it is the whole file.
    pub row: Option<usize>,
    pub cause: String,
    pub cure: String,
}

impl Problem {
    fn new(row: Option<usize>, cause: impl Into<String>, cure: impl Into<String>) -> Problem {
        Problem { row, cause: cause.into(), cure: cure.into() }
    }
}
