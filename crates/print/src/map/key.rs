//! The key to a map. Each sample is a tiny map, so that the two cannot disagree.

use gunbai_rules::Side;
use gunbai_rules::stored::honour::Warrior;
use gunbai_rules::stored::{Cover, Terrain};
use gunbai_rules::table::{Edge, Footprint, Going, Pose, Size};
use gunbai_rules::view::{Figure, Marker, Piece};
use gunbai_rules::words::capital;

use super::{Map, Window};
use crate::draw::{Align, Drawing, FADED, Face, INK, Path, Pen, Point, Style, Typesetter, WHITE, at};

const SAMPLE: Size = Size { width: 1.6, depth: 0.95 };
const SCALE: f64 = 6.6;
const ROW: f64 = 7.4;
const ROSE: f64 = 22.0;

pub struct Key<'a> {
    setter: &'a Typesetter,
    entries: Vec<(Drawing, String, String)>,
}

impl<'a> Key<'a> {
    pub fn new(setter: &'a Typesetter) -> Key<'a> {
        Key { setter, entries: Vec::new() }
    }

    /// `draw` is given a map, and a base in the middle of it.
    pub fn add(&mut self, name: &str, remark: &str, draw: impl FnOnce(&mut Map, Footprint)) {
        let mut map = Map::new(Window::whole(SAMPLE), SCALE, self.setter);
        map.sheet = Drawing::new(map.sheet.size.x, map.sheet.size.y);
        draw(&mut map, Footprint::base(Pose::new(at(0.8, 0.7), 0.0), 0.5));
        self.entries.push((map.sheet, name.to_owned(), remark.to_owned()));
    }

    pub fn army(&mut self, name: &str, any: &Piece) {
        self.add(
            name,
            &format!("{}; ★ {}", any.side, if any.figure.is_round() { "hero" } else { "general" }),
            |map, base| {
                let sample =
                    Piece { pose: Some(Pose::new(base.front, 0.0)), depth: base.depth, general: false, ..any.clone() };
                map.piece(
                    &if any.figure.is_round() {
                        Piece { figure: Figure::Skirmish(Warrior::Sergeant), ..sample }
                    } else {
                        sample
                    },
                    &[],
                );
            },
        );
    }

    /// One entry for each kind that is on the table.
    pub fn ground(&mut self, terrain: &[Terrain], going: &[(Cover, Going)], markers: &[Marker]) {
        let sample = |key: &mut Key, name: &str, remark: &str, feature: Terrain| {
            key.add(name, remark, |map, _| map.ground(SAMPLE, &[feature]));
        };
        let outline = [(0.03, 0.03), (1.57, 0.03), (1.57, 0.92), (0.03, 0.92)].map(Point::from);
        let area = |cover| Terrain::Area { cover, outline: outline.into() };
        for &(cover, going) in going {
            sample(self, &capital(cover.name()), &going.to_string(), area(cover));
        }
        if terrain.iter().any(|it| matches!(it, Terrain::Area { cover: Cover::Building, .. })) {
            sample(self, "Building", "impassable", area(Cover::Building));
        }
        let course = vec![at(-0.5, 0.48), at(2.1, 0.48)];
        if terrain.iter().any(|it| matches!(it, Terrain::River { .. })) {
            sample(self, "River", "", Terrain::River { course: course.clone(), width: 0.5 });
        }
        if terrain.iter().any(|it| matches!(it, Terrain::Waterway { .. })) {
            sample(self, "Waterway", "impassable", Terrain::Waterway { edge: Edge::South, depth: 0.85 });
        }
        if terrain.iter().any(|it| matches!(it, Terrain::Barrier { .. })) {
            sample(self, "Low barrier", "", Terrain::Barrier { course: vec![at(0.15, 0.48), at(1.45, 0.48)] });
        }
        if terrain.iter().any(|it| matches!(it, Terrain::Road { .. })) {
            sample(self, "Road", "", Terrain::Road { course });
        }
        if !markers.is_empty() {
            let marker =
                Marker { side: Side::Defender, pose: Pose::new(SAMPLE.centre(), 0.0), length: 1.35, ready: false };
            self.add("Palisade", "", |map, _| map.palisades(&[marker]));
        }
    }

    /// In as many columns as fit. With a bearing, a compass rose stands beside it, or above one column.
    pub fn draw(self, width: f64, north: Option<f64>) -> Drawing {
        let is_narrow = width < 3.0 * ROSE;
        let (left, top) = match north {
            Some(_) if is_narrow => (0.0, ROSE + 3.0),
            Some(_) => (ROSE + 4.0, 0.0),
            None => (0.0, 0.0),
        };
        let columns = (((width - left) / 35.0) as usize).max(1);
        let (column, rows) = ((width - left) / columns as f64, self.entries.len().div_ceil(columns));
        let mut drawing = Drawing::new(width, (top + ROW * rows as f64).max(north.map_or(0.0, |_| ROSE)));
        for (nth, (sample, name, remark)) in self.entries.into_iter().enumerate() {
            let corner = at(left + column * (nth % columns) as f64, top + ROW * (nth / columns) as f64);
            let (words, room) = (corner + at(sample.size.x + 1.6, sample.size.y / 2.0), column - sample.size.x - 2.4);
            let (bold, small) = (Style::new(Face::Bold, 6.8), Style::new(Face::Text, 6.2).coloured(FADED));
            let lift = at(0.0, if remark.is_empty() { 0.0 } else { 1.4 });
            drawing.write(words - lift, &self.setter.shorten(&name, bold, room), bold);
            drawing.write(words + lift, &self.setter.shorten(&remark, small, room), small);
            drawing.place_cropped(corner, sample);
        }
        north.iter().for_each(|&north| rose(&mut drawing, Point::splat(ROSE / 2.0), north));
        drawing
    }
}

fn rose(drawing: &mut Drawing, centre: Point, north: f64) {
    let way = |bearing: f64| -Point::from_angle((north + bearing).to_radians()).perp();
    drawing.stroke(Path::circle(centre, 5.0), Pen::new(INK, 0.15));
    drawing.stroke(Path::circle(centre, 4.5), Pen::new(INK, 0.1));
    let points = [45.0, 135.0, 225.0, 315.0].map(|it| (it, 4.4)).into_iter();
    for (bearing, length) in points.chain([(90.0, 6.2), (180.0, 6.2), (270.0, 6.2), (0.0, 7.6)]) {
        for (hand, fill) in [(45.0, INK), (-45.0, WHITE)] {
            let half = [centre, centre + way(bearing) * length, centre + way(bearing + hand) * 1.5];
            drawing.paint(Path::outline(half), fill, Pen::new(INK, 0.12));
        }
    }
    drawing.write(centre + way(0.0) * 9.6, "N", Style::new(Face::Title, 9.0).aligned(Align::Middle));
}
