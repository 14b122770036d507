//! A horse's saddle, bridle and tasselled straps. Each side is written for the right flank.

use glam::{Vec3, vec3};

use crate::colour::{Colour, GOLD, LACQUER, VERMILION};
use crate::sculpt::Sculpt;

/// The high lacquered boards before and behind the rider.
pub fn saddle(sculpt: &mut Sculpt) {
    for (z, rake) in [(-0.07, -0.012), (0.08, 0.025)] {
        let board = [(-0.06, 0.0), (0.06, 0.0), (0.032, 1.0), (-0.032, 1.0)];
        let corner = |(x, up): (f32, f32)| (vec3(x, 0.31 + 0.075 * up, z + rake * up), LACQUER.lerp(GOLD, up * 0.3));
        sculpt.shaded_sheet(&board.map(corner));
    }
}

pub fn bridle(sculpt: &mut Sculpt, side: f32, poll: Vec3, muzzle: Vec3, colour: Colour) {
    let (bit, out) = (muzzle.lerp(poll, 0.15), Vec3::X * side);
    sculpt.sheet([bit + out * 0.027, vec3(side * 0.05, 0.385, -0.08), vec3(side * 0.055, 0.368, -0.08)], colour);
    let noseband =
        [vec3(0.0, 0.024, -0.022), vec3(0.0, 0.033, -0.011), vec3(0.031, 0.004, 0.006), vec3(0.03, -0.005, -0.005)];
    sculpt.flank(side, noseband.map(|at| (bit + at, colour)));
}

pub fn trappings(sculpt: &mut Sculpt, side: f32, cloth: Colour) {
    let row = |x, y, colour| [(vec3(x, y, 0.08), colour), (vec3(x, y, -0.07), colour)];
    let rows = [row(0.084, 0.165, GOLD.lerp(cloth, 0.5)), row(0.078, 0.295, cloth), row(0.0, 0.34, LACQUER)];
    for pair in rows.windows(2) {
        sculpt.flank(side, [pair[0][0], pair[0][1], pair[1][1], pair[1][0]]);
    }
    let stirrup = [vec3(0.118, 0.158, -0.005), vec3(0.118, 0.162, -0.095), vec3(0.105, 0.2, -0.085)];
    sculpt.flank(side, stirrup.map(|at| (at, LACQUER)));

    // The crupper is dyed the clan's colour, since it is what a player sees of his own horse.
    let crupper = [vec3(0.0, 0.32, 0.222), vec3(0.066, 0.312, 0.19), vec3(0.08, 0.308, 0.08)];
    let breast = [vec3(0.08, 0.295, -0.07), vec3(0.076, 0.288, -0.142), vec3(0.0, 0.27, -0.2)];
    for (strap, colour) in [(crupper, cloth), (breast, VERMILION)] {
        for ends in strap.windows(2) {
            let (rear, front) = (ends[0], ends[1]);
            let out = (front - rear).cross(Vec3::Y).normalize() * 0.016;
            for tassel in [0.0, 0.5] {
                let along = |part: f32| rear.lerp(front, tassel + part);
                let tip = along(0.25) + out - Vec3::Y * 0.085;
                sculpt.flank(side, [(tip, colour * 1.3), (along(0.56), colour * 0.8), (along(-0.06), colour * 0.8)]);
            }
        }
    }
}
