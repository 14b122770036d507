//! The base: a bevelled rim in the clan's colour round a patch of flock.

use std::f32::consts::FRAC_PI_4;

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
const BEVEL: f32 = 0.042;
const COLUMNS: u32 = 6;

pub fn flock(stand: &mut Stand, width: f32, season: Season) {
    let Stand { sculpt, livery, depth, noise, shadows, .. } = stand;
    let (palette, half) = (Palette::local(livery.kit.period(), season), vec2(width / 2.0, *depth / 2.0));
    let ring = |inset: f32, height| corners(half.x - inset, half.y - inset, height).map(|at| at + Vec3::Z * half.y);
    let field = livery.field();
    sculpt.walls((ring(GAP, 0.0), field * 0.25), (ring(GAP, 0.024), field * 0.7));
    sculpt.walls((ring(GAP, 0.024), field * 0.9), (ring(BEVEL, TOP), field * 1.1 + 0.01));
    // Seen when the element topples.
    let mut underside = ring(GAP, 0.0);
    underside.reverse();
    sculpt.face(underside, palette.earth * 0.4);

    let rows: u32 = if *depth > 0.6 { 3 } else { 2 };
    let place = |part: Vec2| vec2(-half.x, 0.0) + BEVEL + part * (half - BEVEL) * 2.0;
    let light =
        |at| shadows.iter().map(|feet| 0.45 + 0.55 * ramp(0.02, 0.17, feet.distance(at))).product::<f32>().max(0.4);
    let mut grid = Vec::new();
    for (row, column) in (0..=rows).flat_map(|row| (0..=COLUMNS).map(move |column| (row, column))) {
        let at = place(vec2(column as f32 / COLUMNS as f32, row as f32 / rows as f32));
        let earth = palette.earth.lerp(palette.grass, noise.between(grid.len() + 60, 0.0, 0.45)) * 0.75;
        grid.push(sculpt.vertex(vec3(at.x, TOP, at.y), Vec3::Y, earth * light(at)));
    }
    for (row, column) in (0..rows).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let corner = |down: u32, along: u32| grid[((row + down) * (COLUMNS + 1) + column + along) as usize];
        sculpt.triangle([corner(0, 0), corner(1, 0), corner(1, 1)]);
        sculpt.triangle([corner(0, 0), corner(1, 1), corner(0, 1)]);
    }

    let (first, last) = (place(Vec2::ZERO), place(Vec2::ONE));
    for patch in 0..rows * 4 {
        let lot = noise.fork(patch + 300);
        let cell = vec2((patch % 4) as f32 + lot.between(0, 0.1, 0.9), (patch / 4) as f32 + lot.between(1, 0.1, 0.9));
        let middle = place(cell / vec2(4.0, rows as f32));
        let grass = palette.grass.lerp(palette.dry, lot.between(2, 0.0, 0.7));
        // Static grass, glued on in ragged patches.
        let edge = (0..=8).map(|corner| {
            let reach = lot.between(corner % 8 + 3, 0.75, 1.2) * if corner % 2 == 0 { 0.15 } else { 0.11 };
            let at = (middle + Vec2::from_angle(corner as f32 * -FRAC_PI_4) * reach).clamp(first, last);
            (vec3(at.x, TOP + 0.001, at.y), grass.lerp(palette.earth, 0.25) * 0.62 * light(at))
        });
        let crown = vec3(middle.x, TOP + 0.012, middle.y);
        sculpt.fan(Vec3::Y, [(crown, grass * 1.2 * light(middle))].into_iter().chain(edge));
        let root = middle.clamp(first + 0.02, last - 0.02);
        sculpt.tuft(4, vec3(root.x, TOP, root.y), 0.065, palette.tuft, lot);
    }
    // Grit and loose flock, a triangle to a grain.
    for grain in 0..rows * 22 {
        let lot = noise.fork(grain + 200);
        let at = place(vec2(lot.between(0, 0.02, 0.98), lot.between(1, 0.05, 0.95)));
        let colour = lot.pick(2, [palette.lush * 0.5, palette.dry * 1.3, palette.tuft, palette.bloom, STONE * 1.5]);
        let corner = |turn: f32| {
            let out = Vec2::from_angle(lot.between(3, 0.0, 2.1) - turn * 2.1) * lot.between(4, 0.006, 0.014);
            (vec3(at.x + out.x, TOP + 0.007 + 0.003 * turn, at.y + out.y), colour * light(at))
        };
        sculpt.fan(Vec3::Y, [0.0, 1.0, 2.0].map(corner));
    }
}
