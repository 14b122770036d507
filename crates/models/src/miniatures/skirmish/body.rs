//! One fighter, with his feet about the origin, facing -Z and about 0.62 tall.

use glam::{Affine3A, Vec3, vec3};

use super::pose::{Pose, joint};
use super::regalia::Back;
use super::weapon::Held;
use super::{armour, head, shooting};
use crate::Livery;
use crate::colour::{GOLD, IRON, LINEN, STRAW};
use crate::miniatures::dress::Dress;
use crate::miniatures::garb::Garb;
use crate::miniatures::hat::Hat;
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed};

#[derive(Clone, Copy)]
pub struct Fighter {
    pub dress: Dress,
    pub pose: Pose,
    pub held: Held,
    pub back: Back,
    /// A weapon that points straight ahead is lost to a player at either end of the table.
    pub yaw: f32,
}

impl Fighter {
    pub fn carve(&self, sculpt: &mut Sculpt, livery: &Livery, lot: Noise) {
        let Fighter { dress, pose, held, back, .. } = self;
        let (hips, trunk) = (Vec3::Y * pose.hips, pose.trunk());
        let hands = sculpt.within(placed(hips, 0.0), |sculpt| held.carve(sculpt, livery));
        for (nth, side) in [-1.0, 1.0].into_iter().enumerate() {
            let hip = placed(hips, pose.twist * 0.5).transform_point3(Vec3::X * side * 0.038);
            self.leg(sculpt, side, [hip, joint(hip, pose.ankles[nth], 0.142, pose.knees[nth]), pose.ankles[nth]]);
            self.arm(sculpt, trunk, side, hips + hands[nth]);
        }
        sculpt.within(trunk, |sculpt| {
            armour::clothe(sculpt, dress, livery);
            // Turned back, so that the mon shows to both players.
            let square = (pose.twist + self.yaw) * -0.7;
            back.carve(sculpt, livery, square, lot);
            if held.is_bow() {
                shooting::quiver(sculpt);
            }
        });
        let gaze =
            placed(trunk.transform_point3(vec3(0.0, 0.243, -0.008)), pose.twist * 0.2 + lot.between(8, -0.15, 0.15));
        // Chin up, or a hat's brim would hide the face from a player.
        sculpt.within(gaze * Affine3A::from_rotation_x(0.14), |sculpt| head::carve(sculpt, dress, livery));
    }

    fn leg(&self, sculpt: &mut Sculpt, side: f32, [hip, knee, ankle]: [Vec3; 3]) {
        let Dress { breeches, shins, trim, .. } = self.dress;
        let shin = |part: f32| knee.lerp(ankle, part);
        let thigh = [(hip, 0.042, 0.4), (hip.lerp(knee, 0.6), 0.05, 0.9), (knee, 0.045, 1.1), (shin(0.22), 0.024, 0.4)];
        sculpt.limb(8, &thigh.map(|(at, girth, light)| (at, girth, breeches * light)));
        sculpt.limb(7, &[(shin(0.1), 0.028, shins), (shin(0.45), 0.031, shins * 1.7), (shin(1.05), 0.021, shins)]);
        let tie = if self.is_samurai() { GOLD * 0.8 } else { LINEN * 0.7 };
        for (part, girth) in [(0.3, 0.033), (0.82, 0.027)] {
            sculpt.limb(7, &[(shin(part), girth, tie), (shin(part + 0.06), girth, tie * 0.6)]);
        }
        sculpt.within(placed(ankle.with_y(0.0), side * -0.4 + self.pose.twist * 0.4), |sculpt| {
            let sock = if self.is_samurai() { IRON * 0.7 } else { LINEN * 0.6 };
            let foot = [(0.03, 0.02, 0.0), (0.012, 0.024, 0.019), (-0.04, 0.018, 0.015), (-0.062, 0.012, 0.0)];
            sculpt.oval_limb(6, 1.3, &foot.map(|(z, y, girth)| (vec3(0.0, y, z), girth, sock)));
            sculpt.block(vec3(0.0, 0.0, -0.016), vec3(0.044, 0.011, 0.09), STRAW);
        });
        if self.is_samurai() {
            // The apron lies along the thigh.
            let out = (knee - hip.midpoint(ankle)).with_y(0.02).reject_from(knee - hip).normalize_or(Vec3::NEG_Z);
            let across = (hip - knee).cross(out).normalize_or_zero() * 0.042;
            let edge = |part: f32| [-1.0, 1.0].map(|way| hip.lerp(knee, part) + out * 0.052 + across * way);
            armour::laced(sculpt, edge(0.4), edge(1.0), 3, [self.dress.body, trim]);
        }
    }

    fn arm(&self, sculpt: &mut Sculpt, trunk: Affine3A, side: f32, hand: Vec3) {
        let Dress { sleeves, skin, body, trim, garb, .. } = self.dress;
        let shoulder = trunk.transform_point3(vec3(side * 0.074, 0.158, 0.0));
        let elbow = joint(shoulder, hand, 0.098, trunk.transform_vector3(vec3(side, -0.8, 0.3)));
        let (along, root) = ((hand - elbow).normalize_or_zero(), trunk.transform_point3(vec3(side * 0.03, 0.165, 0.0)));
        let cuff = elbow.lerp(hand, 0.3);
        let sleeve = [(root, 0.015, 0.8), (shoulder, 0.034, 1.15), (elbow, 0.033, 0.85), (cuff, 0.019, 0.45)];
        sculpt.limb(7, &sleeve.map(|(at, girth, light)| (at, girth, sleeves * light)));
        let guard = if garb == Garb::Robe { skin } else { body * 1.6 };
        sculpt.limb(7, &[(elbow, 0.02, guard), (elbow.lerp(hand, 0.45), 0.025, guard), (hand, 0.016, guard * 0.7)]);
        let fist = [(-0.022, 0.0, 0.6), (-0.012, 0.02, 0.8), (0.012, 0.021, 1.05), (0.023, 0.0, 0.9)];
        sculpt.limb(6, &fist.map(|(out, girth, light)| (hand + along * out, girth, skin * light)));
        if self.is_samurai() {
            let wrist = |back: f32| (hand - along * back, 0.023, GOLD * 0.8);
            sculpt.limb(7, &[wrist(0.034), wrist(0.025)]);
            sculpt.within(trunk, |sculpt| armour::shoulder_guard(sculpt, side, [body, trim]));
        }
    }

    fn is_samurai(&self) -> bool {
        matches!(self.dress.hat, Hat::Kabuto(_))
    }
}
