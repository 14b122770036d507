//! Where on the table elements died.

use std::collections::BTreeMap;

use gunbai_rules::table::{Point, Size};
use gunbai_rules::{BySide, Side};

/// Deaths counted in small squares, so that it does not grow with the number of battles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heat(BTreeMap<[u16; 2], BySide<u64>>);

impl Heat {
    /// The side of a square, in base widths.
    pub const CELL: f64 = 0.5;

    /// The middle of each square in which an element died, and how many of each side's did.
    pub fn cells(&self) -> impl Iterator<Item = (Point, BySide<u64>)> {
        self.0.iter().map(|(cell, &deaths)| ((Point::from(cell.map(f64::from)) + 0.5) * Heat::CELL, deaths))
    }

    /// One that fled off the table is counted at the edge.
    pub(super) fn add(&mut self, side: Side, at: Point, table: Size) {
        let cell = at.min(table.far_corner() - 1e-6).max(Point::ZERO) / Heat::CELL;
        self.0.entry([cell.x as u16, cell.y as u16]).or_default()[side] += 1;
    }
}
