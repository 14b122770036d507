//! Sets blocks as a long column of strips, between any two of which a page may end.

use std::rc::Rc;

use super::Block;
use super::lines::wrap;
use crate::draw::{ACCENT, Align, Drawing, FADED, Face, Path, Pen, RULE, Style, Typesetter, at};

const GUTTER: f64 = 6.0;

#[derive(Clone, Default)]
pub(super) struct Strip {
    pub drawing: Drawing,
    /// The space above it, unless it is at the top.
    pub space: f64,
    /// It should not be the last on its page.
    pub keep: bool,
    /// The head of its table, to be set again if a page starts here.
    pub head: Option<Rc<Drawing>>,
}

impl Strip {
    pub fn height(&self) -> f64 {
        self.space + self.drawing.size.y
    }
}

pub(super) fn stack(strips: Vec<Strip>, width: f64) -> Drawing {
    let mut all = Drawing::new(width, 0.0);
    for (nth, strip) in strips.into_iter().enumerate() {
        let top = if nth == 0 { 0.0 } else { all.size.y + strip.space };
        all.size.y = top + strip.drawing.size.y;
        all.place(at(0.0, top), strip.drawing);
    }
    all
}

fn height(strips: &[Strip]) -> f64 {
    strips.iter().map(Strip::height).sum::<f64>() - strips.first().map_or(0.0, |it| it.space)
}

#[derive(Clone, Copy)]
pub(super) struct Galley<'a> {
    pub setter: &'a Typesetter,
    pub width: f64,
    /// Of a page.
    pub height: f64,
    /// 1 for type of the usual size.
    pub scale: f64,
}

