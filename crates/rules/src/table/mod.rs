//! What every table game shares: points, bases, terrain and measuring.
//!
//! Lengths are base widths (BW). The origin is the south-west corner, x runs east and y north, and a facing is a
//! compass bearing in degrees.
//!
//! ```
//! use gunbai_rules::table::{Footprint, Point, Pose};
//!
//! let south = Footprint::base(Pose::new(Point::new(12.0, 5.0), 0.0), 0.5);
//! let north = Footprint::base(Pose::new(Point::new(12.0, 7.0), 180.0), 0.5);
//! assert_eq!(south.distance(&north), 2.0);
//! ```

mod course;
mod edge;
mod footprint;
mod ground;
mod outline;
mod pose;
mod raster;
pub mod ruler;
mod sight;
mod siting;
mod stride;
mod sweep;

use std::cmp::Ordering;

pub use course::Course;
pub use edge::{Edge, Size};
pub use footprint::Footprint;
pub use ground::{Area, Going, Ground, River};
pub use outline::Outline;
pub use pose::{Hand, Pose, Spin, bearing, turn_between};
pub use ruler::{Ruler, Units};
pub use stride::{Stride, Sweeps};
pub use sweep::Sweep;

pub type Point = glam::DVec2;

/// This much or less is no difference. The sliver over 0.005 absorbs rounding in cases exactly at the limit.
pub const TOLERANCE: f64 = 0.005 + 1e-9;

/// "Within" includes equal.
pub fn within(distance: f64, limit: f64) -> bool {
    distance <= limit + TOLERANCE
}

/// Orders two lengths, which tie if there is no difference. For finding the least: it is too loose to sort by.
pub fn compare(a: f64, b: f64) -> Ordering {
    if (a - b).abs() <= TOLERANCE { Ordering::Equal } else { a.total_cmp(&b) }
}

/// Makes one corner of those that meet, as a side between them would have no direction. An outline closes by itself.
pub fn join_corners(corners: &mut Vec<Point>, is_closed: bool) {
    corners.dedup();
    if is_closed && corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
}

/// Rounds to four decimals, so that an order made by the mouse or a bot reads well as text.
pub fn tidy(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (number * 1e4).round() / 1e4 + 0.0
}
