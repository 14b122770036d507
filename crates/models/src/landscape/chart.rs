//! How far inside each kind of terrain every point of the table lies. All sculpting and painting reads this.

use std::ops::Index;

use glam::Vec2;
use gunbai_rules::stored::Cover;
use gunbai_rules::table::{Ground, Point};

use super::distance::Window;
use super::grid::{Blend, Grid};

pub const ROAD_WIDTH: f32 = 0.6;
/// Nothing is felt from further outside than this.
const REACH: f32 = 1.5;
/// The most points to measure over all features. A crowded table gets a coarser chart.
const EFFORT: f32 = 3e6;

const LAYERS: usize = Layer::Barrier as usize + 1;

pub type Chart = Grid<Insets>;

#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Hill,
    SteepHill,
    Wood,
    Village,
    Marsh,
    Paddy,
    Rough,
    Bamboo,
    Building,
    Road,
    River,
    Sea,
    Barrier,
}

/// A distance for each layer, negative outside it.
#[derive(Clone, Copy)]
pub struct Insets([f32; LAYERS]);

impl Insets {
    /// How far inside any area a point lies.
    pub fn cover(&self) -> f32 {
        self.0[..Layer::Road as usize]
            .iter()
            .fold(-REACH, |deepest, &inset| if inset > deepest { inset } else { deepest })
    }

    /// Whether a point is at least this far from any road, water, building or barrier.
    pub fn is_clear(&self, margin: f32) -> bool {
        let built = self[Layer::Building].max(self[Layer::Barrier]);
        self[Layer::Road].max(self[Layer::River]).max(self[Layer::Sea] + 0.3).max(built) < -margin
    }
}

impl Index<Layer> for Insets {
    type Output = f32;

    fn index(&self, layer: Layer) -> &f32 {
        &self.0[layer as usize]
    }
}

impl Blend for Insets {
    fn blend(self, other: Insets, part: f32) -> Insets {
        Insets(std::array::from_fn(|layer| self.0[layer].blend(other.0[layer], part)))
    }
}

impl From<Cover> for Layer {
    fn from(cover: Cover) -> Layer {
        match cover {
            Cover::Hill => Layer::Hill,
            Cover::SteepHill => Layer::SteepHill,
            Cover::Wood => Layer::Wood,
            Cover::Village => Layer::Village,
            Cover::Marsh => Layer::Marsh,
            Cover::Paddy => Layer::Paddy,
            Cover::Rough => Layer::Rough,
            Cover::Bamboo => Layer::Bamboo,
            Cover::Building => Layer::Building,
        }
    }
}

struct Feature {
    layer: Layer,
    line: Vec<Vec2>,
    /// An area has none.
    half_width: Option<f32>,
}

impl Feature {
    fn bounds(&self, size: Vec2) -> (Vec2, Vec2) {
        let reach = REACH + self.half_width.unwrap_or(0.0);
        let min = self.line.iter().copied().fold(Vec2::MAX, Vec2::min) - reach;
        let max = self.line.iter().copied().fold(Vec2::MIN, Vec2::max) + reach;
        (min.max(Vec2::ZERO).min(size), max.max(Vec2::ZERO).min(size))
    }
}

pub fn survey(ground: &Ground) -> Chart {
    let (size, features) = (ground.size.far_corner().as_vec2(), features(ground));
    let covered: f32 = features.iter().map(|it| it.bounds(size)).map(|(min, max)| (max - min).element_product()).sum();
    let step = (size.max_element() / 640.0).max((covered / EFFORT).sqrt()).max(0.08);
    let shores: Vec<_> = ground.waterways.iter().filter_map(|&(edge, _)| ground.waterway(edge)).collect();
    let mut chart = Grid::new(size, step, |at| {
        let mut insets = Insets([-REACH; LAYERS]);
        let offshore = shores.iter().map(|water| -water.local(at.as_dvec2()).y as f32);
        insets.0[Layer::Sea as usize] = offshore.fold(-REACH, f32::max);
        insets
    });
    for feature in &features {
        let window = Window::new(chart.step, chart.count, feature.bounds(size));
        let mut insets = window.distances(&feature.line);
        match feature.half_width {
            Some(half) => insets.iter_mut().for_each(|distance| *distance = half - *distance),
            None => window.negate_outside(&feature.line, &mut insets),
        }
        for (point, inset) in window.points().zip(insets) {
            let index = chart.index(point);
            let deepest = &mut chart.values[index].0[feature.layer as usize];
            *deepest = deepest.max(inset);
        }
    }
    chart
}

fn features(ground: &Ground) -> Vec<Feature> {
    let feature = |layer, points: &[Point], half_width: Option<f32>| {
        let closing = points.first().filter(|_| half_width.is_none());
        Feature { layer, line: points.iter().chain(closing).map(|point| point.as_vec2()).collect(), half_width }
    };
    let areas = ground.areas.iter().map(|area| feature(area.cover.into(), area.outline.points(), None));
    let roads = ground.roads.iter().map(|road| feature(Layer::Road, road.points(), Some(ROAD_WIDTH / 2.0)));
    let rivers = ground.rivers.iter().map(|it| feature(Layer::River, it.course.points(), Some(it.width as f32 / 2.0)));
    let barriers = ground.barriers.iter().map(|it| feature(Layer::Barrier, it.points(), Some(0.08)));
    areas.chain(roads).chain(rivers).chain(barriers).filter(|feature| feature.line.len() > 1).collect()
}
