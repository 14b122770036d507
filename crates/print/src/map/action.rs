//! What happened in a battle: moves, shots, fights and losses.

use gunbai_rules::Side;
use gunbai_rules::table::Footprint;
use gunbai_rules::view::Piece;

use super::{Map, colour, livery};
use crate::draw::{Colour, INK, Path, Pen, Point, WHITE, at};

impl Map<'_> {
    /// `files` is how many elements it stands for.
    pub fn march(&mut self, side: Side, route: &[Point], files: usize) {
        let width = ((0.13 + 0.045 * files.min(6) as f64) * self.scale).clamp(0.7, 3.2);
        self.broad_arrow(&self.spots(route), side, width);
    }

    /// Filled for the attacker and hollow for the defender. Its point is at the end of the line.
    pub(super) fn broad_arrow(&mut self, line: &[Point], side: Side, width: f64) {
        let Some(&tip) = line.last() else { return };
        let length: f64 = line.windows(2).map(|it| it[0].distance(it[1])).sum();
        let head = (1.2 * width + 0.9).min(0.8 * length);
        let mut shaft: Vec<Point> = line.to_vec();
        while shaft.len() > 1 && shaft.last().is_some_and(|it| it.distance(tip) < head) {
            shaft.pop();
        }
        let way = (tip - shaft[shaft.len() - 1]).normalize_or_zero();
        let neck = tip - way * head;
        shaft.push(neck);
        let side_of = |hand: f64| {
            let shaft = &shaft;
            (0..shaft.len()).map(move |nth| {
                let run = shaft[(nth + 1).min(shaft.len() - 1)] - shaft[nth.saturating_sub(1)];
                let taper = 0.55 + 0.45 * nth as f64 / (shaft.len() - 1) as f64;
                shaft[nth] + run.normalize_or_zero().perp() * hand * taper * width / 2.0
            })
        };
        let barb = way.perp() * (0.85 * width + 0.35);
        let outline = Path::outline(side_of(1.0).chain([neck + barb, tip, neck - barb]).chain(side_of(-1.0).rev()));
        self.sheet.stroke(outline.clone(), Pen::new(WHITE, 0.6));
        self.sheet.paint(outline, livery(side).0, Pen::new(colour(side), 0.22));
    }

    pub fn shot(&mut self, side: Side, from: Point, to: Point) {
        self.sheet.line(self.spot(from), self.spot(to), Pen::new(colour(side), 0.42).dashed(0.01, 0.9).rounded());
    }

    pub fn clash(&mut self, point: Point) {
        let size = (0.19 * self.scale).clamp(0.8, 1.9);
        self.sheet.paint(Path::star(self.spot(point), 7, size, 0.5 * size), Colour(0xffd866), Pen::new(INK, 0.15));
    }

    /// Where it fell, under whatever stands there now.
    pub fn fallen(&mut self, piece: &Piece, base: &Footprint) {
        self.sheet.paint(self.base_of(piece, base), Colour(0xdcd7cf), Pen::new(colour(piece.side), 0.15));
    }

    /// Beside whatever stands there now.
    pub fn loss(&mut self, side: Side, base: &Footprint) {
        let size = (0.2 * self.scale).clamp(1.0, 2.0);
        let spot = self.find_room(self.spot(base.centre()), Point::splat(1.6 * size));
        let (fill, ink) = livery(side);
        self.sheet.stroke(Path::line([self.spot(base.centre()), spot]), Pen::new(INK, 0.15));
        self.sheet.paint(Path::circle(spot, size), fill, Pen::new(colour(side), 0.25));
        let cross = [at(0.48, 0.48), at(0.48, -0.48)].map(|arm| Path::line([spot - arm * size, spot + arm * size]));
        self.sheet.stroke(cross.into_iter().collect(), Pen::new(ink, 0.3 * size).rounded());
    }
}
