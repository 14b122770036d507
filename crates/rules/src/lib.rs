pub mod dice;
mod side;
pub mod stored;
pub mod table;
pub mod view;

pub use side::{BySide, Side};
