//! Orders as text: one to a line, as the terminal takes them and the save keeps them.

mod reading;
mod results;
mod survivors;
mod writing;
