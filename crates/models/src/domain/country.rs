//! The territories that are land and what it yields.

use glam::{Vec2, Vec3, vec2, vec3};

use super::plot::{Plot, SAND, WATER, spot};
use crate::PropKind::{Cedar, Cherry, Hayrick, House, Maple, Pine};
use crate::colour::{GOLD, IRON, LACQUER, LINEN, STRAW, TIMBER, VERMILION, hex};
use crate::miniatures::Bystander;
use crate::prop;
use crate::scenery::clutter::bales;
use crate::scenery::roof::{Roof, Roofing};
use crate::sculpt::{Sculpt, corners, placed, scaled};

pub fn swamp(plot: &mut Plot) {
    let Plot { palette, .. } = *plot;
    plot.ground([palette.undergrowth * 0.8, palette.lush.lerp(palette.earth, 0.5)]);
    for (at, size) in [((0.1, 0.25), (0.68, 0.48)), ((-0.35, -0.35), (0.42, 0.3)), ((0.45, -0.45), (0.28, 0.2))] {
        plot.pond(at, size, hex(0x3E6458));
    }
    for nth in 0..26 {
        let lot = plot.lot();
        let at = Vec2::from_angle(nth as f32 * 2.4) * lot.between(0, 0.62, 0.9);
        let (root, height) = (vec3(at.x, 0.0, at.y), lot.between(1, 0.18, 0.32));
        plot.sculpt.tuft(8, root, height, palette.tuft.lerp(STRAW, 0.3) * 0.8, lot);
        plot.sculpt.pole(root, root + Vec3::Y * height, 0.005, palette.tuft);
        plot.sculpt.log(4, root + Vec3::Y * height, root + Vec3::Y * (height + 0.06), 0.013, TIMBER * 0.6);
    }
    for (nth, (x, z)) in
        [(0.3, 0.45), (0.45, 0.3), (0.18, 0.55), (-0.3, 0.3), (-0.45, -0.3), (0.5, 0.12)].into_iter().enumerate()
    {
        plot.patch((x, z), (0.07, 0.07), hex(0x74A84C));
        if nth % 2 == 0 {
            plot.sculpt.ball(5, vec3(x, 0.045, z), 0.028, [hex(0xD86890), hex(0xFFD8E4)]);
        }
    }
    let (bark, fork) = (hex(0x5A5248), vec3(0.08, 0.42, -0.3));
    plot.sculpt
        .limb(5, &[(vec3(0.0, 0.0, -0.3), 0.08, bark * 0.5), (vec3(0.0, 0.2, -0.3), 0.045, bark), (fork, 0.04, bark)]);
    for (x, y, z) in [(-0.35, 0.3, 0.05), (0.3, 0.25, 0.1), (0.05, 0.48, -0.1)] {
        let (bend, tip) = (fork + vec3(x * 0.7, y * 0.35, z), fork + vec3(x, y, z));
        plot.sculpt.limb(4, &[(fork, 0.035, bark), (bend, 0.022, bark), (tip, 0.0, bark * 1.6)]);
        plot.sculpt.limb(3, &[(bend, 0.014, bark), (bend + vec3(-x * 0.3, 0.2, 0.05), 0.0, bark * 1.6)]);
    }
    plot.sculpt.within(spot(-0.08, 0.28, 0.3, 1.0), crane);
}

fn crane(sculpt: &mut Sculpt) {
    let at = |x: f32, y: f32| vec3(x, y, 0.0);
    [-0.015, 0.02].into_iter().for_each(|x| sculpt.pole(at(x, 0.0), at(0.0, 0.17), 0.006, IRON));
    let bird = [
        (-0.13, 0.15, 0.0, LACQUER),
        (-0.07, 0.18, 0.03, LINEN),
        (0.0, 0.2, 0.046, LINEN),
        (0.06, 0.24, 0.018, LINEN),
        (0.05, 0.31, 0.011, LACQUER),
        (0.075, 0.36, 0.018, VERMILION),
        (0.16, 0.34, 0.0, GOLD),
    ];
    sculpt.limb(6, &bird.map(|(x, y, girth, colour)| (at(x, y), girth, colour)));
}

pub fn forest(plot: &mut Plot) {
    plot.ground([plot.palette.undergrowth, plot.palette.lush]);
    let trees = [
        (Cedar(0), 0.0, -0.65, 1.05),
        (Cedar(1), -0.5, -0.35, 0.9),
        (Cedar(2), 0.52, -0.35, 0.95),
        (Cedar(1), 0.02, -0.1, 0.85),
        (Pine(0), -0.6, 0.22, 0.75),
        (Maple(0), 0.58, 0.25, 0.7),
        (Maple(1), -0.12, 0.55, 0.55),
        (Cedar(0), 0.3, 0.66, 0.45),
    ];
    trees.into_iter().for_each(|(kind, x, z, scale)| plot.tree(kind, x, z, scale));
    plot.rock(vec3(-0.48, 0.0, 0.62), vec3(0.1, 0.07, 0.08));
}

