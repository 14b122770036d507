//! Lays out a village for a skirmish. Whatever affects play has a twin, turned about the middle of the table.

use super::country::GAP;
use super::shapes::{along, blob, direction, is_near, meander, runs_near};
use crate::dice::Random;
use crate::stored::{Cover, Relief, Scenario, Terrain};
use crate::table::{Ground, Outline, Point, Pose, Size};

const HOUSES: usize = 3;
/// Beside a house or a wall, so that the largest base can pass.
const PASSAGE: f64 = 1.2;
/// From each base edge: where the sides deploy is left open.
const CAMP: f64 = 3.0;
const TRIES: usize = 120;

pub(super) struct Village {
    random: Random,
    /// Features are planned from the middle of the table, as the attacker sees it.
    middle: Pose,
    size: Size,
    /// Below 1 on a table that is smaller than the usual one.
    scale: f64,
    /// The way that the street runs.
    street: Point,
    added: Vec<Terrain>,
    ground: Ground,
    /// Warriors who already stand on the table.
    occupied: Vec<Point>,
}

/// A house, along and across the street.
#[derive(Clone, Copy)]
struct Plot {
    along: f64,
    half: Point,
}

impl Village {
    pub fn new(scenario: &Scenario, mut random: Random) -> Village {
        let edge = scenario.armies.attacker.edge;
        let size = scenario.table.seen_from(edge);
        Village {
            street: direction(random.between(-0.24, 0.24)),
            random,
            middle: Pose::new(scenario.table.centre(), edge.inward()),
            size,
            scale: (size.width.min(size.depth) / 18.0).min(1.0),
            added: Vec::new(),
            ground: scenario.ground(),
            occupied: scenario.recruits().filter_map(|(_, it)| Some(it.place?.at)).collect(),
        }
    }

    pub fn grow(mut self, relief: Relief) -> Vec<Terrain> {
        use Cover::*;
        let (hall, farm) = (self.plot(0.0, [2.3, 2.9], [1.7, 2.2]), self.random.between(5.2, 5.9));
        let farm = self.plot(farm, [1.8, 2.4], [1.55, 1.9]);
        self.build([hall, farm, Plot { along: -farm.along, ..farm }]);
        let side = if self.random.chance(0.5) { 1.0 } else { -1.0 };
        let kerb = hall.half.y.max(farm.half.y) + 0.7 * self.scale;
        self.lay_lanes(side * kerb, (hall.half.x + farm.along - farm.half.x) / 2.0);
        let (hill, fields) = match relief {
            Relief::Plain => (0.0, Paddy),
            Relief::Rolling => (0.45, if self.random.chance(0.7) { Paddy } else { Rough }),
            Relief::Hilly => (1.0, Rough),
        };
        self.plant([Bamboo, Wood], 1.35);
        self.wall(kerb + 0.8 * self.scale, true);
        if self.random.chance(hill) {
            self.plant([Hill, Hill], 1.7);
        }
        self.plant([fields, fields], 1.3);
        self.wall(kerb + 0.8 * self.scale, false);
        self.plant([Wood, Bamboo], 0.95);
        self.added
    }

    fn plot(&mut self, along: f64, width: [f64; 2], depth: [f64; 2]) -> Plot {
        let half = Point::from([width, depth].map(|[least, most]| self.random.between(least, most) / 2.0));
        Plot { along: along * self.scale, half: half * self.scale }
    }

    /// Makes the scenario's own houses up to three. One whose plot is taken goes on the nearest that is free.
    fn build(&mut self, plots: [Plot; HOUSES]) {
        let built = self.ground.areas.iter().filter(|it| it.cover == Cover::Building).count();
        for Plot { along, half } in plots.into_iter().skip(built) {
            for attempt in 0..4 * TRIES {
                let astray = self.size.width.min(30.0) / 2.0 * attempt.min(TRIES) as f64 / TRIES as f64;
                let shift = direction(self.random.between(0.0, 7.0)) * self.random.between(0.0, astray);
                let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
                let corners = corners.map(|it| Point::X * along + shift + half * Point::from(it));
                let outline = self.on_table(&corners, self.street);
                // In the end a house may stand in the scenario's own woods and fields, as the missions need three.
                if self.has_room(&outline, true, 0.0, |cover| attempt < 2 * TRIES || cover == Cover::Building) {
                    self.add(Terrain::Area { cover: Cover::Building, outline });
                    break;
                }
            }
        }
    }

    /// The street, before the houses, and mostly a track from one base edge to the other between two of them.
    fn lay_lanes(&mut self, kerb: f64, gap: f64) {
        if !self.ground.roads.is_empty() {
            return;
        }
        let Size { width, depth } = self.size;
        let ends = [-1.0, 1.0].map(|end| self.street.rotate(Point::new(0.0, kerb)) + self.street * end * width);
        let [west, east] = ends.map(|end| ends[0].lerp(ends[1], 0.5).lerp(end, 0.5 / self.street.x));
        let mut lanes = vec![meander(&mut self.random, west, east, 0.16 * self.scale, 11.0)];
        if self.random.chance(0.7) {
            let crossing = self.street * gap * if self.random.chance(0.5) { 1.0 } else { -1.0 };
            let lean = self.random.between(-0.8, 0.8) * self.scale;
            let [from, to] = [-1.0, 1.0].map(|end| Point::new(crossing.x + end * lean, end * depth / 2.0));
            lanes.push(meander(&mut self.random, from, to, 0.3 * self.scale, 12.0));
        }
        for lane in lanes {
            let half = Point::new(width, depth) / 2.0;
            let mut lane: Vec<Point> = lane.into_iter().map(|it| it.clamp(-half, half)).collect();
            // Each end runs right off the table.
            for end in [0, lane.len() - 1] {
                lane[end] = (lane[end] * 1.08).clamp(-half, half);
            }
            let course = self.on_table(&lane, Point::X);
            if !along(&course).any(|at| self.ground.areas.iter().any(|area| area.outline.contains(at))) {
                self.add(Terrain::Road { course });
            }
        }
    }

