//! Lines and outlines.

use super::{Point, at};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stretch {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

/// Any number of separate figures, all drawn alike.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub(super) Vec<Stretch>);

impl Path {
    pub fn line(points: impl IntoIterator<Item = Point>) -> Path {
        let stretch = |(nth, point)| if nth == 0 { Stretch::Move(point) } else { Stretch::Line(point) };
        Path(points.into_iter().enumerate().map(stretch).collect())
    }

    pub fn outline(points: impl IntoIterator<Item = Point>) -> Path {
        let mut path = Path::line(points);
        path.0.extend((!path.is_empty()).then_some(Stretch::Close));
        path
    }

    pub fn rectangle(corner: Point, size: Point) -> Path {
        Path::outline([corner, corner + at(size.x, 0.0), corner + size, corner + at(0.0, size.y)])
    }

    pub fn circle(centre: Point, radius: f64) -> Path {
        const BULGE: f64 = 0.5523;
        let quarter = |from: Point| {
            let to = from.perp();
            Stretch::Curve([from + to * BULGE, to + from * BULGE, to].map(|it| centre + it * radius))
        };
        let mut stretches = vec![Stretch::Move(centre + Point::X * radius)];
        stretches.extend([Point::X, Point::Y, Point::NEG_X, Point::NEG_Y].map(quarter));
        stretches.push(Stretch::Close);
        Path(stretches)
    }

    /// With so many points, one of them straight up.
    pub fn star(centre: Point, points: u32, outer: f64, inner: f64) -> Path {
        Path::outline((0..2 * points).map(|nth| {
            let way = Point::from_angle(f64::from(nth) * std::f64::consts::PI / f64::from(points));
            centre - way.perp() * if nth % 2 == 0 { outer } else { inner }
        }))
    }

    pub fn add(&mut self, other: Path) {
        self.0.extend(other.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Path {
        Path(paths.into_iter().flat_map(|it| it.0).collect())
    }
}
