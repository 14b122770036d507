//! The leader's standard: a gilt dragon with a tail of cloth, over a banner with his people's device.

use glam::{Vec3, vec3};

use crate::Livery;
use crate::colour::{GOLD, TIMBER, VERMILION};
use crate::heraldry::{Detail, emblazon};
use crate::miniatures::Stand;
use crate::sculpt::{Sculpt, placed};

/// Tall enough for a rider to be seen under the banner from behind.
const POLE: f32 = 1.7;
const BAR: f32 = POLE - 0.2;

pub fn raise(stand: &mut Stand, x: f32, back: f32) {
    let spot = stand.spot(x, back, 0.0);
    let Stand { sculpt, livery, .. } = stand;
    sculpt.within(spot, |sculpt| {
        sculpt.pole(Vec3::ZERO, Vec3::Y * (BAR - 0.35), 0.013, TIMBER);
        sculpt.pole(Vec3::Y * BAR, Vec3::Y * POLE, 0.013, TIMBER);
        sculpt.within(placed(Vec3::Y * BAR, 0.0), |sculpt| banner(sculpt, livery));
        sculpt.within(placed(Vec3::Y * POLE, 0.0), |sculpt| draco(sculpt, livery));
    });
}

/// Hung from a bar at the origin, and cut into tails at its foot.
fn banner(sculpt: &mut Sculpt, livery: &Livery) {
    const HALF: f32 = 0.18;
    sculpt.pole(Vec3::X * (-HALF - 0.03), Vec3::X * (HALF + 0.03), 0.014, GOLD);
    let corner = |x: f32, down: f32| (vec3(x * HALF, -2.0 * HALF * down, 0.0), livery.field() * (1.05 - 0.2 * down));
    sculpt.shaded_sheet(&[corner(-1.0, 1.0), corner(1.0, 1.0), corner(1.0, 0.0), corner(-1.0, 0.0)]);
    for left in [-1.0, -0.5, 0.0, 0.5] {
        let tip = corner(left + 0.32, 1.26).0 + Vec3::Z * 0.02;
        sculpt.sheet([corner(left, 1.0).0, tip, corner(left + 0.5, 1.0).0], livery.ink());
    }
    emblazon(sculpt, livery, Vec3::Y * -HALF, HALF * 0.88, Detail::BackFlag);
}

/// Its jaws are to -X, so that its whole length shows from either end of the table.
fn draco(sculpt: &mut Sculpt, livery: &Livery) {
    let at = |x: f32, y: f32| vec3(x, y, 0.0);
    sculpt
        .limb(4, &[(at(0.04, 0.0), 0.062, GOLD * 0.7), (at(-0.06, 0.02), 0.058, GOLD), (at(-0.21, 0.055), 0.0, GOLD)]);
    sculpt.limb(3, &[(at(-0.02, -0.025), 0.036, GOLD * 0.7), (at(-0.18, -0.06), 0.0, GOLD)]);
    sculpt.sheet([at(-0.06, -0.025), at(-0.06, 0.0), at(-0.24, -0.005)], VERMILION);
    for x in [-0.08, -0.02] {
        sculpt.sheet([at(x, 0.05), at(x + 0.06, 0.04), at(x + 0.08, 0.14)], GOLD);
    }
    let coil = |nth: usize| {
        let (along, colour) = (nth as f32, if nth % 3 == 2 { livery.ink() } else { livery.field() });
        let wave = (along * 1.35).sin();
        (
            vec3(0.03 + 0.088 * along, wave * 0.034 - 0.006 * along, wave * -0.03),
            0.06 * (1.0 - (along / 7.0).powi(2)),
            colour,
        )
    };
    sculpt.limb(4, &std::array::from_fn::<_, 8, _>(coil));
}
