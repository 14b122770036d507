//! Paints the table pixel by pixel: land, then roads and water, then the shadows of the scenery.

use glam::{Vec2, vec2, vec3};

use super::Landscape;
use super::chart::{Insets, Layer};
use super::grid::Grid;
use crate::colour::{Colour, bytes};
use crate::noise::{Noise, ramp};
use crate::palette::Palette;
use crate::{Picture, SUN};

const LONGEST_SIDE: f32 = 2048.0;
/// A square table gets no more pixels than a usual one.
const MOST_PIXELS: f32 = 2.8e6;

/// One pixel being painted, with the noises that every coat shares. Each noise is about 0.5 on average.
pub struct Spot<'a> {
    pub landscape: &'a Landscape,
    pub palette: &'a Palette,
    pub noise: Noise,
    pub at: Vec2,
    pub insets: Insets,
    /// A pixel's width, below which no edge should be sharp.
    pub pixel: f32,
    /// In patches a few bases across.
    pub broad: f32,
    /// In patches the size of a man.
    pub mottle: f32,
    /// As fine as the pixels allow.
    pub grain: f32,
    pub colour: Colour,
}

impl Spot<'_> {
    pub fn coat(&mut self, colour: Colour, cover: f32) {
        self.colour = self.colour.lerp(colour, cover);
    }

    /// 1 inside an edge and 0 outside.
    pub fn inside(&self, inset: f32) -> f32 {
        ramp(-self.pixel, self.pixel, inset)
    }

    /// A layer's inset, frayed by less than anyone would measure.
    pub fn frayed(&self, layer: Layer) -> f32 {
        self.insets[layer] + (self.mottle - 0.5) * 0.08 + (self.grain - 0.5) * 0.06
    }

    pub fn cloud(&self, branch: u32, frequency: f32) -> f32 {
        self.noise.fork(branch).cloud(self.at * frequency)
    }
}

pub fn picture(landscape: &Landscape) -> Picture {
    let Landscape { size, noise, ref palette, ref chart, .. } = *landscape;
    let scale = (LONGEST_SIDE / size.max_element()).min((MOST_PIXELS / size.element_product()).sqrt()).min(128.0);
    let pixels = (size * scale).round().as_uvec2();
    let (shade, pixel) = (shadows(landscape), 1.0 / scale);
    let broad = Grid::new(size, pixel * 8.0, |at| 0.6 * noise.cloud(at * 0.3) + 0.4 * noise.cloud(at * 1.3 + 40.0));
    let light = modelling(landscape, &broad);
    let mut rgba = Vec::with_capacity(pixels.element_product() as usize * 4);
    for (row, column) in (0..pixels.y).flat_map(|row| (0..pixels.x).map(move |column| (row, column))) {
        let place = vec2(column as f32 + 0.5, (pixels.y - row) as f32 - 0.5);
        let at = place / pixels.as_vec2() * size;
        let grain = 0.7 * noise.blotch(place.rotate(vec2(0.36, 0.2))) + 0.3 * noise.speck(column as i32, row as i32);
        let (insets, broad, mottle) = (chart.sample(at), broad.sample(at), noise.cloud(at * 4.5));
        let mut spot =
            Spot { landscape, palette, noise, at, insets, pixel, broad, mottle, grain, colour: Colour::ZERO };
        spot.land();
        spot.road();
        spot.colour *= light.sample(at);
        spot.river();
        spot.sea();
        // Shadows are lit by the sky, so they are a little blue.
        let frame = ramp(0.25, -0.1, at.min(size - at).min_element());
        let dark = (shade.sample(at) * (0.7 + 0.6 * mottle)).max(frame * 0.6).min(1.0);
        let [red, green, blue] = bytes(spot.colour * (1.0 - dark * vec3(0.62, 0.58, 0.48)));
        rgba.extend([red, green, blue, u8::MAX]);
    }
    Picture { width: pixels.x, height: pixels.y, rgba }
}

/// Highlights and shading on the slopes, as a factor. The sun stands too high to show them unaided.
fn modelling(landscape: &Landscape, broad: &Grid<f32>) -> Grid<f32> {
    let sunward = vec2(SUN[0], -SUN[2]).normalize();
    Grid::new(landscape.size, broad.step.x, |at| {
        let slope = landscape.relief.surface.slope(at);
        // The plain is flat, but is painted as if it rolled a little.
        let roll = broad.sample(at - sunward * 0.2) - broad.sample(at + sunward * 0.2);
        (1.0 - 0.55 * slope.dot(sunward) - 0.5 * slope.length().min(0.6) + 0.7 * roll).clamp(0.5, 1.3)
    })
}

/// From 0 in the open to 1 under a tree or a house.
fn shadows(landscape: &Landscape) -> Grid<f32> {
    let mut shade = Grid::new(landscape.size, (landscape.size.max_element() / 512.0).max(0.05), |_| 0.0);
    let cast = vec2(-SUN[0], SUN[2]) / SUN[1];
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
