//! An army's headquarters. In Japan it is a roofless curtain round the council's stools.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Vec2, Vec3, vec3};
use gunbai_rules::stored::Season;
use gunbai_rules::view::{Figure, Period};

use super::command::UPRIGHT_SPEAR;
use super::gear::{drum, plank, stool};
use super::man::Stance;
use super::messenger::tsukai_ban;
use super::{Stand, base, dark_age, standard};
use crate::colour::{LINEN, STRAW, TIMBER, VERMILION};
use crate::heraldry::{Detail, Flag, maku};
use crate::palette::Palette;
use crate::sculpt::{Sculpt, placed, scaled};
use crate::{Kit, Livery, Model};

const BAY: f32 = 0.4;
const HEIGHT: f32 = 0.42;

/// Centred on the origin, within a radius of 1.1, and open toward -Z.
pub fn camp(kit: impl Into<Kit>, season: Season) -> Model {
    // With a depth of 1, how far back a spot lies is simply its z.
    let mut stand = Stand::new(Figure::Baggage, kit.into(), 1.0, 0);
    match stand.livery.kit.period() {
        Period::Sengoku => headquarters(&mut stand),
        Period::DarkAge => dark_age::encamp(&mut stand),
    }
    stand.sculpt.drybrush(0.2);
    trodden_ground(&mut stand, season);
    stand.sculpt.finish()
}

fn headquarters(stand: &mut Stand) {
    let Stand { sculpt, livery, .. } = stand;
    sculpt.within(placed(Vec3::Y * base::TOP, 0.0), |sculpt| {
        for (x, z, yaw, bays) in [(0.0, 0.6, 0.0, 3), (-0.6, 0.2, FRAC_PI_2, 2), (0.6, 0.2, FRAC_PI_2, 2)] {
            sculpt.within(placed(vec3(x, 0.0, z), yaw), |sculpt| {
                maku(sculpt, livery, bays, BAY, HEIGHT, Detail::BackFlag)
            });
        }
        council(sculpt, livery);
        sculpt.within(placed(vec3(-0.5, 0.0, -0.42), -0.5), drum);
    });
    for (x, z) in [(-0.8, -0.1), (-0.8, 0.42), (0.62, 0.52)] {
        stand.plant(x, z, Flag::NOBORI);
    }
    standard::raise(stand, -0.18, 0.68, standard::POLE);
    let spot = stand.spot(0.66, -0.5, 0.7);
    tsukai_ban(stand, 0, spot);
    let spot = stand.spot(-0.22, -0.66, 0.1);
    stand.glue(1, spot, stand.ashigaru(1, Stance::Standing, UPRIGHT_SPEAR));
}

/// The same curtain, drawn in to stand on a square base.
pub fn tent(stand: &mut Stand) {
    const SIZE: f32 = 0.72;
    let Stand { sculpt, livery, depth, .. } = stand;
    sculpt.within(placed(vec3(0.0, base::TOP, *depth - 0.5), 0.0) * scaled(SIZE), |sculpt| {
        for (x, z, yaw) in [(0.0, 0.6, 0.0), (-0.6, 0.0, FRAC_PI_2), (0.6, 0.0, FRAC_PI_2)] {
            sculpt.within(placed(vec3(x, 0.0, z), yaw), |sculpt| {
                maku(sculpt, livery, 3, BAY, HEIGHT / SIZE * 0.85, Detail::BackFlag)
            });
        }
        council(sculpt, livery);
        sculpt.within(placed(vec3(-0.36, 0.0, -0.42), -0.5), drum);
    });
    for x in [-0.36, 0.3] {
        stand.plant(x, 0.86, Flag::NOBORI);
    }
    let spot = stand.spot(0.27, 0.14, 0.1);
    stand.glue(1, spot, stand.ashigaru(1, Stance::Standing, UPRIGHT_SPEAR));
}

/// Stools round a table of shields, on which lies a map.
fn council(sculpt: &mut Sculpt, livery: &Livery) {
    sculpt.block(vec3(0.0, 0.0, 0.16), vec3(0.8, 0.008, 0.7), STRAW);
    sculpt.block(vec3(0.0, 0.0, 0.4), vec3(0.3, 0.016, 0.2), VERMILION);
    for (x, z) in [(0.0, 0.4), (-0.28, 0.2), (0.28, 0.2), (-0.28, -0.02), (0.28, -0.02)] {
        sculpt.within(placed(vec3(x, 0.012, z), if x == 0.0 { 0.0 } else { FRAC_PI_2 }), stool);
    }
    for z in [0.0, 0.17] {
        sculpt.block(Vec3::Z * z, vec3(0.26, 0.11, 0.03), TIMBER);
    }
    for x in [-0.078, 0.078] {
        let laid = placed(vec3(x, 0.118, 0.22), PI) * Affine3A::from_rotation_x(FRAC_PI_2);
        sculpt.within(laid, |sculpt| plank(sculpt, livery));
    }
    sculpt
        .within(placed(vec3(0.0, 0.126, 0.15), 0.2), |sculpt| sculpt.block(Vec3::ZERO, vec3(0.12, 0.004, 0.09), LINEN));
}

/// A low mound, worn bare in the middle, whose edge sinks into the table.
fn trodden_ground(stand: &mut Stand, season: Season) {
    let (Stand { sculpt, noise, .. }, palette) = (stand, Palette::of(season));
    let rim = |step: usize, radius: f32, height: f32, colour| {
        let at = Vec2::from_angle(-TAU * step as f32 / 28.0) * radius;
        (vec3(at.x, height, at.y), colour)
    };
    let worn = |step: usize| rim(step, noise.between(step % 28 + 30, 0.68, 0.9), base::TOP, palette.earth * 0.75);
    let turf = |step: usize| rim(step, 1.0, base::TOP, palette.grass * noise.between(step % 28 + 60, 0.7, 1.1));
    let foot = |step: usize| rim(step, 1.09, -0.02, palette.grass * 0.8);
    sculpt.fan(Vec3::Y, [rim(0, 0.0, base::TOP, palette.earth * 0.5)].into_iter().chain((0..=28).map(worn)));
    for step in 0..28 {
        sculpt.fan(Vec3::Y, [worn(step), turf(step), turf(step + 1), worn(step + 1)]);
        sculpt.fan(Vec3::Y, [turf(step), foot(step), foot(step + 1), turf(step + 1)]);
    }
    for tuft in 0..22 {
        let at = Vec2::from_angle(TAU * tuft as f32 / 22.0) * noise.between(tuft, 0.8, 1.0);
        sculpt.tuft(5, vec3(at.x, base::TOP, at.y), 0.09, palette.tuft * 0.8, noise.fork(tuft as u32));
    }
}
