//! The cloth that hangs from the frame to the floor.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, vec2, vec3};
use gunbai_rules::view::Period;

use super::{DARK, FLOOR, mead_hall};
use crate::colour::{Colour, hex};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed};

const INDIGO: Colour = hex(0x252C48);
const BAND: Colour = hex(0x661C14);
const GILT: Colour = hex(0xA8843C);
/// How far outside the ground's edge it hangs, just under the frame.
const OUT: f32 = 0.4;
const MOST_FOLDS: f32 = 22.0;

pub fn hang(sculpt: &mut Sculpt, period: Period, half: Vec2) {
    for side in 0..4 {
        let (length, out) = (half[side % 2] + OUT, half[1 - side % 2] + OUT);
        sculpt.within(placed(Vec3::ZERO, FRAC_PI_2 * side as f32) * placed(Vec3::Z * out, 0.0), |sculpt| {
            folds(sculpt, length, Noise(side as u32));
            valance(sculpt, period, length + 0.1);
        });
    }
}

/// One side, along x and facing +Z.
fn folds(sculpt: &mut Sculpt, half: f32, noise: Noise) {
    let pleats = (half * 1.7).clamp(3.0, MOST_FOLDS) as usize * 2;
    let corner = |pleat: usize, down: f32| {
        let (ridge, end) = (pleat % 2 == 1, pleat == 0 || pleat == pleats);
        let stray = if end { 0.0 } else { noise.between(pleat, -0.35, 0.35) * down };
        let swell = if ridge { noise.between(pleat + 99, 0.25, 0.44) * down } else { 0.0 };
        let light = if ridge { noise.between(pleat + 50, 0.9, 1.4) } else { 0.3 } * (1.0 - 0.72 * down);
        let x = ((pleat as f32 + stray) / pleats as f32 * 2.0 - 1.0) * half;
        (vec3(x, -0.98 + (FLOOR + 0.98) * down, swell), DARK + INDIGO * light)
    };
    for pleat in 0..pleats {
        sculpt.shaded_face(&[corner(pleat, 1.0), corner(pleat + 1, 1.0), corner(pleat + 1, 0.0), corner(pleat, 0.0)]);
    }
}

/// A red band edged with gold, and a row of war fans or shields along it.
fn valance(sculpt: &mut Sculpt, period: Period, half: f32) {
    for (top, bottom, above, below) in [(-0.98, -2.1, BAND * 0.35, BAND), (-2.1, -2.2, GILT, GILT * 0.7)] {
        let at = |x: f32, y: f32| vec3(x, y, 0.1);
        sculpt.shaded_face(&[
            (at(-half, bottom), below),
            (at(half, bottom), below),
            (at(half, top), above),
            (at(-half, top), above),
        ]);
    }
    let badges = (half / 2.0).clamp(1.0, 7.0) as usize;
    for badge in 0..badges {
        let middle = vec2(((badge as f32 + 0.5) / badges as f32 * 2.0 - 1.0) * half, -1.5);
        match period {
            Period::Sengoku => war_fan(sculpt, middle),
            Period::DarkAge => mead_hall::shield(sculpt, middle.extend(0.11), 0.4, [GILT, BAND * 0.4]),
        }
    }
}

fn war_fan(sculpt: &mut Sculpt, middle: Vec2) {
    let blade = (0..12).map(|corner| {
        let way = Vec2::from_angle(TAU * corner as f32 / 12.0);
        way * if corner % 6 == 0 { 0.21 } else { 0.33 }
    });
    let outline = [Vec2::ZERO].into_iter().chain(blade).chain([Vec2::X * 0.21]);
    sculpt.fan(Vec3::Z, outline.map(|at| ((middle + at).extend(0.11), GILT)));
    let handle = [vec2(-0.025, -0.52), vec2(0.025, -0.52), vec2(0.025, 0.36), vec2(-0.025, 0.36)];
    sculpt.face(handle.map(|at| (middle + at).extend(0.12)), GILT * 0.35);
}
