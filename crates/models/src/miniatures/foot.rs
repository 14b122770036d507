//! The ranks of foot, each arranged to have an outline of its own.

use glam::{Affine3A, Vec3, vec3};

use super::Stand;
use super::dress::Dress;
use super::man::{Man, Stance};
use super::weapon::{Guard, Weapon};
use crate::colour::{LACQUER, TIMBER};
use crate::heraldry::Flag;
use crate::sculpt::{Sculpt, scaled};

const GUARDS: [Guard; 3] = [Guard::High, Guard::Middle, Guard::Side];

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
        self.sculpt.within(spot * Affine3A::from_rotation_x(0.06), |sculpt| flag.raise(sculpt, &self.livery, 0.06));
    }
}

pub fn swordsmen(stand: &mut Stand) {
    for file in 0..4 {
        let spot = stand.file(file, 4, 0.52, 0.6) * scaled(1.05);
        let guard = GUARDS[(file + stand.variant) % 3];
        let stance = if guard == Guard::Middle { Stance::Standing } else { Stance::Striding };
        let flagged = file != stand.variant + 1;
        stand.glue(file, spot, Man { flagged, ..stand.samurai(file, stance, Weapon::Sword(guard)) });
    }
}

/// Spears sloped forward together.
pub fn spearmen(stand: &mut Stand) {
    for file in 0..4 {
        let spot = stand.file(file, 4, 0.55, 0.2);
        let spear = Weapon::Spear { reach: 0.64, pitch: stand.lot(file).between(30, 0.95, 1.08) };
        stand.glue(file, spot, stand.ashigaru(file, Stance::Striding, spear));
    }
}

/// A grove of pikes, twice as tall as anything else on foot.
pub fn pikemen(stand: &mut Stand) {
    for file in 0..4 {
        let spot = stand.file(file, 4, 0.5, 0.1);
        let pike = Weapon::Spear { reach: 1.08, pitch: stand.lot(file).between(30, 1.32, 1.4) };
        stand.glue(file, spot, stand.ashigaru(file, Stance::Standing, pike));
    }
}

/// Levelled guns, with every other man on one knee.
pub fn gunners(stand: &mut Stand) {
    for file in 0..4 {
        let kneels = (file + stand.variant).is_multiple_of(2);
        let spot = stand.file(file, 4, if kneels { 0.46 } else { 0.7 }, 0.15);
        let pitch = if stand.variant == 1 && file == 2 { 1.25 } else { 0.03 };
        let stance = if kneels { Stance::Kneeling } else { Stance::Standing };
        stand.glue(file, spot, Man { flagged: !kneels, ..stand.ashigaru(file, stance, Weapon::Matchlock { pitch }) });
    }
}

/// Tall bows behind standing shields.
pub fn bowmen(stand: &mut Stand) {
    for file in 0..4 {
        let spot = stand.file(file, 4, 0.66, 0.2);
        let bow = Weapon::Bow { pitch: stand.lot(file).between(30, 0.05, 0.35) };
        stand.glue(file, spot, Man { flagged: file % 3 == 0, ..stand.ashigaru(file, Stance::Standing, bow) });
    }
    for x in [-0.3, 0.0, 0.3] {
        let spot = stand.spot(x, 0.11, x * -0.3);
        stand.sculpt.within(spot * Affine3A::from_rotation_x(0.25), shield);
    }
}

pub fn shield(sculpt: &mut Sculpt) {
    sculpt.block(Vec3::ZERO, vec3(0.17, 0.25, 0.014), TIMBER * 2.0);
    for height in [0.16, 0.2] {
        let corners = [(0.085, 0.0), (-0.085, 0.0), (-0.085, 0.024), (0.085, 0.024)];
        sculpt.face(corners.map(|(x, y)| vec3(x, height + y, -0.008)), LACQUER);
    }
    sculpt.pole(vec3(0.0, -0.025, 0.1), vec3(0.0, 0.2, 0.008), 0.007, TIMBER);
}

/// Ragged, and under no flag.
pub fn ronin(stand: &mut Stand) {
    for file in 0..4 {
        let spot = stand.file(file, 4, if file % 2 == 0 { 0.42 } else { 0.6 }, 1.0);
        let dress = Dress::ronin(&stand.livery, stand.lot(file), file + stand.variant);
        let weapon = Weapon::Sword(GUARDS[(file * 2 + stand.variant) % 3]);
        stand.glue(file, spot, Man { dress, stance: Stance::Striding, weapon, flagged: false });
    }
}

/// White cowls and naginata, under one banner.
pub fn monks(stand: &mut Stand) {
    for file in 0..4 {
        let spot = stand.file(file, 4, if file % 2 == 0 { 0.4 } else { 0.56 }, 0.7);
        let (dress, pitch) = (Dress::monk(&stand.livery, stand.lot(file)), stand.lot(file).between(30, 0.6, 1.3));
        stand.glue(
            file,
            spot,
            Man { dress, stance: Stance::Striding, weapon: Weapon::Naginata { pitch }, flagged: false },
        );
    }
    stand.plant(-0.24, 0.84, Flag { pole: 0.9, drop: 0.44, crests: 1, ..Flag::NOBORI });
}

/// Two men on a base with room for four.
pub fn skirmishers(stand: &mut Stand) {
    let second = [Weapon::Bow { pitch: 0.2 }, Weapon::Stone, Weapon::Bow { pitch: 0.4 }][stand.variant];
    let pair = [(Stance::Kneeling, Weapon::Matchlock { pitch: 0.05 }), (Stance::Striding, second)];
    for (file, (stance, weapon)) in pair.into_iter().enumerate() {
        let spot = stand.file(file, 2, 0.58, 0.9);
        let dress = Dress::ronin(&stand.livery, stand.lot(file), file * 3);
        let dress = Dress { body: stand.livery.armour, sleeves: stand.livery.cloth, ..dress };
        stand.glue(file, spot, Man { dress, stance, weapon, flagged: true });
    }
}

/// A crowd in straw hats, with whatever came to hand.
pub fn peasants(stand: &mut Stand) {
    for (file, (x, back)) in
        [(-0.33, 0.3), (0.0, 0.26), (0.32, 0.34), (-0.18, 0.72), (0.22, 0.72)].into_iter().enumerate()
    {
        let lot = stand.lot(file);
        let spot = stand.spot(x, back, lot.between(31, -0.5, 0.5)) * scaled(0.95);
        let spear = Weapon::BambooSpear { pitch: lot.between(30, 0.8, 1.4) };
        let weapon = [spear, Weapon::Hoe, spear, Weapon::Stone][(file + stand.variant) % 4];
        let dress = Dress::peasant(&stand.livery, lot, file + stand.variant);
        stand.glue(file, spot, Man { dress, stance: Stance::Striding, weapon, flagged: false });
    }
    stand.plant(-0.02, 0.82, Flag { pole: 0.85, width: 0.22, drop: 0.34, crests: 1, ..Flag::NOBORI });
}
