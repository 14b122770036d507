//! The signs that Dark Age peoples paint on their shields and carve on their stones.

use std::f32::consts::PI;

use super::MIDDLE;
use crate::heraldry::stencil::Stencil;

pub fn chi_rho(it: &mut Stencil) {
    it.bar((0.0, -0.96), (0.0, 0.95), 0.2);
    for side in [-1.0, 1.0] {
        it.bar((-0.66 * side, -0.64), (0.66 * side, 0.24), 0.2);
    }
    it.at((0.1, 0.67), (1.3, 1.0), |it| it.sweep(4, |part| (PI * part, 0.2, 0.16)));
}

pub fn cross(it: &mut Stencil) {
    it.around(4, |it| it.polygon(&[(-0.1, 0.0), (0.1, 0.0), (0.24, 0.95), (-0.24, 0.95)]));
    it.around(4, |it| it.disc((0.48, 0.48), 0.15));
    it.finely(|it| {
        it.disc(MIDDLE, 0.24);
        it.cut().disc(MIDDLE, 0.11);
    });
}

/// The gold collar that each of the three hundred wore.
pub fn torc(it: &mut Stencil) {
    const END: f32 = 2.62;
    it.sweep(9, |part| ((part * 2.0 - 1.0) * END, 0.76, 0.22 + 0.12 * (PI * part).sin()));
    for side in [-1.0, 1.0] {
        it.disc((0.34 * side, -0.64), 0.27);
    }
    it.finely(|it| {
        for twist in -5..=5 {
            it.cut().sweep(1, |part| (twist as f32 * 0.4 + (part - 0.5) * 0.5, 0.56 + 0.4 * part, 0.06));
        }
        for side in [-1.0, 1.0] {
            it.disc((0.34 * side, -0.64), 0.1);
        }
    });
}

pub fn triskele(it: &mut Stencil) {
    it.around(3, |it| {
        it.at((0.0, 0.5), (1.0, 1.0), |it| {
            it.sweep(5, |part| (PI + part * 6.6, 0.47 - 0.35 * part, 0.24 - 0.08 * part));
        });
    });
    it.finely(|it| it.disc(MIDDLE, 0.16));
}

/// The commonest sign on the Pictish stones.
pub fn crescent_and_rod(it: &mut Stencil) {
    it.at((0.0, -0.34), (1.0, 1.0), |it| {
        it.sweep(6, |part| ((part - 0.5) * 3.2, 0.86 - 0.22 * (PI * part).sin(), 0.02 + 0.46 * (PI * part).sin()));
    });
    for side in [-1.0, 1.0] {
        it.bar((0.0, -0.8), (0.52 * side, 0.6), 0.13);
        it.polygon(&[(0.34 * side, 0.62), (0.58 * side, 0.82), (0.68 * side, 0.48)]);
    }
    it.finely(|it| {
        it.disc((0.0, -0.8), 0.12);
        it.cut().disc((0.0, 0.3), 0.12);
    });
}
