//! The campaign's castles and fortresses. Their gates face +Z.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec2, vec3};
use gunbai_rules::stored::Clan;

use super::masonry::{PLASTER, TILE, rampart, tower};
use crate::colour::{LACQUER, STONE, TIMBER};
use crate::heraldry::{Detail, Flag};
use crate::sculpt::{Sculpt, corners, placed};
use crate::{Model, livery};

const BAILEY: f32 = 0.12;

/// A keep 0.7 across, or a walled fortress of 1.1. The origin is in its middle, on the ground.
pub fn castle(fortress: bool, clan: Option<Clan>) -> Model {
    let mut sculpt = Sculpt::default();
    let ridge = if fortress {
        bailey(&mut sculpt);
        BAILEY + sculpt.within(placed(Vec3::Y * BAILEY, 0.0), |sculpt| keep(sculpt, 4))
    } else {
        gate(&mut sculpt, 0.27, 0.0);
        keep(&mut sculpt, 3)
    };
    if let Some(clan) = clan {
        let flag = Flag { pole: 0.42, width: 0.24, drop: 0.3, crests: 1, detail: Detail::Banner, dipped: false };
        sculpt.within(placed(Vec3::Y * ridge, 0.0), |sculpt| flag.raise(sculpt, &livery(clan), 0.04));
    }
    sculpt.drybrush(0.12);
    sculpt.finish()
}

fn keep(sculpt: &mut Sculpt, storeys: usize) -> f32 {
    let (top, height) = (vec2(0.255, 0.215), 0.2);
    rampart(sculpt, vec2(0.35, 0.31), top, height, 3);
    height + sculpt.within(placed(Vec3::Y * height, 0.0), |sculpt| tower(sculpt, top - 0.012, storeys, 0.2))
}

/// The outer wall, with a turret at each corner.
fn bailey(sculpt: &mut Sculpt) {
    const WALL: f32 = 0.46;
    rampart(sculpt, vec2(0.55, 0.52), vec2(0.5, 0.48), BAILEY, 2);
    for side in 0..4 {
        sculpt.within(placed(Vec3::Y * BAILEY, FRAC_PI_2 * side as f32), |sculpt| {
            let ring = |half: f32, height| corners(0.36, half, height).map(|at| at + Vec3::Z * WALL);
            sculpt.walls((ring(0.014, 0.0), PLASTER), (ring(0.014, 0.085), PLASTER));
            sculpt.walls((ring(0.034, 0.08), TILE * 1.3), (ring(0.0, 0.11), TILE));
            for x in [-0.24, -0.15, 0.15, 0.24] {
                let loophole = [(-0.013, 0.028), (0.013, 0.028), (0.0, 0.056)];
                sculpt.face(loophole.map(|(along, y)| vec3(x + along, y, WALL + 0.017)), LACQUER);
            }
            sculpt.within(placed(vec3(0.395, 0.0, 0.395), 0.0), |sculpt| tower(sculpt, Vec2::splat(0.085), 2, 0.14));
        });
    }
    gate(sculpt, 0.48, 0.06);
}

fn gate(sculpt: &mut Sculpt, out: f32, taller: f32) {
    let height = 0.11 + taller;
    sculpt.within(placed(Vec3::Z * out, 0.0), |sculpt| {
        sculpt.block(Vec3::Y * -0.1, vec3(0.17, 0.115, 0.16), STONE);
        sculpt.block(Vec3::ZERO, vec3(0.14, height, 0.12), TIMBER);
        let door = [(-0.04, 0.015), (0.04, 0.015), (0.04, height - 0.025), (-0.04, height - 0.025)];
        sculpt.face(door.map(|(x, y)| vec3(x, y, 0.063)), LACQUER);
        sculpt.walls((corners(0.1, 0.08, height), TILE * 1.3), (corners(0.075, 0.0, height + 0.06), TILE));
    });
}
