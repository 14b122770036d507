//! Roofs of any size, with the ridge along x.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec3};

use super::buildings::BEAM;
use crate::colour::{Colour, GOLD, LACQUER, LINEN};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, corners, placed};

#[derive(Clone, Copy, PartialEq)]
pub enum Roofing {
    Thatch,
    /// Ribbed, and swept up at the corners.
    Tile,
    /// Boards held down by battens and stones.
    Shingle,
}

#[derive(Clone, Copy)]
pub struct Roof {
    pub roofing: Roofing,
    pub colour: Colour,
    /// Out to the eaves.
    pub half: Vec2,
    pub eaves: f32,
    pub rise: f32,
    /// How far up the ends are hipped before a gable begins, from 0 to 1.
    pub hip: f32,
}

/// The most strips to a slope, which keeps a vast house cheap.
const STRIPS: f32 = 56.0;

impl Roof {
    pub fn lay(&self, sculpt: &mut Sculpt) {
        let edge = if self.roofing == Roofing::Thatch { 0.085 } else { 0.03 };
        for side in 0..4 {
            let top = if side % 2 == 0 { 1.0 } else { self.hip };
            sculpt.within(placed(Vec3::ZERO, FRAC_PI_2 * side as f32), |sculpt| {
                if top > 0.0 {
                    self.slope(sculpt, side, top, edge);
                }
                if side % 2 == 1 && top < 1.0 {
                    self.gable(sculpt);
                }
            });
        }
        let mut soffit = corners(self.half.x - 0.04, self.half.y - 0.04, self.eaves - edge);
        soffit.reverse();
        sculpt.face(soffit, BEAM * 0.5);
        self.ridge(sculpt);
    }

    /// How far the roof spreads, part of the way up.
    fn spread(&self, up: f32) -> Vec2 {
        (self.half - self.half.y * Vec2::new(up.min(self.hip), up)).max(Vec2::ZERO)
    }

    fn height(&self, up: f32) -> f32 {
        let sag = match self.roofing {
            Roofing::Thatch => -0.18,
            Roofing::Tile => 0.45,
            Roofing::Shingle => 0.0,
        };
        self.eaves + self.rise * (up - sag * up * (1.0 - up))
    }

    fn slope(&self, sculpt: &mut Sculpt, side: usize, top: f32, edge: f32) {
        let Roof { roofing, colour, half, .. } = *self;
        let (across, thatched) = (half[side % 2], roofing == Roofing::Thatch);
        let strips = (across / 0.055).clamp(2.0, STRIPS / 2.0) as usize * 2;
        let courses = (top * if thatched { 5.0 } else { 4.0 }).ceil() as usize;
        let noise = Noise(side as u32 + half.x.to_bits());
        let at = |strip: usize, up: f32| {
            let (spread, part) = (self.spread(up), strip as f32 / strips as f32 * 2.0 - 1.0);
            let x = (part * across).clamp(-spread[side % 2], spread[side % 2]);
            let swept =
                if roofing == Roofing::Tile && self.hip > 0.0 { 0.1 * (x / across).powi(4) * (1.0 - up) } else { 0.0 };
            let rib = if roofing == Roofing::Tile { 0.022 * (strip % 2) as f32 } else { 0.0 };
            vec3(x, self.height(up) + swept + rib, spread[1 - side % 2])
        };
        for (course, strip) in (0..courses).flat_map(|course| (0..strips).map(move |strip| (course, strip))) {
            let [low, high] = [course, course + 1].map(|it| top * it as f32 / courses as f32);
            if at(strip, low).x == at(strip + 1, low).x {
                continue;
            }
            let weather = noise.cloud(Vec2::new(at(strip, low).x * 1.6, low * 2.5));
            let moss = if thatched { (weather - 0.55).max(0.0) * 2.0 } else { 0.0 };
            let dab = if roofing == Roofing::Tile { 0.06 } else { 0.2 };
            let tone = colour.lerp(colour * vec3(0.45, 0.68, 0.36), moss)
                * (1.15 - 0.4 * weather + dab * (noise.speck(strip as i32, course as i32) - 0.5) * 2.0);
            let corner = |on: usize, up: f32, light: f32| {
                let groove = if roofing == Roofing::Tile && (strip + on).is_multiple_of(2) { 0.5 } else { 1.0 };
                // Each course laps over the one below.
                let lap = if up == low && course > 0 && thatched {
                    0.008 + 0.016 * noise.speck((strip + on) as i32, 9 + course as i32)
                } else {
                    0.0
                };
                (at(strip + on, up) + Vec3::Y * lap, tone * light * groove)
            };
            let tucked = if roofing == Roofing::Tile { 0.85 } else { 0.68 };
            sculpt.shaded_face(&[
                corner(0, low, 1.1),
                corner(1, low, 1.1),
                corner(1, high, tucked),
                corner(0, high, tucked),
            ]);
            if course == 0 {
                let under = |on: usize| {
                    (at(strip + on, 0.0) * vec3(1.0 - 0.04 / across, 1.0, 1.0) - vec3(0.0, edge, 0.04), tone * 0.4)
                };
                sculpt.shaded_face(&[under(0), under(1), corner(1, 0.0, 0.8), corner(0, 0.0, 0.8)]);
            }
        }
        if roofing == Roofing::Tile && (self.hip > 0.0 || side.is_multiple_of(2)) {
            let inset = vec3(1.0 - 0.03 / across, 1.0, 0.97);
            for strip in if side.is_multiple_of(2) { vec![0, strips] } else { vec![] } {
                let mut ups = [0.0, 0.25, 0.5, 0.75, 1.0];
                ups[2] = self.hip.clamp(0.3, 0.7);
                sculpt.limb(4, &ups.map(|up| (at(strip, up) * inset + Vec3::Y * 0.015, 0.028, colour * 1.2)));
            }
        }
        if roofing == Roofing::Shingle {
            for (batten, up) in [0.22, 0.6].into_iter().enumerate() {
                sculpt.pole(at(0, up) + Vec3::Y * 0.012, at(strips, up) + Vec3::Y * 0.012, 0.018, BEAM);
                for strip in (2 + batten..strips - 1).step_by(4) {
                    let grey = [crate::colour::STONE * 0.4, crate::colour::STONE * 1.3];
                    sculpt.clump(
                        4,
                        at(strip, up + 0.07) + Vec3::Y * 0.02,
                        vec3(0.055, 0.04, 0.045),
                        grey,
                        noise.fork(strip as u32),
                    );
                }
            }
        }
    }

