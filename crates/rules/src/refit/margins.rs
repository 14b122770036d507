//! How much of its table a scenario cannot do without.

use crate::stored::{Scenario, Stance, Terrain};
use crate::table::{Edge, Footprint, Point};
use crate::{Side, registry};

/// In base widths: what comes this near an edge was meant to reach it.
pub(super) const TOUCH: f64 = 0.15;
/// What is kept of a road, an area or the water that runs in from an edge.
const STUB: f64 = 1.0;

/// The south-west and north-east corners of what is in use. With nothing in use, the first is beyond the second.
pub(super) fn in_use(scenario: &Scenario) -> (Point, Point) {
    let far = scenario.table.far_corner();
    let mut used = Extent { far, low: far, high: Point::ZERO };
    for feature in &scenario.terrain {
        match feature {
            Terrain::Area { outline, .. } => used.whole(outline),
            Terrain::Road { course }
            | Terrain::Barrier { course }
            | Terrain::River { course, .. }
            | Terrain::Fence { course, .. } => used.part(course),
            Terrain::Waterway { edge, depth } => used.part(&scenario.table.band(*edge, 0.0, *depth, 0.0).corners()),
        }
    }
    scenario.areas.values().for_each(|outline| used.part(outline));
    for side in Side::BOTH {
        let army = &scenario.armies[side];
        for (recruit, pose) in army.elements.iter().filter_map(|it| Some((it, it.place?))) {
            let depth = registry::troop(scenario, side, &recruit.troop).map_or(1.0, |it| it.depth);
            used.whole(&Footprint::base(pose, depth).corners());
        }
        army.palisades.iter().for_each(|pose| used.whole(&Footprint::base(*pose, 0.0).corners()));
        for (edge, (from, to)) in army.reserves.iter().filter_map(|it| Some((it.edge, it.between?))) {
            used.trimmed(along(edge), from, to);
        }
        for line in army.script.iter().flat_map(|it| &it.plan) {
            if let Stance::Advance(to) = line.order {
                used.part(&[to]);
            }
        }
    }
    (used.low, used.high)
}

/// The axis that an edge runs along.
pub(super) fn along(edge: Edge) -> usize {
    usize::from(matches!(edge, Edge::East | Edge::West))
}

struct Extent {
    far: Point,
    low: Point,
    high: Point,
}

impl Extent {
    fn whole(&mut self, points: &[Point]) {
        points.iter().for_each(|point| (0..2).for_each(|axis| self.keep(axis, point[axis], point[axis])));
    }

    /// Something that may be cut short where it runs off the table.
    fn part(&mut self, points: &[Point]) {
        let bounds = points.iter().map(|&it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        bounds.into_iter().for_each(|(low, high)| (0..2).for_each(|axis| self.trimmed(axis, low[axis], high[axis])));
    }

    fn trimmed(&mut self, axis: usize, from: f64, to: f64) {
        match (from <= TOUCH, to >= self.far[axis] - TOUCH) {
            (true, true) => {}
            (true, false) if to <= TOUCH => {}
            (false, true) if from >= self.far[axis] - TOUCH => {}
            (true, false) => self.keep(axis, to - STUB, to),
            (false, true) => self.keep(axis, from, from + STUB),
            (false, false) => self.keep(axis, from, to),
        }
    }

    fn keep(&mut self, axis: usize, from: f64, to: f64) {
        self.low[axis] = self.low[axis].min(from).max(0.0);
        self.high[axis] = self.high[axis].max(to).min(self.far[axis]);
    }
}
