//! The bag that action tokens are drawn from.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec3, vec3};

use crate::Model;
use crate::colour::{Colour, GOLD, VERMILION, hex};
use crate::noise::ramp;
use crate::sculpt::Sculpt;

const GORES: usize = 72;
const ROWS: usize = 44;
const SILK: Colour = hex(0x2A2C68);
const NECK: f32 = 0.9;
/// Heights and girths, up the outside and down into the mouth.
const PROFILE: [(f32, f32); 12] = [
    (0.0, 0.28),
    (0.05, 0.41),
    (0.17, 0.49),
    (0.32, 0.51),
    (0.48, 0.47),
    (0.63, 0.38),
    (0.77, 0.26),
    (NECK, 0.15),
    (1.0, 0.2),
    (1.11, 0.28),
    (1.18, 0.3),
    (0.95, 0.0),
];

/// Brocade, drawn shut by a tasselled cord: 1.2 tall and 1 across, standing on y = 0 about the origin.
pub fn bag() -> Model {
    let mut sculpt = Sculpt::default();
    let mut weave = Vec::new();
    for (row, gore) in (0..=ROWS).flat_map(|row| (0..=GORES).map(move |gore| (row, gore))) {
        let (turn, up) = (gore as f32 / GORES as f32, row as f32 / ROWS as f32);
        let (at, crease) = (cloth(turn, up), pleat(turn) * ramp(0.2, 0.6, up));
        let dye = match up * 11.0 {
            10.2.. => VERMILION * 0.6 * ramp(1.0, 0.9, up),
            9.4.. => GOLD * 0.8,
            _ => SILK,
        };
        weave.push(sculpt.vertex(at, facing(turn, up), dye * (1.0 + 0.4 * crease)));
    }
    for (row, gore) in (0..ROWS).flat_map(|row| (0..GORES).map(move |gore| (row, gore))) {
        let corner = |up: usize, on: usize| weave[(row + up) * (GORES + 1) + gore + on];
        sculpt.triangle([corner(0, 0), corner(0, 1), corner(1, 1)]);
        sculpt.triangle([corner(0, 0), corner(1, 1), corner(1, 0)]);
    }
    for (row, flower) in (0..5).flat_map(|row| (0..12).map(move |flower| (row, flower))) {
        let turn = (flower as f32 + 0.5 * (row % 2) as f32) / 12.0;
        blossom(&mut sculpt, turn, 0.14 + 0.092 * row as f32, [GOLD, hex(0xE8C8B0)][row % 2]);
    }
    cord(&mut sculpt);
    sculpt.finish()
}

fn pleat(turn: f32) -> f32 {
    (TAU * turn * 12.0 + (TAU * turn * 3.0).sin()).sin()
}

fn cloth(turn: f32, up: f32) -> Vec3 {
    let along = up.clamp(0.0, 1.0) * 11.0;
    let nth = (along as usize).min(10);
    let ((low, wide), (high, narrow), part) = (PROFILE[nth], PROFILE[nth + 1], along - nth as f32);
    let girth = wide.lerp(narrow, part) * (1.0 + pleat(turn) * 0.16 * ramp(0.2, 0.8, up));
    vec3((TAU * turn).sin() * girth, low.lerp(high, part), (TAU * turn).cos() * girth)
}

fn facing(turn: f32, up: f32) -> Vec3 {
    let round = cloth(turn + 0.01, up) - cloth(turn - 0.01, up);
    round.cross(cloth(turn, up + 0.03) - cloth(turn, up - 0.03)).normalize_or(Vec3::Y)
}

/// Five petals, woven into the cloth.
fn blossom(sculpt: &mut Sculpt, turn: f32, up: f32, thread: Colour) {
    for petal in 0..5 {
        let stitch = |(aside, reach): (f32, f32)| {
            let (sin, cos) = (TAU * (petal as f32 + aside) / 5.0).sin_cos();
            let (turn, up) = (turn + cos * reach * 0.024, up + sin * reach * 0.042);
            (cloth(turn, up) + facing(turn, up) * 0.008, thread * (0.5 + 0.5 * reach))
        };
        sculpt.fan(facing(turn, up), [(0.0, 0.12), (-0.36, 0.72), (0.0, 1.0), (0.36, 0.72)].map(stitch));
    }
}

fn cord(sculpt: &mut Sculpt) {
    for y in [NECK - 0.018, NECK + 0.018] {
        let knot = |step: usize| {
            let (sin, cos) = (TAU * step as f32 / 24.0).sin_cos();
            (vec3(sin * 0.175, y, cos * 0.175), 0.021, VERMILION * [1.1, 0.7][step % 2])
        };
        sculpt.limb(5, &(0..=24).map(knot).collect::<Vec<_>>());
    }
    sculpt.ball(8, vec3(0.0, NECK, 0.2), 0.05, [VERMILION * 0.5, VERMILION * 1.1]);
    for side in [-1.0, 1.0] {
        let fall = [(0.0, NECK, 0.2), (0.06, 0.8, 0.3), (0.1, 0.66, 0.41), (0.12, 0.52, 0.5)]
            .map(|(x, y, z)| vec3(x * side, y, z));
        sculpt.limb(5, &fall.map(|at| (at, 0.017, VERMILION)));
        sculpt.ball(7, fall[3], 0.036, [GOLD * 0.5, GOLD]);
        let tassel = [(0.0, 0.02), (0.08, 0.04), (0.2, 0.048), (0.2, 0.0)];
        sculpt.limb(
            8,
            &tassel
                .map(|(down, girth)| (fall[3] + vec3(0.0, -down, down * 0.25), girth, VERMILION * (0.6 + down * 3.0))),
        );
    }
}
