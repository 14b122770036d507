//! What castles are built from: sloped stone, white storeys and tiled roofs.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec2, vec3};

use crate::colour::{Colour, GOLD, LACQUER, STONE, hex};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, corners, placed};

pub const PLASTER: Colour = hex(0xFCF9F0);
pub const TILE: Colour = hex(0x424A52);

/// Courses of rough stone that steepen as they rise. The lowest runs below the ground, for slopes.
pub fn rampart(sculpt: &mut Sculpt, foot: Vec2, top: Vec2, height: f32, courses: usize) {
    let ring = |course: usize| {
        let up = course as f32 / courses as f32;
        let half = top.lerp(foot, (1.0 - up).powf(1.6));
        corners(half.x, half.y, height * up)
    };
    sculpt.walls((corners(foot.x, foot.y, -0.1), STONE * 0.4), (ring(0), STONE * 0.6));
    for (course, side) in (0..courses).flat_map(|course| (0..4).map(move |side| (course, side))) {
        let stones = 5 + course % 2;
        for stone in 0..stones {
            let at =
                |ring: [Vec3; 4], edge| ring[side].lerp(ring[(side + 1) % 4], (stone + edge) as f32 / stones as f32);
            let colour = STONE * vec3(0.92, 0.82, 0.68) * Noise(course as u32).between(side * 8 + stone, 0.65, 1.3);
            let (low, high, joint) = (ring(course), ring(course + 1), colour * 0.65);
            sculpt.shaded_face(&[
                (at(low, 0), joint),
                (at(low, 1), joint),
                (at(high, 1), colour),
                (at(high, 0), colour),
            ]);
        }
    }
    sculpt.face(ring(courses), hex(0xB8A888));
}

/// Storeys that narrow from `half`, each `rise` above the last. Returns the height of the ridge.
pub fn tower(sculpt: &mut Sculpt, half: Vec2, storeys: usize, rise: f32) -> f32 {
    let size = |storey: usize| half * (1.0 - 0.56 * storey as f32 / storeys as f32);
    let (wall, overhang) = (rise * 0.72, rise * 0.21);
    for storey in 0..storeys {
        let (half, last) = (size(storey), storey + 1 == storeys);
        sculpt.within(placed(Vec3::Y * rise * storey as f32, 0.0), |sculpt| {
            room(sculpt, half, wall);
            let (top, height) = if last { (vec2(half.x * 0.8, 0.0), rise * 1.2) } else { (size(storey + 1), rise) };
            roof(sculpt, (half + overhang, wall - rise * 0.04), (top, height));
            if last {
                ridge(sculpt, top.x, height, rise);
            } else if storeys > 2 {
                for side in [storey % 2, storey % 2 + 2] {
                    let (across, out) = (half[side % 2] * 0.55, half[1 - side % 2] + overhang * 0.6);
                    let frame = placed(Vec3::Y * (wall + 0.01), FRAC_PI_2 * side as f32);
                    sculpt.within(frame, |sculpt| gable(sculpt, across, out));
                }
            }
        });
    }
    rise * (storeys as f32 + 0.2)
}

fn room(sculpt: &mut Sculpt, half: Vec2, height: f32) {
    for side in 0..4 {
        let (across, out) = (half[side % 2], half[1 - side % 2] + 0.003);
        let windows = (across / 0.045).max(1.0) as usize;
        sculpt.within(placed(Vec3::ZERO, FRAC_PI_2 * side as f32), |sculpt| {
            // Lit as if it leaned back, so that it is white on the shaded side too.
            let wall = [(-across, -0.01), (across, -0.01), (across, height), (-across, height)];
            sculpt.fan(vec3(0.0, 0.8, 1.0), wall.map(|(x, y)| (vec3(x, y, out - 0.003), PLASTER)));
            for window in 0..windows {
                let middle = across * ((2 * window + 1) as f32 / windows as f32 - 1.0) * 0.85;
                let outline = [(-0.013, 0.3), (0.013, 0.3), (0.013, 0.6), (-0.013, 0.6)];
                sculpt.face(outline.map(|(x, y)| vec3(middle + x, y * height, out)), LACQUER);
            }
        });
    }
}

/// Hipped, in ribs of tile, with eaves that turn up at the corners.
fn roof(sculpt: &mut Sculpt, (eaves, low): (Vec2, f32), (top, high): (Vec2, f32)) {
    let ribs = if eaves.x > 0.15 { 6 } else { 2 };
    let (outer, inner) = (corners(eaves.x, eaves.y, low), corners(top.x, top.y, high));
    for (side, rib) in (0..4).flat_map(|side| (0..ribs).map(move |rib| (side, rib))) {
        let part = |edge: usize| (rib + edge) as f32 / ribs as f32;
        let along = |ring: [Vec3; 4], edge| ring[side].lerp(ring[(side + 1) % 4], part(edge));
        let eave = |edge| along(outer, edge) + Vec3::Y * eaves.x * 0.1 * (part(edge) * 2.0 - 1.0).powi(2);
        let (lit, dark) = (TILE * 1.4, TILE * 0.75);
        sculpt.shaded_face(&[(eave(0), lit), (eave(1), TILE), (along(inner, 1), dark), (along(inner, 0), TILE)]);
        let under = |edge| eave(edge) * vec3(0.92, 1.0, 0.92) - Vec3::Y * 0.016;
        sculpt.face([under(0), under(1), eave(1), eave(0)], PLASTER * 0.7);
    }
}

fn gable(sculpt: &mut Sculpt, half: f32, out: f32) {
    let peak = half * 0.95;
    sculpt.face([vec3(-half, 0.0, out), vec3(half, 0.0, out), vec3(0.0, peak, out)], PLASTER);
    for side in [-1.0, 1.0] {
        let (eave, ridge) = (vec3(side * half * 1.2, -0.005, out + 0.015), vec3(0.0, peak + 0.012, out + 0.015));
        sculpt.sheet([eave, ridge, ridge.with_z(out * 0.4), eave.with_z(out * 0.4)], TILE * (1.0 - side * 0.15));
    }
}

/// With a gilded fish at each end.
fn ridge(sculpt: &mut Sculpt, half: f32, height: f32, rise: f32) {
    sculpt.pole(vec3(-half, height, 0.0), vec3(half, height, 0.0), rise * 0.05, TILE * 1.8);
    for side in [-1.0, 1.0] {
        let at = |out: f32, up: f32| vec3(side * (half + out * rise), height + up * rise, 0.0);
        sculpt.limb(
            3,
            &[(at(-0.08, 0.0), rise * 0.07, GOLD), (at(0.03, 0.12), rise * 0.06, GOLD), (at(-0.05, 0.3), 0.0, GOLD)],
        );
    }
}
