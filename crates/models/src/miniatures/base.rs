//! The base: a bevelled rim in the clan's colour round a patch of flock.

use glam::{Vec2, Vec3, vec2, vec3};
use gunbai_rules::stored::Season;

use super::Stand;
use crate::colour::STONE;
use crate::noise::ramp;
use crate::palette::Palette;
use crate::sculpt::corners;

pub const TOP: f32 = 0.05;
/// Leaves a hairline between neighbours, so that a line still reads as separate elements.
const GAP: f32 = 0.006;
const BEVEL: f32 = 0.036;
const COLUMNS: u32 = 8;

pub fn flock(stand: &mut Stand, season: Season) {
    let Stand { sculpt, livery, depth, noise, shadows, .. } = stand;
    let (palette, half) = (Palette::of(season), vec2(0.5, *depth / 2.0));
    let ring = |inset: f32, height| corners(half.x - inset, half.y - inset, height).map(|at| at + Vec3::Z * half.y);
    let field = livery.field();
    sculpt.walls((ring(GAP, 0.0), field * 0.25), (ring(GAP, 0.024), field * 0.7));
    sculpt.walls((ring(GAP, 0.024), field * 0.9), (ring(BEVEL, TOP), field * 1.1 + 0.01));
    // Seen when the element topples.
    let mut underside = ring(GAP, 0.0);
    underside.reverse();
    sculpt.face(underside, palette.earth * 0.4);

    let rows: u32 = if *depth > 0.6 { 4 } else { 2 };
    let place = |part: Vec2| vec2(-half.x, 0.0) + BEVEL + part * (half - BEVEL) * 2.0;
    let light =
        |at| shadows.iter().map(|feet| 0.35 + 0.65 * ramp(0.02, 0.17, feet.distance(at))).product::<f32>().max(0.3);
    let mut grid = Vec::new();
    for (row, column) in (0..=rows).flat_map(|row| (0..=COLUMNS).map(move |column| (row, column))) {
        let at = place(vec2(column as f32 / COLUMNS as f32, row as f32 / rows as f32));

        let colour =
            noise.pick(grid.len(), [palette.grass, palette.dry, palette.earth * 0.7, palette.earth, palette.dry]);
        grid.push(sculpt.vertex(vec3(at.x, TOP, at.y), Vec3::Y, colour * light(at)));
    }
    for (row, column) in (0..rows).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let corner = |down: u32, along: u32| grid[((row + down) * (COLUMNS + 1) + column + along) as usize];
        sculpt.triangle([corner(0, 0), corner(1, 0), corner(1, 1)]);
        sculpt.triangle([corner(0, 0), corner(1, 1), corner(0, 1)]);
    }
    for tuft in 0..6 {
        let across = (tuft as f32 + noise.between(tuft + 50, 0.2, 0.8)) / 6.0;
        let at = place(vec2(across, if tuft % 2 == 0 { 0.1 } else { 0.9 }));
        sculpt.tuft(5, vec3(at.x, TOP, at.y), 0.06, palette.tuft * 0.8, noise.fork(tuft as u32));
    }
    // Grit and loose flock, a triangle to a grain.
    for grain in 0..rows * 22 {
        let lot = noise.fork(grain + 200);
        let at = place(vec2(lot.between(0, 0.02, 0.98), lot.between(1, 0.05, 0.95)));
        let colour =
            lot.pick(2, [palette.lush * 0.5, palette.lush * 0.8, palette.tuft, palette.earth * 0.45, STONE * 1.3]);
        let corner = |turn: f32| {
            let out = Vec2::from_angle(lot.between(3, 0.0, 2.1) - turn * 2.1) * lot.between(4, 0.008, 0.02);
            (vec3(at.x + out.x, TOP + 0.002 + 0.004 * turn, at.y + out.y), colour * light(at))
        };
        sculpt.fan(Vec3::Y, [0.0, 1.0, 2.0].map(corner));
    }
}
