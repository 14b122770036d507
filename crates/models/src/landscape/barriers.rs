//! Low barriers: dry stone walls, bamboo fences and clipped hedges, all about waist high to a skirmisher.

use glam::{Affine3A, Vec3, vec3};
use gunbai_rules::stored::Season;

use super::{Landscape, pace};
use crate::colour::{BAMBOO, LACQUER, STONE, STRAW, TIMBER, hex};
use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed};

const PIECE: f32 = 0.36;
/// With more than these, the paint has to do.
const PIECES: usize = 600;
const HEIGHT: f32 = 0.3;

pub fn build(sculpt: &mut Sculpt, landscape: &Landscape) {
    let (mut all, mut left) = (Sculpt::default(), PIECES);
    for (nth, course) in landscape.ground.barriers.iter().enumerate() {
        let on_table =
            pace(course.points().iter().copied(), PIECE).filter(|&(from, to)| landscape.holds(from.midpoint(to), 0.1));
        for (from, to) in on_table.take(left) {
            left -= 1;
            let (lot, half) = (landscape.noise.fork(left as u32), from.distance(to).min(PIECE * 2.0) / 2.0);
            let frame = placed(landscape.settle(from.midpoint(to)), (to - from).to_angle());
            all.within(frame, |sculpt| {
                match nth % 3 {
                    0 => wall(sculpt, half, lot),
                    1 => fence(sculpt, half, lot),
                    _ => hedge(sculpt, half, lot),
                }
                sculpt.tuft(6, vec3(0.0, 0.0, lot.pick(0, [-0.1, 0.1])), 0.11, landscape.palette.tuft, lot);
            });
        }
    }
    if landscape.season == Season::Winter {
        all.snow(0.75);
    }
    sculpt.add(Affine3A::IDENTITY, &all.finish());
}

/// Each of these runs along x, so far either side of the origin.
fn wall(sculpt: &mut Sculpt, half: f32, lot: Noise) {
    sculpt.block(Vec3::Y * -0.08, vec3(half * 2.0, HEIGHT, 0.08), STONE * 0.2);
    for (course, stone) in (0..3).flat_map(|course| (0..3).map(move |stone| (course, stone))) {
        let lot = lot.fork(course * 3 + stone);
        let x = half * ((stone as f32 + 0.25 + 0.5 * (course % 2) as f32) / 1.5 - 1.0);
        let grey = STONE.lerp(hex(0x7C8458), lot.between(0, 0.0, 1.0).powi(3)) * lot.between(1, 0.7, 1.25);
        let size = vec3(half * 0.46, 0.062, 0.1 - 0.012 * course as f32);
        sculpt.clump(5, vec3(x, 0.04 + 0.092 * course as f32, 0.0), size, [grey * 0.3, grey * 1.15], lot);
    }
}

fn fence(sculpt: &mut Sculpt, half: f32, lot: Noise) {
    for x in [-half, half] {
        sculpt.log(5, vec3(x, -0.08, 0.0), vec3(x, HEIGHT + 0.04, 0.0), 0.028, TIMBER * 0.7);
    }
    for cane in 0..7 {
        let (x, top) = (half * ((cane as f32 + 1.0) / 4.0 - 1.0), HEIGHT + lot.between(cane, -0.03, 0.02));
        let colour = STRAW.lerp(BAMBOO, lot.between(cane + 10, 0.0, 0.7)) * lot.between(cane + 20, 0.8, 1.15);
        sculpt.turned(
            4,
            Vec3::X * x,
            &[(-0.06, 0.022, colour * 0.4), (top, 0.021, colour), (top + 0.006, 0.0, colour * 1.4)],
        );
    }
    for (y, z) in [(0.09, -0.026), (0.09, 0.026), (0.22, -0.026), (0.22, 0.026)] {
        sculpt.pole(vec3(-half, y, z), vec3(half, y, z), 0.017, BAMBOO * 0.6);
        sculpt.ball(3, vec3(0.0, y, z * 1.3), 0.02, [LACQUER; 2]);
    }
}

fn hedge(sculpt: &mut Sculpt, half: f32, lot: Noise) {
    for (bush, x) in [(0, -0.5), (1, 0.5)] {
        let (lot, centre) = (lot.fork(bush), vec3(x * half, 0.13, 0.0));
        let (size, leaves) = (vec3(half * 0.8, lot.between(0, 0.16, 0.19), 0.12), [hex(0x1C3820), hex(0x5C8C3C)]);
        sculpt.clump(5, centre, size, [leaves[0] * 0.6, leaves[1] * 0.55], lot);
        sculpt.leaves(44, centre, size * 1.05, leaves, lot);
    }
}
