//! One figure: feet at the origin, facing -Z, and about 0.42 tall.

use glam::{Affine3A, Vec3};
use gunbai_rules::view::Rank;

use super::arms::Arms;
use super::attire::{Attire, Cut};
use super::head::head;
use super::shield::{Carry, Paint, Shield};
use crate::Livery;
use crate::colour::{LEATHER, STRAW};
use crate::miniatures::Stand;
use crate::miniatures::man::{Stance, arm, shoe};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed, scaled};

#[derive(Clone, Copy)]
pub struct Fighter {
    pub attire: Attire,
    pub stance: Stance,
    pub arms: Arms,
    pub shield: Option<Shield>,
}

impl Stand {
    pub(super) fn fighter(&self, file: usize, rank: Rank, stance: Stance, arms: Arms) -> Fighter {
        Fighter { attire: Attire::of(rank, &self.livery, self.lot(file)), stance, arms, shield: None }
    }

    pub(super) fn leader(&self, stance: Stance) -> Fighter {
        let shield = Shield { radius: 0.1, paint: Paint::Device, rank: Rank::Companions, carry: Carry::OnTheArm };
        let attire = Attire::leader(&self.livery, self.lot(0));
        Fighter { attire, stance, arms: Arms::Sword { pitch: 1.35 }, shield: Some(shield) }
    }

    pub(super) fn shield(&self, file: usize, rank: Rank, radius: f32, carry: Carry) -> Option<Shield> {
        Some(Shield { radius, paint: Paint::nth(file + self.variant), rank, carry })
    }

    pub(super) fn post(&mut self, file: usize, spot: Affine3A, fighter: Fighter) {
        let lot = self.lot(file);
        self.sculpt.within(spot * scaled(lot.between(0, 0.97, 1.03)), |sculpt| {
            let leg = |sculpt: &mut Sculpt, joints| fighter.leg(sculpt, joints);
            fighter.stance.pose(sculpt, leg, |sculpt| fighter.upper_body(sculpt, &self.livery, lot));
        });
    }

    /// How far `back` a man may be put on this base, for his feet to stay on it.
    pub(super) fn footing(&self, back: f32) -> f32 {
        let margin = (0.17 / self.depth).min(0.5);
        back.clamp(margin, 1.0 - margin * 0.75)
    }
}

impl Fighter {
    pub fn uncloaked(self) -> Fighter {
        Fighter { attire: Attire { cloak: None, ..self.attire }, ..self }
    }

    /// Trousers, bound below the knee.
    fn leg(&self, sculpt: &mut Sculpt, [hip, knee, ankle]: [Vec3; 3]) {
        let trousers = self.attire.trousers;
        let bindings = trousers.lerp(STRAW, 0.45);
        sculpt.limb(3, &[(hip, 0.036, trousers * 0.5), (knee, 0.033, trousers), (ankle, 0.021, bindings)]);
        shoe(sculpt, ankle, LEATHER);
    }

    fn upper_body(&self, sculpt: &mut Sculpt, livery: &Livery, lot: Noise) {
        let attire = &self.attire;
        attire.clothe(sculpt, self.stance == Stance::Riding);
        sculpt.within(placed(Vec3::ZERO, lot.between(8, -0.3, 0.3)), |sculpt| head(sculpt, attire));
        let [left, right] = self.arms.carve(sculpt, livery);
        let left = self.shield.and_then(|shield| shield.bear(sculpt, livery)).unwrap_or(left);
        let (sleeve, forearm) = match attire.cut {
            Cut::Tunic | Cut::Mail => (0.029, attire.tunic),
            Cut::Bare => (0.026, attire.skin),
            Cut::Habit => (0.042, attire.tunic),
        };
        let colours = [attire.body(), forearm, attire.skin];
        arm(sculpt, 3, 1.0, right, sleeve, colours);
        // In a wall it is never seen.
        if self.shield.is_none_or(|shield| shield.carry != Carry::Locked) {
            arm(sculpt, 3, -1.0, left, sleeve, colours);
        }
    }
}
