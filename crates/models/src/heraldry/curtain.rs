//! The maku: a camp curtain in five strips, sagging from a rope between poles.

use glam::{Vec3, vec3};

use super::{Detail, Livery, emblazon};
use crate::colour::{GOLD, LACQUER};
use crate::sculpt::Sculpt;

/// A run of curtain along x, centred on the origin, with a mon on each of its bays.
pub fn maku(sculpt: &mut Sculpt, livery: &Livery, bays: usize, bay: f32, height: f32, detail: Detail) {
    let post = |index: usize| (index as f32 - bays as f32 / 2.0) * bay;
    for x in (0..=bays).map(post) {
        let top = vec3(x, height * 1.1, 0.0);
        sculpt.limb(3, &[(Vec3::X * x, 0.011, LACQUER), (top, 0.011, LACQUER), (top + Vec3::Y * 0.04, 0.0, GOLD)]);
    }
    let (field, border) = (livery.field(), livery.ink());
    for middle in (0..bays).map(|index| post(index) + bay / 2.0) {
        // The three middle strips are dyed alike, to carry the mon.
        for (low, high, colour) in [(0.08, 0.22, border), (0.22, 0.86, field), (0.86, 1.0, border)] {
            for side in [-0.5, 0.5] {
                let gathered = |up: f32| (vec3(middle + side * bay, up * height, 0.0), colour * 0.62);
                let slack = |up: f32| (vec3(middle, (up - 0.06) * height, 0.0), colour);
                sculpt.shaded_sheet(&[gathered(low), slack(low), slack(high), gathered(high)]);
            }
        }
        emblazon(sculpt, livery, vec3(middle, height * 0.49, 0.0), height * 0.27, detail);
    }
}