pub fn stables(plot: &mut Plot) {
    plot.turf();
    plot.patch((0.0, 0.1), (0.75, 0.6), SAND * 0.7);
    plot.roofs.within(spot(0.0, -0.48, 0.0, 0.55), |sculpt| {
        sculpt.block(vec3(0.0, 0.0, -0.35), vec3(2.0, 0.75, 0.05), TIMBER);
        for x in [-1.0, -0.33, 0.33, 1.0] {
            sculpt.block(Vec3::X * x, vec3(0.04, 0.36, 0.7), TIMBER * 1.3);
            sculpt.block(vec3(x, 0.0, 0.35), vec3(0.06, 0.75, 0.06), TIMBER * 0.6);
        }
        Roof {
            roofing: Roofing::Shingle,
            colour: hex(0x9A8268),
            half: vec2(1.15, 0.48),
            eaves: 0.75,
            rise: 0.3,
            hip: 0.0,
        }
        .lay(sculpt);
    });
    plot.fence(&[
        (-0.62, -0.28),
        (-0.86, 0.1),
        (-0.78, 0.48),
        (-0.35, 0.76),
        (0.35, 0.76),
        (0.78, 0.48),
        (0.86, 0.1),
        (0.62, -0.28),
    ]);
    for (x, z, yaw) in [(-0.36, -0.3, 0.0), (0.36, -0.32, 0.1), (-0.3, 0.3, 1.3), (0.36, 0.36, -1.9)] {
        plot.figure(Bystander::Horse, vec3(x, 0.0, z), yaw);
    }
}

pub fn farming_village(plot: &mut Plot) {
    plot.turf();
    plot.patch((0.0, -0.3), (0.75, 0.4), SAND * 0.8);
    plot.sculpt.add(spot(-0.36, -0.38, 0.25, 0.8), &prop(House(0), plot.season));
    plot.sculpt.add(spot(0.45, -0.4, -0.4, 0.68), &prop(House(1), plot.season));
    plot.tree(Cherry(0), 0.05, -0.8, 0.6);
    plot.tree(Hayrick, 0.8, 0.1, 0.45);
    plot.sculpt.within(spot(-0.78, 0.08, 1.0, 0.7), bales);
    for (x, z) in [(-0.33, 0.42), (0.33, 0.42)] {
        let (middle, palette) = (vec3(x, 0.0, z), plot.palette);
        let bund = corners(0.31, 0.28, 0.015).map(|at| at + middle);
        plot.sculpt.face(bund, WATER.lerp(palette.puddle, 0.6));
        (0..4).for_each(|side| plot.sculpt.log(4, bund[side], bund[(side + 1) % 4], 0.024, palette.earth));
        for shoot in 0..20 {
            let (root, lot) =
                (middle + vec3((shoot % 5 - 2) as f32 * 0.11, 0.015, ((shoot / 5) as f32 - 1.5) * 0.12), plot.lot());
            plot.sculpt.tuft(6, root, 0.1, palette.rice, lot);
        }
    }
    plot.figure(Bystander::Farmer, vec3(0.0, 0.02, 0.2), 0.5);
}

pub fn mine(plot: &mut Plot) {
    plot.ground([plot.palette.earth * 0.6, plot.palette.dry.lerp(SAND, 0.5) * 0.7]);
    for crag in 0..26 {
        let (lot, part) = (plot.lot(), crag as f32 / 25.0);
        let out = Vec2::from_angle(crag as f32 * 2.4) * vec2(0.68, 0.36) * part.sqrt();
        let size = vec3(0.2, lot.between(0, 0.2, 0.32), 0.19) * lot.between(1, 0.85, 1.15);
        plot.rock(vec3(out.x, 0.62 * (1.0 - part).powf(1.3), out.y - 0.33), size);
    }
    plot.rock(vec3(0.0, 0.0, -0.36), vec3(0.48, 0.6, 0.36));
    plot.sculpt.add(placed(vec3(0.4, 0.35, -0.45), 0.0) * scaled(0.5), &prop(Pine(1), plot.season));
    let sculpt = &mut plot.sculpt;
    sculpt.block(vec3(0.0, 0.0, 0.01), vec3(0.34, 0.38, 0.4), hex(0x56524C));
    sculpt.panel([-0.16, 0.16], [0.0, 0.36], 0.215, LACQUER * 0.15);
    [-0.18, 0.18].into_iter().for_each(|x| sculpt.block(vec3(x, 0.0, 0.22), vec3(0.06, 0.38, 0.07), TIMBER * 1.8));
    sculpt.log(6, vec3(-0.27, 0.4, 0.23), vec3(0.27, 0.4, 0.23), 0.04, TIMBER * 1.8);
    (0..6).for_each(|plank| {
        sculpt.block(vec3(0.0, 0.0, 0.28 + 0.11 * plank as f32), vec3(0.26, 0.015, 0.07), TIMBER * 1.3)
    });
    sculpt.block(vec3(0.0, 0.05, 0.55), vec3(0.2, 0.11, 0.26), TIMBER * 0.8);
    [0.47, 0.63].into_iter().for_each(|z| sculpt.log(8, vec3(-0.115, 0.06, z), vec3(0.115, 0.06, z), 0.045, IRON));
    for (x, y, z, spread) in [(0.0, 0.17, 0.55, 0.06), (0.5, 0.03, 0.42, 0.16)] {
        for nugget in 0..10 {
            let (lot, part) = (plot.lot(), nugget as f32 / 9.0);
            let out = Vec2::from_angle(nugget as f32 * 2.4) * spread * part.sqrt();
            let at = vec3(x + out.x, y + (1.0 - part) * spread * 0.7, z + out.y);
            plot.sculpt.clump(4, at, Vec3::splat(0.03 + spread * 0.2), [GOLD * 0.4, GOLD * 1.3], lot);
        }
    }
    plot.figure(Bystander::Farmer, vec3(-0.4, 0.0, 0.48), 0.9);
}
