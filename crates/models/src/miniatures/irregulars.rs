//! Foot who keep no rank: ronin, monks, skirmishers and peasants.

use glam::vec3;

use super::Stand;
use super::dress::Dress;
use super::gear::bamboo_bundle;
use super::hat::Hat;
use super::man::{Man, Stance};
use super::weapon::{Guard, Weapon};
use crate::heraldry::Flag;
use crate::sculpt::{placed, scaled};

/// Ragged and bareheaded, and under no flag.
pub fn ronin(stand: &mut Stand) {
    for file in 0..4 {
        let spot = stand.file(file, 4, if file % 2 == 0 { 0.42 } else { 0.58 }, 0.8) * scaled(1.06);
        let dress = Dress::ronin(&stand.livery, stand.lot(file), file + stand.variant);
        let guard = [Guard::Across, Guard::Side, Guard::High][(file + stand.variant) % 3];
        stand.glue(file, spot, Man { dress, stance: Stance::Striding, weapon: Weapon::Sword(guard), flagged: false });
    }
}

/// White cowls and naginata, under one banner.
pub fn monks(stand: &mut Stand) {
    for file in 0..4 {
        let spot = stand.file(file, 4, if file % 2 == 0 { 0.42 } else { 0.56 }, 0.5) * scaled(1.05);
        let (dress, pitch) = (Dress::monk(&stand.livery, stand.lot(file)), stand.lot(file).between(30, 1.15, 1.38));
        let weapon = Weapon::Naginata { pitch };
        stand.glue(file, spot, Man { dress, stance: Stance::Striding, weapon, flagged: false });
    }
    stand.plant(0.27, 0.86, Flag { pole: 1.05, drop: 0.36, crests: 1, ..Flag::NOBORI });
}

/// Two men on a base with room for four, sniping from behind a bundle of bamboo.
pub fn skirmishers(stand: &mut Stand) {
    let second = [Weapon::Bow { pitch: 0.1 }, Weapon::Stone, Weapon::Bow { pitch: 0.3 }][stand.variant];
    let gun = Weapon::Matchlock { pitch: 0.1, smoking: false };
    for (file, (stance, weapon, yaw)) in
        [(Stance::Kneeling, gun, -0.5), (Stance::Striding, second, 0.0)].into_iter().enumerate()
    {
        let spot = stand.file(file, 2, 0.62, 0.3) * placed(vec3(0.04 * file as f32, 0.0, 0.0), yaw);
        let dress = Dress::ronin(&stand.livery, stand.lot(file), file);
        let dress = Dress { hat: Hat::Headband, body: stand.livery.cloth, sleeves: stand.livery.cloth, ..dress };
        stand.glue(file, spot, Man { dress, stance, weapon, flagged: file == 1 });
    }
    let spot = stand.spot(-0.33, 0.2, 0.2);
    stand.sculpt.within(spot, bamboo_bundle);
}

/// A crowd in straw hats, with whatever came to hand.
pub fn peasants(stand: &mut Stand) {
    let crowd = [(-0.34, 0.3), (-0.04, 0.26), (0.3, 0.3), (-0.28, 0.72), (0.04, 0.64), (0.33, 0.72)];
    for (file, (x, back)) in crowd.into_iter().enumerate() {
        let lot = stand.lot(file);
        let spot = stand.spot(x, back, lot.between(31, -0.7, 0.5)) * scaled(0.95);
        let spear = Weapon::BambooSpear { pitch: lot.between(30, 1.0, 1.45) };
        let weapon = [spear, Weapon::Hoe, spear, Weapon::Stone][(file + stand.variant) % 4];
        let dress = Dress::peasant(&stand.livery, lot, file + stand.variant);
        stand.glue(file, spot, Man { dress, stance: Stance::Striding, weapon, flagged: false });
    }
    stand.plant(-0.14, 0.5, Flag { pole: 0.95, width: 0.22, drop: 0.32, crests: 1, ..Flag::NOBORI });
}
