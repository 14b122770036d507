//! Monks, who have come to pray for their side.

use glam::{Vec3, vec3};

use super::arms::Arms;
use super::attire::Attire;
use super::fighter::Fighter;
use crate::colour::{GOLD, TIMBER};
use crate::miniatures::Stand;
use crate::miniatures::man::Stance;
use crate::scenery::ringed_cross;
use crate::sculpt::placed;

/// Shaven heads and empty hands, round a tall gilt cross.
pub fn monks(stand: &mut Stand) {
    let brothers = [
        (-0.1, 0.62, Stance::Standing, Arms::Bearing),
        (-0.32, 0.4, Stance::Standing, Arms::Prayer),
        (0.12, 0.3, Stance::Standing, Arms::Gospel),
        (0.33, 0.6, Stance::Standing, [Arms::Prayer, Arms::Horn, Arms::Prayer][stand.variant]),
    ];
    for (file, (x, back, stance, arms)) in brothers.into_iter().enumerate() {
        let spot = stand.spot(x, stand.footing(back), if file == 0 { 0.0 } else { x * 0.8 });
        let attire = Attire::monk(&stand.livery, stand.lot(file));
        stand.post(file, spot, Fighter { attire, stance, arms, shield: None });
        if arms == Arms::Bearing {
            stand.sculpt.within(spot * placed(vec3(0.1, 0.0, -0.03), 0.0), |sculpt| {
                sculpt.pole(Vec3::ZERO, Vec3::Y * 0.6, 0.013, TIMBER);
                ringed_cross(sculpt, Vec3::Y * 0.56, 0.44, 0.16, GOLD);
            });
        }
    }
}
