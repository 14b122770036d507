//! Paints the table pixel by pixel: land, then roads and water, then the shadows of the scenery.

use std::sync::Mutex;
use std::thread;

use glam::{UVec2, Vec2, Vec3, Vec4, vec2, vec3, vec4};

use super::chart::{Insets, Layer};
use super::flock::Flock;
use super::grid::Grid;
use super::{Landscape, shading};
use crate::Picture;
use crate::colour::{Colour, bytes};
use crate::noise::{Noise, ramp};
use crate::palette::Palette;

const LONGEST_SIDE: f32 = 2048.0;
/// A square table gets no more pixels than a usual one.
const MOST_PIXELS: f32 = 2.8e6;
const LEVELS: usize = 8191;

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
    /// Positive on a spur and negative in a gully.
    pub fold: f32,
    /// How thickly flowers grow, from 0 to 1.
    pub flowers: f32,
    /// In patches the size of a man.
    pub mottle: f32,
    /// As fine as the pixels allow.
    pub grain: f32,
    pub colour: Colour,
    /// 1 on open water.
    pub wet: f32,
}

impl Spot<'_> {
    pub fn coat(&mut self, colour: Colour, cover: f32) {
        self.colour = self.colour.lerp(colour, cover);
        self.wet *= 1.0 - cover;
    }

    pub fn flood(&mut self, colour: Colour, cover: f32) {
        self.coat(colour, cover);
        self.wet += cover;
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
                pixel.copy_from_slice(&easel.pixel(column, row));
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
    flock: Flock,
    /// The broad noise, the hills' folds, the light and the meadow flowers.
    washes: Grid<Vec4>,
    shade: Grid<f32>,
    /// The byte for each level of linear light.
    srgb: Vec<u8>,
}

impl Easel<'_> {
    fn new(landscape: &Landscape) -> Easel<'_> {
        let Landscape { size, noise, .. } = *landscape;
        let scale = (LONGEST_SIDE / size.max_element()).min((MOST_PIXELS / size.element_product()).sqrt()).min(128.0);
        let step = 8.0 / scale;
        let broad = Grid::new(size, step, |at| 0.64 * noise.cloud(at * 0.26) + 0.36 * noise.cloud(at * 1.2 + 40.0));
        let folds = shading::folds(landscape, step);
        let light = shading::modelling(landscape, &broad, &folds);
        let flowers = |at| landscape.flowers(at);
        let washes =
            Grid::new(size, step, |at| vec4(broad.sample(at), folds.sample(at), light.sample(at), flowers(at)));
        let srgb = (0..=LEVELS).map(|level| bytes(Vec3::splat(level as f32 / LEVELS as f32))[0]).collect();
        let pixels = (size * scale).round().as_uvec2();
        Easel { landscape, pixels, flock: Flock::new(noise), washes, srgb, shade: shading::shadows(landscape) }
    }

    fn pixel(&self, column: u32, row: u32) -> [u8; 4] {
        let landscape = self.landscape;
        let Landscape { size, noise, ref palette, ref chart, .. } = *landscape;
        let place = vec2(column as f32 + 0.5, (self.pixels.y - row) as f32 - 0.5);
        let (at, pixel) = (place / self.pixels.as_vec2() * size, size.x / self.pixels.x as f32);
        let (insets, mottle, grain) = (chart.sample(at), noise.cloud(at * 4.5), self.flock.at(column, row));
        let [broad, fold, light, flowers] = self.washes.sample(at).to_array();
        let mut spot = Spot {
            landscape,
            palette,
            noise,
            at,
            insets,
            pixel,
            broad,
            fold,
            flowers,
            mottle,
            grain,
            colour: Colour::ZERO,
            wet: 0.0,
        };
        spot.land();
        spot.road();
        spot.colour *= light + (1.0 - light) * spot.wet;
        spot.river();
        spot.sea();
        let frame = ramp(0.25, -0.1, at.min(size - at).min_element());
        let dark = (self.shade.sample(at) * (0.7 + 0.6 * mottle)).max(frame * 0.6).min(1.0);
        // Shadows are lit by the sky, so they are a little blue.
        let colour = (spot.colour * (1.0 - dark * vec3(0.56, 0.52, 0.42))).min(Vec3::ONE);
        let [red, green, blue] = (colour * LEVELS as f32).to_array().map(|level| self.srgb[level as usize]);
        [red, green, blue, ((1.0 - spot.wet) * 255.0 + 0.5) as u8]
    }
}
