//! Drawings as the pages of a PDF, with text that can be searched and copied.

use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::fonts::{Glyph, damaged};
use super::path::Stretch;
use super::{Colour, Drawing, Face, Mark, PT, Path, Pen, Point, Style, Typesetter, plain};
use crate::Misprint;

/// Each bookmark has the index of its page.
pub fn pages(
    title: &str,
    pages: &[Drawing],
    bookmarks: &[(usize, String)],
    setter: &Typesetter,
) -> Result<Vec<u8>, Misprint> {
    let fonts = Face::ALL.iter().map(|&face| Font::new(setter.files[face as usize].into(), 0));
    let printer = Printer { setter, fonts: fonts.collect::<Option<_>>().ok_or_else(damaged)? };
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(plain(title)).creator("Gunbai".into()).language("en".into()));
    for drawing in pages {
        let size = (drawing.size / PT).as_vec2();
        let mut page = document.start_page_with(PageSettings::from_wh(size.x, size.y).unwrap_or_default());
        let mut surface = page.surface();
        drawing.marks.iter().for_each(|mark| printer.mark(mark, Point::ZERO, &mut surface));
    }
    let mut outline = Outline::new();
    for (page, name) in bookmarks {
        outline.push_child(OutlineNode::new(plain(name), XyzDestination::new(*page, geom::Point::from_xy(0.0, 0.0))));
    }
    document.set_outline(outline);
    document.finish().map_err(|error| Misprint(format!("the PDF could not be made ({error:?}); try another format")))
}

struct Printer<'a> {
    setter: &'a Typesetter,
    fonts: Vec<Font>,
}

impl Printer<'_> {
    fn mark(&self, mark: &Mark, origin: Point, surface: &mut Surface) {
        match mark {
            Mark::Shape { path, fill: colour, pen } => {
                surface.set_fill(colour.map(fill));
                surface.set_stroke(pen.map(stroke));
                trace(path, origin).iter().for_each(|path| surface.draw_path(path));
            }
            Mark::Words { at, words, style } => self.words(origin + *at, words, *style, surface),
            Mark::Inset { at, drawing, cropped } => {
                let crop = cropped.then(|| trace(&Path::rectangle(*at, drawing.size), origin)).flatten();
                crop.iter().for_each(|crop| surface.push_clip_path(crop, &FillRule::NonZero));
                drawing.marks.iter().for_each(|mark| self.mark(mark, origin + *at, surface));
                crop.iter().for_each(|_| surface.pop());
            }
        }
    }

    fn words(&self, at: Point, words: &str, style: Style, surface: &mut Surface) {
        let (mut glyphs, mut start) = (Vec::new(), 0);
        for word in words.split_inclusive(' ') {
            let moved = |it: &Glyph| Glyph { letters: start + it.letters.start..start + it.letters.end, ..*it };
            glyphs.extend(self.setter.shape(word, style.face).iter().map(moved));
            start += word.len();
        }
        let (at, way) = ((at / PT).as_vec2(), Point::from_angle(style.turn.to_radians()).as_vec2());
        surface.push_transform(&Transform::from_row(way.x, way.y, -way.y, way.x, at.x, at.y));
        surface.set_fill(Some(fill(style.colour)));
        surface.set_stroke(None);
        let width = |glyphs: &[Glyph]| glyphs.iter().map(|it| it.advance).sum::<f64>() * style.size / PT;
        let mut x = -style.align.share() * width(&glyphs);
        for run in glyphs.chunk_by(|a, b| a.face == b.face) {
            let set = |it: &Glyph| {
                KrillaGlyph::new(GlyphId::new(it.id), it.advance as f32, 0.0, 0.0, 0.0, it.letters.clone(), None)
            };
            let (set, font): (Vec<_>, _) = (run.iter().map(set).collect(), self.fonts[run[0].face as usize].clone());
            surface.draw_glyphs(
                geom::Point::from_xy(x as f32, 0.0),
                &set,
                font,
                words,
                (style.size / PT) as f32,
                false,
            );
            x += width(run);
        }
        surface.pop();
    }
}

fn paint(colour: Colour) -> Paint {
    let [_, red, green, blue] = colour.0.to_be_bytes();
    rgb::Color::new(red, green, blue).into()
}

fn fill(colour: Colour) -> Fill {
    Fill { paint: paint(colour), ..Fill::default() }
}

fn stroke(pen: Pen) -> Stroke {
    Stroke {
        paint: paint(pen.colour),
        width: (pen.width / PT) as f32,
        line_cap: if pen.round { LineCap::Round } else { LineCap::Butt },
        line_join: LineJoin::Round,
        dash: pen.dash.map(|dash| StrokeDash { array: dash.map(|it| (it / PT) as f32).into(), offset: 0.0 }),
        ..Stroke::default()
    }
}

fn trace(path: &Path, origin: Point) -> Option<geom::Path> {
    let mut builder = PathBuilder::new();
    let place = |point: Point| ((origin + point) / PT).as_vec2();
    for stretch in &path.0 {
        match *stretch {
            Stretch::Move(to) => builder.move_to(place(to).x, place(to).y),
            Stretch::Line(to) => builder.line_to(place(to).x, place(to).y),
            Stretch::Curve(points) => {
                let [a, b, to] = points.map(place);
                builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
            }
            Stretch::Close => builder.close(),
        }
    }
    builder.finish()
}
