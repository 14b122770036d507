//! The table's size and its four edges.

use serde::{Deserialize, Serialize};

use super::{Footprint, Point, Pose, Sweep, TOLERANCE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edge {
    North,
    East,
    South,
    West,
}

impl Edge {
    pub fn opposite(self) -> Edge {
        match self {
            Edge::North => Edge::South,
            Edge::East => Edge::West,
            Edge::South => Edge::North,
            Edge::West => Edge::East,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Edge::North => "north",
            Edge::East => "east",
            Edge::South => "south",
            Edge::West => "west",
        }
    }

    /// The facing of troops with their backs to this edge.
    pub fn inward(self) -> f64 {
        match self {
            Edge::South => 0.0,
            Edge::West => 90.0,
            Edge::North => 180.0,
            Edge::East => 270.0,
        }
    }
}

/// West to east, and south to north.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Size {
    pub width: f64,
    pub depth: f64,
}

impl Size {
    pub fn far_corner(self) -> Point {
        Point::new(self.width, self.depth)
    }

    pub fn centre(self) -> Point {
        self.far_corner() / 2.0
    }

    /// The length of an edge, and the distance from it to the opposite one.
    pub fn seen_from(self, edge: Edge) -> Size {
        match edge {
            Edge::North | Edge::South => self,
            Edge::East | Edge::West => Size { width: self.depth, depth: self.width },
        }
    }

    /// The middle of an edge, facing in.
    pub fn baseline(self, edge: Edge) -> Pose {
        Pose::new(self.centre(), edge.inward()).advanced(-self.seen_from(edge).depth / 2.0)
    }

    /// The band between two distances from an edge, kept `margin` from the side edges. Its front faces in.
    pub fn band(self, edge: Edge, near: f64, far: f64, margin: f64) -> Footprint {
        let front = self.baseline(edge).advanced(far);
        let width = (self.seen_from(edge).width - 2.0 * margin).max(0.0);
        Footprint { front: front.at, ahead: front.ahead(), width, depth: (far - near).max(0.0) }
    }

    /// How far a footprint can go straight ahead and stay on the table.
    pub fn room_ahead(self, footprint: &Footprint) -> f64 {
        let (min, max) = Sweep::still(*footprint).bounds();
        let gaps = [self.width - max.x, min.x, self.depth - max.y, min.y];
        let Point { x, y } = footprint.ahead;
        let closing = gaps.into_iter().zip([x, -x, y, -y]).filter(|(_, speed)| *speed > 1e-9);
        closing.map(|(gap, speed)| gap / speed).fold(f64::INFINITY, f64::min)
    }

    pub fn holds(self, sweep: &Sweep) -> bool {
        let (min, max) = sweep.bounds();
        min.min_element() >= -TOLERANCE && (max - self.far_corner()).max_element() <= TOLERANCE
    }
}
