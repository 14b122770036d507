//! Lays out a stretch of country so that two lines of battle can always meet in the middle.

use super::MOST_FEATURES;
use super::shapes::{along, blob, is_near, meander, runs_near};
use crate::dice::Random;
use crate::stored::{Cover, Relief, Scenario, Terrain};
use crate::table::{Edge, Ground, Outline, Point, Pose, Size, tidy};

/// The share of the table's width, about its middle, that stays good going from base edge to base edge.
const OPEN_MIDDLE: f64 = 0.42;
/// Between one feature and the next, in BW.
pub(super) const GAP: f64 = 0.4;
const TRIES: usize = 80;

pub(super) struct Country {
    random: Random,
    /// Features are planned from the middle of the attacker's edge: x to his right, y ahead.
    origin: Pose,
    size: Size,
    /// How much larger than on the usual table a feature is.
    scale: f64,
    /// All the terrain so far, of which the first so many are the scenario's own.
    terrain: Vec<Terrain>,
    given: usize,
    ground: Ground,
    /// Elements and palisades that already stand on the table.
    occupied: Vec<Point>,
    /// -1 or 1: the flank that gets the next bad going, so that they take turns.
    flank: f64,
}

impl Country {
    pub fn new(scenario: &Scenario, mut random: Random) -> Country {
        let edge = scenario.armies.attacker.edge;
        let size = scenario.table.seen_from(edge);
        let palisades = scenario.armies.attacker.palisades.iter().chain(&scenario.armies.defender.palisades);
        let places = scenario.recruits().filter_map(|(_, recruit)| recruit.place).chain(palisades.copied());
        Country {
            flank: if random.chance(0.5) { -1.0 } else { 1.0 },
            random,
            origin: scenario.table.baseline(edge),
            size,
            scale: (size.width.min(1.5 * size.depth) / 24.0).sqrt().min(size.width / 16.0).min(2.5),
            terrain: scenario.terrain.clone(),
            given: scenario.terrain.len(),
            ground: scenario.ground(),
            occupied: places.map(|pose| pose.at).collect(),
        }
    }

    pub fn grow(mut self, relief: Relief) -> Vec<Terrain> {
        use Cover::*;
        let (stream, covers): (f64, &[(Cover, f64)]) = match relief {
            Relief::Plain => {
                (0.45, &[(Village, 0.9), (Paddy, 2.4), (Wood, 1.6), (Hill, 0.6), (Marsh, 0.6), (Rough, 0.5)])
            }
            Relief::Rolling => {
                (0.35, &[(Village, 0.7), (Hill, 2.4), (Wood, 2.4), (Paddy, 1.1), (Rough, 0.8), (Marsh, 0.3)])
            }
            Relief::Hilly => {
                (0.3, &[(SteepHill, 1.7), (Village, 0.4), (Hill, 2.6), (Wood, 2.6), (Rough, 1.4), (Paddy, 0.3)])
            }
        };
        if self.ground.rivers.is_empty() && self.size.width >= 12.0 && self.random.chance(stream) {
            self.run_stream();
        }
        if self.ground.roads.is_empty() && self.random.chance(0.75) {
            self.lay_road();
        }
        let room = (self.size.width * self.size.depth / (24.0 * 16.0 * self.scale * self.scale)).min(5.0);
        for &(cover, usual) in covers {
            let count = (usual * room + self.random.fraction()) as usize;
            (0..count).for_each(|_| self.plant(cover));
        }
        self.terrain.into_iter().skip(self.given).take(MOST_FEATURES).collect()
    }

    fn run_stream(&mut self) {
        let flank = self.flank * self.size.width;
        let reach = |random: &mut Random| flank * random.between(0.36, 0.42);
        if let Some(course) = self.find_course(reach, 0.03 * self.size.width.min(40.0), 8.0 * self.scale, 1.2) {
            let width = tidy(self.random.between(0.4, 0.6));
            self.add(Terrain::River { course, width });
            self.flank = -self.flank;
        }
    }

    fn lay_road(&mut self) {
        let width = self.size.width;
        let reach = |random: &mut Random| width * random.between(-0.24, 0.24);
        if let Some(course) = self.find_course(reach, 0.03 * width.min(40.0), 17.0 * self.scale, 0.0) {
            self.add(Terrain::Road { course });
        }
    }

