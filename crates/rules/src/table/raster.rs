//! A coarse picture of where something lies, to rule it out without measuring.

use super::{Point, TOLERANCE};

const CELLS: usize = 32;

/// A square of cells laid over a box, each a bit.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Raster {
    pub min: Point,
    pub max: Point,
    cells_per_bw: Point,
    rows: [u32; CELLS],
}

impl Raster {
    /// Over the box around these points, with every cell marked that the lines between these pairs may pass through.
    pub fn of_lines(points: &[Point], lines: impl Iterator<Item = (Point, Point)>) -> Raster {
        let min = points.iter().copied().fold(Point::INFINITY, Point::min);
        let max = points.iter().copied().fold(Point::NEG_INFINITY, Point::max);
        let cells_per_bw = CELLS as f64 / (max - min).max(Point::splat(TOLERANCE));
        let mut raster = Raster { min, max, cells_per_bw, rows: [0; CELLS] };
        for (from, to) in lines {
            let pieces = ((to - from).abs() * cells_per_bw).min_element().clamp(1.0, CELLS as f64) as u32;
            for piece in 0..pieces {
                let [a, b] = [piece, piece + 1].map(|it| from.lerp(to, f64::from(it) / f64::from(pieces)));
                let (rows, mask) = raster.cells((a.min(b) - 2.0 * TOLERANCE, a.max(b) + 2.0 * TOLERANCE));
                raster.rows[rows].iter_mut().for_each(|row| *row |= mask);
            }
        }
        raster
    }

    /// The same cells, marked where this is not and a test of their middles passes. The test changes only at a mark.
    pub fn filled(&self, test: impl Fn(Point) -> bool) -> Raster {
        let (mut filled, mut open_below, mut filled_below) = (self.clone(), 0, 0);
        for (y, row) in filled.rows.iter_mut().enumerate() {
            let (open, mut left) = (!*row, !*row);
            *row = 0;
            while left != 0 {
                let x = left.trailing_zeros();
                let run = left & !left.wrapping_add(1 << x);
                let middle = || self.min + (Point::new(f64::from(x), y as f64) + 0.5) / self.cells_per_bw;
                let passes = if run & open_below != 0 { run & filled_below != 0 } else { test(middle()) };
                *row |= if passes { run } else { 0 };
                left &= !run;
            }
            (open_below, filled_below) = (open, *row);
        }
        filled
    }

    #[inline]
    pub fn may_meet(&self, (min, max): (Point, Point)) -> bool {
        (min.x <= self.max.x) & (max.x >= self.min.x) & (min.y <= self.max.y) & (max.y >= self.min.y)
    }

    /// Whether any marked cell is in a box.
    #[inline]
    pub fn marks(&self, bounds: (Point, Point)) -> bool {
        self.may_meet(bounds) && {
            let (rows, mask) = self.cells(bounds);
            self.rows[rows].iter().any(|row| row & mask != 0)
        }
    }

    #[inline]
    fn cells(&self, (min, max): (Point, Point)) -> (std::ops::Range<usize>, u32) {
        let cell = |point: Point| ((point - self.min) * self.cells_per_bw).to_array().map(|it| (it as u32).min(31));
        let ([west, south], [east, north]) = (cell(min), cell(max));
        (south as usize..north.max(south) as usize + 1, (u32::MAX << west) & (u32::MAX >> (31 - east)))
    }
}
