//! The ranks of foot, each arranged to have an outline of its own.

use glam::Vec3;
use gunbai_rules::view::{Missile, Rank};

use super::arms::Arms;
use super::attire::{Attire, Cut};
use super::fighter::Fighter;
use super::head::Head;
use super::shield::{Carry, Paint, Shield};
use crate::colour::LINEN;
use crate::miniatures::Stand;
use crate::miniatures::man::Stance;
use crate::miniatures::weapon::SHAFT;
use crate::sculpt::scaled;

/// Great shields lapped from edge to edge under a hedge of spears, with a second rank close behind.
pub fn shieldwall(stand: &mut Stand, rank: Rank) {
    let front = (stand.depth * 0.5 - 0.06).clamp(0.165, 0.24);
    let (front, rear) = (front / stand.depth, stand.footing((front + 0.19) / stand.depth));
    for file in 0..4 {
        let spot = stand.spot(file as f32 * 0.232 - 0.34, front, 0.0);
        let spear = Arms::Spear { pitch: stand.lot(file).between(30, 1.4, 1.46) };
        let shield = stand.shield(file, rank, 0.132, Carry::Locked);
        let man = stand.fighter(file, rank, Stance::Standing, spear);
        stand.post(file, spot, Fighter { shield, ..man }.uncloaked());
    }
    let second: &[f32] = match rank {
        Rank::Ordinary | Rank::Noble => &[-0.25, 0.0, 0.25],
        Rank::Companions => &[-0.35, 0.3],
    };
    for (file, &x) in (4..).zip(second) {
        let spot = stand.spot(x, rear, 0.0);
        let arms = match (rank, file) {
            (Rank::Companions, 4) => Arms::Bearing,
            (Rank::Noble, 4) => Arms::Pennon,
            _ => Arms::Spear { pitch: stand.lot(file).between(30, 1.48, 1.55) },
        };
        // Slung, so that their own player too sees a wall of shields.
        let paint = [Paint::Rays(4), Paint::Spots, Paint::Rays(6)][(file + stand.variant) % 3];
        let shield = Some(Shield { radius: 0.118, paint, rank, carry: Carry::Slung });
        let man = stand.fighter(file, rank, Stance::Standing, arms);
        stand.post(file, spot, Fighter { shield, ..man }.uncloaked());
    }
    if rank == Rank::Companions {
        let spot = stand.spot(0.02, rear, 0.0) * scaled(1.3);
        stand.post(0, spot, Fighter { shield: None, ..stand.leader(Stance::Standing) });
    }
}

/// A wedge of men at a run, with swords and axes up and not a spear among them.
pub fn warriors(stand: &mut Stand, rank: Rank) {
    let wedge = [(0.02, 0.36), (-0.28, 0.36), (0.3, 0.42), (-0.3, 0.78), (0.17, 0.74)];
    for (file, (x, back)) in wedge.into_iter().enumerate() {
        let lot = stand.lot(file);
        let spot =
            stand.spot(x, stand.footing(back + lot.between(32, -0.05, 0.05)), lot.between(31, -0.25, 0.25) - x * 0.6);
        let pitch = lot.between(30, 1.05, 1.5);
        let arms = match (rank, file) {
            (Rank::Companions, 0) => {
                stand.post(file, spot * scaled(1.32), stand.leader(Stance::Striding));
                continue;
            }
            (Rank::Companions, 3) => Arms::Bearing,
            (Rank::Companions, 4) => Arms::Horn,
            (Rank::Noble, 3) => Arms::Pennon,
            _ if (file + stand.variant).is_multiple_of(2) => Arms::Axe { pitch },
            _ => Arms::Sword { pitch },
        };
        let mut warrior = stand.fighter(file, rank, Stance::Striding, arms);
        warrior.shield = stand.shield(file, rank, 0.1, Carry::OnTheArm);
        if rank == Rank::Ordinary {
            let cut = if (file + stand.variant) % 3 == 1 { Cut::Bare } else { Cut::Tunic };
            warrior.attire = Attire { cut, head: Head::Bare, ..warrior.attire };
        }
        stand.post(file, spot * scaled(1.06), warrior);
    }
}

/// A hooded rank, with its arrows stuck in the ground before it.
pub fn bows(stand: &mut Stand) {
    for file in 0..5 {
        let (x, lot) = (file as f32 * 0.175 - 0.31, stand.lot(file));
        let spot = stand.spot(x, stand.footing(if file % 2 == 0 { 0.52 } else { 0.68 }), -0.15);
        let (attire, arms) = (Attire::archer(&stand.livery, lot), Arms::Bow { pitch: lot.between(30, 0.18, 0.32) });
        stand.post(file, spot, Fighter { attire, stance: Stance::Standing, arms, shield: None });
    }
    for x in [-0.33, 0.0, 0.33] {
        let spot = stand.spot(x, 0.18, x * 2.0);
        stand.sculpt.within(spot, |sculpt| {
            for lean in [-0.04, 0.005, 0.045] {
                let nock = Vec3::new(lean, 0.16, lean.abs() * 0.5);
                sculpt.limb(3, &[(Vec3::X * lean * 0.3, 0.0, SHAFT), (nock * 0.7, 0.006, SHAFT), (nock, 0.016, LINEN)]);
            }
        });
    }
}

/// Two lads on a base with room for five.
pub fn skirmishers(stand: &mut Stand, missile: Missile) {
    for (file, (x, back)) in [(-0.21, 0.4), (0.25, 0.62)].into_iter().enumerate() {
        let back = if stand.variant == 1 { 1.0 - back } else { back };
        let spot = stand.spot(x, stand.footing(back), stand.lot(file).between(31, -0.3, 0.1));
        let stance = if missile == Missile::Bow && file == 0 { Stance::Kneeling } else { Stance::Striding };
        stand.post(file, spot * scaled(1.1), stand.skirmisher(file, stance, missile));
    }
}

impl Stand {
    pub(super) fn skirmisher(&self, file: usize, stance: Stance, missile: Missile) -> Fighter {
        match missile {
            Missile::Bow => {
                let attire = Attire::archer(&self.livery, self.lot(file));
                Fighter { attire, stance, arms: Arms::Bow { pitch: 0.12 }, shield: None }
            }
            Missile::Javelin => {
                let buckler =
                    Shield { radius: 0.066, paint: Paint::Rays(4), rank: Rank::Ordinary, carry: Carry::OnTheArm };
                Fighter { shield: Some(buckler), ..self.fighter(file, Rank::Ordinary, stance, Arms::Javelins) }
            }
        }
    }
}
