//! Timber-framed walls, built in bays between posts.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec3};

use super::buildings::BEAM;
use crate::colour::{Colour, LACQUER, LINEN, TIMBER, hex};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed};

#[derive(Clone, Copy, PartialEq)]
pub enum Bay {
    Plain,
    /// Barred.
    Window,
    /// A paper screen.
    Shoji,
    /// Open, under a split curtain of this colour.
    Door(Colour),
}

#[derive(Clone, Copy)]
pub struct Walls {
    pub half: Vec2,
    pub floor: f32,
    pub top: f32,
    pub plaster: Colour,
    pub frame: Colour,
    /// Its long walls, outwards from the middle bay.
    pub bays: [Bay; 3],
}

pub const INDIGO: Colour = hex(0x2C4478);

impl Walls {
    pub fn build(&self, sculpt: &mut Sculpt) {
        for side in 0..4 {
            let (across, out) = (self.half[side % 2], self.half[1 - side % 2]);
            let count = (across / 0.21).round().clamp(1.0, 11.0) as usize;
            sculpt.within(placed(Vec3::ZERO, FRAC_PI_2 * side as f32) * placed(Vec3::Z * out, 0.0), |sculpt| {
                // Lit as if it leaned back, or it would be lost under the eaves.
                let wall = [
                    (-across, self.floor, 1.0),
                    (across, self.floor, 1.0),
                    (across, self.top, 0.8),
                    (-across, self.top, 0.8),
                ];
                sculpt.fan(vec3(0.0, 0.5, 1.0), wall.map(|(x, y, light)| (vec3(x, y, 0.0), self.plaster * light)));
                for nth in 0..count {
                    let ends = [nth, nth + 1].map(|post| across * (2.0 * post as f32 / count as f32 - 1.0));
                    let from_middle = nth.abs_diff(count / 2);
                    let bay = if side % 2 == 1 && from_middle == 0 {
                        self.bays[1]
                    } else if side % 2 == 1 {
                        self.bays[2]
                    } else {
                        self.bays[if from_middle == 0 { 0 } else { 2 - from_middle % 2 }]
                    };
                    self.bay(sculpt, bay, ends, Noise((side * 16 + nth) as u32));
                    sculpt.block(vec3(ends[0], self.floor, 0.0), vec3(0.042, self.top - self.floor, 0.042), self.frame);
                }
                for y in [self.floor, self.up(0.82)] {
                    sculpt.block(Vec3::Y * y, vec3(across * 2.0, 0.03, 0.032), self.frame);
                }
            });
        }
    }

    fn up(&self, part: f32) -> f32 {
        self.floor + (self.top - self.floor) * part
    }

    fn bay(&self, sculpt: &mut Sculpt, bay: Bay, [left, right]: [f32; 2], lot: Noise) {
        let mut paint = |across: [f32; 2], up: [f32; 2], layer: f32, colour| {
            sculpt.panel(across.map(|it| left + (right - left) * it), up.map(|it| self.up(it)), layer * 0.004, colour);
        };
        match bay {
            Bay::Plain | Bay::Window => {
                paint([0.0, 1.0], [0.0, 0.36], 1.0, BEAM * 0.6);
                for (board, from) in [0.0, 0.25, 0.5, 0.75].into_iter().enumerate() {
                    paint([from + 0.012, from + 0.238], [0.0, 0.33], 2.0, TIMBER * lot.between(board, 0.7, 1.25));
                }
                if bay == Bay::Window {
                    paint([0.2, 0.8], [0.46, 0.74], 1.0, LACQUER);
                    [0.28, 0.41, 0.54, 0.67]
                        .into_iter()
                        .for_each(|x| paint([x, x + 0.05], [0.46, 0.74], 2.0, TIMBER * 1.6));
                }
            }
            Bay::Shoji => {
                paint([0.0, 1.0], [0.0, 0.82], 1.0, LINEN * 1.15);
                paint([0.0, 1.0], [0.0, 0.18], 2.0, TIMBER);
                [0.25, 0.5, 0.75].into_iter().for_each(|x| paint([x - 0.012, x + 0.012], [0.18, 0.82], 2.0, TIMBER));
                [0.34, 0.5, 0.66].into_iter().for_each(|y| paint([0.0, 1.0], [y - 0.007, y + 0.007], 2.0, TIMBER));
            }
            Bay::Door(curtain) => {
                paint([0.0, 1.0], [0.0, 0.82], 1.0, LACQUER * 0.6);
                [0.06, 0.36, 0.66].into_iter().for_each(|x| paint([x, x + 0.28], [0.46, 0.82], 6.0, curtain));
                paint([0.44, 0.56], [0.56, 0.66], 7.0, LINEN);
            }
        }
    }
}
