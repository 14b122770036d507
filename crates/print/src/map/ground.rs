//! Terrain, each kind with a pattern of its own.

use gunbai_rules::stored::{Cover, Terrain};
use gunbai_rules::table::{Outline, Size};

use super::village::ridges;
use super::{Map, along};
use crate::draw::{Colour, Path, Pen, Point, at};

const WATER: Colour = Colour(0xcfe3ee);
const BANK: Colour = Colour(0x3f7396);
const EARTH: Colour = Colour(0x7a5c34);

/// Its wash, and the ink of its pattern.
fn colours(cover: Cover) -> (Colour, Colour) {
    let (wash, ink) = match cover {
        Cover::Hill => (0xf3e8cd, 0x94764a),
        Cover::SteepHill => (0xe4d0a6, 0x6b4e28),
        Cover::Wood => (0xc9dbb4, 0x3e6634),
        Cover::Village => (0xeadfd6, 0x54463e),
        Cover::Marsh => (0xdeece6, 0x37706c),
        Cover::Paddy => (0xebf1d3, 0x62803c),
        Cover::Rough => (0xeeeadb, 0x736a4e),
        Cover::Bamboo => (0xe2ecc0, 0x4c7028),
        Cover::Building => (0xcdbfae, 0x3a2e26),
    };
    (Colour(wash), Colour(ink))
}

