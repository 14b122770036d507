//! The territories that are kept for war.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

use super::plot::{Plot, SAND, WATER, spot};
use crate::PropKind::Pine;
use crate::colour::{IRON, LACQUER, LINEN, STRAW, TIMBER, VERMILION, hex};
use crate::heraldry::{Detail, maku};
use crate::miniatures::gear::shield;
use crate::miniatures::{Bystander, taiko};
use crate::scenery::clutter::barrel;
use crate::scenery::houses::Building;
use crate::scenery::roof::{Roof, Roofing};
use crate::sculpt::{Sculpt, corners, placed, scaled};

pub fn training_ground(plot: &mut Plot) {
    plot.turf();
    plot.patch((0.0, 0.05), (0.85, 0.8), SAND);
    plot.sculpt
        .within(spot(0.0, -0.66, 0.0, 1.0), |sculpt| maku(sculpt, &plot.livery, 3, 0.38, 0.36, Detail::BackFlag));
    for x in [-0.58, -0.2] {
        plot.sculpt.within(spot(x, -0.32, 0.1, 1.0), target);
        plot.figure(Bystander::Archer, vec3(x + 0.08, 0.0, 0.5), PI - 0.9);
    }
    plot.figure(Bystander::Swordsman, vec3(0.25, 0.0, 0.35), FRAC_PI_2);
    plot.figure(Bystander::Swordsman, vec3(0.68, 0.0, 0.25), -FRAC_PI_2);
    plot.sculpt.within(placed(vec3(0.45, 0.2, -0.3), -0.4) * Affine3A::from_rotation_x(FRAC_PI_2) * scaled(1.1), taiko);
    plot.sculpt.block(vec3(0.45, 0.0, -0.3), vec3(0.14, 0.11, 0.12), LACQUER * 2.0);
}

fn target(sculpt: &mut Sculpt) {
    [-0.1, 0.1].into_iter().for_each(|x| sculpt.pole(vec3(x, 0.0, 0.0), vec3(x * 0.5, 0.25, -0.06), 0.012, TIMBER));
    sculpt.within(placed(Vec3::Y * 0.22, 0.0) * Affine3A::from_rotation_x(1.2), |sculpt| {
        let rings =
            [(0.15, STRAW), (0.125, LACQUER), (0.095, LINEN), (0.07, LACQUER), (0.045, LINEN), (0.0, VERMILION)];
        sculpt.banded(14, Vec3::ZERO, 1.0, &[(-0.03, 0.0, STRAW), (-0.03, 0.15, STRAW), (0.0, 0.15, STRAW)]);
        sculpt.banded(14, Vec3::ZERO, 1.0, &rings.map(|(reach, colour)| (0.0, reach, colour)));
    });
}

pub fn magazine(plot: &mut Plot) {
    plot.turf();
    plot.patch((0.0, 0.1), (0.8, 0.7), SAND * 0.75);
    plot.house(Building::Storehouse, spot(0.0, -0.38, 0.0, 0.68), vec2(0.85, 0.62));
    for (x, y, z) in [
        (-0.66, 0.0, 0.25),
        (-0.5, 0.0, 0.3),
        (-0.34, 0.0, 0.27),
        (-0.58, 0.17, 0.27),
        (-0.42, 0.17, 0.28),
        (-0.48, 0.0, 0.5),
    ] {
        barrel(&mut plot.sculpt, vec3(x, y, z), if y > 0.0 { VERMILION * 0.7 } else { LACQUER * 2.5 });
    }
    let sculpt = &mut plot.sculpt;
    sculpt.log(4, vec3(0.25, 0.22, 0.2), vec3(0.75, 0.22, 0.2), 0.014, TIMBER);
    [0.26, 0.74].into_iter().for_each(|x| sculpt.log(4, vec3(x, 0.0, 0.2), vec3(x, 0.25, 0.2), 0.016, TIMBER));
    for x in (0..5).map(|gun| 0.33 + 0.085 * gun as f32) {
        sculpt.limb(4, &[(vec3(x, 0.0, 0.33), 0.022, hex(0xE08638)), (vec3(x, 0.26, 0.21), 0.014, hex(0xE08638))]);
        sculpt.log(4, vec3(x, 0.1, 0.3), vec3(x, 0.39, 0.165), 0.01, IRON);
    }
    plot.figure(Bystander::Gunner, vec3(0.0, 0.0, 0.62), 1.3);
}

pub fn watchtower(plot: &mut Plot) {
    plot.turf();
    for (x, z, size) in [(-0.42, -0.55, 0.16), (-0.6, -0.42, 0.1), (0.7, 0.25, 0.08)] {
        plot.rock(vec3(x, 0.0, z), Vec3::splat(size));
    }
    plot.patch((0.05, 0.0), (0.5, 0.6), SAND * 0.7);
    plot.roofs.within(spot(0.05, -0.2, 0.3, 1.0), |sculpt| tower(sculpt, 0.95));
    plot.figure(Bystander::Archer, vec3(0.07, 0.97, -0.15), 0.0);
    plot.tree(Pine(2), 0.68, -0.25, 0.6);
    plot.figure(Bystander::Rider, vec3(0.25, 0.0, 0.55), 1.2);
    // A beacon.
    plot.rock(vec3(-0.55, 0.0, 0.35), vec3(0.12, 0.05, 0.12));
    plot.sculpt.turned(
        5,
        vec3(-0.55, 0.05, 0.35),
        &[(0.0, 0.05, hex(0xFFD040)), (0.05, 0.06, hex(0xFF8020)), (0.18, 0.0, VERMILION)],
    );
    for puff in (0..5).map(|it| it as f32) {
        plot.sculpt.finely(|sculpt| {
            sculpt.puff(
                vec3(-0.55 - 0.006 * puff * puff, 0.25 + puff * 0.1, 0.35),
                0.045 + puff * 0.012,
                [hex(0x8C909C), hex(0xE0E0E0)],
            )
        });
    }
}

