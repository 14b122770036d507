//! A skirmisher's harness, in the horse's own measure.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, vec3};

use crate::Livery;
use crate::colour::{Colour, GOLD, LACQUER, LEATHER, VERMILION};
use crate::heraldry::{Detail, stamp};
use crate::miniatures::harness::saddle;
use crate::sculpt::{Sculpt, placed};

/// A samurai's is of fringed silk, and anyone else's of leather.
pub fn harness(sculpt: &mut Sculpt, livery: &Livery, [poll, muzzle]: [Vec3; 2], fringed: bool) {
    let (cloth, strap) = (livery.field(), if fringed { VERMILION } else { LEATHER * 1.6 });
    saddle(sculpt);
    for (part, girth) in [(0.3, 0.046), (0.8, 0.033)] {
        let band = [part, part + 0.07].map(|it| (poll.lerp(muzzle, it) - Vec3::Y * 0.004, girth, strap));
        sculpt.oval_limb(9, 0.82, &band);
    }
    for side in [-1.0, 1.0] {
        let at = |(x, y, z): (f32, f32, f32)| vec3(x * side, y, z);
        let bit = muzzle.lerp(poll, 0.15) + Vec3::X * side * 0.026;
        sculpt.limb(3, &[bit, at((0.055, 0.345, -0.19)), at((0.03, 0.41, -0.09))].map(|it| (it, 0.004, strap)));
        sculpt.ball(4, bit, 0.008, [GOLD; 2]);
        let rows = [
            (0.093, 0.16, GOLD * 0.8),
            (0.093, 0.172, cloth * 0.8),
            (0.087, 0.28, cloth),
            (0.05, 0.328, cloth),
            (0.0, 0.338, LACQUER),
        ];
        for pair in rows.windows(2) {
            let corner = |(x, y, colour): (f32, f32, Colour), z: f32| (vec3(x, y, z), colour);
            sculpt.flank(
                side,
                [corner(pair[0], 0.11), corner(pair[0], -0.07), corner(pair[1], -0.07), corner(pair[1], 0.11)],
            );
        }
        sculpt.within(placed(at((0.092, 0.22, 0.06)), side * FRAC_PI_2), |sculpt| {
            stamp(sculpt, livery.kit, 0.036, Detail::Badge, [livery.ink(), cloth], Vec3::Z);
        });
        let stirrup = [(0.105, 0.158, -0.01), (0.11, 0.156, -0.07), (0.11, 0.185, -0.088), (0.095, 0.25, -0.05)];
        sculpt.limb(4, &stirrup.map(|it| (at(it), 0.008, LACQUER * 1.5)));
        let crupper = [(0.084, 0.295, 0.11), (0.078, 0.296, 0.16), (0.05, 0.296, 0.205), (0.0, 0.3, 0.222)];
        let breast = [(0.084, 0.285, -0.07), (0.084, 0.275, -0.125), (0.052, 0.266, -0.172), (0.0, 0.262, -0.196)];
        for (line, colour) in [(crupper.map(at), cloth), (breast.map(at), if fringed { cloth } else { strap })] {
            sculpt.limb(4, &line.map(|it| (it, 0.007, colour)));
            for ends in line.windows(2).filter(|_| fringed) {
                for top in [0.17, 0.5, 0.83].map(|part| ends[0].lerp(ends[1], part)) {
                    let hem = top + top.with_y(0.0).normalize_or_zero() * 0.008 + vec3(side * 0.006, -0.062, 0.0);
                    sculpt.limb(
                        3,
                        &[(top, 0.004, colour * 0.6), (top.lerp(hem, 0.3), 0.009, colour), (hem, 0.01, colour * 1.2)],
                    );
                }
            }
        }
    }
}
