//! The manor, and the territories that are people and their dealings.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use gunbai_rules::stored::Clan;

use super::plinth::corner;
use super::plot::{Plot, SAND, WATER, spot};
use crate::PropKind::{Canes, Cherry, Pine};
use crate::colour::{GOLD, IRON, LACQUER, LINEN, STEEL, STONE, STRAW, TIMBER, VERMILION, hex};
use crate::die;
use crate::heraldry::{Detail, Flag};
use crate::miniatures::Bystander;
use crate::scenery::clutter::{paper_lantern, stone_lantern};
use crate::scenery::houses::{Building, SLATE};
use crate::scenery::joinery::{Bay, Walls};
use crate::scenery::roof::{Roof, Roofing};
use crate::sculpt::{Sculpt, corners, placed, scaled};

pub fn manor(plot: &mut Plot) {
    plot.ground([SAND * 0.8, SAND.lerp(LINEN, 0.4)]);
    for side in 0..6 {
        let (from, to) = (corner(side) * 1.05, corner(side + 1) * 1.05);
        // The two front walls stop short, for the gate.
        let (from, to) =
            (from.lerp(to, if side == 0 { 0.25 } else { 0.0 }), to.lerp(from, if side == 5 { 0.25 } else { 0.0 }));
        let (half, yaw) = (from.distance(to) / 2.0, TAU * (side as f32 + 0.5) / 6.0);
        plot.roofs.within(placed(from.midpoint(to), yaw), |sculpt| {
            sculpt.block(Vec3::ZERO, vec3(half * 2.0, 0.05, 0.065), STONE);
            sculpt.block(Vec3::Y * 0.05, vec3(half * 2.0, 0.12, 0.045), LINEN * 1.1);
            sculpt.walls((corners(half + 0.02, 0.055, 0.165), SLATE), (corners(half + 0.02, 0.0, 0.21), SLATE * 0.7));
        });
    }
    plot.roofs.within(spot(0.0, 0.86, 0.0, 0.45), |sculpt| {
        [-0.5, 0.5].into_iter().for_each(|x| sculpt.block(Vec3::X * x, vec3(0.12, 0.7, 0.14), TIMBER * 0.6));
        Roof { roofing: Roofing::Tile, colour: SLATE, half: vec2(0.72, 0.3), eaves: 0.7, rise: 0.2, hip: 0.0 }
            .lay(sculpt);
    });
    plot.house(Building::Hall, spot(0.0, -0.2, 0.0, 0.6), vec2(1.2, 0.8));
    plot.house(Building::Hall, placed(vec3(0.0, 0.56, -0.2), 0.0) * scaled(0.42), vec2(0.9, 0.62));
    plot.tree(Pine(0), -0.68, 0.38, 0.5);
    plot.tree(Cherry(1), 0.66, 0.4, 0.45);
    let flag = Flag { pole: 1.95, width: 0.55, drop: 0.72, crests: 1, detail: Detail::Banner, dipped: false };
    plot.sculpt.within(spot(-0.27, -0.76, 0.0, 1.0), |sculpt| flag.raise(sculpt, &plot.livery, 0.08));
    [-0.3, 0.3].into_iter().for_each(|x| plot.figure(Bystander::Sentry, vec3(x, 0.0, 0.5), 0.0));
}

pub fn gambling_house(plot: &mut Plot) {
    plot.turf();
    plot.patch((0.0, 0.15), (0.8, 0.7), SAND * 0.8);
    plot.house(Building::Teahouse, spot(0.0, -0.42, 0.0, 0.62), vec2(0.95, 0.62));
    let sculpt = &mut plot.sculpt;
    [-0.8, 0.8].into_iter().for_each(|x| sculpt.log(4, vec3(x, 0.0, 0.08), vec3(x, 0.66, 0.08), 0.014, TIMBER));
    let hooks = [-0.8, -0.55, -0.28, 0.0, 0.28, 0.55, 0.8].map(|x| vec3(x, 0.54 + 0.17 * x * x, 0.08));
    sculpt.limb(3, &hooks.map(|at| (at, 0.005, LACQUER)));
    hooks[1..6].iter().for_each(|&hook| paper_lantern(sculpt, hook));
    sculpt.block(vec3(0.0, 0.0, 0.52), vec3(0.66, 0.02, 0.42), VERMILION * 0.6);
    // The dice are far too large, since they are the sign of the house.
    for (x, z, yaw, roll) in [(-0.14, 0.56, 0.5, FRAC_PI_2), (0.15, 0.48, -0.3, PI)] {
        sculpt.add(placed(vec3(x, 0.12, z), yaw) * Affine3A::from_rotation_x(roll) * scaled(0.2), &die(Clan::Tokugawa));
    }
    plot.figure(Bystander::Gambler, vec3(-0.5, 0.0, 0.48), 1.2);
    plot.figure(Bystander::Gambler, vec3(0.5, 0.0, 0.48), -1.2);
}

