//! The houses of a skirmish, each fitted to its outline. They are fixtures, as nobody may stand where they do.

use glam::{Vec2, vec2};
use gunbai_rules::stored::{Cover, Season};
use gunbai_rules::table::{Ground, Outline};

use super::{Landscape, world};
use crate::scenery::houses::{Building, NARROWEST};
use crate::sculpt::{Sculpt, placed, scaled};

/// Beyond these, the paint has to do.
const MOST: usize = 60;
/// Nothing smaller than this, from the middle to a side, could be taken for a house.
const LEAST: f32 = 0.08;

/// The rectangle that a house stands on.
pub struct Site {
    pub middle: Vec2,
    /// The way that its ridge runs.
    pub along: Vec2,
    /// Longest along the ridge.
    pub half: Vec2,
}

pub fn sites(ground: &Ground) -> Vec<Site> {
    let buildings = ground.areas.iter().filter(|area| area.cover == Cover::Building);
    buildings.take(MOST).filter_map(|area| Site::within(&area.outline)).collect()
}

impl Site {
    /// Square to the outline's longest side, and shrunk until it is all inside.
    fn within(outline: &Outline) -> Option<Site> {
        let points: Vec<Vec2> = outline.points().iter().map(|it| it.as_vec2()).collect();
        let sides = points.iter().zip(points.iter().cycle().skip(1)).map(|(from, to)| *to - *from);
        let way = sides.max_by(|a, b| a.length().total_cmp(&b.length()))?.try_normalize()?;
        let local = points.iter().map(|at| vec2(at.dot(way), at.dot(way.perp())));
        let (min, max) = local.fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)));
        let (middle, half) = (way.rotate(min.midpoint(max)), (max - min) / 2.0 - 0.005);
        let grid = |steps: i32| {
            (-steps..=steps).flat_map(move |x| (-steps..=steps).map(move |y| vec2(x as f32, y as f32) / steps as f32))
        };
        let fits = |&(middle, half): &(Vec2, Vec2)| {
            grid(4).all(|part| outline.contains((middle + way.rotate(part * half)).as_dvec2()))
        };
        let shrunk = (0..16).map(|step| half * (1.0 - 0.05 * step as f32));
        let mut tries = shrunk.flat_map(|less| {
            [Vec2::ZERO].into_iter().chain(grid(1)).map(move |part| (middle + way.rotate(part * (half - less)), less))
        });
        let (middle, half) = tries.find(fits).filter(|(_, half)| half.min_element() > LEAST)?;
        // A square house turns its door to the players.
        Some(if half.x + 0.01 * (way.x.abs() - way.y.abs()) >= half.y {
            Site { middle, along: way, half }
        } else {
            Site { middle, along: way.perp(), half: vec2(half.y, half.x) }
        })
    }

    /// How far inside it a point lies.
    pub fn inset(&self, at: Vec2) -> f32 {
        let offset = at - self.middle;
        (self.half - vec2(offset.dot(self.along), offset.dot(self.along.perp())).abs()).min_element()
    }
}

pub fn build(sculpt: &mut Sculpt, landscape: &Landscape) {
    use Building::{Farmhouse, Shrine, Storehouse, Teahouse};
    // The largest first, so that the same kinds go to the same sizes on any table.
    let mut sites: Vec<&Site> = landscape.sites.iter().filter(|site| landscape.holds(site.middle, 0.0)).collect();
    sites.sort_by(|a, b| b.half.element_product().total_cmp(&a.half.element_product()));
    let kinds = landscape.noise.pick(
        31,
        [[Farmhouse, Shrine, Storehouse, Farmhouse, Teahouse], [Farmhouse, Teahouse, Shrine, Farmhouse, Storehouse]],
    );
    for (nth, site) in sites.into_iter().enumerate() {
        let (mut house, scale) = (Sculpt::default(), (site.half.min_element() / NARROWEST).min(1.0));
        kinds[nth % kinds.len()].build(&mut house, site.half / scale, landscape.noise.fork(nth as u32 + 40));
        if landscape.season == Season::Winter {
            house.snow(0.5);
        }
        house.drybrush(0.12);
        let corners = [Vec2::ZERO, Vec2::ONE, Vec2::NEG_ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0)];
        let floor = corners.map(|part| landscape.settle(site.middle + site.along.rotate(part * site.half)).y);
        let foot = world(site.middle, floor.into_iter().fold(f32::MIN, f32::max));
        sculpt.add(placed(foot, site.along.to_angle()) * scaled(scale), &house.finish());
    }
}
