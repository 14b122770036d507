//! The light that is painted on: the modelling of the slopes, and the shade of the scenery.

use gunbai_rules::stored::Season;

use super::Landscape;
use super::chart::Layer;
use super::grid::Grid;
use crate::noise::ramp;

/// Spurs and gullies that run down the hills, from -1 to 1. They are only paint, so that uphill stays uphill.
pub fn folds(landscape: &Landscape, step: f32) -> Grid<f32> {
    Grid::new(landscape.size, step, |at| {
        let height = landscape.relief.surface.sample(at);
        if height <= 0.0 {
            return 0.0;
        }
        let (insets, slope) = (landscape.chart.sample(at), landscape.relief.surface.slope(at));
        let inset = insets[Layer::Hill].max(insets[Layer::SteepHill]);
        let foot = at - slope / (slope.length() + 0.25) * inset.min(1.5) * 0.55;
        let crease = (landscape.noise.fork(9).cloud(foot * 0.55) - 0.5).abs();
        (ramp(-0.14, 0.3, crease) * 2.0 - 1.2) * ramp(0.0, 0.3, height) * ramp(0.08, 0.42, slope.length())
    })
}

/// Highlights and shading, as a factor. The sun stands too high to show the slopes unaided.
pub fn modelling(landscape: &Landscape, broad: &Grid<f32>, folds: &Grid<f32>) -> Grid<f32> {
    let sunward = landscape.sunward.normalize();
    // Snow is already nearly as bright as the picture can be.
    let brightest = if landscape.season == Season::Winter { 1.04 } else { 1.4 };
    Grid::new(landscape.size, broad.step.x, |at| {
        let surface = &landscape.relief.surface;
        let slope = surface.slope(at);
        let facing =
            |grid: &Grid<f32>, reach: f32| grid.sample(at - sunward * reach) - grid.sample(at + sunward * reach);
        // The plain is flat, but is painted as if it rolled a little.
        let roll = 0.8 * facing(broad, 0.2) + 0.36 * facing(folds, 0.14) + 0.1 * folds.sample(at);
        let lee = ramp(0.0, 0.5, surface.sample(at + sunward * 0.7) - surface.sample(at).max(0.0));
        ((1.0 - 0.5 * slope.dot(sunward) - 0.3 * slope.length().min(0.6) + roll) * (1.0 - 0.3 * lee))
            .clamp(0.45, brightest)
    })
}

/// From 0 in the open to 1 under a tree or a house.
pub fn shadows(landscape: &Landscape) -> Grid<f32> {
    let cast = -landscape.sunward;
    let of_houses = |at| {
        let insets =
            landscape.sites.iter().flat_map(|site| [0.0, 0.3, 0.6].map(|height| site.inset(at - cast * height)));
        0.8 * ramp(-0.14, 0.06, insets.fold(-1.0, f32::max))
    };
    let mut shade = Grid::new(landscape.size, (landscape.size.max_element() / 512.0).max(0.05), of_houses);
    for prop in &landscape.props {
        let foot = prop.at.as_vec2();
        let crown = foot + cast * prop.kind.size().1 * prop.scale * 0.6;
        for (centre, radius) in [(foot, prop.radius * 0.8), (crown, prop.radius)] {
            let first = ((centre - radius * 1.2) / shade.step).as_uvec2();
            let last = ((centre + radius * 1.2) / shade.step).ceil().as_uvec2().min(shade.count - 1);
            for point in (first.y..=last.y).flat_map(|row| (first.x..=last.x).map(move |column| (column, row).into())) {
                let (index, dark) = (shade.index(point), ramp(1.2, 0.6, shade.place(point).distance(centre) / radius));
                shade.values[index] = shade.values[index].max(dark * 0.85);
            }
        }
    }
    shade
}