pub fn main_road(plot: &mut Plot) {
    plot.turf();
    let y = plot.layer();
    plot.sculpt.face(corners(0.97, 0.3, y).map(|at| at + Vec3::Z * 0.12), SAND * 0.55);
    for (row, flag) in (0..4).flat_map(|row| (0..11 - row % 2).map(move |flag| (row, flag))) {
        let (lot, x) = (plot.lot(), (flag as f32 + 0.5 * (row % 2) as f32 - 5.0) * 0.172);
        let foot = vec3(x, 0.0, row as f32 * 0.135 - 0.083);
        plot.sculpt.block(foot, vec3(0.155, 0.014, 0.12), SAND.lerp(STONE, lot.between(0, 0.0, 0.8)) * 1.1);
    }
    [(-0.6, -0.42, 0), (0.0, -0.62, 1), (0.6, -0.42, 2)]
        .into_iter()
        .for_each(|(x, z, nth)| plot.tree(Pine(nth), x, z, 0.72));
    plot.sculpt.within(spot(-0.45, 0.6, 0.0, 0.8), |sculpt| stone_lantern(sculpt, Vec3::ZERO));
    plot.sculpt.block(vec3(0.35, 0.0, 0.62), vec3(0.03, 0.32, 0.03), TIMBER);
    for (x, y) in [(0.39, 0.25), (0.31, 0.17)] {
        plot.sculpt.block(vec3(x, y, 0.64), vec3(0.22, 0.06, 0.012), TIMBER * 3.5);
    }
    plot.figure(Bystander::Rider, vec3(0.35, 0.014, 0.1), FRAC_PI_2);
    plot.figure(Bystander::Sentry, vec3(-0.15, 0.014, 0.2), 1.2);
    plot.figure(Bystander::Farmer, vec3(-0.6, 0.014, 0.1), 1.2);
}

pub fn hideout(plot: &mut Plot) {
    plot.ground([plot.palette.undergrowth * 0.7, plot.palette.lush * 0.8]);
    [(-0.62, -0.3), (-0.2, -0.68), (0.3, -0.62), (0.68, -0.2)]
        .into_iter()
        .enumerate()
        .for_each(|(nth, (x, z))| plot.tree(Canes(nth as u8), x * 0.9, z, 0.62));
    plot.patch((0.0, 0.4), (0.55, 0.35), SAND * 0.7);
    plot.roofs.within(spot(0.0, -0.12, 0.2, 0.55), |sculpt| {
        Walls {
            half: vec2(0.62, 0.42),
            floor: 0.0,
            top: 0.65,
            plaster: hex(0x6A6256),
            frame: LACQUER,
            bays: [Bay::Door(LACQUER * 2.0), Bay::Shoji, Bay::Plain],
        }
        .build(sculpt);
        Roof { roofing: Roofing::Tile, colour: SLATE * 0.9, half: vec2(0.8, 0.6), eaves: 0.65, rise: 0.3, hip: 0.0 }
            .lay(sculpt);
    });
    plot.figure(Bystander::Ninja, vec3(0.1, 0.54, -0.14), 0.2);
    plot.figure(Bystander::Ninja, vec3(-0.36, 0.0, 0.45), 0.5);
    // A throwing star, as large as a sign, stuck in a stump.
    plot.sculpt.log(7, vec3(0.42, 0.0, 0.48), vec3(0.42, 0.08, 0.48), 0.1, TIMBER);
    plot.sculpt.within(placed(vec3(0.42, 0.25, 0.44), -0.2) * Affine3A::from_rotation_x(-0.4), |sculpt| {
        for point in 0..4 {
            let at =
                |turn: f32, reach: f32| (Vec2::from_angle(0.3 + FRAC_PI_2 * (point as f32 + turn)) * reach).extend(0.0);
            sculpt.sheet([at(0.0, 0.025), at(-0.5, 0.025), at(-0.5, 0.075), at(0.0, 0.22)], STEEL);
            sculpt.sheet([at(0.0, 0.025), at(0.0, 0.22), at(0.5, 0.075), at(0.5, 0.025)], IRON * 3.0);
        }
    });
}