/// On braced legs, with its floor at this height.
fn tower(sculpt: &mut Sculpt, floor: f32) {
    let ring = |up: f32| corners(0.27 - 0.09 * up, 0.27 - 0.09 * up, floor * up);
    for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        sculpt.log(5, ring(0.0)[this], ring(1.0)[this], 0.024, TIMBER);
        sculpt.log(4, ring(1.0)[this], ring(1.0)[this] + Vec3::Y * 0.42, 0.016, TIMBER);
        for (low, high) in [(0.05, 0.5), (0.5, 0.95), (0.5, 0.05), (0.95, 0.5), (0.5, 0.5)] {
            sculpt.pole(ring(low)[this], ring(high)[next], 0.013, TIMBER * 1.7);
        }
        sculpt.within(placed(Vec3::Y * floor, FRAC_PI_2 * this as f32), |sculpt| {
            (0..5).for_each(|board| {
                sculpt.block(vec3(0.09 * (board - 2) as f32, 0.0, 0.22), vec3(0.082, 0.14, 0.014), TIMBER * 2.2)
            });
        });
    }
    sculpt.block(Vec3::Y * (floor - 0.01), vec3(0.48, 0.03, 0.48), TIMBER);
    let roof = Roof {
        roofing: Roofing::Thatch,
        colour: hex(0xB8A068),
        half: Vec2::splat(0.37),
        eaves: 0.0,
        rise: 0.26,
        hip: 1.0,
    };
    sculpt.within(placed(Vec3::Y * (floor + 0.44), 0.0) * scaled(0.75), |sculpt| roof.lay(sculpt));
}

pub fn fort(plot: &mut Plot) {
    plot.turf();
    let (earth, grass) = (plot.palette.earth, plot.palette.grass);
    plot.sculpt.turned(
        18,
        Vec3::ZERO,
        &[(0.0, 0.95, grass * 0.6), (0.12, 0.8, grass), (0.13, 0.7, earth), (0.13, 0.0, SAND * 0.8)],
    );
    let up = placed(Vec3::Y * 0.13, 0.0);
    for stake in 4..=60 {
        let (lot, (sin, cos)) = (plot.lot(), (TAU * stake as f32 / 64.0).sin_cos());
        let (foot, height, wood) =
            (vec3(sin * 0.76, 0.1, cos * 0.76), lot.between(0, 0.22, 0.28), TIMBER * lot.between(1, 0.9, 1.6));
        plot.sculpt.turned(
            4,
            foot,
            &[(0.0, 0.042, wood * 0.5), (height, 0.04, wood), (height + 0.07, 0.0, wood * 2.2)],
        );
    }
    plot.roofs.within(up * spot(0.0, 0.72, 0.0, 1.0), |sculpt| {
        [-0.22, 0.22].into_iter().for_each(|x| sculpt.block(Vec3::X * x, vec3(0.07, 0.48, 0.07), TIMBER * 0.7));
        sculpt.block(Vec3::Y * 0.38, vec3(0.66, 0.055, 0.055), TIMBER * 0.7);
    });
    plot.roofs.within(up * spot(-0.33, -0.3, 0.2, 0.72), |sculpt| tower(sculpt, 0.7));
    plot.house(Building::Teahouse, up * spot(0.26, -0.12, -0.3, 0.42), vec2(0.8, 0.62));
    plot.sculpt.within(up * spot(-0.3, 0.35, PI, 0.7), |sculpt| shield(sculpt, &plot.livery));
    plot.figure(Bystander::Sentry, vec3(0.0, 0.13, 0.55), 0.0);
    [(-0.56, 0.25), (0.42, 0.35)].into_iter().for_each(|(x, z)| plot.banner(vec3(x, 0.13, z), 0.7));
}

pub fn castle(plot: &mut Plot) {
    plot.ground([WATER * 0.6, WATER]);
    plot.roofs.add(spot(0.0, -0.02, 0.0, 1.25), &crate::castle(true, None));
    plot.banner(vec3(-0.33, 0.15, 0.45), 0.6);
    plot.banner(vec3(0.25, 0.15, 0.45), 0.6);
    plot.sculpt.block(vec3(0.0, 0.0, 0.82), vec3(0.2, 0.04, 0.34), TIMBER * 1.7);
    [-0.1, 0.1]
        .into_iter()
        .for_each(|x| plot.sculpt.log(4, vec3(x, 0.08, 0.68), vec3(x, 0.08, 0.98), 0.012, VERMILION));
}
