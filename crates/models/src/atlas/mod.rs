//! The campaign's board: a relief map, cut into one piece for each province.

mod cells;
mod japan;
mod lanes;
mod layout;
mod mesh;
mod paint;
mod piece;
mod relief;
mod rim;
mod ring;
mod sea;
mod warp;

use glam::Vec2;
use gunbai_rules::stored::{Clan, Map, Season};
use gunbai_rules::table::Point;

use crate::Model;
use crate::landscape::frame;
use crate::noise::Noise;
use crate::sculpt::{Sculpt, scaled};
use layout::Layout;
use paint::Paint;
use piece::Piece;
use relief::Relief;

/// The board is seen from further off than a battle, so its frame is heavier.
const FRAME: f32 = 2.4;

/// A map laid out on a board. Provinces are numbered as in the [`Map`].
pub struct Atlas {
    layout: Layout,
    relief: Relief,
    outlines: Vec<Vec<Vec<Point>>>,
    pieces: Vec<Piece>,
    lanes: Vec<[Vec2; 2]>,
}

impl Atlas {
    pub fn new(map: &Map) -> Atlas {
        let layout = japan::lay_out(map).unwrap_or_else(|| layout::lay_out(map));
        let relief = Relief::new(&layout);
        let pieces: Vec<Piece> = layout.shapes.iter().map(|shape| Piece::new(shape, &layout, &relief)).collect();
        let points = |ring: &Vec<Vec2>| ring.iter().map(|at| at.as_dvec2()).collect();
        let outlines = layout.shapes.iter().map(|shape| shape.rings.iter().map(points).collect()).collect();
        let lanes = lanes::chart(map, &layout, &relief, &pieces);
        Atlas { layout, relief, outlines, pieces, lanes }
    }

    /// The board runs from the origin to here.
    pub fn size(&self) -> Point {
        self.layout.size.as_dvec2()
    }

    /// Where a province's pieces stand, on fairly level ground.
    pub fn centre(&self, province: usize) -> Point {
        self.layout.shapes[province].centre.as_dvec2()
    }

    /// How far its centre is from its nearest border.
    pub fn room(&self, province: usize) -> f64 {
        self.layout.shapes[province].room.into()
    }

    /// The height of the surface, which is 0 at sea.
    pub fn height(&self, at: Point) -> f32 {
        self.province_at(at).map_or(0.0, |_| self.relief.height(at.as_vec2()))
    }

    pub fn province_at(&self, at: Point) -> Option<usize> {
        self.layout.province_at(at.as_vec2())
    }

    /// An anticlockwise ring for each part, largest first. The first point is not repeated.
    pub fn outline(&self, province: usize) -> &[Vec<Point>] {
        &self.outlines[province]
    }

    /// One province in its place on the board, washed with its owner's colour.
    pub fn province(&self, province: usize, owner: Option<Clan>, season: Season) -> Model {
        self.pieces[province].model(&Paint::new(owner, season))
    }

    /// The sea, the sea lines and the frame.
    pub fn fixtures(&self) -> Model {
        let mut sculpt = Sculpt::default();
        sea::pour(&mut sculpt, &self.relief);
        for &lane in &self.lanes {
            lanes::draw(&mut sculpt, lane, |at| self.height(at.as_dvec2()));
        }
        sculpt.within(scaled(FRAME), |sculpt| frame::surround(sculpt, self.layout.size / FRAME, Noise(5)));
        sculpt.finish()
    }
}
