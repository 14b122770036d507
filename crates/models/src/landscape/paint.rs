//! Paints the table pixel by pixel: land, then roads and water, then the shadows of the scenery.

use std::sync::Mutex;
use std::thread;

use glam::{UVec2, Vec2, vec2, vec3};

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
    let easel = Easel::new(landscape);
    let (width, height) = easel.pixels.into();
    let mut rgba = vec![u8::MAX; (width * height * 4) as usize];
    let rows = Mutex::new((0..height).zip(rgba.chunks_mut(width as usize * 4)));
    let next_row = || rows.lock().ok()?.next();
    let work = || {
        while let Some((row, line)) = next_row() {
            for (column, pixel) in (0..width).zip(line.chunks_mut(4)) {
                pixel[..3].copy_from_slice(&bytes(easel.colour(column, row)));
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, |cores| cores.get().min(8)) {
            // If a thread will not start, its rows fall to the others.
            thread::Builder::new().spawn_scoped(scope, work).ok();
        }
        work();
    });
    Picture { width, height, rgba }
}

/// What changes too slowly across the table to be worked out for every pixel.
struct Easel<'a> {
    landscape: &'a Landscape,
    pixels: UVec2,
    broad: Grid<f32>,
    light: Grid<f32>,
    shade: Grid<f32>,
}

impl Easel<'_> {
    fn new(landscape: &Landscape) -> Easel<'_> {
        let Landscape { size, noise, .. } = *landscape;
        let scale = (LONGEST_SIDE / size.max_element()).min((MOST_PIXELS / size.element_product()).sqrt()).min(128.0);
        let broad = Grid::new(size, 8.0 / scale, |at| 0.6 * noise.cloud(at * 0.3) + 0.4 * noise.cloud(at * 1.3 + 40.0));
        let (light, shade) = (modelling(landscape, &broad), shadows(landscape));
        Easel { landscape, pixels: (size * scale).round().as_uvec2(), broad, light, shade }
    }

    fn colour(&self, column: u32, row: u32) -> Colour {
        let landscape = self.landscape;
        let Landscape { size, noise, ref palette, ref chart, .. } = *landscape;
        let place = vec2(column as f32 + 0.5, (self.pixels.y - row) as f32 - 0.5);
        let (at, pixel) = (place / self.pixels.as_vec2() * size, size.x / self.pixels.x as f32);
        let grain = 0.7 * noise.blotch(place.rotate(vec2(0.36, 0.2))) + 0.3 * noise.speck(column as i32, row as i32);
        let (insets, broad, mottle) = (chart.sample(at), self.broad.sample(at), noise.cloud(at * 4.5));
        let mut spot =
            Spot { landscape, palette, noise, at, insets, pixel, broad, mottle, grain, colour: Colour::ZERO };
        spot.land();
        spot.road();
        spot.colour *= self.light.sample(at);
        spot.river();
        spot.sea();
        let frame = ramp(0.25, -0.1, at.min(size - at).min_element());
        let dark = (self.shade.sample(at) * (0.7 + 0.6 * mottle)).max(frame * 0.6).min(1.0);
        // Shadows are lit by the sky, so they are a little blue.
        spot.colour * (1.0 - dark * vec3(0.62, 0.58, 0.48))
    }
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
