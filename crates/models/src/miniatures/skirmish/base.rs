//! A round base about the origin: a lipped rim in the side's colour, and flock within it.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};
use gunbai_rules::stored::Season;
use gunbai_rules::stored::honour::Warrior;

use crate::colour::{GOLD, STONE};
use crate::miniatures::Stand;
use crate::miniatures::base::TOP;
use crate::noise::ramp;
use crate::palette::Palette;

/// How far a hero's knoll lifts him above other men.
pub const CRAG: f32 = 0.04;
const SIDES: usize = 32;

pub fn flock(stand: &mut Stand, warrior: Warrior, season: Season) {
    let Stand { sculpt, livery, noise, shadows, .. } = stand;
    let (palette, radius) = (Palette::of(season), warrior.diameter() as f32 / 2.0 - 0.004);
    // The spy is nobody's man.
    let field = if warrior == Warrior::Spy { STONE * 0.5 } else { livery.field() };
    let inner = radius * 0.96 - 0.042;
    sculpt.turned(SIDES, Vec3::ZERO, &[(0.0, 0.0, field * 0.1), (0.0, radius, field * 0.1)]);
    sculpt.turned(SIDES, Vec3::ZERO, &[(0.0, radius, field * 0.12), (0.016, radius, field * 0.5)]);
    let lip = [(0.016, radius, field * 0.75), (0.042, radius - 0.014, field), (TOP + 0.004, inner, field * 1.1 + 0.01)];
    sculpt.turned(SIDES, Vec3::ZERO, &lip);

    let light =
        |at| shadows.iter().map(|feet| 0.55 + 0.45 * ramp(0.03, 0.2, feet.distance(at))).product::<f32>().max(0.5);
    let knoll = if warrior.is_hero() { CRAG } else { 0.0 };
    let floor = |at: Vec2| TOP + knoll * ramp(inner, inner * 0.75, at.length());
    let turf = |at: Vec2| {
        let grass = palette.lush.lerp(palette.dry, noise.fork(1).blotch(at * 14.0));
        (palette.earth * 0.6).lerp(grass, ramp(0.35, 0.55, noise.cloud(at * 7.0))) * light(at)
    };
    for (ring, side) in (0..4).flat_map(|ring| (0..SIDES).map(move |side| (ring, side))) {
        let corner = |(out, on): (usize, usize)| {
            let at = Vec2::from_angle(-TAU * (side + on) as f32 / SIDES as f32) * inner * (ring + out) as f32 / 4.0;
            (vec3(at.x, floor(at) + 0.003, at.y), turf(at))
        };
        sculpt
            .fan(Vec3::Y, [(1, 0), (1, 1), (0, 1), (0, 0)].into_iter().take(if ring == 0 { 3 } else { 4 }).map(corner));
    }
    // A line of the brighter colour, which shows a dark rim against dark grass.
    if warrior != Warrior::Spy {
        sculpt.turned(
            SIDES,
            Vec3::ZERO,
            &[(TOP + 0.004, inner + 0.005, livery.bright()), (TOP + 0.007, inner - 0.005, livery.bright())],
        );
    }
    if warrior.is_hero() {
        let ring =
            [(TOP, inner + 0.012, GOLD * 0.5), (TOP + 0.014, inner, GOLD * 1.2), (TOP, inner - 0.012, GOLD * 0.5)];
        sculpt.turned(SIDES, Vec3::ZERO, &ring);
        for stone in 0..9 {
            let (lot, at) = (
                noise.fork(stone + 500),
                Vec2::from_angle((stone % 3) as f32 * 2.0 + (stone / 3) as f32 * 0.05 / inner) * (inner - 0.05),
            );
            let size = vec3(0.042, lot.between(0, 0.03, 0.075), 0.042) * lot.between(1, 0.7, 1.05);
            sculpt.clump(5, vec3(at.x, TOP + 0.018, at.y), size, [STONE * 0.25, STONE * 1.2], lot);
        }
    }

    for grain in 0..(radius * radius * 1100.0) as usize {
        let lot = noise.fork(grain as u32 + 200);
        let at = Vec2::from_angle(grain as f32 * 2.4) * (inner - 0.035) * lot.between(0, 0.05, 1.0).sqrt();
        let root = vec3(at.x, floor(at), at.y);
        match grain % 23 {
            0 | 9 => sculpt.tuft(7, root, lot.between(1, 0.04, 0.07), palette.tuft * light(at), lot),
            4 => sculpt.clump(4, root, Vec3::splat(lot.between(1, 0.012, 0.026)), [STONE * 0.3, STONE * 1.3], lot),
            _ => {
                let colour = lot.pick(
                    2,
                    [palette.lush * 0.6, palette.dry * 1.2, palette.tuft, palette.grass, palette.grass, palette.bloom],
                );
                let corner = |turn: f32| {
                    let out = Vec2::from_angle(lot.between(3, 0.0, 2.1) - turn * 2.1) * lot.between(4, 0.006, 0.014);
                    (root + vec3(out.x, 0.006 + 0.003 * turn, out.y), colour * light(at))
                };
                sculpt.fan(Vec3::Y, [0.0, 1.0, 2.0].map(corner));
            }
        }
    }
}
