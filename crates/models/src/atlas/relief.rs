//! One surface under every province, and what it is like at each place.

use glam::{FloatExt, Vec2, Vec3, vec3};

use super::layout::Layout;
use super::ring::{Ring, bounds};
use crate::SUN;
use crate::landscape::distance::Window;
use crate::landscape::grid::Grid;
use crate::landscape::world;
use crate::noise::{Noise, ramp};

/// The height of the lowest land.
const SHORE: f32 = 0.16;
/// How far out to sea the coast is felt.
pub const OFFING: f32 = 3.5;

pub struct Relief {
    surface: Grid<f32>,
    /// From 0 on the plains to about 1 on the highest peaks.
    altitude: Grid<f32>,
    /// The distance to the nearest border, negative at sea.
    pub inland: Grid<f32>,
    /// How many times coarser than usual the detail is, for a big map to cost no more than a small one.
    pub grain: f32,
}

/// A place on the surface, with all that its colour depends on.
#[derive(Clone, Copy)]
pub struct Spot {
    pub at: Vec3,
    pub normal: Vec3,
    pub altitude: f32,
    pub inland: f32,
    /// From 0 in the open to 1 in thick forest.
    pub forest: f32,
    /// Hollows are darker than 1, and ridges paler.
    pub light: f32,
}

impl Relief {
    pub fn new(layout: &Layout) -> Relief {
        let land: f32 = layout.shapes.iter().map(|shape| shape.area()).sum();
        let grain = (land / 1100.0).max(layout.size.element_product() / 9000.0).sqrt().max(1.0);
        let grain = grain * (layout.shapes.len() as f32 / 100.0).powf(0.25).max(1.0);
        let mut inland = Grid::new(layout.size, 0.3 * grain, |_| -OFFING);
        layout.shapes.iter().flat_map(|shape| &shape.rings).for_each(|ring| survey(&mut inland, ring));

        // Low hills are flattered, or all but the highest ranges would look flat.
        let massif = |at| ((layout.metres.sample(at) - 30.0).max(0.0) / 2100.0).powf(0.6);
        let altitude = Grid::new(layout.size, 0.3 * grain, |at| {
            let crags = (1.0 - (Noise(4).cloud(at * 0.8 / grain) * 2.0 - 1.0).abs() * 1.6).max(0.0).powi(2);
            massif(at) * (0.45 + 0.75 * crags)
        });
        // Each piece rounds off a little towards its edge, which also keeps a hill from ending in a tall cliff.
        let rise = |at| altitude.sample(at) * (0.66 + 0.34 * ramp(0.0, 0.6, inland.sample(at)));
        let mut surface = Grid::new(layout.size, 0.3 * grain, |at| SHORE + rise(at) * 1.05);
        for shape in &layout.shapes {
            let level = SHORE + massif(shape.centre) * 0.62;
            let reach = (shape.room + 0.15).clamp(1.2, 1.5);
            for point in Window::new(surface.step, surface.count, (shape.centre - reach, shape.centre + reach)).points()
            {
                let (index, away) = (surface.index(point), surface.place(point).distance(shape.centre));
                surface.values[index] = surface.values[index].lerp(level, ramp(reach, 0.7, away));
            }
        }
        if let Some(peak) = layout.volcano {
            raise_cone(&mut surface, peak, layout);
        }
        let altitude =
            Grid { values: surface.values.iter().map(|height| (height - SHORE) / 0.9).collect(), ..altitude };
        Relief { surface, altitude, inland, grain }
    }

    pub fn step(&self) -> Vec2 {
        self.surface.step
    }

    /// Flat within each half of a cell, exactly as the pieces are cut.
    pub fn height(&self, at: Vec2) -> f32 {
        let Grid { size, count, step, values } = &self.surface;
        let scaled = at.max(Vec2::ZERO).min(*size) / *step;
        let corner = scaled.as_uvec2().min(*count - 2);
        let (part, first, row) = (scaled - corner.as_vec2(), self.surface.index(corner), count.x as usize);
        let (low, high) = (values[first], values[first + row + 1]);
        let between = values[first + if part.x > part.y { 1 } else { row }];
        low + (between - low) * part.max_element() + (high - between) * part.min_element()
    }

    pub fn spot(&self, at: Vec2) -> Spot {
        let (height, altitude) = (self.height(at), self.altitude.sample(at));
        // Lit as if steeper than it is, so that low hills still read from overhead.
        let slope = self.surface.slope(at) * 2.0;
        let around = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| self.surface.sample(at + way * 0.45));
        let proud = height - around.iter().sum::<f32>() / 4.0;
        let sunward = Vec2::new(SUN[0], -SUN[2]).normalize();
        let wooded = ramp(0.1, 0.28, altitude) * ramp(0.8, 0.6, altitude);
        Spot {
            at: world(at, height),
            normal: vec3(-slope.x, 1.0, slope.y).normalize(),
            altitude,
            inland: self.inland.sample(at),
            forest: wooded * ramp(0.35, 0.6, Noise(6).cloud(at * 0.8)),
            light: 0.84
                + (proud * 3.4 - slope.dot(sunward) * 0.24).clamp(-0.42, 0.4)
                + 0.24 * Noise(7).blotch(at * 3.1),
        }
    }
}

/// It gives way to the level ground at any centre near by.
fn raise_cone(surface: &mut Grid<f32>, peak: Vec2, layout: &Layout) {
    const FOOT: f32 = 1.7;
    let peak = (peak / surface.step).round() * surface.step;
    for point in Window::new(surface.step, surface.count, (peak - FOOT, peak + FOOT)).points() {
        let (index, at) = (surface.index(point), surface.place(point));
        let free: f32 = layout.shapes.iter().map(|shape| ramp(0.8, 1.3, shape.centre.distance(at))).product();
        let cone = SHORE + 1.75 * free * (1.0 - peak.distance(at) / FOOT).clamp(0.0, 0.9).powf(1.4);
        surface.values[index] = surface.values[index].max(cone);
    }
}

fn survey(inland: &mut Grid<f32>, ring: &Ring) {
    let (min, max) = bounds(ring.iter().copied());
    let window = Window::new(inland.step, inland.count, (min - OFFING, max + OFFING));
    let closed: Ring = ring.iter().chain(ring.first()).copied().collect();
    let mut distances = window.distances(&closed);
    window.negate_outside(&closed, &mut distances);
    for (point, distance) in window.points().zip(distances) {
        let index = inland.index(point);
        inland.values[index] = inland.values[index].max(distance);
    }
}
