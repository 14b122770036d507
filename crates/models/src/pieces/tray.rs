//! The tray in which a side keeps its reserves and its casualties.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3, vec2, vec3};
use gunbai_rules::view::Period;

use crate::colour::{BRONZE, GOLD, LACQUER, LEATHER, VERMILION, hex};
use crate::heraldry::{Detail, stamp};
use crate::sculpt::{Sculpt, corners, placed};
use crate::{Kit, Model, livery};

const RIM: f32 = 0.11;
const TOP: f32 = 0.1;

/// Centred on the origin, with the felt at y = 0. The rim lies within the width and depth.
pub fn tray(width: f32, depth: f32, kit: impl Into<Kit>) -> Model {
    let (mut sculpt, livery) = (Sculpt::default(), livery(kit));
    let half = (vec2(width, depth) / 2.0).max(vec2(0.3, 0.3));
    let ring = |inset: f32, height| corners(half.x - inset, half.y - inset, height);
    // Dull, so that figures in the same colours stand out on it.
    let felt = hex(0x2C2A2A).lerp(livery.field() / livery.field().max_element().max(0.3), 0.045);
    let (wood, beading, lining) = match livery.kit.period() {
        Period::Sengoku => (LACQUER, GOLD, VERMILION),
        Period::DarkAge => (hex(0x6A4A2C), BRONZE, LEATHER),
    };
    let moulding = [
        (0.08, -0.2, wood * 0.5),
        (0.0, -0.04, wood * 0.7),
        (0.0, 0.0, wood),
        (0.0, 0.04, livery.field()),
        (0.0, TOP - 0.015, wood),
        (0.02, TOP, beading * 0.8),
        (RIM - 0.03, TOP, wood * 1.2),
        (RIM, 0.0, lining * 0.6),
    ];
    for strip in moulding.windows(2) {
        let ((from, low, _), (to, high, colour)) = (strip[0], strip[1]);
        sculpt.walls((ring(from, low), colour), (ring(to, high), colour));
    }
    sculpt.walls((ring(RIM, 0.0), felt * 0.4), (ring(RIM + 0.15, 0.0), felt));
    sculpt.face(ring(RIM + 0.15, 0.0), felt);

    let radius = (half.min_element() - RIM) * 0.72;
    sculpt.within(placed(vec3(0.0, 0.001, 0.0), 0.0) * Affine3A::from_rotation_x(-FRAC_PI_2), |sculpt| {
        stamp(sculpt, livery.kit, radius, Detail::Print, [felt.lerp(GOLD, 0.32), felt], Vec3::Z);
    });
    sculpt.finish()
}
