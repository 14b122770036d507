//! The ranks of horse.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec3, vec2, vec3};

use super::Stand;
use super::horse::{Horse, STIRRUP};
use super::man::{Man, Stance};
use super::weapon::Weapon;
use crate::sculpt::placed;

impl Stand {
    pub(super) fn horse(&self, file: usize, galloping: bool) -> Horse {
        Horse::new(file + self.variant * 2, self.livery.field(), galloping)
    }

    pub(super) fn stable(&mut self, file: usize, spot: Affine3A, horse: Horse) {
        let lot = self.lot(file);
        self.sculpt.within(spot, |sculpt| horse.carve(sculpt, lot));
        for end in [-0.15, 0.17] {
            let hooves = spot.transform_point3(Vec3::Z * end);
            self.shadows.push(vec2(hooves.x, hooves.z));
        }
    }

    pub(super) fn mount(&mut self, file: usize, spot: Affine3A, horse: Horse, rider: Man) {
        self.stable(file, spot, horse);
        self.glue(file, spot * placed(Vec3::Y * STIRRUP, 0.0), rider);
    }

    /// The striped cloth balloon on a messenger's back.
    pub(super) fn horo(&mut self, spot: Affine3A) {
        const GORES: usize = 8;
        let (centre, stripes) = (vec3(0.0, STIRRUP + 0.35, 0.135), [self.livery.field(), self.livery.ink()]);
        let at = |gore: usize, (height, radius): (f32, f32)| {
            let (sin, cos) = (TAU * gore as f32 / GORES as f32).sin_cos();
            vec3(sin * radius, height, cos * radius * 0.9)
        };
        let profile = [(-0.13, 0.02), (-0.03, 0.105), (0.065, 0.095), (0.115, 0.0)];
        self.sculpt.within(spot, |sculpt| {
            for (gore, band) in (0..GORES).flat_map(|gore| profile.windows(2).map(move |band| (gore, band))) {
                let corners = [at(gore, band[0]), at(gore + 1, band[0]), at(gore + 1, band[1]), at(gore, band[1])];
                let [a, b, c, d] =
                    corners.map(|at| sculpt.vertex(centre + at, at, stripes[usize::from(gore % 4 == 1)]));
                sculpt.triangle([a, b, c]);
                if band[1].1 > 0.0 {
                    sculpt.triangle([a, c, d]);
                }
            }
        });
    }
}

/// Knee to knee, at the gallop.
pub fn lancers(stand: &mut Stand) {
    for file in 0..3 {
        let spot = stand.file(file, 3, 0.5, 0.2);
        let pitch = [0.55, 1.1, 0.8][(file + stand.variant) % 3];
        let rider = stand.samurai(file, Stance::Riding, Weapon::Lance { pitch });
        stand.mount(file, spot, stand.horse(file, true), rider);
    }
}

pub fn horse_archers(stand: &mut Stand) {
    for file in 0..3 {
        let spot = stand.file(file, 3, 0.5, 0.3);
        let bow = Weapon::Bow { pitch: stand.lot(file).between(30, 0.2, 0.45) };
        let rider = Man { flagged: file == 1, ..stand.samurai(file, Stance::Riding, bow) };
        stand.mount(file, spot, stand.horse(file, false), rider);
    }
}

/// Two scouts riding loose, each with a horo.
pub fn light_horse(stand: &mut Stand) {
    for file in 0..2 {
        let spot = stand.file(file, 2, 0.5, 0.1) * placed(Vec3::ZERO, 0.25 - 0.15 * stand.variant as f32);
        let rider = stand.ashigaru(file, Stance::Riding, Weapon::Spear { reach: 0.3, pitch: 0.9 });
        stand.mount(file, spot, stand.horse(file, true), Man { flagged: false, ..rider });
        stand.horo(spot);
    }
}
