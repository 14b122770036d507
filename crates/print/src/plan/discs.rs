//! A skirmish's round bases at their real size, to go under the figures or to stand in for them.

use gunbai_rules::Side;
use gunbai_rules::stored::Recruit;
use gunbai_rules::view::Piece;

use super::Pack;
use super::roster::troops;
use crate::book::Block;
use crate::draw::{Align, Drawing, Face, Path, Pen, Point, Style, WHITE, at};
use crate::map::{colour, livery};

/// Between discs, in millimetres.
const GAP: f64 = 2.0;

impl Pack<'_> {
    pub(super) fn discs(&self, sides: &[Side]) -> Vec<Block> {
        let mut blocks = vec![Block::Heading("Bases to cut out".into())];
        for &side in sides {
            blocks.push(Block::Subheading(self.setting.army(side).to_owned()));
            let mut discs: Vec<Drawing> =
                self.setting.elements(side).map(|(recruit, piece)| self.disc(recruit, piece)).collect();
            // Those of a size go together, which saves paper.
            discs.sort_by(|a, b| a.size.x.total_cmp(&b.size.x));
            let mut discs = discs.into_iter().peekable();
            while discs.peek().is_some() {
                let (mut strip, mut x) = (Drawing::new(self.width(), 0.0), 0.0);
                while let Some(disc) = discs.next_if(|it| x == 0.0 || x + it.size.x <= self.width()) {
                    let size = disc.size;
                    strip.size.y = size.y;
                    strip.place(at(x, 0.0), disc);
                    x += size.x + GAP;
                }
                blocks.push(Block::Figure(strip, "Bases".into()));
            }
        }
        blocks
    }

    /// The attacker's has a solid rim, as his bases are solid on the map.
    fn disc(&self, recruit: &Recruit, piece: &Piece) -> Drawing {
        let width = (piece.figure.width() * self.setting.ruler.base).min(self.width());
        let (mut disc, middle) = (Drawing::new(width, width), Point::splat(width / 2.0));
        let pen = Pen::new(colour(piece.side), 0.2);
        disc.paint(Path::circle(middle, width / 2.0), livery(piece.side).0, pen);
        disc.paint(Path::circle(middle, width * 0.44), WHITE, pen);
        let id = format!("{}{}", if piece.general { "★" } else { "" }, piece.key);
        let (kind, name) = (troops(piece), recruit.name.clone().unwrap_or_default());
        for (down, words, face, points, room) in [
            (-0.2, id, Face::Bold, 0.42, 0.6),
            (0.02, kind, Face::Text, 0.27, 0.8),
            (0.18, name, Face::Bold, 0.25, 0.68),
        ] {
            let (style, room) = (Style::new(face, points * width).aligned(Align::Middle), room * width);
            let size = style.size * (room / self.setter.width(&words, style).max(room)).max(0.6);
            let style = Style { size, ..style.coloured(colour(piece.side)) };
            disc.write(middle + at(0.0, down * width), &self.setter.shorten(&words, style, room + 0.01), style);
        }
        disc
    }
}
