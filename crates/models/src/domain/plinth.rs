//! The lacquered stand under a realm, and the hexagons set into it.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use crate::colour::{GOLD, LACQUER, VERMILION};
use crate::sculpt::Sculpt;

const TOP: f32 = 0.2;
/// From the middle of a tile to a corner.
pub const CORNER: f32 = 1.17;

/// With a gilt outline wherever there is room for another territory.
pub fn build(sculpt: &mut Sculpt, radius: f32, vacant: impl Iterator<Item = Vec2>) {
    let bands = [
        (0.0, 0.0, LACQUER),
        (0.04, 0.0, LACQUER),
        (0.055, 0.04, GOLD * 0.7),
        (0.15, 0.04, VERMILION * 0.45),
        (0.165, 0.01, GOLD * 0.7),
        (TOP, 0.03, LACQUER * 1.5),
        (TOP, 0.11, LACQUER),
        (TOP, 0.135, GOLD * 0.8),
        (TOP, radius, LACQUER * 0.9),
    ];
    sculpt.banded(72, Vec3::ZERO, 1.0, &bands.map(|(y, inset, colour)| (y, radius - inset, colour)));
    for at in vacant {
        let line = [(0.003, CORNER - 0.06, GOLD * 0.3), (0.003, CORNER - 0.08, GOLD * 0.3)];
        sculpt.turned(6, vec3(at.x, TOP, at.y), &line);
    }
}

/// The nth corner of a hexagon, anticlockwise from above.
pub fn corner(nth: usize) -> Vec3 {
    let (sin, cos) = (TAU * nth as f32 / 6.0).sin_cos();
    vec3(sin, 0.0, cos)
}

/// The sides of a tile whose ground is at y = 0.
pub fn edging(sculpt: &mut Sculpt, colour: Vec3) {
    let profile = [
        (-0.4, CORNER, LACQUER),
        (-0.11, CORNER, LACQUER * 1.5),
        (-0.03, CORNER, colour),
        (0.012, CORNER - 0.015, GOLD * 0.7),
        (0.0, CORNER - 0.04, GOLD * 0.6),
    ];
    for (band, side) in profile.windows(2).flat_map(|band| (0..6).map(move |side| (band, side))) {
        let at = |on: usize, (y, reach, _): (f32, f32, Vec3)| corner(side + on) * reach + Vec3::Y * y;
        sculpt.face([at(0, band[0]), at(1, band[0]), at(1, band[1]), at(0, band[1])], band[1].2);
    }
}