impl Map<'_> {
    pub fn ground(&mut self, table: Size, terrain: &[Terrain]) {
        let layer = |feature: &&Terrain| match feature {
            Terrain::Area { cover: Cover::Building, .. } => 5,
            Terrain::Area { cover, .. } => u8::from(!cover.is_hill()),
            Terrain::River { .. } | Terrain::Waterway { .. } => 2,
            Terrain::Road { .. } | Terrain::Fence { .. } => 3,
            Terrain::Barrier { .. } => 4,
        };
        let mut features: Vec<&Terrain> = terrain.iter().collect();
        features.sort_by_key(layer);
        // All the banks go down before any water, so that rivers run into each other. So too with roads.
        for alike in features.chunk_by(|a, b| layer(a) == layer(b)) {
            alike.iter().for_each(|feature| self.underlay(feature, table));
            alike.iter().for_each(|feature| self.overlay(feature, table));
        }
    }

    fn road_width(&self) -> f64 {
        (0.28 * self.scale).clamp(0.9, 2.4)
    }

    fn underlay(&mut self, feature: &Terrain, table: Size) {
        match feature {
            Terrain::Area { cover, outline } => self.area(*cover, &self.spots(outline)),
            Terrain::River { course, width } => {
                self.sheet.stroke(Path::line(self.spots(course)), Pen::new(BANK, width * self.scale + 0.25).rounded())
            }
            Terrain::Waterway { edge, depth } => {
                self.sheet.stroke(self.shape_of(&table.band(*edge, 0.0, *depth, 0.0)), Pen::new(BANK, 0.6))
            }
            Terrain::Road { course } => {
                self.sheet.stroke(Path::line(self.spots(course)), Pen::new(EARTH, self.road_width() + 0.4).rounded())
            }
            Terrain::Barrier { course } => self.barrier(&self.spots(course)),
            // A fence is drawn with the palisades.
            Terrain::Fence { .. } => {}
        }
    }

    fn overlay(&mut self, feature: &Terrain, table: Size) {
        let ripple = |spot: Point, way: Point| {
            Path::line(
                (-4..=4).map(|nth| spot + way.rotate(at(f64::from(nth) * 0.28, 0.17 * (f64::from(nth) * 1.57).sin()))),
            )
        };
        match feature {
            Terrain::River { course, width } => {
                let (line, width) = (self.spots(course), (width * self.scale - 0.25).max(0.1));
                self.sheet.stroke(Path::line(line.clone()), Pen::new(WATER, width).rounded());
                let lanes = (width / 2.2).ceil().min(12.0) as u32;
                let spots = along(&line, 5.0).into_iter().filter(|(spot, _)| self.is_on_sheet(*spot));
                let ripples = spots.flat_map(|(spot, way)| {
                    let across = move |lane| ((f64::from(lane) + 0.5) / f64::from(lanes) - 0.5) * 0.85 * width;
                    (0..lanes)
                        .map(move |lane| ripple(spot + way.rotate(at(f64::from(lane % 2) * 1.6, across(lane))), way))
                });
                self.sheet.stroke(ripples.collect(), Pen::new(BANK, 0.13));
            }
            Terrain::Waterway { edge, depth } => {
                let corners = self.spots(&table.band(*edge, 0.0, *depth, 0.0).corners());
                self.sheet.fill(Path::outline(corners.clone()), WATER);
                let ripples = self.lattice(&corners, at(6.5, 2.8), 1.0).into_iter().map(|spot| ripple(spot, Point::X));
                self.sheet.stroke(ripples.collect(), Pen::new(BANK, 0.13));
            }
            Terrain::Road { course } => self
                .sheet
                .stroke(Path::line(self.spots(course)), Pen::new(Colour(0xfbf3df), self.road_width()).rounded()),
            Terrain::Area { .. } | Terrain::Fence { .. } | Terrain::Barrier { .. } => {}
        }
    }

    fn area(&mut self, cover: Cover, outline: &[Point]) {
        let (wash, ink) = colours(cover);
        let edge = match cover {
            Cover::Marsh => Pen::new(ink, 0.2).dashed(1.2, 0.6),
            Cover::Rough => Pen::new(ink, 0.2).dashed(0.4, 0.5),
            Cover::Building => Pen::new(ink, 0.45),
            _ => Pen::new(ink, 0.22),
        };
        self.sheet.paint(Path::outline(outline.iter().copied()), wash, edge);
        let strokes = |spots: Vec<Point>, strokes: &[[f64; 4]]| -> Path {
            let sign =
                |spot: Point| strokes.iter().map(move |&[a, b, c, d]| Path::line([spot + at(a, b), spot + at(c, d)]));
            spots.into_iter().flat_map(sign).collect()
        };
        let fine = Pen::new(ink, 0.16);
        match cover {
            Cover::Hill => self.sheet.stroke(self.hachures(outline, 1.5, 1.3), fine),
            Cover::SteepHill => self.sheet.stroke(self.hachures(outline, 0.8, 2.8), Pen::new(ink, 0.24)),
            Cover::Wood => {
                let trees = self.lattice(outline, at(3.7, 3.1), 1.25);
                self.sheet.stroke(strokes(trees.clone(), &[[0.0, 0.0, 0.0, 1.15]]), Pen::new(ink, 0.22));
                let crowns = trees.into_iter().map(|it| Path::circle(it - at(0.0, 0.25), 0.85));
                self.sheet.paint(crowns.collect(), Colour(0xa9c590), fine);
            }
            Cover::Village => {
                let walls =
                    [(-0.75, 0.8), (-0.75, 0.0), (-1.15, 0.0), (0.0, -0.95), (1.15, 0.0), (0.75, 0.0), (0.75, 0.8)];
                let house = |spot: Point| Path::outline(walls.map(|(x, y)| spot + at(x, y)));
                self.sheet.fill(self.lattice(outline, at(4.4, 3.3), 1.4).into_iter().map(house).collect(), ink);
            }
            Cover::Marsh => {
                let tuft =
                    [[-1.1, 0.5, 1.1, 0.5], [0.0, 0.5, 0.0, -0.6], [-0.35, 0.5, -0.7, -0.3], [0.35, 0.5, 0.7, -0.3]];
                self.sheet.stroke(strokes(self.lattice(outline, at(4.0, 2.4), 1.0), &tuft), fine)
            }
            // The sign for a paddy on Japanese maps.
            Cover::Paddy => {
                let shoots = [[-0.27, -0.5, -0.27, 0.5], [0.27, -0.5, 0.27, 0.5]];
                self.sheet.stroke(strokes(self.lattice(outline, at(3.0, 2.2), 0.9), &shoots), Pen::new(ink, 0.2))
            }
            Cover::Bamboo => {
                let cane = [
                    [0.0, 1.1, 0.0, -1.1],
                    [-0.25, 0.45, 0.25, 0.45],
                    [0.0, -0.2, 0.75, -0.75],
                    [0.0, -0.5, -0.7, -1.05],
                ];
                self.sheet.stroke(strokes(self.lattice(outline, at(3.0, 2.7), 1.2), &cane), Pen::new(ink, 0.2))
            }
            Cover::Building => self.sheet.stroke(ridges(outline), Pen::new(ink, 0.2)),
            Cover::Rough => {
                let stones = [[-0.5, 0.3, -0.45, 0.3], [0.05, -0.4, 0.1, -0.4], [0.5, 0.35, 0.55, 0.35]];
                self.sheet
                    .stroke(strokes(self.lattice(outline, at(3.2, 2.4), 0.9), &stones), Pen::new(ink, 0.4).rounded())
            }
        }
    }

    fn is_on_sheet(&self, spot: Point) -> bool {
        spot.min_element() > -3.0 && (spot - self.sheet.size).max_element() < 3.0
    }

    /// Short strokes that run up the slope from the foot of a hill.
    fn hachures(&self, outline: &[Point], step: f64, length: f64) -> Path {
        let ring = [outline, &outline[..outline.len().min(1)]].concat();
        let inward = ring.windows(2).map(|it| it[0].perp_dot(it[1])).sum::<f64>().signum();
        let (feet, hill) = (along(&ring, step), Outline::new(outline));
        let stroke = |(nth, &(spot, _)): (usize, &(Point, Point))| {
            // Square to the run of its neighbours, so that strokes fan out round a corner.
            let run = feet[(nth + 2) % feet.len()].0 - feet[(nth + 2 * feet.len() - 2) % feet.len()].0;
            let top = spot + run.normalize_or_zero().perp() * inward * length * if nth % 2 == 0 { 1.0 } else { 0.6 };
            (self.is_on_sheet(spot) && hill.contains(top)).then(|| Path::line([spot, top]))
        };
        feet.iter().enumerate().filter_map(stroke).collect()
    }

    /// Staggered spots inside an outline, and at least so far from its edge.
    fn lattice(&self, outline: &[Point], step: Point, margin: f64) -> Vec<Point> {
        let outline = Outline::new(outline);
        let (min, max) = outline.bounds();
        let middle = (min + max) / 2.0;
        let [first, last] =
            [min.max(-step), max.min(self.sheet.size + step)].map(|it| ((it - middle) / step).round().as_ivec2());
        let spot = |x: i32, y: i32| middle + at(f64::from(x) + f64::from(y & 1) / 2.0, f64::from(y)) * step;
        let spots = (first.y..=last.y).flat_map(|y| (first.x - 1..=last.x).map(move |x| spot(x, y)));
        spots.filter(|&it| outline.contains(it) && outline.distance_to_edge(it) >= margin).collect()
    }
}
