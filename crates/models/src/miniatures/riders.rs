//! The ranks of horse. They ride a little aslant, so that a flank shows from either end of the table.

use glam::{Affine3A, Vec3, vec2};

use super::Stand;
use super::foot::turned;
use super::horse::{Horse, STIRRUP};
use super::man::{Man, Stance};
use super::messenger::horo;
use super::weapon::Weapon;
use crate::sculpt::placed;

impl Stand {
    pub(super) fn horse(&self, file: usize, galloping: bool) -> Horse {
        Horse::new(file + self.variant * 2, self.livery.field(), galloping)
    }

    pub(super) fn stable(&mut self, file: usize, spot: Affine3A, horse: Horse) {
        let lot = self.lot(file);
        self.sculpt.within(spot, |sculpt| horse.carve(sculpt, lot));
        self.shade_hooves(spot);
    }

    pub(super) fn shade_hooves(&mut self, spot: Affine3A) {
        for end in [-0.15, 0.17] {
            let hooves = spot.transform_point3(Vec3::Z * end);
            self.shadows.push(vec2(hooves.x, hooves.z));
        }
    }

    pub(super) fn mount(&mut self, file: usize, spot: Affine3A, horse: Horse, rider: Man) {
        self.stable(file, spot, horse);
        self.glue(file, spot * placed(Vec3::Y * STIRRUP, 0.0), rider);
    }
}

/// Knee to knee at the gallop, under a row of pennons.
pub fn lancers(stand: &mut Stand) {
    for file in 0..3 {
        let spot = stand.file(file, 3, 0.5, 0.1) * turned(0.17);
        let lance = Weapon::Lance { pitch: stand.lot(file).between(30, 1.2, 1.28) };
        let rider = Man { flagged: file == 2, ..stand.samurai(file, Stance::Riding, lance) };
        stand.mount(file, spot, stand.horse(file, true), rider);
    }
}

pub fn horse_archers(stand: &mut Stand) {
    for file in 0..3 {
        let spot = stand.file(file, 3, 0.5, 0.15) * turned(0.24);
        let bow = Weapon::Bow { pitch: stand.lot(file).between(30, 0.05, 0.2) };
        let rider = Man { flagged: false, ..stand.samurai(file, Stance::Riding, bow) };
        stand.mount(file, spot, stand.horse(file, false), rider);
    }
}

/// Two scouts riding loose, each with a horo.
pub fn light_horse(stand: &mut Stand) {
    for file in 0..2 {
        let spot = stand.file(file, 2, 0.5, 0.1) * turned([0.5, -0.5, 0.4][stand.variant]);
        let rider = stand.ashigaru(file, Stance::Riding, Weapon::Spear { reach: 0.3, pitch: 0.9 });
        stand.mount(file, spot, stand.horse(file, true), Man { flagged: false, ..rider });
        stand.sculpt.within(spot, |sculpt| horo(sculpt, &stand.livery));
    }
}
