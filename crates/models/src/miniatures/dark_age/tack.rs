//! A horse's saddle cloth, straps and armour. Each side is written for the right flank.

use glam::{Vec3, vec3};

use super::attire::MAIL;
use crate::colour::{BRONZE, Colour, LEATHER, STEEL};
use crate::miniatures::harness::bridle;
use crate::miniatures::horse::Horse;
use crate::noise::Noise;
use crate::sculpt::Sculpt;

#[derive(Clone, Copy, PartialEq)]
pub enum Tack {
    Plain,
    /// With discs of this metal on the straps.
    Studded(Colour),
    /// A coat of scales from the ears to the knees.
    Barded,
}

impl Tack {
    pub fn harness(self, sculpt: &mut Sculpt, horse: &Horse, lot: Noise) {
        let [poll, muzzle] = horse.carve_bare(sculpt, lot);
        for side in [-1.0, 1.0] {
            bridle(sculpt, side, poll, muzzle, LEATHER * 0.7);
            match self {
                Tack::Plain => saddle(sculpt, side, horse.saddle_cloth, None),
                Tack::Studded(metal) => saddle(sculpt, side, horse.saddle_cloth, Some(metal)),
                Tack::Barded => {}
            }
        }
        if self == Tack::Barded {
            bard(sculpt, poll, muzzle, horse.saddle_cloth);
        }
    }
}

fn saddle(sculpt: &mut Sculpt, side: f32, cloth: Colour, metal: Option<Colour>) {
    let row = |x, y, colour| [(vec3(x, y, 0.125), colour), (vec3(x, y, -0.07), colour)];
    let rows = [row(0.09, 0.195, cloth * 0.7), row(0.08, 0.305, cloth), row(0.0, 0.352, cloth)];
    for pair in rows.windows(2) {
        sculpt.flank(side, [pair[0][0], pair[0][1], pair[1][1], pair[1][0]]);
    }
    let crupper = [vec3(0.0, 0.29, 0.232), vec3(0.064, 0.29, 0.2), vec3(0.082, 0.29, 0.125)];
    let breast = [vec3(0.082, 0.28, -0.07), vec3(0.078, 0.275, -0.142), vec3(0.0, 0.262, -0.2)];
    for ends in crupper.windows(2).chain(breast.windows(2)) {
        let (rear, front, width) = (ends[0], ends[1], Vec3::Y * 0.018);
        sculpt.flank(side, [rear - width, front - width, front, rear].map(|at| (at, LEATHER * 0.6)));
        if let Some(metal) = metal {
            let along = (front - rear).normalize() * 0.022;
            let disc = rear.midpoint(front) + along.cross(Vec3::Y) * 0.3 - width;
            sculpt.flank(side, [-along, Vec3::Y * -0.026, along, Vec3::Y * 0.022].map(|at| (disc + at, metal)));
        }
    }
}

fn bard(sculpt: &mut Sculpt, poll: Vec3, muzzle: Vec3, hem: Colour) {
    // Round the horse from its tail to its breast.
    const GIRTH: [(f32, f32); 6] =
        [(0.0, 0.245), (0.07, 0.215), (0.09, 0.1), (0.088, -0.05), (0.078, -0.16), (0.0, -0.21)];
    let scales = [MAIL * 1.3, BRONZE, MAIL * 1.3, hem];
    for (pair, side) in GIRTH.windows(2).flat_map(|pair| [(pair, -1.0), (pair, 1.0)]) {
        let ends = if side > 0.0 { [pair[0], pair[1]] } else { [pair[1], pair[0]] };
        let ring = |out: f32, y: f32, long: f32| ends.map(|(x, z)| vec3(x * side * out, y, z * long));
        sculpt.lames(ring(0.0, 0.362, 0.72), ring(0.95, 0.315, 0.97), &[MAIL, MAIL * 1.3]);
        sculpt.lames(ring(0.95, 0.315, 0.97), ring(1.25, 0.125, 1.1), &scales);
    }
    let neck =
        [(vec3(0.0, 0.29, -0.1), 0.098, MAIL), (vec3(0.0, 0.385, -0.15), 0.074, MAIL * 1.4), (poll, 0.056, BRONZE)];
    sculpt.oval_limb(5, 0.8, &neck);
    let brow = Vec3::new(0.0, 0.012, -0.012);
    sculpt.oval_limb(
        4,
        0.9,
        &[(poll + brow, 0.046, STEEL * 0.6), (muzzle.lerp(poll, 0.15) + brow, 0.028, STEEL * 0.4)],
    );
}
