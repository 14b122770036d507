//! The scale of a map, its grid in the owner's units, and its border.

use gunbai_rules::Side;
use gunbai_rules::stored::Scenario;
use gunbai_rules::table::ruler::INCH;
use gunbai_rules::table::{Edge, Ruler, Units};
use gunbai_rules::words::capital;

use super::{Map, colour};
use crate::draw::{Align, Colour, Drawing, FADED, Face, INK, Path, Pen, Point, Style, at};
use crate::words;

/// Round the table, for the grid's numbers and the names of the edges.
pub const BORDER: f64 = 8.5;
const CAPTION: f64 = 4.0;

/// A round scale, and the grid that suits it.
#[derive(Clone, Copy)]
pub struct Scale {
    /// Millimetres of table to one of paper.
    pub ratio: f64,
    ruler: Ruler,
}

impl Scale {
    /// The largest at which so much table, in base widths, goes into so much paper.
    pub fn fitting(table: Point, room: Point, ruler: Ruler) -> Scale {
        let exact = (table * ruler.base / (room - 2.0 * BORDER)).max_element();
        let step = [(2.0, 0.1), (15.0, 0.5)].into_iter().find(|(under, _)| exact < *under).map_or(1.0, |it| it.1);
        Scale { ratio: ((exact / step).ceil() * step * 10.0).round() / 10.0, ruler }
    }

    /// Millimetres of paper to a base width.
    pub fn paper(self) -> f64 {
        self.ruler.base / self.ratio
    }

    /// The side of a square in the owner's unit, the unit in millimetres, and its name.
    fn square(self) -> (f64, f64, &'static str) {
        let (steps, unit, name) = match self.ruler.units {
            Units::Metric => ([1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0], 10.0, "cm"),
            Units::Inches => ([1.0, 2.0, 3.0, 6.0, 12.0, 24.0, 48.0, 96.0, 240.0], INCH, "in"),
        };
        (steps.into_iter().find(|it| it * unit / self.ratio >= 13.0).unwrap_or(steps[8]), unit, name)
    }

    fn caption(self) -> String {
        let (square, _, unit) = self.square();
        format!("Scale 1:{}. Squares of {square} {unit}, numbered from the south-west corner.", self.ratio)
    }

    /// Each line of the grid between two places: where it is in base widths, and its number.
    fn lines(self, from: f64, to: f64) -> impl Iterator<Item = (f64, f64)> {
        let (square, unit, _) = self.square();
        let step = square * unit / self.ruler.base;
        ((from / step - 1e-6).ceil() as u32..=(to / step + 1e-6) as u32)
            .map(move |nth| (f64::from(nth) * step, f64::from(nth) * square))
    }
}

impl Map<'_> {
    pub fn grid(&mut self, scale: Scale) {
        let (min, max) = (self.window.0, self.window.1);
        let upright = scale.lines(min.x, max.x).map(|(x, _)| [at(x, min.y), at(x, max.y)]);
        let level = scale.lines(min.y, max.y).map(|(y, _)| [at(min.x, y), at(max.x, y)]);
        let lines = upright.chain(level).map(|ends| Path::line(self.spots(&ends))).collect();
        self.sheet.stroke(lines, Pen::new(Colour(0x9d968a), 0.1));
    }

    /// With a plain line round it.
    pub fn bare(self) -> Drawing {
        let size = self.sheet.size;
        let mut drawing = Drawing::new(size.x, size.y);
        drawing.place_cropped(Point::ZERO, self.sheet);
        drawing.stroke(Path::rectangle(Point::splat(0.12), size - 0.24), Pen::new(INK, 0.24));
        drawing
    }

    /// With the grid's numbers on every side, and the name of each edge of the table that it reaches.
    pub fn framed(self, scale: Scale, scenario: &Scenario) -> Drawing {
        let (corner, size, (min, max)) = (Point::splat(BORDER), self.sheet.size, (self.window.0, self.window.1));
        let mut drawing = Drawing::new(size.x + 2.0 * BORDER, size.y + 2.0 * BORDER + CAPTION);
        let small = Style::new(Face::Text, 6.6).coloured(FADED).aligned(Align::Middle);
        drawing.write(at(drawing.size.x / 2.0, drawing.size.y - 1.8), &scale.caption(), small);
        let far = scenario.table.far_corner() - 1e-6;
        let edges = [
            (Edge::North, Point::NEG_Y, max.y >= far.y, 0.0),
            (Edge::South, Point::Y, min.y <= 0.0, 0.0),
            (Edge::West, Point::NEG_X, min.x <= 0.0, -90.0),
            (Edge::East, Point::X, max.x >= far.x, 90.0),
        ];
        for (edge, outward, is_reached, turn) in edges {
            let middle = corner + size / 2.0 + outward * size / 2.0;
            let marks: Vec<(Point, f64)> = match edge {
                Edge::North | Edge::South => {
                    let mark = |(x, number)| (at(BORDER + self.spot(at(x, 0.0)).x, middle.y), number);
                    scale.lines(min.x, max.x).map(mark).collect()
                }
                Edge::East | Edge::West => {
                    let mark = |(y, number)| (at(middle.x, BORDER + self.spot(at(0.0, y)).y), number);
                    scale.lines(min.y, max.y).map(mark).collect()
                }
            };
            let style = Style::new(Face::Text, 6.2).coloured(FADED).aligned(Align::Middle).turned(turn);
            for (spot, number) in marks {
                drawing.line(spot, spot + outward * 1.2, Pen::new(INK, 0.2));
                drawing.write(spot + outward * 2.7, &number.to_string(), style);
            }
            let side = Side::BOTH.into_iter().find(|&side| scenario.armies[side].edge == edge);
            let army = side.map(|side| format!("  ·  {}", scenario.armies[side].name)).unwrap_or_default();
            let style =
                Style::new(Face::Title, 7.6).coloured(side.map_or(FADED, colour)).aligned(Align::Middle).turned(turn);
            let name = format!("{} edge{army}", capital(words::edge(edge)));
            let name = self.setter.shorten(&name, style, size.dot(outward.perp()).abs() + BORDER);
            drawing.write(middle + outward * 6.4, if is_reached { &name } else { "" }, style);
        }
        drawing.place_cropped(corner, self.sheet);
        drawing.stroke(Path::rectangle(corner, size), Pen::new(INK, 0.45));
        drawing
    }
}
