//! Drawings as SVG. Words stay text, and the fonts are carried inside the file.

use std::collections::BTreeSet;

use base64::Engine;

use super::path::Stretch;
use super::{Align, Colour, Drawing, Face, Mark, Path, Pen, Point, Typesetter, WHITE, at, plain, trim};

/// Between one page and the next.
const GAP: f64 = 6.0;

/// Safe between tags, and inside an attribute's quotes.
pub fn escape(text: &str) -> String {
    let signs = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
    signs.iter().fold(plain(text), |text, (sign, escaped)| text.replace(sign, escaped))
}

/// The pages one below another, at their real size.
pub fn pages(title: &str, pages: &[Drawing], setter: &Typesetter) -> String {
    let mut all = Drawing::new(pages.iter().map(|it| it.size.x).fold(0.0, f64::max), -GAP);
    for page in pages {
        let corner = at((all.size.x - page.size.x) / 2.0, all.size.y + GAP);
        all.fill(Path::rectangle(corner, page.size), WHITE);
        all.place(corner, page.clone());
        all.size.y = corner.y + page.size.y;
    }
    let (body, width, height) = (Writer::write(&all, setter), short(all.size.x), short(all.size.y));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" \
         height=\"{height}mm\" viewBox=\"0 0 {width} {height}\" style=\"background:#ddd\">\n<title>{}</title>\n\
         <style>{}</style>\n{body}</svg>\n",
        escape(title),
        style_sheet(&body, setter)
    )
}

/// For a web page, which must have the [`style_sheet`].
pub fn inline(drawing: &Drawing, description: &str, setter: &Typesetter) -> String {
    let (width, height, description) = (short(drawing.size.x), short(drawing.size.y), escape(description));
    let body = Writer::write(drawing, setter);
    format!("<svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{description}\">\n{body}</svg>")
}

/// The fonts that this text needs, and a class for each face.
pub fn style_sheet(text: &str, setter: &Typesetter) -> String {
    let is_japanese = |it: &char| !it.is_ascii() && setter.face_for(*it, Face::Text) == Some(Face::Japanese);
    let kanji: BTreeSet<u16> =
        text.chars().filter(is_japanese).filter_map(|it| setter.glyph(it, Face::Japanese)).collect();
    let [title, text, bold, japanese] = setter.files;
    let japanese = (!kanji.is_empty()).then(|| trim::keeping(japanese, &kanji)).flatten();
    let fonts = [("Cinzel", 600, title), ("Inter", 400, text), ("Inter", 600, bold)];
    let embed = |(family, weight, file): (&str, u16, &[u8])| {
        let file = base64::engine::general_purpose::STANDARD.encode(file);
        format!("@font-face{{font-family:{family};font-weight:{weight};src:url(data:font/ttf;base64,{file})}}\n")
    };
    let faces: String = fonts.into_iter().chain(japanese.as_deref().map(|it| ("Kanji", 500, it))).map(embed).collect();
    faces
        + "text{font-family:Inter,Kanji,sans-serif;white-space:pre;text-rendering:geometricPrecision;font-synthesis:none}\n\
           text.b{font-weight:600}\ntext.t{font-family:Cinzel,Inter,Kanji,serif;font-weight:600}\n\
           path{stroke-linejoin:round}\n"
}

struct Writer<'a> {
    text: String,
    setter: &'a Typesetter,
}

impl Writer<'_> {
    fn write(drawing: &Drawing, setter: &Typesetter) -> String {
        let mut writer = Writer { text: String::new(), setter };
        drawing.marks.iter().for_each(|mark| writer.mark(mark));
        writer.text
    }

    fn mark(&mut self, mark: &Mark) {
        match mark {
            Mark::Shape { path, fill, pen } => {
                let (fill, pen) = (fill.map_or("none".into(), hex), pen.map(stroke).unwrap_or_default());
                self.text += &format!("<path d=\"{}\" fill=\"{fill}\"{pen}/>\n", data(path));
            }
            Mark::Words { at, words, style } => {
                // Measured only so that a letter with no font is noticed.
                self.setter.width(words, *style);
                let class = match style.face {
                    Face::Title => " class=\"t\"",
                    Face::Bold => " class=\"b\"",
                    Face::Text | Face::Japanese => "",
                };
                let anchor = match style.align {
                    Align::Left => "",
                    Align::Middle => " text-anchor=\"middle\"",
                    Align::Right => " text-anchor=\"end\"",
                };
                let place = match short(style.turn) {
                    0.0 => format!("x=\"{}\" y=\"{}\"", short(at.x), short(at.y)),
                    turn => format!("transform=\"translate({}) rotate({turn})\"", pair(*at)),
                };
                let (size, fill, words) = (short(style.size), hex(style.colour), escape(words));
                self.text +=
                    &format!("<text {place} font-size=\"{size}\" fill=\"{fill}\"{class}{anchor}>{words}</text>\n");
            }
            Mark::Inset { at, drawing, cropped } => {
                let [x, y, width, height] = [at.x, at.y, drawing.size.x, drawing.size.y].map(short);
                self.text += &match cropped {
                    true => format!("<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\">\n"),
                    false => format!("<g transform=\"translate({x} {y})\">\n"),
                };
                drawing.marks.iter().for_each(|mark| self.mark(mark));
                self.text += if *cropped { "</svg>\n" } else { "</g>\n" };
            }
        }
    }
}

fn short(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}

fn pair(point: Point) -> String {
    format!("{} {}", short(point.x), short(point.y))
}

fn hex(colour: Colour) -> String {
    format!("#{:06x}", colour.0)
}

fn stroke(pen: Pen) -> String {
    let dash = pen.dash.map(|[dash, gap]| format!(" stroke-dasharray=\"{}\"", pair(at(dash, gap)))).unwrap_or_default();
    let ends = if pen.round { " stroke-linecap=\"round\"" } else { "" };
    format!(" stroke=\"{}\" stroke-width=\"{}\"{dash}{ends}", hex(pen.colour), short(pen.width))
}

fn data(path: &Path) -> String {
    let stretch = |stretch: &Stretch| match *stretch {
        Stretch::Move(to) => format!("M{}", pair(to)),
        Stretch::Line(to) => format!("L{}", pair(to)),
        Stretch::Curve(points) => format!("C{}", points.map(pair).join(" ")),
        Stretch::Close => "Z".into(),
    };
    path.0.iter().map(stretch).collect()
}
