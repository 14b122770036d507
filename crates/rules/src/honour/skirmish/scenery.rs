//! The terrain as a skirmish uses it: houses to go round, barriers to climb, and ground that slows.

use super::Rulebook;
use crate::stored::{Cover, Scenario, Terrain};
use crate::table::{Going, Ground, Hand, Outline, Point, tidy};

/// The buildings that a mission is fought for.
pub(super) const OBJECTIVES: usize = 3;

#[derive(Debug)]
pub(super) struct Scenery {
    /// The nearest to the middle of the table first.
    pub houses: Vec<Outline>,
    /// With fences and palisades.
    pub barriers: Vec<Vec<Point>>,
    pub slow: Vec<(Outline, Going)>,
}

impl Scenery {
    pub fn new(scenario: &Scenario, ground: &Ground, rules: &Rulebook) -> Scenery {
        let (houses, others): (Vec<_>, Vec<_>) = ground.areas.iter().partition(|it| it.cover == Cover::Building);
        let mut houses: Vec<Outline> = houses.into_iter().map(|it| it.outline.clone()).collect();
        let away = |it: &Outline| tidy(middle(it).distance(ground.size.centre()));
        houses.sort_by(|a, b| away(a).total_cmp(&away(b)));
        let courses = scenario.terrain.iter().filter_map(|it| match it {
            Terrain::Barrier { course } | Terrain::Fence { course, .. } => Some(course.clone()),
            _ => None,
        });
        let palisades = scenario.armies.attacker.palisades.iter().chain(&scenario.armies.defender.palisades);
        let slow = others.into_iter().map(|it| (it.outline.clone(), rules.going(it.cover)));
        Scenery {
            houses,
            barriers: courses.chain(palisades.map(|it| Hand::BOTH.map(|hand| it.corner(hand)).into())).collect(),
            slow: slow.filter(|it| it.1 != Going::Good).collect(),
        }
    }

    /// Each place where a line crosses a barrier, with which barrier it is.
    pub fn crossings(&self, from: Point, to: Point) -> impl Iterator<Item = (usize, Point)> {
        self.barriers.iter().enumerate().flat_map(move |(nth, course)| {
            course.windows(2).filter_map(move |it| Some((nth, crossing((from, to), (it[0], it[1]))?)))
        })
    }
}

pub(super) fn middle(outline: &Outline) -> Point {
    outline.bounds().0.midpoint(outline.bounds().1)
}

/// A point on a line counts as to one side of it, so that a crossing at a joint is counted just once.
fn crossing((a, b): (Point, Point), (c, d): (Point, Point)) -> Option<Point> {
    let sides = |from: Point, to: Point, points: [Point; 2]| points.map(|it| (to - from).perp_dot(it - from));
    let ([before, after], [left, right]) = (sides(c, d, [a, b]), sides(a, b, [c, d]));
    ((before > 0.0) != (after > 0.0) && (left > 0.0) != (right > 0.0)).then(|| a.lerp(b, before / (before - after)))
}

/// From a point to a stretch of line.
pub(super) fn distance(point: Point, (from, to): (Point, Point)) -> f64 {
    let along = ((point - from).dot(to - from) / from.distance_squared(to).max(1e-12)).clamp(0.0, 1.0);
    point.distance(from.lerp(to, along))
}

fn sides(outline: &Outline) -> impl Iterator<Item = (Point, Point)> + Clone {
    outline.points().iter().copied().zip(outline.points().iter().copied().cycle().skip(1))
}

/// Whether a stretch of line comes within a distance of an outline's sides.
pub(super) fn grazes(outline: &Outline, line @ (from, to): (Point, Point), within: f64) -> bool {
    let is_near = |side: (Point, Point)| {
        distance(side.0, line).min(distance(from, side)).min(distance(to, side)) < within
            || crossing(line, side).is_some()
    };
    outline.may_meet((from.min(to) - within, from.max(to) + within)) && sides(outline).any(is_near)
}

/// Points round an outline's corners, from one to the next of which a line stays this far off it.
pub(super) fn skirting(outline: &Outline, off: f64) -> Vec<Point> {
    let turn = sides(outline).map(|(a, b)| a.perp_dot(b)).sum::<f64>().signum();
    let edges = sides(outline).filter(|(a, b)| a != b).map(|(a, b)| (b, -turn * (b - a).normalize().perp()));
    let mitre = |a: Point, b: Point| off * (a + b) / (1.0 + a.dot(b));
    let corners = edges.clone().zip(edges.cycle().skip(1)).filter(|((_, a), (_, b))| turn * a.perp_dot(*b) > 0.0);
    let round = |((corner, before), (_, after)): ((Point, Point), (Point, Point))| {
        let between = (before + after).normalize_or(before.perp() * turn);
        [corner + mitre(before, between), corner + mitre(between, after)]
    };
    corners.flat_map(round).collect()
}
