//! The daimyo with his attendants.

use glam::vec3;

use super::dress::Dress;
use super::gear::stool;
use super::horse::Horse;
use super::man::{Man, Stance};
use super::messenger::tsukai_ban;
use super::weapon::Weapon;
use super::{Stand, base};
use crate::colour::hex;
use crate::heraldry::{Detail, Flag, maku};
use crate::sculpt::{placed, scaled};

pub const UPRIGHT_SPEAR: Weapon = Weapon::Spear { reach: 0.45, pitch: 1.5 };

pub fn mounted_daimyo(stand: &mut Stand) {
    let spot = stand.spot(0.0, 0.47, 0.2) * scaled(1.22);
    stand.mount(0, spot, grey(stand), daimyo(stand, Stance::Riding));

    let spot = stand.spot(0.33, 0.55, 0.08) * scaled(0.92);
    tsukai_ban(stand, 1, spot);

    let spot = stand.spot(-0.32, 0.5, 0.1);
    stand.glue(2, spot, Man { flagged: false, ..stand.ashigaru(2, Stance::Standing, UPRIGHT_SPEAR) });
    stand.plant(-0.44, 0.75, Flag::NOBORI);
}

/// On his camp stool, before a curtain low enough for his player to see over.
pub fn seated_daimyo(stand: &mut Stand) {
    let spot = stand.spot(0.0, 0.48, 0.0) * scaled(1.36);
    stand.sculpt.within(spot, stool);
    stand.glue(0, spot, daimyo(stand, Stance::Seated));
    for (file, side) in [(1, -1.0), (2, 1.0)] {
        let spot = stand.spot(side * 0.33, 0.42, side * -0.2);
        stand.glue(
            file,
            spot,
            Man { flagged: false, ..stand.samurai(file, Stance::Kneeling, Weapon::Spear { reach: 0.5, pitch: 1.5 }) },
        );
    }
    let Stand { sculpt, livery, depth, .. } = stand;
    let rear = placed(vec3(0.0, base::TOP, *depth - 0.05), 0.0);
    sculpt.within(rear, |sculpt| maku(sculpt, livery, 2, 0.45, 0.29, Detail::BackFlag));
    stand.plant(0.28, 0.8, Flag::NOBORI);
}

pub fn daimyo(stand: &Stand, stance: Stance) -> Man {
    Man { dress: Dress::daimyo(&stand.livery, stand.lot(0)), stance, weapon: Weapon::WarFan, flagged: false }
}

/// Only a daimyo rides a white horse.
pub fn grey(stand: &Stand) -> Horse {
    Horse { coat: hex(0xEEE9DE), mane: hex(0xA8A298), ..stand.horse(0, false) }
}
