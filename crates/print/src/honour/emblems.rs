//! A little picture of each territory.

use gunbai_rules::stored::honour::Territory;

use self::Part::{Block, Disc, Roof, Shape, Stroke};
use crate::draw::{Colour, Drawing, Path, Pen, Point, RULE, at};

/// Across, in millimetres. The ground begins 15 from the top.
pub(super) const SIZE: f64 = 20.0;

const DARK: u32 = 0x2f2a26;
const SLATE: u32 = 0x44505c;
const RED: u32 = 0xb5372a;
const GOLD: u32 = 0xd4a32c;
const PLASTER: u32 = 0xfffdf6;
const WOOD: u32 = 0x8a5f3a;
const STRAW: u32 = 0xc9a65e;
const PINE: u32 = 0x2f5d3f;
const LEAF: u32 = 0x5c8a4c;
const STONE: u32 = 0x938f86;
const WATER: u32 = 0x6f9aa3;
const GRASS: u32 = 0xb7c48f;
const EARTH: u32 = 0xd5c29a;

enum Part {
    /// Left, top, right and bottom.
    Block(u32, [f64; 4]),
    /// With eaves that curl up: its middle, its ridge, half its width, and its height.
    Roof(u32, [f64; 4]),
    /// Its centre and radius.
    Disc(u32, [f64; 3]),
    /// Each point is two numbers.
    Shape(u32, &'static [f64]),
    Stroke(u32, f64, &'static [f64]),
}

pub(super) fn emblem(territory: Territory) -> Drawing {
    let points = |numbers: &'static [f64]| numbers.as_chunks::<2>().0.iter().map(|[x, y]| at(*x, *y));
    let (mut drawing, (ground, parts)) = (Drawing::new(SIZE, SIZE), parts(territory));
    let frame = Path::rectangle(Point::ZERO, drawing.size);
    drawing.fill(frame.clone(), Colour(0xf3ead6));
    drawing.fill(Path::rectangle(at(0.0, 15.0), at(SIZE, 5.0)), Colour(ground));
    for part in parts {
        match *part {
            Block(colour, [left, top, right, bottom]) => {
                drawing.fill(Path::rectangle(at(left, top), at(right - left, bottom - top)), Colour(colour));
            }
            Roof(colour, [x, y, half, height]) => {
                let side = [(0.4, 0.0), (0.65, 0.55), (1.0, 0.7), (0.85, 1.0)]
                    .map(|(out, down)| at(out * half, down * height));
                let outline = side.into_iter().chain(side.into_iter().rev().map(|it| at(-it.x, it.y)));
                drawing.fill(Path::outline(outline.map(|it| it + at(x, y))), Colour(colour));
            }
            Disc(colour, [x, y, radius]) => drawing.fill(Path::circle(at(x, y), radius), Colour(colour)),
            Shape(colour, numbers) => drawing.fill(Path::outline(points(numbers)), Colour(colour)),
            Stroke(colour, width, numbers) => {
                drawing.stroke(Path::line(points(numbers)), Pen::new(Colour(colour), width).rounded());
            }
        }
    }
    drawing.stroke(Path::rectangle(Point::splat(0.1), drawing.size - 0.2), Pen::new(RULE, 0.2));
    drawing
}

/// The colour of its ground, and what stands on it from back to front.
#[rustfmt::skip]
fn parts(territory: Territory) -> (u32, &'static [Part]) {
    match territory {
        Territory::Swamp => (WATER, &[
            Disc(PLASTER, [15., 5., 2.2]), Stroke(PINE, 0.4, &[4., 8., 5., 17., 7.5, 6.5]),
            Stroke(PINE, 0.4, &[2., 12., 5., 17., 9., 12.]), Stroke(WOOD, 1.1, &[3.8, 6.2, 4.1, 8.6]),
            Stroke(WOOD, 1.1, &[7.9, 4.8, 7.3, 7.2]), Stroke(PINE, 0.4, &[13., 11.5, 15., 16., 17.5, 10.5]),
            Stroke(PLASTER, 0.3, &[9., 17., 13., 17.]), Stroke(PLASTER, 0.3, &[12., 18.5, 17., 18.5]),
        ]),
        Territory::Temple => (GRASS, &[
            Stroke(GOLD, 0.5, &[10., 1.5, 10., 5.]), Block(RED, [8.3, 6., 11.7, 9.]), Block(RED, [7.6, 9., 12.4, 13.]),
            Block(RED, [7., 13., 13., 17.]), Roof(SLATE, [10., 4.3, 4.2, 2.2]), Roof(SLATE, [10., 7.9, 5.2, 2.2]),
            Roof(SLATE, [10., 11.5, 6.2, 2.2]), Block(DARK, [9.2, 14.5, 10.8, 17.]),
        ]),
        Territory::Forest => (GRASS, &[
            Block(WOOD, [4.5, 13., 5.5, 16.]), Block(WOOD, [14.5, 13., 15.5, 16.]), Block(WOOD, [9.4, 14., 10.6, 18.]),
            Shape(LEAF, &[5., 5., 8.5, 14., 1.5, 14.]), Shape(LEAF, &[15., 4.5, 18.5, 14., 11.5, 14.]),
            Shape(PINE, &[10., 2., 13., 8., 11.8, 8., 14.5, 15.5, 5.5, 15.5, 8.2, 8., 7., 8.]),
        ]),
        Territory::Shrine => (GRASS, &[
            Block(RED, [5.5, 6., 7., 17.5]), Block(RED, [13., 6., 14.5, 17.5]), Block(RED, [3.8, 8.6, 16.2, 9.8]),
            Block(RED, [9.4, 6., 10.6, 9.]), Block(RED, [3.5, 5.4, 16.5, 6.7]),
            Shape(DARK, &[2., 3.6, 6., 4.5, 14., 4.5, 18., 3.6, 17.2, 5.6, 2.8, 5.6]),
        ]),
        Territory::TrainingGround => (EARTH, &[
            Stroke(WOOD, 0.8, &[6., 17.5, 10., 8., 14., 17.5]), Disc(DARK, [10., 9., 5.4]),
            Disc(PLASTER, [10., 9., 4.6]),
            Disc(DARK, [10., 9., 3.2]), Disc(PLASTER, [10., 9., 2.3]), Disc(RED, [10., 9., 1.2]),
            Stroke(WOOD, 0.45, &[10., 9., 17., 3.5]), Stroke(RED, 1.1, &[16., 4.3, 17.4, 3.2]),
        ]),
        Territory::Magazine => (EARTH, &[
            Stroke(DARK, 0.6, &[17., 3., 7., 11.]), Stroke(DARK, 0.6, &[3., 3., 13., 11.]),
            Stroke(WOOD, 1.3, &[8., 10.2, 3., 14.6]), Stroke(WOOD, 1.3, &[12., 10.2, 17., 14.6]),
            Shape(WOOD, &[7.6, 11., 12.4, 11., 13.2, 14.5, 12.4, 18., 7.6, 18., 6.8, 14.5]),
            Stroke(DARK, 0.5, &[7.3, 12.7, 12.7, 12.7]), Stroke(DARK, 0.5, &[7.3, 16.3, 12.7, 16.3]),
        ]),
        Territory::GamblingHouse => (LEAF, &[
            Stroke(DARK, 0.3, &[14., 0.3, 14., 3.]), Disc(RED, [14., 5., 2.8]), Block(DARK, [12.8, 2., 15.2, 2.7]),
            Block(DARK, [12.8, 7.3, 15.2, 8.]), Block(DARK, [2.7, 9.2, 10.3, 16.8]),
            Block(PLASTER, [3., 9.5, 10., 16.5]),
            Disc(RED, [6.5, 13., 1.4]), Block(DARK, [11.2, 11.7, 17.8, 18.3]), Block(PLASTER, [11.5, 12., 17.5, 18.]),
            Disc(DARK, [13., 13.5, 0.65]), Disc(DARK, [14.5, 15., 0.65]), Disc(DARK, [16., 16.5, 0.65]),
        ]),
        Territory::MainRoad => (GRASS, &[
            Shape(SLATE, &[2., 11., 8.5, 3.5, 11.5, 3.5, 18., 11.]), Block(GRASS, [0., 11., 20., 15.1]),
            Shape(PLASTER, &[6.6, 5.7, 8.5, 3.5, 11.5, 3.5, 13.4, 5.7, 11.4, 5.2, 10., 6.3, 8.6, 5.2]),
            Shape(STRAW, &[9.4, 11., 10.6, 11., 15.5, 20., 4.5, 20.]), Block(STONE, [16., 13.5, 17.6, 17.5]),
            Block(WOOD, [3.2, 14., 3.8, 16.5]), Shape(PINE, &[3.5, 9.5, 5.5, 14.8, 1.5, 14.8]),
        ]),
        Territory::Scouts => (GRASS, &[
            Stroke(WOOD, 0.7, &[6., 17.5, 7.6, 5.]), Stroke(WOOD, 0.7, &[14., 17.5, 12.4, 5.]),
            Stroke(WOOD, 0.4, &[7., 9.5, 13.7, 15.5]), Stroke(WOOD, 0.4, &[13., 9.5, 6.3, 15.5]),
            Disc(DARK, [10., 6.6, 0.9]), Block(WOOD, [6., 7.4, 14., 9.6]), Roof(SLATE, [10., 2.4, 5.4, 2.7]),
        ]),
        Territory::Stables => (GRASS, &[
            Stroke(DARK, 0.9, &[4.5, 9.3, 3., 10.5, 2.6, 13.5]), Stroke(DARK, 0.9, &[13.6, 3.9, 11., 8.]),
            Shape(WOOD, &[
                4.4, 9., 10.8, 8.6, 13.8, 4.2, 14.3, 2.8, 15., 4.2, 18., 7.2, 17., 8.2, 14.8, 7.2, 13.6, 12.5, 4.4, 12.5,
            ]),
            Stroke(WOOD, 1.0, &[5., 12., 4.6, 17.4]), Stroke(WOOD, 1.0, &[6.6, 12., 7., 17.4]),
            Stroke(WOOD, 1.0, &[11.4, 12., 11.2, 17.4]), Stroke(WOOD, 1.0, &[13., 12., 14.8, 13.8, 14.2, 16.]),
            Block(RED, [7.2, 8.4, 10.4, 11.4]),
        ]),
        Territory::FarmingVillage => (LEAF, &[
            Block(WOOD, [12.5, 11.5, 18., 15.]), Shape(STRAW, &[13.6, 7.8, 16.9, 7.8, 19., 12., 11.5, 12.]),
            Block(WOOD, [3., 10., 11.5, 15.]), Shape(STRAW, &[5., 4.5, 9.5, 4.5, 13., 11., 1.5, 11.]),
            Block(DARK, [4.6, 4., 9.9, 4.9]), Block(DARK, [6.3, 12., 8.2, 15.]),
            Stroke(GRASS, 0.4, &[1.5, 16.7, 18.5, 16.7]), Stroke(GRASS, 0.4, &[1.5, 18.4, 18.5, 18.4]),
        ]),
        Territory::Spies => (SLATE, &[
            Block(SLATE, [0., 0., 20., 15.1]), Disc(PLASTER, [10., 9., 7.]), Disc(DARK, [10., 9., 3.9]),
            Shape(DARK, &[8., 12., 12., 12., 16.5, 15.5, 17., 20., 3., 20., 3.5, 15.5]),
            Stroke(DARK, 0.8, &[4., 8., 6., 15.]),
            Stroke(EARTH, 1.6, &[8., 8.8, 12., 8.8]), Disc(DARK, [8.7, 8.8, 0.45]), Disc(DARK, [11.3, 8.8, 0.45]),
        ]),
        Territory::Mine => (EARTH, &[
            Shape(STONE, &[0.8, 16., 5., 6.5, 7.5, 7.5, 11., 3., 15., 7., 19.2, 16.]),
            Block(WOOD, [6.8, 9.6, 13.2, 16.]),
            Block(DARK, [7.9, 10.7, 12.1, 16.]), Disc(GOLD, [14.3, 17.5, 1.2]), Disc(GOLD, [16.5, 17.6, 1.1]),
            Disc(GOLD, [15.4, 16., 1.1]),
        ]),
        Territory::FriendAtCourt => (RED, &[
            Shape(GOLD, &[10., 15., 1.8, 8., 4.2, 5.2, 8., 3.7, 12., 3.7, 15.8, 5.2, 18.2, 8.]),
            Disc(RED, [10., 7.2, 2.1]),
            Shape(PLASTER, &[10., 15., 6.5, 12., 8.6, 10.6, 11.4, 10.6, 13.5, 12.]),
            Stroke(DARK, 0.5, &[1.8, 8., 11.6, 16.4]), Stroke(DARK, 0.5, &[18.2, 8., 8.4, 16.4]),
            Stroke(DARK, 0.3, &[8.6, 10.6, 10., 15., 11.4, 10.6]),
        ]),
        Territory::Fort => (GRASS, &[
            Stroke(DARK, 0.35, &[3.5, 2.5, 3.5, 11.]), Block(RED, [3.7, 2.7, 5.7, 8.5]),
            Shape(WOOD, &[
                1.5, 17., 1.5, 11.5, 2.5, 10., 3.5, 11.5, 4.5, 10., 5.5, 11.5, 6.5, 10., 7.5, 11.5, 7.5, 17.,
            ]),
            Shape(WOOD, &[
                18.5, 17., 18.5, 11.5, 17.5, 10., 16.5, 11.5, 15.5, 10., 14.5, 11.5, 13.5, 10., 12.5, 11.5, 12.5, 17.,
            ]),
            Block(STRAW, [7., 8., 13., 17.]), Roof(SLATE, [10., 5.8, 4.6, 2.7]), Block(DARK, [8.3, 11.8, 11.7, 17.]),
        ]),
        Territory::Castle => (GRASS, &[
            Disc(RED, [10., 8., 6.8]), Shape(STONE, &[4.5, 13.5, 15.5, 13.5, 17.8, 18., 2.2, 18.]),
            Block(PLASTER, [8., 4., 12., 7.]), Block(PLASTER, [6.6, 7., 13.4, 10.5]),
            Block(PLASTER, [5.2, 10.5, 14.8, 13.5]),
            Roof(SLATE, [10., 2.4, 3.8, 2.2]), Roof(SLATE, [10., 6., 5.4, 1.8]), Roof(SLATE, [10., 9.4, 7.2, 1.9]),
            Block(DARK, [7., 12., 8., 12.9]), Block(DARK, [9.5, 12., 10.5, 12.9]), Block(DARK, [12., 12., 13., 12.9]),
        ]),
    }
}
