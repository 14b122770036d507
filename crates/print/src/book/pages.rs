//! Cuts a galley into pages, each with its running foot.

use std::ops::Range;

use super::Block;
use super::galley::{Galley, Strip};
use crate::draw::{Align, Drawing, FADED, Face, Pen, Point, RULE, Style, Typesetter, at, pdf, svg};
use crate::{Misprint, Printed};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

const MARGIN: f64 = 14.0;
const FOOT: f64 = 19.0;

impl Paper {
    fn size(self, landscape: bool) -> Point {
        let upright = match self {
            Paper::A4 => at(210.0, 297.0),
            Paper::Letter => at(215.9, 279.4),
        };
        if landscape { at(upright.y, upright.x) } else { upright }
    }

    /// Within the margins.
    pub(crate) fn room(self, landscape: bool) -> Point {
        self.size(landscape) - at(2.0 * MARGIN, MARGIN + FOOT)
    }
}

/// It starts on a new page.
pub struct Section {
    pub landscape: bool,
    pub blocks: Vec<Block>,
}

impl Section {
    pub fn upright(blocks: Vec<Block>) -> Section {
        Section { landscape: false, blocks }
    }
}

pub struct Book<'a> {
    title: &'a str,
    paper: Paper,
    setter: &'a Typesetter,
    pages: Vec<Drawing>,
    /// What is handed to one person, with its name. Each numbers its own pages.
    parts: Vec<(String, Range<usize>)>,
}

impl<'a> Book<'a> {
    pub fn new(title: &'a str, paper: Paper, setter: &'a Typesetter) -> Book<'a> {
        Book { title, paper, setter, pages: Vec::new(), parts: Vec::new() }
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    pub fn begin_part(&mut self, name: String) {
        self.parts.push((name, self.pages.len()..self.pages.len()));
    }

    pub fn add(&mut self, section: Section) {
        let (size, room) = (self.paper.size(section.landscape), self.paper.room(section.landscape));
        let strips = Galley { setter: self.setter, width: room.x, height: room.y, scale: 1.0 }.set(&section.blocks);
        let (mut page, mut filled) = (Drawing::new(size.x, size.y), 0.0);
        for run in strips.chunk_by(|above, _| above.keep) {
            let together = run.iter().map(Strip::height).sum::<f64>();
            for (nth, strip) in run.iter().enumerate() {
                let needed = if nth == 0 && together <= room.y { together } else { strip.height() };
                if filled > 0.0 && filled + needed > room.y + 1e-6 {
                    self.pages.push(std::mem::replace(&mut page, Drawing::new(size.x, size.y)));
                    filled = strip.head.as_ref().map_or(0.0, |head| head.size.y);
                    strip.head.iter().for_each(|head| page.place(Point::splat(MARGIN), Drawing::clone(head)));
                }
                filled += if filled > 0.0 { strip.space } else { 0.0 };
                page.place(at(MARGIN, MARGIN + filled), strip.drawing.clone());
                filled += strip.drawing.size.y;
            }
        }
        self.pages.push(page);
        self.parts.last_mut().into_iter().for_each(|(_, pages)| pages.end = self.pages.len());
    }

    pub fn into_pdf(mut self) -> Result<Printed, Misprint> {
        self.add_feet();
        let bookmarks: Vec<_> = self.parts.iter().map(|(name, pages)| (pages.start, name.clone())).collect();
        Ok(self.printed(pdf::pages(self.title, &self.pages, &bookmarks, self.setter)?))
    }

    pub fn into_svg(mut self) -> Printed {
        self.add_feet();
        self.printed(svg::pages(self.title, &self.pages, self.setter).into_bytes())
    }

    fn printed(&self, bytes: Vec<u8>) -> Printed {
        Printed { bytes, pages: Some(self.pages.len()), warnings: self.setter.warning().into_iter().collect() }
    }

    fn add_feet(&mut self) {
        let (title, small) =
            (Style::new(Face::Title, 7.5).coloured(FADED), Style::new(Face::Text, 7.0).coloured(FADED));
        for (name, pages) in &self.parts {
            for (nth, page) in self.pages[pages.clone()].iter_mut().enumerate() {
                let (right, y, half) = (page.size.x - MARGIN, page.size.y - 12.0, page.size.x / 2.0 - MARGIN);
                page.line(at(MARGIN, y - 3.0), at(right, y - 3.0), Pen::new(RULE, 0.2));
                page.write(at(MARGIN, y), &self.setter.shorten(self.title, title, half - 10.0), title);
                let name = self.setter.shorten(name, small, half - 15.0);
                page.write(
                    at(right, y),
                    &format!("{name}  ·  {} of {}", nth + 1, pages.len()),
                    small.aligned(Align::Right),
                );
            }
        }
    }
}
