//! The table itself: sculpted, painted, framed and planted to match the ground that the rules use.

mod barriers;
mod borders;
mod bridges;
mod chart;
mod clearing;
mod country;
pub(crate) mod distance;
mod fields;
mod flock;
pub(crate) mod frame;
pub(crate) mod grid;
mod hills;
mod land;
mod paint;
mod planting;
mod relief;
mod shading;
mod undergrowth;
mod village;
mod water;
mod wetland;

use glam::{Vec2, Vec3, vec3};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::Season;
use gunbai_rules::table::{Ground, Point};
use gunbai_rules::view::Period;

use crate::noise::{Noise, ramp};
use crate::palette::Palette;
use crate::sculpt::Sculpt;
use crate::{Model, Picture, Prop, SUN};
use chart::Chart;
use relief::Relief;

pub struct Landscape {
    ground: Ground,
    size: Vec2,
    period: Period,
    season: Season,
    palette: Palette,
    noise: Noise,
    chart: Chart,
    relief: Relief,
    props: Vec<Prop>,
    sites: Vec<village::Site>,
    /// The way to the sun, east and north, for each unit of its height.
    sunward: Vec2,
}

impl Landscape {
    pub fn new(ground: &Ground, period: Period, season: Season, seed: u64) -> Landscape {
        let noise = Noise(Random::new(seed, Stream::Decoration, 0).word() as u32);
        let size = ground.size.far_corner().as_vec2();
        let chart = chart::survey(ground);
        let (relief, props) = (Relief::new(&chart), planting::plant(ground, &chart, period, noise));
        let sites = village::sites(ground);
        let (ground, palette, sunward) =
            (ground.clone(), Palette::local(period, season), Vec2::new(SUN[0], -SUN[2]) / SUN[1]);
        Landscape { ground, size, period, season, palette, noise, chart, relief, props, sites, sunward }
    }

    /// With its painted shadows turned, as true north lies on this bearing of the table.
    pub fn with_north(self, north: f64) -> Landscape {
        Landscape { sunward: Vec2::from_angle(-north.to_radians() as f32).rotate(self.sunward), ..self }
    }

    /// Where a base stands: on the ground, a bridge or the water. Off the table, as at the nearest edge.
    pub fn height(&self, at: Point) -> f32 {
        self.relief.footing.sample(at.as_vec2())
    }

    /// The ground, to be textured with [`Landscape::paint`].
    pub fn surface(&self) -> Model {
        self.relief.model()
    }

    /// The table from above, with north at the top. Alpha is dryness: 255 on land and 0 on open water.
    pub fn paint(&self) -> Picture {
        paint::picture(self)
    }

    /// The frame, a skirmish's houses and barriers, and everything low enough for bases to stand among.
    pub fn fixtures(&self) -> Model {
        let mut sculpt = Sculpt::default();
        borders::edge_areas(&mut sculpt, self);
        bridges::span_rivers(&mut sculpt, self);
        if self.period == Period::Sengoku {
            bridges::gate_in_the_sea(&mut sculpt, self);
        }
        village::build(&mut sculpt, self);
        barriers::build(&mut sculpt, self);
        frame::build(&mut sculpt, self);
        sculpt.finish()
    }

    pub fn undergrowth(&self) -> Model {
        let mut sculpt = Sculpt::default();
        undergrowth::scatter(&mut sculpt, self);
        sculpt.finish()
    }

    pub fn props(&self) -> Vec<Prop> {
        self.props.clone()
    }

    /// A table point in the world, on the surface.
    fn settle(&self, at: Vec2) -> Vec3 {
        world(at, self.relief.surface.sample(at))
    }

    /// How thickly wild flowers grow, from 0 to 1.
    fn flowers(&self, at: Vec2) -> f32 {
        let sparse = match self.season {
            Season::Spring => 0.55,
            Season::Summer | Season::Autumn => 0.66,
            Season::Winter => return 0.0,
        };
        ramp(sparse, sparse + 0.2, self.noise.fork(21).cloud(at * 0.6))
    }

    fn holds(&self, at: Vec2, margin: f32) -> bool {
        at.min(self.size - at).min_element() >= margin
    }
}

pub(crate) fn world(at: Vec2, height: f32) -> Vec3 {
    vec3(at.x, height, -at.y)
}

/// How much more scenery a table may have than a usual one.
fn allowance(size: Vec2) -> f32 {
    (size.element_product() / (24.0 * 16.0)).clamp(1.0, 3.0)
}

/// Points all over the table, about `spacing` apart but never more than 60,000, each with a chance of its own.
pub(crate) fn sow(size: Vec2, spacing: f32, noise: Noise) -> impl Iterator<Item = (Vec2, Noise)> {
    let spacing = spacing.max((size.element_product() / 60_000.0).sqrt());
    let count = (size / spacing).ceil().as_uvec2();
    (0..count.x * count.y).map(move |index| {
        let (lot, row) = (noise.fork(index), index / count.x);
        let cell = Vec2::new((index % count.x) as f32 + 0.5 * (row % 2) as f32, row as f32);
        ((cell + Vec2::new(lot.between(90, 0.0, 0.5), lot.between(91, 0.25, 0.75))) * spacing, lot)
    })
}

/// A line cut into pieces about `step` long, which keeps its corners.
fn pace(line: impl Iterator<Item = Point> + Clone, step: f32) -> impl Iterator<Item = (Vec2, Vec2)> {
    let line = line.map(|point| point.as_vec2());
    line.clone().zip(line.skip(1)).filter(|(from, to)| from != to).flat_map(move |(from, to)| {
        let pieces = (from.distance(to) / step).round().clamp(1.0, 4096.0) as usize;
        let along = move |piece: usize| from.lerp(to, piece as f32 / pieces as f32);
        (0..pieces).map(move |piece| (along(piece), along(piece + 1)))
    })
}