    /// Facing +Z, once the roof has been turned end on.
    fn gable(&self, sculpt: &mut Sculpt) {
        let (spread, foot) = (self.spread(self.hip), self.height(self.hip));
        let out = spread.x - if self.hip > 0.0 { 0.03 } else { 0.13 };
        let wall = if self.roofing == Roofing::Tile { LINEN * 0.9 } else { BEAM * 0.6 };
        let edge = |part: f32| {
            let up = 1.0 - part.abs() * (1.0 - self.hip);
            vec3(-part * spread.y, self.height(up) - 0.005, out)
        };
        let verge = [-1.0, -0.5, 0.0, 0.5, 1.0].map(edge);
        let sill = [vec3(0.0, foot - 0.04, out), vec3(spread.y, foot - 0.04, out)];
        let outline = sill.into_iter().chain(verge).chain([vec3(-spread.y, foot - 0.04, out)]);
        sculpt.fan(Vec3::Z, outline.map(|at| (at, wall)));
        for part in [-0.5, -0.25, 0.0, 0.25, 0.5] {
            let top = edge(part);
            sculpt.panel([top.x - 0.012, top.x + 0.012], [foot, top.y - 0.02], out + 0.004, BEAM * 2.0);
        }
    }

    fn ridge(&self, sculpt: &mut Sculpt) {
        let (end, top) = (self.spread(1.0).x - 0.02, self.height(1.0));
        if end < 0.05 {
            return;
        }
        let ends = |up: f32| [-end, end].map(|x| vec3(x, top + up, 0.0));
        if self.roofing == Roofing::Thatch {
            let ([from, to], [left, right]) = (ends(-0.03), ends(0.085));
            sculpt.log(6, from, to, 0.09, self.colour.lerp(BEAM, 0.75));
            sculpt.log(4, left, right, 0.018, self.colour);
            let ties = (end / 0.14).clamp(2.0, 9.0) as usize;
            for x in (0..ties).map(|tie| end * ((2 * tie + 1) as f32 / ties as f32 - 1.0)) {
                let saddle = [(-0.16, -0.11), (-0.07, 0.04), (0.07, 0.04), (0.16, -0.11)];
                sculpt.limb(4, &saddle.map(|(z, y)| (vec3(x, top + y, z), 0.03, self.colour * 0.95)));
            }
        } else {
            sculpt.block(Vec3::Y * (top - 0.02), vec3(end * 2.0, 0.075, 0.07), self.colour * 0.9);
            for at in ends(-0.02).into_iter().filter(|_| self.roofing == Roofing::Tile) {
                sculpt.block(at * vec3(0.98, 1.0, 1.0), vec3(0.04, 0.125, 0.11), LACQUER.lerp(GOLD, 0.08));
            }
        }
    }
}
