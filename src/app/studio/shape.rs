//! The outlines and courses that can be drawn and reshaped: terrain, and named areas.

use gunbai_rules::Side;
use gunbai_rules::stored::{Cover, Scenario, Terrain};
use gunbai_rules::table::{Course, Edge, Outline, Point, Size, Spin, join_corners};

/// As a scenario file allows.
const MOST_POINTS: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Terrain(usize),
    Area(String),
}

/// What a pen draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Cover(Cover),
    Road,
    River,
    Fence,
    Barrier,
    Area,
}

impl Ink {
    pub fn is_closed(self) -> bool {
        matches!(self, Ink::Cover(_) | Ink::Area)
    }

    /// Adds what was drawn, if it encloses some ground or goes somewhere.
    pub(super) fn draw(self, scenario: &mut Scenario, points: Vec<Point>) -> Option<Shape> {
        let mut points: Vec<Point> = points.into_iter().map(tidied).collect();
        join_corners(&mut points, self.is_closed());
        let is_something = if self.is_closed() { extent(&points) > 0.05 } else { points.len() > 1 };
        let points = is_something.then_some(points)?;
        scenario.terrain.push(match self {
            Ink::Cover(cover) => Terrain::Area { cover, outline: points },
            Ink::Road => Terrain::Road { course: points },
            Ink::River => Terrain::River { course: points, width: 0.5 },
            Ink::Fence => Terrain::Fence { course: points, side: Side::Defender },
            Ink::Barrier => Terrain::Barrier { course: points },
            Ink::Area => {
                let name = unused("objective", |name| scenario.areas.contains_key(name));
                scenario.areas.insert(name.clone(), points);
                return Some(Shape::Area(name));
            }
        });
        Some(Shape::Terrain(scenario.terrain.len() - 1))
    }
}

/// "Reserve", then "Reserve 2".
pub fn unused(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let names = (1_usize..).map(|nth| if nth == 1 { stem.to_owned() } else { format!("{stem} {nth}") });
    names.into_iter().find(|name| !is_taken(name)).unwrap_or_default()
}

impl Shape {
    /// A waterway has none.
    pub fn points<'a>(&self, scenario: &'a Scenario) -> Option<&'a Vec<Point>> {
        match self {
            Shape::Area(name) => scenario.areas.get(name),
            Shape::Terrain(index) => match scenario.terrain.get(*index)? {
                Terrain::Area { outline: it, .. }
                | Terrain::Road { course: it }
                | Terrain::Barrier { course: it }
                | Terrain::River { course: it, .. }
                | Terrain::Fence { course: it, .. } => Some(it),
                Terrain::Waterway { .. } => None,
            },
        }
    }

    /// Corners that meet become one, as they do in a file. A change that would leave too few is not made.
    pub fn reshape(&self, scenario: &mut Scenario, change: impl FnOnce(&mut Vec<Point>)) {
        let is_closed = self.is_closed(scenario);
        let points = match self {
            Shape::Area(name) => scenario.areas.get_mut(name),
            Shape::Terrain(index) => scenario.terrain.get_mut(*index).and_then(|feature| match feature {
                Terrain::Area { outline: it, .. }
                | Terrain::Road { course: it }
                | Terrain::Barrier { course: it }
                | Terrain::River { course: it, .. }
                | Terrain::Fence { course: it, .. } => Some(it),
                Terrain::Waterway { .. } => None,
            }),
        };
        if let Some(points) = points {
            let before = points.clone();
            change(points);
            // What was typed and has not moved keeps its digits.
            points.iter_mut().filter(|it| !before.contains(it)).for_each(|it| *it = tidied(*it));
            join_corners(points, is_closed);
            if points.len() < before.len().min(2 + usize::from(is_closed)) {
                *points = before;
            }
        }
    }

    pub fn is_closed(&self, scenario: &Scenario) -> bool {
        match self {
            Shape::Area(_) => true,
            Shape::Terrain(index) => {
                matches!(scenario.terrain.get(*index), Some(Terrain::Area { .. } | Terrain::Waterway { .. }))
            }
        }
    }

    /// The line that it is drawn by. One that is closed ends where it began.
    pub fn line(&self, scenario: &Scenario) -> Vec<Point> {
        let mut line = match (self, self.points(scenario)) {
            (_, Some(points)) => points.clone(),
            (Shape::Terrain(index), None) => match scenario.terrain.get(*index) {
                Some(&Terrain::Waterway { edge, depth }) => scenario.table.band(edge, 0.0, depth, 0.0).corners().into(),
                _ => Vec::new(),
            },
            (Shape::Area(_), None) => Vec::new(),
        };
        line.extend(line.first().copied().filter(|_| self.is_closed(scenario)));
        line
    }

    /// Scaled about its middle, and turned clockwise.
    pub fn transform(&self, scenario: &mut Scenario, scale: f64, degrees: f64) {
        self.reshape(scenario, |points| {
            let middle = middle(points);
            points.iter_mut().for_each(|it| *it = middle + Spin::new(degrees).turn(*it - middle) * scale);
        });
    }

    /// Cuts every corner.
    pub fn round_off(&self, scenario: &mut Scenario) {
        let (line, is_closed) = (self.line(scenario), self.is_closed(scenario));
        let cut = line.windows(2).flat_map(|leg| [0.25, 0.75].map(|share| leg[0].lerp(leg[1], share)));
        let [first, last] = [line.first(), line.last()].map(|it| it.copied().filter(|_| !is_closed));
        let rounded: Vec<Point> = first.into_iter().chain(cut).chain(last).collect();
        self.reshape(scenario, |points| *points = simplified(&rounded, 0.015));
    }

    pub fn can_lose_a_point(&self, scenario: &Scenario) -> bool {
        self.points(scenario).is_some_and(|it| it.len() > 2 + usize::from(self.is_closed(scenario)))
    }

    /// Of these, a course within reach, or else the smallest outline round the point.
    pub fn under(shapes: impl Iterator<Item = Shape>, scenario: &Scenario, at: Point, reach: f64) -> Option<Shape> {
        let rank = |shape: &Shape| {
            let line = Some(shape.line(scenario)).filter(|it| it.len() > 1)?;
            let away = Course::new(&line).distance_to(at);
            match shape.is_closed(scenario) {
                true => (away < reach / 2.0 || Outline::new(&line).contains(at)).then(|| extent(&line)),
                false => (away < reach.max(0.3)).then_some(away - 1e3),
            }
        };
        shapes.filter_map(|it| Some((rank(&it)?, it))).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, it)| it)
    }
}