    /// A line between the base edges, or their shores, that crosses no area and keeps `berth` from the troops.
    fn find_course(
        &mut self,
        reach: impl Fn(&mut Random) -> f64,
        sway: f64,
        wavelength: f64,
        berth: f64,
    ) -> Option<Vec<Point>> {
        let [near, far] = [0.0, 180.0].map(|turn| self.shore(self.origin.facing() + turn));
        (0..TRIES).find_map(|_| {
            let (from, to) = (reach(&mut self.random), reach(&mut self.random));
            let bends = meander(&mut self.random, Point::ZERO, Point::Y * self.size.depth, sway, wavelength);
            let course = bends.into_iter().map(|bend| {
                let share = bend.y / self.size.depth;
                let ahead = near + (self.size.depth - near - far) * share;
                self.on_table(Point::new(bend.x + from + (to - from) * share, ahead))
            });
            let course: Vec<Point> = course.collect();
            let crosses = |outline: &Outline| along(&course).any(|at| is_near(outline, at, GAP));
            let tramples = |troops: &Point| along(&course).any(|at| at.distance(*troops) < berth);
            let blocked =
                self.ground.areas.iter().any(|area| crosses(&area.outline)) || self.occupied.iter().any(tramples);
            let afloat = course.iter().any(|at| self.distance_to_water(*at) < -0.01);
            (near + far < self.size.depth - 1.0 && !blocked && !afloat).then_some(course)
        })
    }

    /// How deep the water is on the edge from which this facing looks in.
    fn shore(&self, inward: f64) -> f64 {
        let on_edge = |(edge, _): &&(Edge, _)| edge.inward() == inward % 360.0;
        self.ground.waterways.iter().filter(on_edge).map(|(_, water)| water.depth).fold(0.0, f64::max)
    }

    fn plant(&mut self, cover: Cover) {
        let (radius, boxiness) = match cover {
            Cover::Hill => (2.5, 0.0),
            Cover::SteepHill => (2.2, 0.0),
            Cover::Wood => (1.8, 0.0),
            Cover::Paddy => (1.7, 1.0),
            Cover::Village => (1.35, 0.7),
            Cover::Marsh | Cover::Rough | Cover::Bamboo | Cover::Building => (1.4, 0.0),
        };
        for attempt in 0..TRIES {
            // Where the table is crowded, a smaller one may still fit.
            let radius =
                radius * self.scale * self.random.between(0.85, 1.2) * (1.0 - 0.4 * attempt as f64 / TRIES as f64);
            let stretch = self.random.between(1.05, 1.3);
            let centre = self.site(cover, attempt);
            let shape = blob(&mut self.random, Point::new(radius * stretch, radius / stretch), boxiness);
            let outline: Vec<Point> = shape.into_iter().map(|corner| self.on_table(centre + corner)).collect();
            if self.has_room(cover, &outline) {
                self.add(Terrain::Area { cover, outline });
                self.flank = -self.flank;
                return;
            }
        }
    }

    fn site(&mut self, cover: Cover, attempt: usize) -> Point {
        let flank = if attempt < TRIES * 3 / 4 { self.flank } else { -self.flank };
        let inmost = if cover == Cover::Hill { 0.0 } else { OPEN_MIDDLE / 2.0 };
        let across = flank * self.size.width * self.random.between(inmost, 0.47);
        let anywhere = Point::new(across, self.size.depth * self.random.between(0.07, 0.93));
        // Fields and marshes lie by the stream, where there is one.
        let stream = self.ground.rivers.first().filter(|_| matches!(cover, Cover::Paddy | Cover::Marsh));
        match stream.filter(|_| attempt < TRIES / 3).and_then(|it| self.random.pick(it.course.points())) {
            Some(bank) => self.origin.local(*bank) + Point::X * self.random.between(-2.6, 2.6) * self.scale,
            None => anywhere,
        }
    }

    fn has_room(&self, cover: Cover, corners: &[Point]) -> bool {
        let ground = &self.ground;
        let closed: Vec<Point> = corners.iter().chain(corners.first()).copied().collect();
        let is_free = |at: Point| {
            at.min(ground.size.far_corner() - at).min_element() >= 0.1
                && (cover == Cover::Hill || self.origin.local(at).x.abs() >= self.size.width * OPEN_MIDDLE / 2.0)
                && self.distance_to_water(at) >= GAP
                && !ground.areas.iter().any(|area| is_near(&area.outline, at, GAP))
                && ground.rivers.iter().all(|river| !runs_near(&river.course, at, river.width / 2.0 + GAP / 2.0))
                && (cover == Cover::Village || ground.roads.iter().all(|road| !runs_near(road, at, GAP)))
        };
        if !along(&closed).all(is_free) {
            return false;
        }
        let outline = Outline::new(corners);
        let swallows = |points: &[Point]| points.first().is_some_and(|first| outline.contains(*first));
        !ground.areas.iter().any(|area| swallows(area.outline.points()))
            && !ground.rivers.iter().any(|river| swallows(river.course.points()))
            && (cover == Cover::Hill || !self.occupied.iter().any(|troops| is_near(&outline, *troops, 1.2)))
    }

    /// Negative out at sea.
    fn distance_to_water(&self, at: Point) -> f64 {
        self.ground.waterways.iter().map(|(_, water)| water.local(at).y).fold(f64::INFINITY, f64::min)
    }

    fn on_table(&self, planned: Point) -> Point {
        self.origin.slid(planned.x).advanced(planned.y).at.map(|it| (it * 100.0).round() / 100.0 + 0.0)
    }

    fn add(&mut self, feature: Terrain) {
        self.ground.add(&feature);
        self.terrain.push(feature);
    }
}
