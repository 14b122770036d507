//! Roofs of any size, with the ridge along x.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec3};

use super::buildings::BEAM;
use super::slope::Slope;
use crate::colour::{Colour, GOLD, LACQUER, LINEN};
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

impl Roof {
    pub fn lay(&self, sculpt: &mut Sculpt) {
        let edge = if self.roofing == Roofing::Thatch { 0.085 } else { 0.03 };
        for side in 0..4 {
            let top = if side % 2 == 0 { 1.0 } else { self.hip };
            sculpt.within(placed(Vec3::ZERO, FRAC_PI_2 * side as f32), |sculpt| {
                if top > 0.0 {
                    Slope::of(self, side, top).cover(sculpt, edge);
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
    pub(super) fn spread(&self, up: f32) -> Vec2 {
        (self.half - self.half.y * Vec2::new(up.min(self.hip), up)).max(Vec2::ZERO)
    }

    pub(super) fn height(&self, up: f32) -> f32 {
        let sag = match self.roofing {
            Roofing::Thatch => -0.18,
            Roofing::Tile => 0.45,
            Roofing::Shingle => 0.0,
        };
        self.eaves + self.rise * (up - sag * up * (1.0 - up))
    }

    /// Facing +Z, once the roof has been turned end on.
    fn gable(&self, sculpt: &mut Sculpt) {
        let (spread, foot) = (self.spread(self.hip), self.height(self.hip));
        let out = spread.x - if self.hip > 0.0 { 0.0 } else { 0.13 };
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
