//! Bases and palisades, at their true size.

use gunbai_rules::table::{Footprint, bearing};
use gunbai_rules::view::{Marker, Piece};

use super::{Map, Window, along, colour, flipped, livery};
use crate::draw::{Align, Colour, Face, PT, Path, Pen, Style, WHITE};

impl Map<'_> {
    /// A base with a point on its front edge, unless it is round, and the first of these captions that can be read on it.
    pub fn piece(&mut self, piece: &Piece, captions: &[String]) {
        let Some(base) = piece.footprint().filter(|it| self.shows(it.centre(), 1.0)) else { return };
        let ((fill, ink), round) = (livery(piece.side), piece.figure.is_round());
        let (front, ahead) = (self.spot(base.front), flipped(base.ahead));
        let nose = (0.13 * self.scale).clamp(0.4, 1.3);
        if !round {
            let point = [ahead.perp(), ahead, -ahead.perp()].map(|it| front + it * nose);
            self.sheet.fill(Path::outline(point), colour(piece.side));
        }
        let weight = (0.035 * self.scale).clamp(0.12, 0.32);
        self.sheet.paint(self.base_of(piece, &base), fill, Pen::new(if ink == WHITE { WHITE } else { ink }, weight));
        if let Some(Window(min, max)) = Window::round(self.spots(&base.corners())) {
            self.taken.push(((min + max) / 2.0, max - min + nose));
        }

        // Along the front, whichever way up is nearer to upright.
        let turn = if round { 0.0 } else { (bearing(base.ahead) + 90.0).rem_euclid(180.0) - 90.0 };
        let style = Style::new(Face::Bold, 1.0).coloured(ink).aligned(Align::Middle).turned(turn);
        let largest = (0.72 * base.depth * self.scale).min(0.24 * self.scale + 0.5).min(8.0 * PT);
        let sized = |caption: &String| {
            let caption = match piece.general {
                // A man's own base has room for one or the other.
                true if round && base.width < 1.0 => "★".to_owned(),
                true => format!("★{caption}"),
                false => caption.clone(),
            };
            let size =
                largest.min(style.size * 0.82 * base.width * self.scale / self.setter.width(&caption, style).max(1e-6));
            (caption, Style { size, ..style })
        };
        let readable = |least: f64| captions.iter().map(sized).find(|(_, it)| it.size >= least * PT);
        let cut = || {
            let (caption, style) = (sized(captions.last()?).0, Style { size: 3.8 * PT, ..style });
            (largest >= style.size)
                .then(|| (self.setter.shorten(&caption, style, 0.9 * base.width * self.scale), style))
        };
        if let Some((caption, style)) = readable(5.0).or_else(|| readable(3.8)).or_else(cut) {
            self.sheet.write(self.spot(base.centre()), &caption, style);
        }
    }

    pub(super) fn base_of(&self, piece: &Piece, base: &Footprint) -> Path {
        match piece.figure.is_round() {
            true => Path::circle(self.spot(base.centre()), base.width.min(base.depth) / 2.0 * self.scale),
            false => self.shape_of(base),
        }
    }

    /// Its id and its class, or as much of that as there is room for.
    pub fn named_piece(&mut self, piece: &Piece) {
        let class = piece.label.split('(').next().unwrap_or_default();
        let captions = [format!("{} {class}", piece.key), piece.key.clone()];
        self.piece(piece, &captions[usize::from(piece.figure.is_round())..]);
    }

    /// Where a base stood.
    pub fn ghost(&mut self, piece: &Piece, base: &Footprint) {
        self.sheet.stroke(self.base_of(piece, base), Pen::new(colour(piece.side), 0.15).dashed(0.5, 0.5));
    }

    pub fn palisades(&mut self, markers: &[Marker]) {
        const TIMBER: Colour = Colour(0x2e2114);
        let post = (0.085 * self.scale).clamp(0.35, 0.75);
        let (mut rails, mut posts) = (Path::default(), Path::default());
        for it in markers.iter().filter(|it| self.shows(it.pose.at, 1.0)).collect::<Vec<_>>() {
            let ends = [-0.5, 0.5].map(|share| self.spot(it.pose.slid(share * it.length).at));
            rails.add(Path::line(ends));
            let step = self.scale / (self.scale / 2.4).round().max(1.0);
            for (spot, way) in along(&ends, step) {
                for slant in [way + way.perp(), way - way.perp()] {
                    posts.add(Path::line([spot - slant * post, spot + slant * post]));
                }
            }
            self.taken.push((self.spot(it.pose.at), (ends[1] - ends[0]).abs() + 2.0 * post));
        }
        self.sheet.stroke(posts.clone(), Pen::new(WHITE, 0.5).rounded());
        self.sheet.stroke(rails, Pen::new(TIMBER, 0.4));
        self.sheet.stroke(posts, Pen::new(TIMBER, 0.22).rounded());
    }
}
