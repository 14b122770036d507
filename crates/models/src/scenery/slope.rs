//! One side of a roof, facing +Z, laid in strips and courses.

use glam::{Vec2, Vec3, vec3};

use super::buildings::BEAM;
use super::roof::{Roof, Roofing};
use crate::colour::{Colour, STONE};
use crate::noise::Noise;
use crate::sculpt::Sculpt;

/// The most strips to either side of the middle, which keeps a vast house cheap.
const STRIPS: f32 = 40.0;

pub struct Slope<'a> {
    roof: &'a Roof,
    /// 0 if it runs along the ridge, and 1 at an end.
    axis: usize,
    /// How far up the roof it goes, from 0 to 1.
    top: f32,
    strips: usize,
    noise: Noise,
}

impl Slope<'_> {
    pub fn of(roof: &Roof, side: usize, top: f32) -> Slope<'_> {
        let (axis, width) = (side % 2, if roof.roofing == Roofing::Thatch { 0.032 } else { 0.055 });
        let strips = (roof.half[axis] / width).clamp(2.0, STRIPS) as usize * 2;
        Slope { roof, axis, top, strips, noise: Noise(side as u32 ^ roof.half.x.to_bits()) }
    }

    /// With eaves so thick.
    pub fn cover(&self, sculpt: &mut Sculpt, thickness: f32) {
        let courses = self.courses();
        for (course, strip) in courses.windows(2).flat_map(|course| (0..self.strips).map(move |strip| (course, strip)))
        {
            let [low, high] = [course[0], course[1]];
            if high <= self.top && self.at(strip, low).x < self.at(strip + 1, low).x {
                self.piece(sculpt, strip, [low, high], thickness);
            }
        }
        match self.roof.roofing {
            Roofing::Tile | Roofing::Thatch if self.axis == 0 => self.verges(sculpt),
            Roofing::Shingle => self.weights(sculpt),
            _ => {}
        }
    }

    /// Where each course begins. One begins at the foot of the gable, or the slopes would not meet at the hips.
    fn courses(&self) -> [f32; 5] {
        let knee = if self.roof.hip > 0.0 && self.roof.hip < 1.0 { self.roof.hip } else { 0.5 };
        [0.0, knee / 2.0, knee, knee.midpoint(1.0), 1.0]
    }

    /// The left edge of a strip, part of the way up the roof.
    fn at(&self, strip: usize, up: f32) -> Vec3 {
        let Slope { roof, axis, strips, .. } = *self;
        let (spread, across) = (roof.spread(up), roof.half[axis]);
        let x = ((strip as f32 / strips as f32 * 2.0 - 1.0) * across).clamp(-spread[axis], spread[axis]);
        let swept = if roof.hip > 0.0 { 0.1 * (x / across).powi(4) * (1.0 - up) } else { 0.0 };
        let lift = if roof.roofing == Roofing::Tile { swept + 0.022 * (strip % 2) as f32 } else { 0.0 };
        vec3(x, roof.height(up) + lift, spread[1 - axis])
    }

    fn colour(&self, strip: usize, up: f32) -> Colour {
        let (at, fresh) = (self.at(strip, up), self.roof.colour);
        let (weather, dab) =
            (self.noise.cloud(Vec2::new(at.x * 2.0, up * 2.5)), self.noise.speck(strip as i32, (up * 50.0) as i32));
        let worn = match self.roof.roofing {
            Roofing::Thatch => {
                fresh.lerp(fresh * vec3(0.42, 0.62, 0.36), (weather - 0.52).max(0.0) * 2.4) * (0.74 + 0.45 * dab)
            }
            Roofing::Tile => fresh * (0.94 + 0.12 * dab) * if strip.is_multiple_of(2) { 0.5 } else { 1.0 },
            Roofing::Shingle => fresh * (0.75 + 0.5 * dab),
        };
        worn * (1.2 - 0.5 * weather)
    }

    fn piece(&self, sculpt: &mut Sculpt, strip: usize, [low, high]: [f32; 2], thickness: f32) {
        let Roof { roofing, half, .. } = *self.roof;
        // Straws run into each other, but each board is its own colour.
        let paint = |on: usize| self.colour(strip + if roofing == Roofing::Shingle { 0 } else { on }, low);
        // A course of thatch hangs raggedly over the one below.
        let ragged = |on: usize| match roofing {
            Roofing::Thatch if low > 0.0 => {
                self.at(strip + on, low - 0.012 - 0.05 * self.noise.speck((strip + on) as i32, -((low * 50.0) as i32)))
                    + Vec3::Y * 0.012
            }
            _ => self.at(strip + on, low),
        };
        let tucked = if roofing == Roofing::Tile { 0.85 } else { 0.7 };
        let (hem, head) = (|on| (ragged(on), paint(on) * 1.1), |on| (self.at(strip + on, high), paint(on) * tucked));
        sculpt.shaded_face(&[hem(0), hem(1), head(1), head(0)]);
        if low == 0.0 {
            let undercut = vec3(1.0 - 0.04 / half[self.axis], 1.0, 1.0);
            let under = |on| (ragged(on) * undercut - vec3(0.0, thickness, 0.04), paint(on) * 0.4);
            sculpt.shaded_face(&[under(0), under(1), (ragged(1), paint(1) * 0.8), (ragged(0), paint(0) * 0.8)]);
        }
    }

    /// The rolls of tile or straw that run down to the corners.
    fn verges(&self, sculpt: &mut Sculpt) {
        let Roof { half, colour, .. } = *self.roof;
        let inset = vec3(1.0 - 0.03 / half.x, 1.0, 0.97);
        for strip in [0, self.strips] {
            sculpt.limb(4, &self.courses().map(|up| (self.at(strip, up) * inset + Vec3::Y * 0.01, 0.03, colour * 0.8)));
        }
    }

    fn weights(&self, sculpt: &mut Sculpt) {
        for (batten, up) in [0.22, 0.6].into_iter().enumerate() {
            let [left, right] = [0, self.strips].map(|strip| self.at(strip, up) + Vec3::Y * 0.012);
            sculpt.pole(left, right, 0.018, BEAM);
            for strip in (2 + batten..self.strips - 1).step_by(4) {
                let (centre, lot) = (self.at(strip, up + 0.07) + Vec3::Y * 0.02, self.noise.fork(strip as u32));
                sculpt.clump(4, centre, vec3(0.055, 0.04, 0.045), [STONE * 0.4, STONE * 1.3], lot);
            }
        }
    }
}
