//! Maps of the table. Everything on one differs by pattern or by lightness, so that it can be printed in black and white.

mod action;
mod frame;
mod ground;
mod key;
mod plot;
mod troops;
mod village;

use gunbai_rules::Side;
use gunbai_rules::table::{Footprint, Size};

pub use frame::{BORDER, Scale};
pub use key::Key;

use crate::draw::{Align, Colour, Drawing, Face, INK, Path, Pen, Point, Style, Typesetter, WHITE, at};

/// Each side's colour. The attacker's things are filled with his, and the defender's only outlined.
pub fn colour(side: Side) -> Colour {
    match side {
        Side::Attacker => Colour(0x8f1f17),
        Side::Defender => Colour(0x173d73),
    }
}

/// What a side's things are filled with, and the ink that shows on that.
pub fn livery(side: Side) -> (Colour, Colour) {
    if side == Side::Attacker { (colour(side), WHITE) } else { (WHITE, colour(side)) }
}

/// The part of the table that a map shows, by its south-west and north-east corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window(pub Point, pub Point);

impl Window {
    pub fn whole(table: Size) -> Window {
        Window(Point::ZERO, table.far_corner())
    }

    /// The least that holds these points.
    pub fn round(points: impl IntoIterator<Item = Point>) -> Option<Window> {
        points.into_iter().map(|it| Window(it, it)).reduce(|a, b| Window(a.0.min(b.0), a.1.max(b.1)))
    }

    pub fn size(self) -> Point {
        self.1 - self.0
    }

    pub fn holds(self, point: Point) -> bool {
        point.cmpge(self.0).all() && point.cmple(self.1).all()
    }
}

pub struct Map<'a> {
    window: Window,
    /// Millimetres of paper to a base width.
    scale: f64,
    sheet: Drawing,
    setter: &'a Typesetter,
    /// The middle and the size of each thing that a label should not cover.
    taken: Vec<(Point, Point)>,
}

impl<'a> Map<'a> {
    pub fn new(window: Window, scale: f64, setter: &'a Typesetter) -> Map<'a> {
        let size = window.size() * scale;
        let mut sheet = Drawing::new(size.x, size.y);
        sheet.fill(Path::rectangle(Point::ZERO, size), Colour(0xfdfbf3));
        Map { window, scale, sheet, setter, taken: Vec::new() }
    }

    /// Where a point of the table is on the paper.
    fn spot(&self, point: Point) -> Point {
        at(point.x - self.window.0.x, self.window.1.y - point.y) * self.scale
    }

    fn spots(&self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|&it| self.spot(it)).collect()
    }

    fn shape_of(&self, footprint: &Footprint) -> Path {
        Path::outline(self.spots(&footprint.corners()))
    }

    fn shows(&self, point: Point, margin: f64) -> bool {
        Window(self.window.0 - margin, self.window.1 + margin).holds(point)
    }

    /// Takes the room for a label, as near to a spot as it can be without covering anything.
    fn find_room(&mut self, wanted: Point, size: Point) -> Point {
        let on_sheet = |spot: Point| spot.min(self.sheet.size - size / 2.0 - 0.6).max(size / 2.0 + 0.6);
        let near: Vec<_> =
            self.taken.iter().filter(|(at, its)| (*at - wanted).abs().cmplt(*its + size + 14.0).all()).collect();
        let cost = |spot: Point| {
            let covered =
                |(at, its): &&(Point, Point)| ((*its + size) / 2.0 + 0.3 - (*at - spot).abs()).max(Point::ZERO);
            near.iter().map(|it| covered(it).min(size).element_product()).sum::<f64>() * 4.0 + spot.distance(wanted)
        };
        let shifts = (-6..=6).flat_map(|x| (-8..=8).map(move |y| at(f64::from(x) * 2.0, f64::from(y) * 1.3)));
        let spots = shifts.map(|shift| on_sheet(wanted + shift)).map(|spot| (cost(spot), spot));
        let spot = spots.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(wanted, |it| it.1);
        self.taken.push((spot, size));
        spot
    }

    /// Words on a white ground.
    fn tag(&mut self, wanted: Point, words: &str, colour: Colour) {
        let style = Style::new(Face::Bold, 6.2).coloured(colour).aligned(Align::Middle);
        let words = self.setter.shorten(words, style, 48.0);
        let size = at(self.setter.width(&words, style) + 2.0, 3.3);
        let spot = self.find_room(wanted, size);
        self.sheet.paint(Path::rectangle(spot - size / 2.0, size), WHITE, Pen::new(colour, 0.12));
        self.sheet.write(spot, &words, style);
    }

    /// A letter in a ring, by which a list can name a piece of terrain.
    pub fn letter(&mut self, point: Point, letter: &str) {
        if self.shows(point, 0.0) {
            let spot = self.find_room(self.spot(point), Point::splat(3.8));
            self.sheet.paint(Path::circle(spot, 1.9), WHITE, Pen::new(INK, 0.2));
            let points = if letter.len() > 1 { 4.8 } else { 6.4 };
            self.sheet.write(spot, letter, Style::new(Face::Bold, points).aligned(Align::Middle));
        }
    }
}

/// A direction on the table, as one on the paper.
fn flipped(way: Point) -> Point {
    at(way.x, -way.y)
}

/// Points at even steps along a line, each with the way that it runs there.
fn along(line: &[Point], step: f64) -> Vec<(Point, Point)> {
    let (mut marks, mut next) = (Vec::new(), step / 2.0);
    for leg in line.windows(2) {
        let (way, length) = (leg[1] - leg[0]).normalize_and_length();
        while next < length {
            marks.push((leg[0] + way * next, way));
            next += step;
        }
        next -= length;
    }
    marks
}
