//! A drawing: shapes and words, in millimetres from the top left. It is written out as SVG or as PDF.

mod fonts;
mod path;
pub mod pdf;
pub mod svg;
mod trim;

pub use fonts::{Face, Fonts, Typesetter};
pub use gunbai_rules::table::Point;
pub use path::Path;
use unicode_normalization::UnicodeNormalization;

/// A printer's point, in millimetres.
pub const PT: f64 = 25.4 / 72.0;

pub const fn at(x: f64, y: f64) -> Point {
    Point::new(x, y)
}

/// In sRGB: `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

pub const INK: Colour = Colour(0x1d1a17);
pub const FADED: Colour = Colour(0x625b52);
pub const RULE: Colour = Colour(0xc4bcae);
pub const TINT: Colour = Colour(0xf4efe4);
pub const WHITE: Colour = Colour(0xffffff);
pub const ACCENT: Colour = Colour(0x9a2a1e);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// The length of a dash, and of a gap.
    pub dash: Option<[f64; 2]>,
    /// Its ends are round, and so run a little past the path's.
    pub round: bool,
}

impl Pen {
    pub const fn new(colour: Colour, width: f64) -> Pen {
        Pen { colour, width, dash: None, round: false }
    }

    pub const fn dashed(self, dash: f64, gap: f64) -> Pen {
        Pen { dash: Some([dash, gap]), ..self }
    }

    pub const fn rounded(self) -> Pen {
        Pen { round: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Middle,
    Right,
}

impl Align {
    /// How much of a thing's width lies to the left of its place.
    pub fn share(self) -> f64 {
        self as u8 as f64 / 2.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub face: Face,
    pub size: f64,
    pub colour: Colour,
    pub align: Align,
    /// In degrees, clockwise.
    pub turn: f64,
}

impl Style {
    pub const fn new(face: Face, points: f64) -> Style {
        Style { face, size: points * PT, colour: INK, align: Align::Left, turn: 0.0 }
    }

    pub const fn coloured(self, colour: Colour) -> Style {
        Style { colour, ..self }
    }

    pub const fn aligned(self, align: Align) -> Style {
        Style { align, ..self }
    }

    pub const fn turned(self, turn: f64) -> Style {
        Style { turn, ..self }
    }

    /// From the middle of its capitals to its baseline.
    fn drop(self) -> Point {
        Point::from_angle(self.turn.to_radians()).perp() * 0.36 * self.size
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Mark {
    Shape {
        path: Path,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    /// `at` is on the baseline.
    Words {
        at: Point,
        words: String,
        style: Style,
    },
    /// A cropped one shows nothing outside its own size.
    Inset {
        at: Point,
        drawing: Drawing,
        cropped: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub size: Point,
    marks: Vec<Mark>,
}

impl Drawing {
    pub fn new(width: f64, height: f64) -> Drawing {
        Drawing { size: at(width, height), marks: Vec::new() }
    }

    pub fn fill(&mut self, path: Path, fill: Colour) {
        self.shape(path, Some(fill), None);
    }

    pub fn stroke(&mut self, path: Path, pen: Pen) {
        self.shape(path, None, Some(pen));
    }

    pub fn paint(&mut self, path: Path, fill: Colour, pen: Pen) {
        self.shape(path, Some(fill), Some(pen));
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.stroke(Path::line([from, to]), pen);
    }

    fn shape(&mut self, path: Path, fill: Option<Colour>, pen: Option<Pen>) {
        self.marks.extend((!path.is_empty()).then_some(Mark::Shape { path, fill, pen }));
    }

    /// `at` is level with the middle of the capitals.
    pub fn write(&mut self, at: Point, words: &str, style: Style) {
        let words = plain(words);
        self.marks.extend((!words.trim().is_empty()).then(|| Mark::Words { at: at + style.drop(), words, style }));
    }

    pub fn place(&mut self, at: Point, drawing: Drawing) {
        self.marks.push(Mark::Inset { at, drawing, cropped: false });
    }

    pub fn place_cropped(&mut self, at: Point, drawing: Drawing) {
        self.marks.push(Mark::Inset { at, drawing, cropped: true });
    }
}

/// With a space for whatever is not a letter at all, and that XML would refuse. Each accent is joined to its
/// letter, as a font is chosen and cut down a letter at a time.
pub fn plain(words: &str) -> String {
    let words = words.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), " ");
    if words.is_ascii() { words } else { words.nfc().collect() }
}
