//! The terrain of one table, ready to be asked about.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Course, Edge, Footprint, Outline, Point, Size, Sweep, TOLERANCE};
use crate::stored::{Cover, Terrain};

/// Ordered from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Going {
    #[default]
    Good,
    Rough,
    Difficult,
}

impl fmt::Display for Going {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Going::Good => "good going",
            Going::Rough => "rough going",
            Going::Difficult => "difficult going",
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    pub cover: Cover,
    pub outline: Outline,
}

#[derive(Clone, Debug, PartialEq)]
pub struct River {
    pub course: Course,
    pub width: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ground {
    pub size: Size,
    pub areas: Vec<Area>,
    pub roads: Vec<Course>,
    pub rivers: Vec<River>,
    pub barriers: Vec<Course>,
    /// Each with its front edge on the shore.
    pub waterways: Vec<(Edge, Footprint)>,
}

impl Ground {
    pub fn new(size: Size, terrain: &[Terrain]) -> Ground {
        let mut ground =
            Ground { size, areas: vec![], roads: vec![], rivers: vec![], barriers: vec![], waterways: vec![] };
        terrain.iter().for_each(|feature| ground.add(feature));
        ground
    }

    pub fn add(&mut self, feature: &Terrain) {
        match feature {
            Terrain::Area { cover, outline } => self.areas.push(Area { cover: *cover, outline: Outline::new(outline) }),
            Terrain::Road { course } => self.roads.push(Course::new(course)),
            Terrain::River { course, width } => self.rivers.push(River { course: Course::new(course), width: *width }),
            Terrain::Waterway { edge, depth } => self.waterways.push((*edge, self.size.band(*edge, 0.0, *depth, 0.0))),
            Terrain::Barrier { course } => self.barriers.push(Course::new(course)),
            Terrain::Fence { .. } => {}
        }
    }

    pub fn covers(&self, sweep: &Sweep) -> impl Iterator<Item = Cover> {
        self.areas.iter().filter(|area| area.outline.is_entered_by(sweep)).map(|area| area.cover)
    }

    pub fn in_river(&self, sweep: &Sweep) -> bool {
        self.rivers.iter().any(|river| river.course.is_within(sweep, river.width / 2.0 - TOLERANCE))
    }

    pub fn in_waterway(&self, sweep: &Sweep) -> bool {
        self.waterways.iter().any(|(_, water)| sweep.hits(water))
    }

    /// The widest water along an edge.
    pub fn waterway(&self, edge: Edge) -> Option<Footprint> {
        let along = self.waterways.iter().filter(|(its, _)| *its == edge).map(|(_, water)| *water);
        along.max_by(|a, b| a.depth.total_cmp(&b.depth))
    }

    /// A hill rises evenly from its outline, so a point's height is how far inside it lies.
    pub fn height(&self, point: Point) -> f64 {
        let hills = self.areas.iter().filter(|area| area.cover.is_hill());
        hills.map(|hill| hill.outline.inset(point)).fold(0.0, f64::max)
    }
}
