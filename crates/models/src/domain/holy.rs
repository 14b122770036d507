//! The temple and the shrine.

use glam::{Vec2, Vec3, vec2, vec3};

use super::plot::{Plot, SAND, spot};
use crate::PropKind::{Cedar, Cherry, Maple, Pine};
use crate::colour::{GOLD, LINEN, STONE, VERMILION};
use crate::miniatures::Bystander;
use crate::scenery::clutter::stone_lantern;
use crate::scenery::houses::{Building, SLATE};
use crate::scenery::joinery::{Bay, Walls};
use crate::scenery::roof::{Roof, Roofing};
use crate::scenery::torii;
use crate::sculpt::Sculpt;

pub fn temple(plot: &mut Plot) {
    plot.turf();
    plot.patch((0.0, 0.0), (0.72, 0.78), SAND.lerp(LINEN, 0.4));
    plot.roofs.within(spot(0.0, -0.15, 0.0, 0.56), pagoda);
    approach(plot, 0.35);
    plot.tree(Maple(0), -0.7, -0.25, 0.55);
    plot.tree(Pine(1), 0.7, -0.25, 0.6);
    plot.figure(Bystander::Monk, vec3(0.5, 0.0, 0.42), -0.3);
}

fn pagoda(sculpt: &mut Sculpt) {
    sculpt.block(Vec3::ZERO, vec3(1.2, 0.1, 1.2), STONE * 1.2);
    for storey in 0..4 {
        let (half, floor) = (0.38 - 0.055 * storey as f32, 0.1 + 0.56 * storey as f32);
        let (top, last) = (floor + 0.48, storey == 3);
        Walls { half: Vec2::splat(half), floor, top, plaster: LINEN, frame: VERMILION, bays: [Bay::Window; 3] }
            .build(sculpt);
        Roof {
            roofing: Roofing::Tile,
            colour: SLATE,
            half: Vec2::splat(half + 0.21),
            eaves: top - 0.03,
            rise: if last { 0.26 } else { 0.3 },
            hip: 1.0,
        }
        .lay(sculpt);
    }
    sculpt.limb(5, &[(Vec3::Y * 2.42, 0.03, GOLD), (Vec3::Y * 3.05, 0.0, GOLD)]);
    for ring in (0..5).map(|it| it as f32) {
        sculpt.ball(6, Vec3::Y * (2.56 + ring * 0.085), 0.062 - ring * 0.007, [GOLD * 0.5, GOLD * 1.2]);
    }
}

pub fn shrine(plot: &mut Plot) {
    plot.turf();
    plot.patch((0.0, 0.0), (0.55, 0.85), SAND.lerp(LINEN, 0.4));
    plot.house(Building::Shrine, spot(0.0, -0.48, 0.0, 0.52), vec2(0.85, 0.62));
    approach(plot, -0.05);
    plot.sculpt.within(spot(0.0, 0.62, 0.0, 1.05), |sculpt| sculpt.finely(torii));
    plot.tree(Cedar(0), -0.72, -0.3, 0.75);
    plot.tree(Cherry(0), 0.68, -0.05, 0.6);
}

/// Flagstones from `z` to the front of the tile, between two lanterns.
fn approach(plot: &mut Plot, z: f32) {
    for at in (0..8).map(|flag| z + 0.14 * flag as f32).take_while(|&at| at < 0.92) {
        plot.sculpt.block(Vec3::Z * at, vec3(0.24, 0.015, 0.12), STONE * 1.3);
    }
    for x in [-0.27, 0.27] {
        plot.sculpt.within(spot(x, z + 0.2, 0.0, 0.7), |sculpt| stone_lantern(sculpt, Vec3::ZERO));
    }
}
