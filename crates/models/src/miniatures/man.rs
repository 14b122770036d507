//! One figure: feet at the origin, facing -Z, and about 0.42 tall.

use glam::{Affine3A, Vec3, vec3};

use super::dress::Dress;
use super::garb::{Garb, clothe};
use super::hat::head;
use super::weapon::Weapon;
use crate::Livery;
use crate::colour::{Colour, GOLD, LACQUER, LINEN, STRAW};
use crate::heraldry::Flag;
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed};

#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    Standing,
    Striding,
    Kneeling,
    Seated,
    Riding,
}

#[derive(Clone, Copy)]
pub struct Man {
    pub dress: Dress,
    pub stance: Stance,
    pub weapon: Weapon,
    pub flagged: bool,
}

impl Stance {
    /// The height of the hips, and each leg's knee and ankle, left first.
    fn joints(self) -> (f32, [[Vec3; 2]; 2]) {
        let both = |knee: Vec3, ankle: Vec3| [-1.0, 1.0].map(|side| [knee, ankle].map(|at| at.with_x(at.x * side)));
        match self {
            Stance::Standing => (0.19, both(vec3(0.046, 0.092, -0.008), vec3(0.052, 0.008, 0.0))),
            Stance::Striding => {
                let left = [vec3(-0.046, 0.098, -0.055), vec3(-0.05, 0.008, -0.058)];
                (0.18, [left, [vec3(0.044, 0.088, 0.026), vec3(0.054, 0.008, 0.075)]])
            }
            Stance::Kneeling => {
                let left = [vec3(-0.048, 0.1, -0.085), vec3(-0.048, 0.008, -0.075)];
                (0.105, [left, [vec3(0.052, 0.026, -0.02), vec3(0.04, 0.02, 0.085)]])
            }
            Stance::Seated => (0.135, both(vec3(0.082, 0.11, -0.075), vec3(0.075, 0.008, -0.085))),
            Stance::Riding => (0.19, both(vec3(0.088, 0.118, -0.055), vec3(0.094, 0.03, -0.035))),
        }
    }

    /// Has each leg carved from its hip, knee and ankle, and then the body as if it stood upright.
    pub fn pose(self, sculpt: &mut Sculpt, leg: impl Fn(&mut Sculpt, [Vec3; 3]), body: impl FnOnce(&mut Sculpt)) {
        let (hips, legs) = self.joints();
        for (side, [knee, ankle]) in [-1.0, 1.0].into_iter().zip(legs) {
            leg(sculpt, [vec3(side * 0.028, hips, 0.0), knee, ankle]);
        }
        let lean = if self == Stance::Striding { -0.1 } else { 0.0 };
        let waist = placed(Vec3::Y * hips, 0.0) * Affine3A::from_rotation_x(lean) * placed(Vec3::Y * -0.19, 0.0);
        sculpt.within(waist, body);
    }
}

impl Man {
    pub fn carve(&self, sculpt: &mut Sculpt, spot: Affine3A, livery: &Livery, lot: Noise) {
        sculpt.within(spot, |sculpt| {
            self.stance.pose(sculpt, |sculpt, leg| self.leg(sculpt, leg), |sculpt| self.upper_body(sculpt, livery, lot))
        });
    }

    fn leg(&self, sculpt: &mut Sculpt, [hip, knee, ankle]: [Vec3; 3]) {
        let Dress { breeches, shins, .. } = self.dress;
        let calf = knee.lerp(ankle, 0.16);
        sculpt.limb(
            4,
            &[(hip, 0.032, breeches * 0.45), (knee, 0.039, breeches), (calf, 0.022, shins), (ankle, 0.019, shins)],
        );
        shoe(sculpt, ankle, STRAW);
    }

    fn upper_body(&self, sculpt: &mut Sculpt, livery: &Livery, lot: Noise) {
        clothe(sculpt, &self.dress, livery);
        sculpt.within(placed(Vec3::ZERO, lot.between(8, -0.3, 0.3)), |sculpt| head(sculpt, &self.dress, livery));
        let hands = self.weapon.carve(sculpt, livery);
        for (side, hand) in [-1.0, 1.0].into_iter().zip(hands) {
            self.arm(sculpt, side, hand);
        }
        if self.weapon.leaves_room_for_a_sword() {
            let (hilt, tip) = (vec3(-0.045, 0.235, -0.095), vec3(-0.105, 0.165, 0.135));
            sculpt.limb(3, &[(hilt, 0.0, LINEN), (hilt.lerp(tip, 0.25), 0.013, LACQUER), (tip, 0.0, LACQUER * 2.0)]);
            if self.dress.garb == Garb::Armour && self.stance != Stance::Riding {
                sculpt.limb(3, &[(vec3(-0.01, 0.23, -0.095), 0.009, GOLD), (vec3(-0.115, 0.2, 0.04), 0.0, LACQUER)]);
            }
        }
        if self.flagged {
            let socket = placed(vec3(-0.035, 0.21, 0.058), lot.between(9, -0.25, 0.25))
                * Affine3A::from_rotation_x(lot.between(10, 0.0, 0.06))
                * Affine3A::from_rotation_z(lot.between(11, 0.06, 0.14));
            sculpt.within(socket, |sculpt| self.flag().raise(sculpt, livery, lot.between(12, -0.02, 0.045)));
        }
    }

    fn flag(&self) -> Flag {
        match self.weapon {
            Weapon::Matchlock { .. } | Weapon::Bow { .. } => Flag::SHOOTER,
            _ if self.dress.garb == Garb::Armour => Flag::SAMURAI,
            _ => Flag::SASHIMONO,
        }
    }

    fn arm(&self, sculpt: &mut Sculpt, side: f32, hand: Vec3) {
        let Dress { sleeves, skin, body, garb, .. } = self.dress;
        let (sleeve, forearm) =
            if matches!(garb, Garb::Robe | Garb::Rags) { (0.036, skin) } else { (0.027, body.lerp(sleeves, 0.3)) };
        arm(sculpt, 4, side, hand, sleeve, [sleeves, forearm, skin]);
    }
}

pub fn shoe(sculpt: &mut Sculpt, ankle: Vec3, colour: Colour) {
    let foot = [vec3(0.0, -0.008, -0.055), vec3(-0.024, -0.008, 0.016), vec3(0.024, -0.008, 0.016), Vec3::Y * 0.02];
    let [toe, left, right, instep] = foot.map(|at| ankle + at);
    sculpt.face([toe, left, instep], colour);
    sculpt.face([toe, instep, right], colour);
}

/// From the shoulder on one `side`, bent as far as it must be to put the hand in its place.
pub fn arm(sculpt: &mut Sculpt, sides: usize, side: f32, hand: Vec3, sleeve: f32, colours: [Colour; 3]) {
    let ([sleeves, forearm, skin], shoulder) = (colours, vec3(side * 0.052, 0.296, 0.0));
    let slack = (0.16 - shoulder.distance(hand)).max(0.02);
    let elbow = shoulder.midpoint(hand) + vec3(side * (0.02 + slack * 0.45), -slack * 0.45, slack * 0.3);
    let along = (hand - elbow).normalize_or_zero();
    sculpt.limb(
        sides,
        &[(shoulder, 0.024, sleeves * 1.15), (elbow, sleeve, sleeves * 0.8), (hand - along * 0.01, 0.013, forearm)],
    );
    sculpt.limb(3, &[(hand - along * 0.026, 0.0, skin * 0.7), (hand, 0.021, skin), (hand + along * 0.02, 0.0, skin)]);
}