pub fn court(plot: &mut Plot) {
    plot.turf();
    plot.patch((0.0, 0.35), (0.8, 0.45), LINEN * 0.9);
    plot.pond((0.1, -0.35), (0.68, 0.45), WATER);
    plot.roofs.within(spot(0.15, -0.42, 0.0, 0.55), |sculpt| {
        sculpt.block(Vec3::ZERO, vec3(1.3, 0.1, 1.1), VERMILION * 0.7);
        for (half, floor, hip) in [(vec2(0.5, 0.4), 0.1, 1.0), (vec2(0.32, 0.26), 0.72, 0.6)] {
            Walls { half, floor, top: floor + 0.5, plaster: GOLD, frame: GOLD * 0.7, bays: [Bay::Shoji; 3] }
                .build(sculpt);
            Roof {
                roofing: Roofing::Tile,
                colour: GOLD * 0.75,
                half: half + 0.24,
                eaves: floor + 0.48,
                rise: 0.3,
                hip,
            }
            .lay(sculpt);
        }
    });
    plot.tree(Cherry(0), -0.62, -0.25, 0.7);
    plot.sculpt.within(spot(0.05, 0.45, -0.15, 1.0), ox_carriage);
}

/// Drawn towards -X.
fn ox_carriage(sculpt: &mut Sculpt) {
    sculpt.block(vec3(0.25, 0.15, 0.0), vec3(0.34, 0.22, 0.22), LACQUER * 1.6);
    let arch = [(0.03, 0.0), (0.05, 0.045), (0.25, 0.06), (0.45, 0.045), (0.47, 0.0)];
    sculpt.within(placed(Vec3::Y * 0.375, FRAC_PI_2), |sculpt| {
        sculpt.oval_limb(8, 2.5, &arch.map(|(z, girth)| (Vec3::Z * z, girth, hex(0x6A3A8C))))
    });
    for side in [-1.0, 1.0] {
        sculpt.block(vec3(0.25, 0.27, side * 0.11), vec3(0.26, 0.08, 0.008), GOLD);
        sculpt.pole(vec3(0.1, 0.17, side * 0.1), vec3(-0.42, 0.2, side * 0.085), 0.01, VERMILION);
        let hub = vec3(0.25, 0.15, side * 0.14);
        let rim = |step: u8| hub + Vec2::from_angle(TAU * f32::from(step) / 14.0).extend(0.0) * 0.14;
        sculpt.limb(4, &(0..=14).map(|step| (rim(step), 0.014, LACQUER * 2.0)).collect::<Vec<_>>());
        (0..14).for_each(|step| sculpt.pole(hub, rim(step), 0.006, VERMILION));
        sculpt.ball(5, hub, 0.028, [GOLD * 0.6, GOLD]);
        sculpt.limb(
            3,
            &[
                (vec3(-0.46, 0.21, side * 0.02), 0.012, STRAW),
                (vec3(-0.47, 0.23, side * 0.08), 0.01, LINEN),
                (vec3(-0.49, 0.29, side * 0.08), 0.0, LINEN),
            ],
        );
        [-0.33, -0.12].into_iter().for_each(|x| {
            sculpt.limb(
                4,
                &[(vec3(x, 0.0, side * 0.04), 0.016, LACQUER), (vec3(x, 0.14, side * 0.04), 0.03, hex(0x6A4430))],
            )
        });
    }
    let ox = [
        (-0.05, 0.16, 0.0),
        (-0.1, 0.16, 0.065),
        (-0.32, 0.17, 0.078),
        (-0.41, 0.17, 0.042),
        (-0.47, 0.18, 0.046),
        (-0.54, 0.13, 0.028),
        (-0.55, 0.12, 0.0),
    ];
    sculpt.limb(7, &ox.map(|(x, y, girth)| (vec3(x, y, 0.0), girth, hex(0x6A4430))));
}