pub fn middle(points: &[Point]) -> Point {
    points.iter().sum::<Point>() / points.len().max(1) as f64
}

fn extent(outline: &[Point]) -> f64 {
    let from = |point: Point| point - outline[0];
    outline.windows(2).map(|side| from(side[0]).perp_dot(from(side[1]))).sum::<f64>().abs() / 2.0
}

/// To a hundredth of a base, which is finer than any hand, so that the file reads well.
pub(super) fn tidied(point: Point) -> Point {
    (point * 100.0).round() / 100.0 + 0.0
}

/// The few points of a stroke that keep it within `slack` of itself, by Douglas and Peucker's method.
pub(super) fn simplified(stroke: &[Point], slack: f64) -> Vec<Point> {
    let mut kept = vec![false; stroke.len()];
    let mut spans: Vec<(usize, usize)> = stroke.len().checked_sub(1).map(|last| (0, last)).into_iter().collect();
    while let Some((from, to)) = spans.pop() {
        (kept[from], kept[to]) = (true, true);
        let chord = stroke[to] - stroke[from];
        let astray = |index: usize| {
            let off = stroke[index] - stroke[from];
            off.distance(chord * (off.dot(chord) / chord.length_squared().max(1e-12)).clamp(0.0, 1.0))
        };
        let furthest = (from + 1..to).max_by(|&a, &b| astray(a).total_cmp(&astray(b)));
        spans.extend(furthest.filter(|&it| astray(it) > slack).into_iter().flat_map(|it| [(from, it), (it, to)]));
    }
    let points: Vec<Point> = stroke.iter().zip(kept).filter_map(|(point, kept)| kept.then_some(*point)).collect();
    if points.len() > MOST_POINTS { simplified(stroke, slack * 2.0) } else { points }
}

pub(super) fn nearest_edge(table: Size, at: Point) -> (Edge, f64) {
    let inset = |edge| (edge, table.baseline(edge).local(at).y);
    let edges = [Edge::East, Edge::South, Edge::West].map(inset);
    edges.into_iter().fold(inset(Edge::North), |best, it| if it.1 < best.1 { it } else { best })
}

/// A road or a river that ends near an edge was meant to run off the table.
pub(super) fn run_off(table: Size, course: &mut [Point]) {
    let last = course.len().saturating_sub(1);
    for (_, end) in course.iter_mut().enumerate().filter(|(nth, _)| [0, last].contains(nth)) {
        let (edge, inset) = nearest_edge(table, *end);
        if inset < 0.6 {
            *end -= table.baseline(edge).ahead() * inset;
        }
    }
}
