//! Following a road (2.1), and columns that bend along one (4.2).

use smallvec::SmallVec;

use super::path::Strides;
use crate::dbx::{Battle, Distance, Element, Group};
use crate::table::{Course, Point, Pose, Stride, bearing, within};
use crate::view::PieceId;

/// A road's bends are taken in steps of this length.
const STEP: f64 = 0.25;
/// At a bend, the members of a column are up to this much closer or further apart than their depth.
const SLACK: f64 = 0.15;

/// A road, and the direction taken along it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Way {
    road: usize,
    /// +1 in the order of its points, -1 against it.
    sign: f64,
}

impl Battle {
    /// The direction in which a base stands along a road: its front on it, and facing within 45° of along it.
    fn stands_along(&self, road: &Course, pose: &Pose, depth: f64) -> Option<f64> {
        let verge = self.rules().distance(Distance::Verge);
        if !road.may_be_within((pose.at, pose.at), verge) || !within(road.distance_to(pose.at), verge) {
            return None;
        }
        let milestone = road.milestone(pose.at);
        let along = |sign: f64| {
            [-depth, depth].into_iter().any(|offset| {
                let chord = (road.point_at(milestone + sign * offset) - road.point_at(milestone)) * offset.signum();
                chord.normalize_or_zero().dot(pose.ahead()) >= 0.7
            })
        };
        [1.0, -1.0].into_iter().find(|&sign| along(sign))
    }

    pub(super) fn follows_road(&self, strides: &[Stride], depth: f64) -> bool {
        let roads = &self.ground().roads;
        let on_road = |pose: Pose| roads.iter().any(|road| self.stands_along(road, &pose, depth).is_some());
        strides.first().is_some_and(|it| on_road(it.from))
            && strides.iter().flat_map(|stride| stride.every(STEP)).all(on_road)
    }

    fn ways(&self, element: &Element) -> impl Iterator<Item = Way> {
        let roads = self.ground().roads.iter().enumerate();
        roads.filter_map(|(road, course)| {
            Some(Way { road, sign: self.stands_along(course, &element.pose, element.depth)? })
        })
    }

    pub(super) fn progress(&self, way: Way, element: &Element) -> f64 {
        self.ground().roads[way.road].milestone(element.pose.at) * way.sign
    }

    /// Those of these elements that are on a way, cut into unbroken files, each from its head.
    fn files<'a>(&self, way: Way, among: impl Iterator<Item = &'a Element>) -> Vec<Group> {
        let on_way = among.filter(|it| self.ways(it).any(|its| its == way));
        let mut file: SmallVec<[(f64, &Element); 8]> = on_way.map(|it| (self.progress(way, it), it)).collect();
        file.sort_by(|a, b| b.0.total_cmp(&a.0));
        let road = &self.ground().roads[way.road];
        let bends = |from: f64, to: f64| {
            road.point_at(from * way.sign).distance(road.point_at(to * way.sign)) < to - from - 1e-6
        };
        let runs = file.chunk_by(|&(ahead, leader), &(behind, next)| {
            // Only a bend, or having come round one, excuses them from touching corner to corner.
            (ahead - behind - leader.depth).abs() <= SLACK
                && (next.is_behind(leader) || leader.in_file && next.in_file || bends(behind - next.depth, ahead))
        });
        runs.map(|run| run.iter().map(|(_, it)| it.id).collect()).collect()
    }

    /// The road that these elements are on, if they are one unbroken file along it.
    pub(super) fn road_column(&self, ids: &[PieceId]) -> Option<Way> {
        self.ways(self.element(*ids.first()?)).find(|&way| {
            self.files(way, ids.iter().map(|&id| self.element(id))).first().is_some_and(|file| file.len() == ids.len())
        })
    }

    /// The file along a road that an element is part of, with it first. Empty if it is on no road.
    pub(super) fn road_column_of(&self, id: PieceId, among: &[&Element]) -> Group {
        let mut files = self.ways(self.element(id)).flat_map(|way| self.files(way, among.iter().copied()));
        let mut file = files.find(|file| file.contains(&id)).unwrap_or_default();
        file.sort_by_key(|&it| it != id);
        file
    }

    /// How far along their road these elements must go for the first to come abreast of a point on it.
    pub fn road_distance(&self, ids: &[PieceId], to: Point) -> Option<f64> {
        let way = self.road_column(ids)?;
        let road = &self.ground().roads[way.road];
        let distance = road.milestone(to) * way.sign - self.progress(way, self.element(ids[0]));
        (road.distance_to(to) <= 0.5 && distance > 0.0).then_some(distance)
    }

    /// Whether the road goes on that far for an element.
    pub(super) fn road_lasts(&self, element: &Element, way: Way, distance: f64) -> bool {
        let road = &self.ground().roads[way.road];
        let end = road.milestone(element.pose.at) + way.sign * distance;
        within(-end, 0.0) && within(end, road.length())
    }

    /// Where an element stands after any distance along its road.
    pub(super) fn along_road(&self, element: &Element, way: Way) -> impl Fn(f64) -> Pose {
        let road = &self.ground().roads[way.road];
        let (start, depth) = (road.milestone(element.pose.at), element.depth);
        move |distance| {
            let milestone = start + way.sign * distance;
            let (front, rear) = (road.point_at(milestone), road.point_at(milestone - way.sign * depth));
            Pose::new(front, bearing(front - rear))
        }
    }

    pub(super) fn road_strides(&self, element: &Element, way: Way, distance: f64) -> Strides {
        let after = self.along_road(element, way);
        let steps = (distance / STEP).ceil().clamp(1.0, 64.0);
        let mut from = element.pose;
        let stride = |step: u32| {
            let stride = Stride::slide(from, after(distance * f64::from(step) / steps));
            from = stride.to;
            stride
        };
        (1..=steps as u32).map(stride).collect()
    }
}
