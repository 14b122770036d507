//! Finding places for bases: in a deployment zone, and along the edge that a reserve comes on by. And saying where one is.

use super::{Edge, Footprint, Ground, Hand, Point, Pose, Ruler, Size, compare};
use crate::stored::Reserve;

/// Places are tried this far apart.
const GRID: f64 = 0.25;

impl Footprint {
    /// The places in this zone for a base so deep: the nearest to a point first, or else from the rear left corner.
    pub(crate) fn places(&self, facing: f64, depth: f64, near: Option<Point>) -> impl Iterator<Item = Pose> + use<> {
        let rear_left = Pose::new(self.corners()[3], facing);
        let steps = |room: f64| 0..((room + 1e-6) / GRID + 1.0) as u32;
        let rank = |rank| steps(self.width - 1.0).map(move |file| (f64::from(file), f64::from(rank)));
        let spot = |(file, rank): (f64, f64)| rear_left.slid(0.5 + GRID * file).advanced(depth + GRID * rank);
        let mut spots: Vec<Pose> = steps(self.depth - depth).flat_map(rank).map(spot).collect();
        if let Some(near) = near {
            spots.sort_by(|a, b| a.at.distance_squared(near).total_cmp(&b.at.distance_squared(near)));
        }
        spots.into_iter().map(Pose::tidied)
    }

    /// The shift that brings these corners into this zone, and then others in widening rings about it.
    pub(crate) fn ways_in(&self, corners: impl Iterator<Item = Point> + Clone) -> impl Iterator<Item = Point> {
        let strays = corners.map(|corner| self.nearest(corner) - corner);
        let inside = strays.clone().fold(Point::ZERO, Point::max) + strays.fold(Point::ZERO, Point::min);
        let ring = move |ring: u8| {
            (0..8).map(move |way| Pose::new(inside, f64::from(way) * 45.0).advanced(f64::from(ring) * 0.125).at)
        };
        [inside].into_iter().chain((1..=10).flat_map(ring))
    }
}

impl Ground {
    /// The strip so deep along an edge, or along its shore, and no further than the middle of the table.
    pub(crate) fn home_strip(&self, edge: Edge, depth: f64) -> Footprint {
        let shore = self.waterway(edge).map_or(0.0, |water| water.depth);
        self.size.band(edge, shore, (shore + depth).min(self.size.seen_from(edge).depth / 2.0), 0.0)
    }

    /// Where a reserve comes on: the two ends of its stretch of the edge, or of the shore.
    pub fn gateway(&self, reserve: &Reserve) -> [Point; 2] {
        let (from, to) = reserve.between.unwrap_or((0.0, self.size.seen_from(reserve.edge).width));
        [from, to].map(|along| self.on_edge(reserve.edge, along).at)
    }

    /// Facing in. `along` is x or y, whichever runs along the edge.
    pub(crate) fn on_edge(&self, edge: Edge, along: f64) -> Pose {
        let shore = self.waterway(edge).map_or(0.0, |water| water.depth);
        let middle = self.size.baseline(edge).advanced(shore);
        let axis = middle.right().abs();
        middle.shifted(axis * (along - middle.at.dot(axis)))
    }

    /// The places on its edge for one file of a reserve in line abreast, the best first: inside its stretch if it can be.
    pub(crate) fn entrances(
        &self,
        reserve: &Reserve,
        (file, files): (usize, usize),
        standing: impl Iterator<Item = Footprint>,
    ) -> Vec<Pose> {
        let (axis, length) = (self.on_edge(reserve.edge, 0.0).right().abs(), self.size.seen_from(reserve.edge).width);
        let [from, to] = self.gateway(reserve).map(|end| end.dot(axis));
        let wanted = from.midpoint(to) + file as f64 - (files - 1) as f64 / 2.0;
        let beside = standing
            .flat_map(|base| [-0.5, 0.5].map(|hand| base.centre().dot(axis) + hand * (base.extent(axis) + 1.0)));
        let steps = (0..=(length / GRID) as u16).map(|step| f64::from(step) * GRID);
        let mut places: Vec<f64> = [wanted, from + 0.5, to - 0.5].into_iter().chain(beside).chain(steps).collect();
        let outside = |along: f64| compare(along - 0.5, from).is_lt() || compare(along + 0.5, to).is_gt();
        places.sort_by(|&a, &b| outside(a).cmp(&outside(b)).then((a - wanted).abs().total_cmp(&(b - wanted).abs())));
        places.into_iter().map(|along| self.on_edge(reserve.edge, along)).collect()
    }
}

impl Ruler {
    /// From the two nearest edges.
    pub(crate) fn say_point(self, at: Point, table: Size) -> String {
        let beyond = table.far_corner() - at;
        let nearer = |near: f64, its: Edge, far: f64| {
            let (gap, edge) = if near <= far { (near, its) } else { (far, its.opposite()) };
            format!("{} from the {} edge", self.say(gap.max(0.0)), edge.name())
        };
        format!("{} and {}", nearer(at.x, Edge::West, beyond.x), nearer(at.y, Edge::South, beyond.y))
    }

    /// With its facing from the nearest compass point.
    pub fn say_place(self, pose: Pose, table: Size) -> String {
        let quarter = (pose.facing() / 90.0).round();
        let point = [Edge::North, Edge::East, Edge::South, Edge::West][quarter as usize % 4].name();
        let facing = match (pose.facing() - 90.0 * quarter).round() {
            0.0 => point.to_owned(),
            askew => format!("{}° {} of {point}", askew.abs(), Hand::of(askew).name()),
        };
        format!("middle of its front {}, facing {facing}", self.say_point(pose.at, table))
    }
}
