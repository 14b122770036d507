//! The lie of the land: between table points and the 3D world, and the shelves at the armies' edges.

use bevy::prelude::*;
use gunbai_models::{House, Kit, Landscape, Picture};
use gunbai_rules::stored::{Clan, Scenario, Season};
use gunbai_rules::table::{Edge, Footprint, Point, Pose, Size};
use gunbai_rules::view::Period;
use gunbai_rules::{BySide, Side, registry};

/// From the table's edge to the front rank on a shelf, past the frame.
const SHELF_GAP: f64 = 0.95;
const FILE_SPACING: f64 = 1.12;
const RANK_SPACING: f64 = 1.25;
/// No hill is drawn higher than this.
const CEILING: f32 = 4.0;

#[derive(Resource)]
pub struct Lie {
    pub landscape: Landscape,
    /// The ground's picture, if it has been painted ahead of time.
    pub painting: Option<Picture>,
    pub north: f64,
    pub size: Size,
    pub period: Period,
    pub season: Season,
    pub kits: BySide<Kit>,
    /// For each element, the house whose own mon it bears.
    pub houses: Vec<Option<House>>,
    pub edges: BySide<Edge>,
    /// The places on each side's shelf: one for each element, and two for its palisades.
    slots: BySide<usize>,
}

/// Where the two clans are too alike in lightness, the defender changes his colours, unless his are Takeda's red.
pub fn kits(scenario: &Scenario) -> BySide<Kit> {
    let clan = |side: Side| scenario.armies[side].clan;
    let changing = if clan(Side::Defender) == Clan::Takeda { Side::Attacker } else { Side::Defender };
    BySide::new(|side| if side == changing { Kit::against(clan(side), clan(side.enemy())) } else { clan(side).into() })
}

impl Lie {
    pub fn new(scenario: &Scenario, seed: u64) -> Lie {
        let period = registry::system(scenario.rules).idiom.period;
        let house = |name: &str| House::named(name).filter(|_| period == Period::Sengoku);
        Lie {
            landscape: Landscape::new(&scenario.ground(), period, scenario.season, seed).with_north(scenario.north),
            painting: None,
            north: scenario.north,
            size: scenario.table,
            period,
            season: scenario.season,
            kits: kits(scenario),
            houses: scenario.recruits().map(|(_, it)| it.name.as_deref().and_then(house)).collect(),
            edges: BySide::new(|side| scenario.armies[side].edge),
            slots: BySide::new(|side| scenario.armies[side].elements.len() + 2),
        }
    }

    /// Does the slowest part of laying a table out, for a thread that has the time.
    pub fn painted(self) -> Lie {
        Lie { painting: Some(self.landscape.paint()), ..self }
    }

    pub fn holds(&self, at: Point) -> bool {
        at.cmpge(Point::ZERO).all() && at.cmple(self.size.far_corner()).all()
    }

    pub fn height(&self, at: Point) -> f32 {
        if self.holds(at) { self.landscape.height(at) } else { 0.0 }
    }

    /// The world's y is up, and its z runs south.
    pub fn lift(&self, at: Point) -> Vec3 {
        Vec3::new(at.x as f32, self.height(at), -at.y as f32)
    }

    pub fn flatten(point: Vec3) -> Point {
        Point::new(point.x.into(), (-point.z).into())
    }

    /// A base resting on the ground, tilted with it.
    pub fn stand(&self, pose: Pose, depth: f64) -> Transform {
        let base = Footprint::base(pose, depth.max(0.1));
        let [front_left, front_right, rear_right, rear_left] = base.corners().map(|corner| self.lift(corner));
        let (front, rear) = (front_left.midpoint(front_right), rear_left.midpoint(rear_right));
        let up = (front_right + rear_right - front_left - rear_left).cross(front - rear);
        // On a crest the middle is higher than the corners, and must not show through.
        let hump = (self.height(base.centre()) - front.midpoint(rear).y).max(0.0);
        Transform::from_translation(front + Vec3::Y * hump).looking_to(front - rear, up)
    }

    /// Where a ray first meets the ground, or the plane of the shelves.
    pub fn strike(&self, ray: Ray3d) -> Option<Point> {
        let down_to = |height: f32| ((height - ray.origin.y) / ray.direction.y).max(0.0);
        let is_under = |along: f32| ray.get_point(along).y <= self.height(Lie::flatten(ray.get_point(along)));
        if ray.direction.y >= -1e-3 {
            return None;
        }
        let (top, bottom) = (down_to(CEILING), down_to(-0.01));
        let stride = (bottom - top) / 64.0;
        let mut under = (0..=64).map(|step| top + stride * step as f32).find(|&it| is_under(it)).unwrap_or(bottom);
        let mut over = under - stride;
        for _ in 0..14 {
            let middle = over.midpoint(under);
            *(if is_under(middle) { &mut under } else { &mut over }) = middle;
        }
        Some(Lie::flatten(ray.get_point(under)))
    }

    fn files(&self, side: Side) -> usize {
        let room = self.size.seen_from(self.edges[side]).width / FILE_SPACING;
        (room as usize).clamp(2, self.slots[side])
    }

    /// The shelf behind a side's edge, where its troops wait to deploy and its casualties go.
    pub fn shelf(&self, side: Side) -> Footprint {
        let front = self.size.baseline(self.edges[side]).advanced(0.25 - SHELF_GAP);
        let (files, ranks) = (self.files(side), self.slots[side].div_ceil(self.files(side)));
        let (width, depth) = (files as f64 * FILE_SPACING + 0.4, ranks as f64 * RANK_SPACING + 0.25);
        Footprint { front: front.at, ahead: front.ahead(), width, depth }
    }

    /// The place on its shelf of a side's nth element.
    pub fn slot(&self, side: Side, nth: usize) -> Pose {
        let files = self.files(side);
        let across = ((nth % files) as f64 - (files - 1) as f64 / 2.0) * FILE_SPACING;
        self.size.baseline(self.edges[side]).advanced(-SHELF_GAP - (nth / files) as f64 * RANK_SPACING).slid(across)
    }

    /// Where a side's spare palisades are stacked.
    pub fn stack(&self, side: Side) -> Pose {
        self.spare(side, 0)
    }

    /// One of the two places that no element has, from the last.
    pub fn spare(&self, side: Side, nth: usize) -> Pose {
        self.slot(side, self.slots[side] - 1 - nth)
    }
}
