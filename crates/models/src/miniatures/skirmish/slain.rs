//! The marker left where a warrior was cut down: the man on his back, with his hat and weapon beside him.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3, vec3};
use gunbai_rules::stored::honour::{Arms, Warrior};

use super::body::Fighter;
use super::pose::Pose;
use super::regalia::{Back, taiko};
use super::weapon::{Held, katana, yari};
use super::{cast, head, shooting};
use crate::Model;
use crate::miniatures::Stand;
use crate::miniatures::dress::Dress;
use crate::miniatures::fallen::flag;
use crate::miniatures::hat::Hat;
use crate::sculpt::{Sculpt, placed, scaled};

/// Cast in low relief, as such markers are, so that a base can pass over.
const RELIEF: f32 = 0.5;

pub fn fallen(stand: &Stand, warrior: Warrior) -> Model {
    let (mut sculpt, livery) = (Sculpt::default(), &stand.livery);
    let standing = cast::fighter(stand, warrior, 0);
    let helmed = matches!(standing.dress.hat, Hat::Kabuto(_));
    let dress = Dress { hat: if helmed { standing.dress.hat } else { Hat::Topknot }, ..standing.dress };
    let pose = Pose { knees: [Vec3::NEG_X, vec3(1.0, 0.0, -0.5)], hips: 0.275, ..Pose::PLANTED };
    let man = Fighter { dress, pose, held: Held::Nothing, back: Back::Bare, yaw: 0.0 };
    let middle = placed(Vec3::Z * warrior.diameter() as f32 / 2.0, 0.7 + 2.1 * stand.variant as f32) * scaled(0.85);
    sculpt.within(middle, |sculpt| {
        let supine = placed(vec3(0.0, 0.07, -0.32), 0.0) * Affine3A::from_rotation_x(FRAC_PI_2);
        sculpt.within(supine, |sculpt| man.carve(sculpt, livery, stand.lot(0)));
        if standing.dress.hat != dress.hat && warrior != Warrior::Musician {
            sculpt.within(placed(vec3(-0.19, 0.0, 0.22), 1.0), |sculpt| head::hat(sculpt, &standing.dress, livery));
        }
        if warrior != Warrior::Spy {
            sculpt.within(placed(vec3(-0.19, 0.0, -0.08), 0.3) * scaled(0.9), |sculpt| flag(sculpt, livery));
        }
        let dropped = placed(vec3(0.22, 0.03, 0.12), 0.15) * Affine3A::from_rotation_z(FRAC_PI_2);
        sculpt.within(dropped, |sculpt| match (warrior, warrior.missile()) {
            (Warrior::Samurai { .. }, _) => katana(sculpt),
            (Warrior::Musician, _) => {
                sculpt.within(placed(vec3(0.04, 0.0, -0.2), 0.0) * Affine3A::from_rotation_z(FRAC_PI_2), taiko)
            }
            (Warrior::Spy | Warrior::BannerBearer, _) => {}
            (_, Some(Arms::Musket)) => _ = shooting::musket(sculpt, Affine3A::IDENTITY, false),
            (_, Some(_)) => {
                _ = sculpt.within(Affine3A::from_rotation_x(-FRAC_PI_2), |sculpt| shooting::bow(sculpt, false))
            }
            (_, None) => yari(sculpt, 0.22, 0.35),
        });
    });
    let mut model = sculpt.finish();
    model.positions.iter_mut().for_each(|at| at[1] = (at[1] * RELIEF).max(0.002));
    model
}
