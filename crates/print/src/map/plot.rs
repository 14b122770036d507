//! Deployment zones, named areas, and the edges by which troops come and go.

use gunbai_rules::Side;
use gunbai_rules::table::{Edge, Footprint, Size};
use gunbai_rules::view::Reinforcement;

use super::{Map, Window, colour, flipped};
use crate::draw::{Colour, INK, Path, Pen, Point, at};

const OBJECTIVE: Pen = Pen::new(INK, 0.45).dashed(2.0, 1.0);

impl Map<'_> {
    /// Hatched one way for the attacker, and the other for the defender.
    pub fn zone(&mut self, side: Side, zone: &Footprint) {
        let Some(Window(min, max)) = Window::round(self.spots(&zone.corners())) else { return };
        let (size, attacker) = (max - min, side == Side::Attacker);
        let lean = |it: Point| min + if attacker { it } else { at(size.x - it.x, it.y) };
        let stripe = |sum: f64| {
            Path::line(
                [at(sum.min(size.x), (sum - size.x).max(0.0)), at((sum - size.y).max(0.0), sum.min(size.y))].map(lean),
            )
        };
        let stripes = (1..).map(|nth| 3.0 * f64::from(nth)).take_while(|&sum| sum < size.x + size.y).map(stripe);
        self.sheet.stroke(stripes.collect(), Pen::new(Colour(if attacker { 0xcf968f } else { 0x8fa6c6 }), 0.13));
        self.sheet.stroke(self.shape_of(zone), Pen::new(colour(side), 0.35).dashed(0.9, 0.7));
    }

    pub fn name_zone(&mut self, side: Side, zone: &Footprint, words: &str) {
        if self.shows(zone.centre(), 0.0) {
            self.tag(self.spot(zone.front) - flipped(zone.ahead) * 3.0, words, colour(side));
        }
    }

    pub fn objective(&mut self, outline: &[Point]) {
        self.sheet.stroke(Path::outline(self.spots(outline)), OBJECTIVE);
    }

    /// On its northern edge.
    pub fn name_objective(&mut self, outline: &[Point], name: &str) {
        let Some(Window(min, max)) = Window::round(outline.iter().copied()) else { return };
        let (min, max) = (min.max(self.window.0), max.min(self.window.1));
        if min.cmplt(max).all() {
            self.tag(self.spot(at((min.x + max.x) / 2.0, max.y)), name, INK);
        }
    }

    pub fn gateway(&mut self, table: Size, reserve: &Reinforcement) {
        let inward = flipped(table.baseline(reserve.edge).ahead());
        let [from, to] = reserve.gateway.map(|it| self.spot(it));
        let bracket = [from + inward * 2.4, from + inward * 0.6, to + inward * 0.6, to + inward * 2.4];
        self.sheet.stroke(Path::line(bracket), Pen::new(colour(reserve.side), 0.6));
        if self.shows((reserve.gateway[0] + reserve.gateway[1]) / 2.0, 0.01) {
            let words = format!("{}{}", reserve.name, if reserve.secret { " (secret)" } else { "" });
            self.signpost((from + to) / 2.0, inward, true, reserve.side, &words);
        }
    }

    pub fn exit(&mut self, table: Size, side: Side, edge: Edge, words: &str) {
        let way_out = table.baseline(edge).slid(0.3 * table.seen_from(edge).width);
        if self.shows(way_out.at, 0.01) {
            self.signpost(self.spot(way_out.at), flipped(way_out.ahead()), false, side, words);
        }
    }

    /// An arrow at the table's edge, and what it means.
    fn signpost(&mut self, edge: Point, inward: Point, comes: bool, side: Side, words: &str) {
        let (outer, inner) = (edge + inward * 0.8, edge + inward * 6.0);
        self.broad_arrow(&if comes { [outer, inner] } else { [inner, outer] }, side, 1.5);
        self.taken.push(((outer + inner) / 2.0, Point::splat(4.0) + inward.abs() * 1.6));
        self.tag(edge + inward * 4.0 + inward.perp() * 10.0, words, colour(side));
    }
}