impl Galley<'_> {
    pub fn style(&self, face: Face, points: f64) -> Style {
        Style::new(face, points * self.scale)
    }

    /// Small type is set closer too.
    pub fn is_tight(&self) -> bool {
        self.scale < 0.85
    }

    pub fn set(&self, blocks: &[Block]) -> Vec<Strip> {
        let mut strips: Vec<Strip> = Vec::new();
        for (nth, block) in blocks.iter().enumerate() {
            // Small print stays with what it is about.
            strips.last_mut().into_iter().for_each(|it| it.keep |= matches!(block, Block::Note(_)));
            // Under a heading it is part of the heading, and stays with what follows.
            let is_subtitle =
                matches!(blocks[..=nth], [.., Block::Heading(_), Block::Note(_)]) && nth + 1 < blocks.len();
            strips.extend(if is_subtitle { kept(self.block(block)) } else { self.block(block) });
        }
        strips
    }

    fn block(&self, block: &Block) -> Vec<Strip> {
        let (text, bold) = (self.style(Face::Text, 8.8), self.style(Face::Bold, 8.8));
        match block {
            Block::Title { above, title, below } => self.title(above, title, below),
            Block::Heading(words) => {
                let mut strips = self.lines(&[(words, self.style(Face::Title, 13.0).coloured(ACCENT))], 5.5, 0.0, 1.3);
                strips.push(self.rule(0.2, Pen::new(RULE, 0.25)));
                kept(strips)
            }
            Block::Subheading(words) => kept(self.lines(&[(words, self.style(Face::Title, 10.2))], 3.4, 0.0, 1.3)),
            Block::Story(words) => {
                let paragraphs = words.lines().map(str::trim).filter(|it| !it.is_empty());
                paragraphs.flat_map(|it| self.lines(&[(it, self.style(Face::Text, 9.8))], 3.0, 0.0, 1.5)).collect()
            }
            Block::Paragraph(lead, words) if lead.is_empty() => self.lines(&[(words, text)], 1.5, 0.0, 1.38),
            Block::Paragraph(lead, words) => self.lines(&[(&format!("{lead} "), bold), (words, text)], 1.5, 0.0, 1.38),
            Block::Item(words) => {
                let mut strips = self.lines(&[(words, text)], 0.9, 3.2 * self.scale, 1.38);
                let first = &mut strips[0].drawing;
                first.fill(Path::star(at(0.9, first.size.y / 2.0 + 0.15), 2, 0.7, 0.7), ACCENT);
                strips
            }
            Block::Numbered(number, words) => {
                let mut strips = self.lines(&[(words, text)], 0.7, 6.0 * self.scale, 1.38);
                let first = &mut strips[0].drawing;
                first.write(at(0.0, first.size.y / 2.0), number, bold);
                strips
            }
            Block::Note(words) => self.lines(&[(words, self.style(Face::Text, 7.6).coloured(FADED))], 1.5, 0.0, 1.35),
            Block::Table(table) => self.table(table),
            Block::Figure(figure, _) => {
                let mut drawing = Drawing::new(self.width, figure.size.y);
                drawing.place(at((self.width - figure.size.x).max(0.0) / 2.0, 0.0), figure.clone());
                vec![Strip { drawing, space: 2.5, ..Strip::default() }]
            }
            Block::Picture(..) => Vec::new(),
            Block::Columns(blocks) => {
                let mut left = self.narrowed(0.5).set(blocks);
                let taller = |cut: &usize| height(&left[..*cut]).max(height(&left[*cut..]));
                let cuts = (1..=left.len()).filter(|&cut| !left[cut - 1].keep);
                let right = left.split_off(cuts.min_by(|a, b| taller(a).total_cmp(&taller(b))).unwrap_or(0));
                self.side_by_side(0.5, left, right).unwrap_or_else(|| self.set(blocks))
            }
            Block::Beside(share, [left, right]) => self
                .side_by_side(*share, self.narrowed(*share).set(left), self.narrowed(1.0 - share).set(right))
                .unwrap_or_else(|| [self.set(left), self.set(right)].concat()),
            Block::Fitted(blocks) => {
                let tries = [1.0, 0.95, 0.9, 0.86, 0.82, 0.78, 0.74, 0.7].into_iter();
                let mut tries = tries.map(|scale| Galley { scale, ..*self }.set(blocks));
                tries.find(|it| height(it) <= self.height).unwrap_or_else(|| Galley { scale: 0.9, ..*self }.set(blocks))
            }
        }
    }

    fn narrowed(&self, share: f64) -> Galley<'_> {
        Galley { width: (self.width - GUTTER) * share, ..*self }
    }

    /// None if they are too long for a page.
    fn side_by_side(&self, share: f64, left: Vec<Strip>, right: Vec<Strip>) -> Option<Vec<Strip>> {
        let space = left.first().map_or(0.0, |it| it.space);
        let mut drawing = Drawing::new(self.width, height(&left).max(height(&right)));
        drawing.place(at(0.0, 0.0), stack(left, self.width));
        drawing.place(at(self.narrowed(share).width + GUTTER, 0.0), stack(right, self.width));
        (drawing.size.y <= self.height).then(|| vec![Strip { drawing, space, ..Strip::default() }])
    }

    fn title(&self, above: &str, title: &str, below: &str) -> Vec<Strip> {
        let middle = |face, points| self.style(face, points).aligned(Align::Middle);
        let fits = |points: &f64| self.setter.width(title, middle(Face::Title, *points)) <= self.width;
        let points = [30.0, 24.0].into_iter().find(fits).unwrap_or(18.0);
        let mut ornament = Drawing::new(self.width, 3.0);
        let centre = ornament.size / 2.0;
        for way in [-1.0, 1.0] {
            ornament.line(centre + at(3.5 * way, 0.0), centre + at(38.0 * way, 0.0), Pen::new(ACCENT, 0.25));
        }
        ornament.fill(Path::star(centre, 2, 1.3, 1.7), ACCENT);
        let parts = [
            self.lines(&[(above, middle(Face::Title, 10.0).coloured(ACCENT))], 0.0, 0.0, 1.3),
            self.lines(&[(title, middle(Face::Title, points))], 0.8, 0.0, 1.2),
            self.lines(&[(below, middle(Face::Text, 9.5).coloured(FADED))], 0.3, 0.0, 1.4),
            vec![Strip { drawing: ornament, space: 2.0, ..Strip::default() }],
        ];
        kept(parts.concat())
    }

    fn rule(&self, space: f64, pen: Pen) -> Strip {
        let mut drawing = Drawing::new(self.width, 0.5);
        drawing.line(at(0.0, 0.0), at(self.width, 0.0), pen);
        Strip { drawing, space, ..Strip::default() }
    }

    /// `leading` is in ems. No line of a paragraph is left alone at the head or foot of a page.
    fn lines(&self, spans: &[(&str, Style)], space: f64, indent: f64, leading: f64) -> Vec<Strip> {
        let (lines, style) = (wrap(spans, self.width - indent, self.setter), spans[0].1);
        let leading = if self.is_tight() { leading.min(1.24) } else { leading };
        let strip = |(nth, line): (usize, &super::lines::Line)| {
            let mut drawing = Drawing::new(self.width, leading * style.size);
            line.write(at(indent + style.align.share() * self.width, drawing.size.y / 2.0), &mut drawing);
            let space = if nth == 0 { space * self.scale } else { 0.0 };
            Strip { drawing, space, keep: nth == 0 && lines.len() > 1 || nth + 2 == lines.len(), head: None }
        };
        lines.iter().enumerate().map(strip).collect()
    }
}

fn kept(strips: Vec<Strip>) -> Vec<Strip> {
    strips.into_iter().map(|it| Strip { keep: true, ..it }).collect()
}
