//! The ranks of horse. They ride a little aslant, so that a flank shows from either end of the table.

use glam::{Affine3A, Vec3};
use gunbai_rules::view::{Missile, Rank};

use super::arms::Arms;
use super::attire::Attire;
use super::fighter::Fighter;
use super::head::Head;
use super::shield::Carry;
use super::tack::Tack;
use crate::colour::{GOLD, STEEL};
use crate::miniatures::Stand;
use crate::miniatures::command::grey;
use crate::miniatures::horse::{Horse, STIRRUP};
use crate::miniatures::man::Stance;
use crate::sculpt::{placed, scaled};

/// The depth of base that a galloping horse needs.
const STRIDE: f32 = 0.56;

impl Stand {
    pub(super) fn harness(&mut self, file: usize, spot: Affine3A, horse: Horse, tack: Tack) {
        let lot = self.lot(file);
        self.sculpt.within(spot, |sculpt| tack.harness(sculpt, &horse, lot));
        self.shade_hooves(spot);
    }

    fn ride(&mut self, file: usize, spot: Affine3A, (horse, tack): (Horse, Tack), rider: Fighter) {
        self.harness(file, spot, horse, tack);
        self.post(file, spot * placed(Vec3::Y * STIRRUP, 0.0), rider);
    }

    /// The spot for a horse, `ahead` by a part of the room that there is. On a shallow base it is made smaller.
    fn stall(&mut self, x: f32, ahead: f32, yaw: f32, size: f32) -> Affine3A {
        let size = size.min(self.depth / STRIDE);
        let spare = (self.depth - STRIDE * size) / 2.0;
        self.spot(x, 0.5 - (ahead * spare + 0.035 * size) / self.depth, yaw) * scaled(size)
    }
}

/// Three abreast with spears and shields. The leader rides before his Companions on a white horse.
pub fn riders(stand: &mut Stand, rank: Rank) {
    let tack = match rank {
        Rank::Ordinary => Tack::Plain,
        Rank::Noble => Tack::Studded(STEEL),
        Rank::Companions => Tack::Studded(GOLD),
    };
    for (file, x) in [-0.3, 0.0, 0.3].into_iter().enumerate() {
        if (rank, file) == (Rank::Companions, 1) {
            let spot = stand.stall(x + 0.02, 0.6, 0.27, 1.2);
            stand.ride(file, spot, (grey(stand), tack), stand.leader(Stance::Riding));
            continue;
        }
        let spot = stand.stall(x, if file == 1 { 0.4 } else { -0.3 }, 0.27, 1.0);
        let arms = match (rank, file) {
            (Rank::Noble, 1) => Arms::Pennon,
            _ => Arms::Spear { pitch: stand.lot(file).between(30, 1.28, 1.42) },
        };
        let shield = stand.shield(file, rank, 0.1, Carry::OnTheArm);
        let rider = Fighter { shield, ..stand.fighter(file, rank, Stance::Riding, arms) };
        stand.ride(file, spot, (stand.horse(file, true), tack), rider);
    }
}

/// Horse and man in iron, knee to knee at a walk, with long lances and no shields.
pub fn cataphracts(stand: &mut Stand) {
    for (file, x) in [-0.3, 0.0, 0.3].into_iter().enumerate() {
        let (spot, lot) = (stand.stall(x, -0.2, 0.22, 1.06), stand.lot(file));
        let head = Head::Helmet { metal: STEEL * 0.66, plume: Some(stand.livery.field()) };
        let attire = Attire { head, tunic: stand.livery.field(), ..Attire::of(Rank::Noble, &stand.livery, lot) };
        let arms = Arms::Kontos { pitch: lot.between(30, 1.02, 1.08) };
        let rider = Fighter { attire, stance: Stance::Riding, arms, shield: None };
        stand.ride(file, spot, (stand.horse(file, false), Tack::Barded), rider);
    }
}

/// Two on ponies, wheeling away.
pub fn skirmishers(stand: &mut Stand, missile: Missile) {
    for (file, (x, ahead)) in [(-0.22, 0.55), (0.22, -0.55)].into_iter().enumerate() {
        let spot = stand.stall(x, ahead, [0.5, -0.5, 0.4][stand.variant], 0.92);
        let rider = stand.skirmisher(file, Stance::Riding, missile);
        stand.ride(file, spot, (stand.horse(file, true), Tack::Plain), rider);
    }
}
