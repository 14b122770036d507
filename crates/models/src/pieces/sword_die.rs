//! A sword die in a clan's colours.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, vec2};

use super::die::marked;
use crate::{Kit, Model};

/// A cube of side 1 about the origin: X on +Y, blanks on +X and -X, one sword on +Z and -Z, and two on -Y.
pub fn sword_die(kit: impl Into<Kit>) -> Model {
    marked(kit.into(), |face| match face {
        0 => [1.0, -1.0].map(|way| laid(&bar([-0.37, 0.37], 0.075), way * FRAC_PI_4, Vec2::ZERO, 1.0)).to_vec(),
        2 | 3 => sword(FRAC_PI_4, Vec2::ZERO, 1.0),
        // Side by side, as crossed swords would be taken for the X.
        5 => [-0.18, 0.18].into_iter().flat_map(|y| sword(0.0, Vec2::Y * y, 0.8)).collect(),
        _ => Vec::new(),
    })
}

fn bar([from, to]: [f32; 2], half: f32) -> [Vec2; 4] {
    [vec2(from, -half), vec2(to, -half), vec2(to, half), vec2(from, half)]
}

fn laid(shape: &[Vec2], angle: f32, at: Vec2, size: f32) -> Vec<Vec2> {
    shape.iter().map(|&corner| at + Vec2::from_angle(angle).rotate(corner) * size).collect()
}

fn sword(angle: f32, at: Vec2, size: f32) -> Vec<Vec<Vec2>> {
    let stations = [(-0.16, 0.1), (0.0, 0.1), (0.18, 0.1), (0.38, 0.095), (0.47, 0.0)];
    let back = |x: f32| vec2(x, 0.035 + 0.16 * (x + 0.1) * (x + 0.1));
    let blade = stations.windows(2).map(|pair| {
        let [near, far] = [pair[0], pair[1]].map(|(x, width)| [back(x) - Vec2::Y * width, back(x)]);
        [near[0], far[0], far[1], near[1]]
    });
    let hilt = [bar([-0.45, -0.24], 0.052), bar([-0.24, -0.18], 0.115)].map(|it| it.map(|at| at - Vec2::Y * 0.015));
    blade.chain(hilt).map(|shape| laid(&shape, angle, at, size)).collect()
}
