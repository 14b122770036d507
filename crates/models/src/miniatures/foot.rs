//! The ranks of drilled foot, each arranged to have an outline of its own.
//!
//! A weapon that points straight ahead is lost to a player at either end of the table, so most are held aslant.

use glam::{Affine3A, Vec3};

use super::Stand;
use super::dress::Dress;
use super::gear::shield;
use super::man::{Man, Stance};
use super::weapon::{Guard, Weapon};
use crate::heraldry::Flag;
use crate::sculpt::{placed, scaled};

pub fn turned(yaw: f32) -> Affine3A {
    placed(Vec3::ZERO, yaw)
}

impl Stand {
    pub(super) fn glue(&mut self, file: usize, spot: Affine3A, man: Man) {
        let lot = self.lot(file);
        man.carve(&mut self.sculpt, spot * scaled(lot.between(0, 0.97, 1.04)), &self.livery, lot);
    }

    pub(super) fn ashigaru(&self, file: usize, stance: Stance, weapon: Weapon) -> Man {
        Man { dress: Dress::ashigaru(&self.livery, self.lot(file)), stance, weapon, flagged: true }
    }

    pub(super) fn samurai(&self, file: usize, stance: Stance, weapon: Weapon) -> Man {
        Man { dress: Dress::samurai(&self.livery, self.lot(file)), stance, weapon, flagged: true }
    }

    pub(super) fn plant(&mut self, x: f32, back: f32, flag: Flag) {
        let spot = self.spot(x, back, self.noise.between(self.shadows.len(), -0.25, 0.25));
        self.sculpt.within(spot * Affine3A::from_rotation_x(0.03), |sculpt| flag.raise(sculpt, &self.livery, 0.06));
    }
}

/// Gilt crests and raised blades, a head taller than the ashigaru.
pub fn swordsmen(stand: &mut Stand) {
    let guards = [
        [Guard::Across, Guard::High, Guard::Across, Guard::High],
        [Guard::Across, Guard::Across, Guard::High, Guard::Side],
        [Guard::High, Guard::High, Guard::Across, Guard::High],
    ];
    for (file, guard) in guards[stand.variant].into_iter().enumerate() {
        let spot = stand.file(file, 4, 0.52, 0.4) * scaled(1.1);
        let flagged = (file + stand.variant).is_multiple_of(2);
        stand.glue(file, spot, Man { flagged, ..stand.samurai(file, Stance::Striding, Weapon::Sword(guard)) });
    }
}

/// A hedge of spears, sloped together.
pub fn spearmen(stand: &mut Stand) {
    for file in 0..4 {
        let spot = stand.file(file, 4, 0.55, 0.12);
        let spear = Weapon::Spear { reach: 0.8, pitch: stand.lot(file).between(30, 1.16, 1.21) };
        stand.glue(file, spot, stand.ashigaru(file, Stance::Striding, spear));
    }
}

/// A grove of upright pikes in two close ranks, three times the height of a man.
pub fn pikemen(stand: &mut Stand) {
    for file in 0..6 {
        let spot = stand.spot(file as f32 * 0.152 - 0.39, if file % 2 == 0 { 0.7 } else { 0.32 }, 0.0) * scaled(0.96);
        let pike = Weapon::Pike { pitch: stand.lot(file).between(30, 1.46, 1.51) };
        stand.glue(
            file,
            spot,
            Man { flagged: file == stand.variant * 2, ..stand.ashigaru(file, Stance::Standing, pike) },
        );
    }
}

/// Levelled guns and their smoke, with every other man on one knee.
pub fn gunners(stand: &mut Stand) {
    for file in 0..4 {
        let kneels = file % 2 == 1;
        let spot = stand.spot(file as f32 * 0.22 - 0.375, if kneels { 0.4 } else { 0.76 }, -0.45);
        let gun = Weapon::Matchlock {
            pitch: 0.07,
            smoking: file == [1, 3, 1][stand.variant] || file == [2, 0, 3][stand.variant],
        };
        let stance = if kneels { Stance::Kneeling } else { Stance::Standing };
        stand.glue(file, spot, Man { flagged: file == 0, ..stand.ashigaru(file, stance, gun) });
    }
}

/// Tall bows behind standing shields.
pub fn bowmen(stand: &mut Stand) {
    for file in 0..4 {
        let spot = stand.file(file, 4, 0.68, 0.15) * placed(Vec3::X * 0.02, 0.0);
        let bow = Weapon::Bow { pitch: stand.lot(file).between(30, 0.05, 0.2) };
        stand.glue(file, spot, Man { flagged: file == 3, ..stand.ashigaru(file, Stance::Standing, bow) });
    }
    for x in [-0.3, 0.0, 0.3] {
        let spot = stand.spot(x, 0.12, x * -0.3);
        stand.sculpt.within(spot, |sculpt| shield(sculpt, &stand.livery));
    }
}

/// Spears on the wings, and bows between them.
pub fn spears_and_bows(stand: &mut Stand) {
    for file in 0..4 {
        let (is_archer, lot) = (matches!(file, 1 | 2), stand.lot(file));
        let spot = stand.file(file, 4, if is_archer { 0.42 } else { 0.6 }, 0.12);
        let man = match is_archer {
            true => stand.ashigaru(file, Stance::Standing, Weapon::Bow { pitch: lot.between(30, 0.05, 0.2) }),
            false => {
                stand.ashigaru(file, Stance::Striding, Weapon::Spear { reach: 0.8, pitch: lot.between(30, 1.16, 1.21) })
            }
        };
        stand.glue(file, spot, Man { flagged: !is_archer, ..man });
    }
}
