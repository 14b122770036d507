//! What a plan or a report says, in order, before it is set on pages or written as a web page.

mod galley;
pub mod html;
mod lines;
mod pages;
mod table;

pub use pages::{Book, Paper, Section};

use crate::draw::{Align, Drawing};

#[derive(Clone)]
pub enum Block {
    /// The head of a first page, with a line above it and a line below.
    Title {
        above: String,
        title: String,
        below: String,
    },
    Heading(String),
    Subheading(String),
    /// A briefing, in larger type.
    Story(String),
    /// After a few words in bold, if there are any.
    Paragraph(String, String),
    Item(String),
    /// After a number, which stands in the margin.
    Numbered(String, String),
    /// Small print.
    Note(String),
    Table(Table),
    /// With a description for whoever cannot see it.
    Figure(Drawing, String),
    /// A PNG with its description, for a web page only.
    Picture(Vec<u8>, String),
    /// Runs down one column and then the next.
    Columns(Vec<Block>),
    /// Side by side, with the first's share of the width.
    Beside(f64, [Vec<Block>; 2]),
    /// Set smaller, if that keeps it to one page.
    Fitted(Vec<Block>),
}

impl Block {
    pub fn text(text: impl Into<String>) -> Block {
        Block::Paragraph(String::new(), text.into())
    }

    pub fn lead(lead: impl Into<String>, text: impl Into<String>) -> Block {
        Block::Paragraph(lead.into(), text.into())
    }
}

#[derive(Clone, Default)]
pub struct Table {
    pub columns: Vec<(String, Align)>,
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub enum Row {
    Cells(Vec<String>),
    /// Across the whole table: a name in bold, and a remark.
    Band(String, String),
}

impl Table {
    /// A heading that starts with `>` is of figures, set to the right, and one with `^` is set in the middle.
    pub fn new<'a>(headings: impl IntoIterator<Item = &'a str>) -> Table {
        let column = |heading: &str| match heading.split_at_checked(1) {
            Some((">", rest)) => (rest.to_owned(), Align::Right),
            Some(("^", rest)) => (rest.to_owned(), Align::Middle),
            _ => (heading.to_owned(), Align::Left),
        };
        Table { columns: headings.into_iter().map(column).collect(), rows: Vec::new() }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(Row::Cells(cells.into_iter().collect()));
    }

    pub fn band(&mut self, name: impl Into<String>, remark: impl Into<String>) {
        self.rows.push(Row::Band(name.into(), remark.into()));
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &String> {
        self.rows.iter().filter_map(move |row| if let Row::Cells(cells) = row { cells.get(column) } else { None })
    }

    /// Without the columns that have nothing in them.
    pub fn trimmed(mut self) -> Table {
        for column in (0..self.columns.len()).rev() {
            if self.cells(column).all(String::is_empty) {
                self.columns.remove(column);
                for row in &mut self.rows {
                    if let Row::Cells(cells) = row {
                        cells.remove(column);
                    }
                }
            }
        }
        self
    }
}