    /// A pair of low walls that follow the street. Those of a yard turn a corner.
    fn wall(&mut self, from_street: f64, yard: bool) {
        for _ in 0..TRIES {
            let length = self.random.between(2.0, 3.2) * self.scale * if self.random.chance(0.5) { 1.0 } else { -1.0 };
            let back = self.random.between(0.0, if yard { 0.5 } else { 2.2 }) * self.scale;
            let start = Point::new(self.random.between(-6.0, 6.0) * self.scale, from_street + back);
            let mut course = vec![start, start + Point::X * length];
            if yard {
                course.push(course[1] + Point::Y * self.random.between(0.9, 1.4) * self.scale);
            }
            let twins = [1.0, -1.0].map(|turn| self.on_table(&course, self.street * turn));
            if twins.iter().all(|it| self.has_room(it, false, CAMP + 0.5, |_| true)) {
                twins.into_iter().for_each(|course| self.add(Terrain::Barrier { course }));
                return;
            }
        }
    }

    /// The two covers play alike.
    fn plant(&mut self, mut covers: [Cover; 2], radius: f64) {
        self.random.shuffle(&mut covers);
        for attempt in 0..4 * TRIES {
            // Where the table is crowded, a smaller one may still fit.
            let radius = radius * self.scale * self.random.between(0.95, 1.2) * (1.0 - 0.1 * (attempt / TRIES) as f64);
            let (across, ahead) = (self.random.between(-0.46, 0.46), self.random.between(0.1, 0.42));
            let centre = Point::new(across * self.size.width.min(30.0), ahead * self.size.depth.min(30.0));
            let boxiness = if covers[0] == Cover::Paddy { 1.0 } else { 0.0 };
            let shape = blob(&mut self.random, Point::new(radius * 1.15, radius / 1.15), boxiness);
            let shape: Vec<Point> = shape.into_iter().map(|it| centre + it).collect();
            let twins = [1.0, -1.0].map(|turn| self.on_table(&shape, Point::X * turn));
            // Only in the corners may anything reach into a camp.
            let camp = if across.abs() > 0.33 { 0.0 } else { CAMP };
            if twins.iter().all(|it| self.has_room(it, true, camp, |_| true)) {
                covers.into_iter().zip(twins).for_each(|(cover, outline)| self.add(Terrain::Area { cover, outline }));
                return;
            }
        }
    }

    fn has_room(&self, points: &[Point], closed: bool, camp: f64, minded: impl Fn(Cover) -> bool) -> bool {
        let (ground, scale) = (&self.ground, self.scale);
        let line: Vec<Point> = points.iter().chain(points.first().filter(|_| closed)).copied().collect();
        let berth = |cover| if cover == Cover::Building { PASSAGE } else { GAP } * scale;
        let areas = || ground.areas.iter().filter(|area| minded(area.cover));
        let is_free = |at: Point| {
            at.min(ground.size.far_corner() - at).min_element() >= 0.1
                && self.middle.local(at).y.abs() <= self.size.depth / 2.0 - camp * scale
                && !areas().any(|area| is_near(&area.outline, at, berth(area.cover)))
                && !ground.barriers.iter().any(|it| runs_near(it, at, scale * if closed { GAP } else { PASSAGE }))
                && !ground.roads.iter().any(|it| runs_near(it, at, GAP * scale))
                && !ground.rivers.iter().any(|it| runs_near(&it.course, at, it.width / 2.0 + GAP))
                && ground.waterways.iter().all(|(_, water)| water.local(at).y >= GAP)
                && self.occupied.iter().all(|warrior| warrior.distance(at) > 0.6)
        };
        if !along(&line).all(is_free) {
            return false;
        }
        let others = areas().map(|it| it.outline.points()).chain(ground.barriers.iter().map(|it| it.points()));
        let mut others = others.filter_map(<[Point]>::first).chain(&self.occupied);
        let outline = closed.then(|| Outline::new(points));
        outline.is_none_or(|outline| !others.any(|it| outline.contains(*it)))
    }

    fn on_table(&self, planned: &[Point], turn: Point) -> Vec<Point> {
        let place = |it: Point| self.middle.slid(it.x).advanced(it.y).at.map(|it| (it * 100.0).round() / 100.0 + 0.0);
        planned.iter().map(|it| place(turn.rotate(*it))).collect()
    }

    fn add(&mut self, feature: Terrain) {
        self.ground.add(&feature);
        self.added.push(feature);
    }
}
