//! The shape of the ground.

use glam::{UVec2, Vec2, vec3};

use super::chart::{Chart, Insets, Layer};
use super::grid::Grid;
use super::{allowance, world};
use crate::Model;
use crate::noise::ramp;

/// How far rivers and the sea lie below the plain.
pub const WATER: f32 = -0.075;
const CELLS: f32 = 7500.0;

pub struct Relief {
    pub surface: Grid<f32>,
    /// The same, but level across bridges.
    pub footing: Grid<f32>,
}

impl Relief {
    pub fn new(chart: &Chart) -> Relief {
        let step = (chart.size.element_product() / (CELLS * allowance(chart.size))).sqrt().max(0.12);
        // Blurred, because the distance from an outline has a sharp ridge.
        let hills = Grid::new(chart.size, step, |at| rise(&chart.sample(at))).blurred().blurred().blurred();
        let carve = |at: Vec2, bridged: bool| {
            let insets = chart.sample(at);
            // The blur spreads a hill past its outline, where the rules say that the ground is flat.
            let hill = hills.sample(at) * ramp(-0.2, 0.25, insets[Layer::Hill].max(insets[Layer::SteepHill]));
            let bridge = if bridged { ramp(-0.45, -0.15, insets[Layer::Road]) } else { 0.0 };
            let river = ramp(-0.22, 0.08, insets[Layer::River]) * (1.0 - bridge);
            hill * ramp(0.0, -1.4, insets[Layer::Sea]) + WATER * river.max(ramp(-0.6, 0.0, insets[Layer::Sea]))
        };
        let [surface, footing] = [false, true].map(|bridged| Grid::new(chart.size, step, |at| carve(at, bridged)));
        Relief { surface, footing }
    }

    pub fn model(&self) -> Model {
        let (grid, mut model) = (&self.surface, Model::default());
        for (point, &height) in grid.points().zip(&grid.values) {
            let at = grid.place(point);
            let slope = grid.slope(at);
            model.positions.push(world(at, height).into());
            model.normals.push(vec3(-slope.x, 1.0, slope.y).normalize().into());
            model.colours.push([1.0; 4]);
            model.uvs.push([at.x / grid.size.x, 1.0 - at.y / grid.size.y]);
            if point.cmplt(grid.count - 1).all() {
                let corners = [UVec2::ZERO, UVec2::X, UVec2::ONE, UVec2::Y].map(|corner| grid.index(point + corner));
                // Split along the more level diagonal, or banks would be saw-toothed.
                let fall = |from: usize| (grid.values[corners[from]] - grid.values[corners[from + 2]]).abs();
                let split = if fall(0) <= fall(1) { [0, 1, 2, 0, 2, 3] } else { [0, 1, 3, 1, 2, 3] };
                model.indices.extend(split.map(|corner| corners[corner] as u32));
            }
        }
        model
    }
}

/// Always higher further in, as in the rules, but levelling off so that a broad hill is not a mountain.
fn rise(insets: &Insets) -> f32 {
    let dome = |inset: f32, summit: f32| summit * inset.max(0.0) / (inset.max(0.0) + 2.0);
    dome(insets[Layer::Hill], 1.75).max(dome(insets[Layer::SteepHill], 2.9))
}
