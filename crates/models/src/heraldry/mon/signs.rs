//! The mon that are plain shapes and writing.

use super::{MIDDLE, ONE_OVER_TWO};
use crate::heraldry::stencil::{Detail, Stencil};

pub fn four_diamonds(it: &mut Stencil) {
    it.at(MIDDLE, (1.0, 0.7), |it| it.around(4, |it| it.regular(4, (0.0, 0.54), 0.46)));
}

pub fn one_and_three_stars(it: &mut Stencil) {
    it.polygon(&[(-0.72, 0.54), (0.76, 0.52), (0.64, 0.78), (-0.66, 0.8)]);
    for star in [(0.0, 0.12), (-0.38, -0.52), (0.38, -0.52)] {
        it.disc(star, 0.34);
    }
}

pub fn three_scales(it: &mut Stencil) {
    for (x, y) in [(0.0, 0.2), (-0.45, -0.48), (0.45, -0.48)] {
        it.polygon(&[(x - 0.45, y), (x + 0.45, y), (x, y + 0.68)]);
    }
}

pub fn cross_in_a_ring(it: &mut Stencil) {
    it.ring(0.82, 1.0);
    it.bar((-0.88, 0.0), (0.88, 0.0), 0.22);
    it.bar((0.0, -0.88), (0.0, 0.88), 0.22);
}

pub fn two_bars(it: &mut Stencil) {
    it.ring(0.86, 1.0);
    for y in [-0.24, 0.24] {
        it.bar((-0.86, y), (0.86, y), 0.26);
    }
}

pub fn three_hexagons(it: &mut Stencil) {
    // Layer by layer, so that a flag stacks only three.
    let each = |it: &mut Stencil, draw: fn(&mut Stencil)| ONE_OVER_TWO.map(|centre| it.at(centre, (1.0, 1.0), draw));
    each(it, |it| it.regular(6, MIDDLE, 0.5));
    each(it.cut(), |it| it.regular(6, MIDDLE, if it.detail == Detail::Print { 0.42 } else { 0.36 }));
    it.finely(|it| {
        each(it.ink(), |it| it.regular(6, MIDDLE, 0.38));
        each(it.cut(), |it| it.regular(6, MIDDLE, 0.345));
    });
    each(it.ink(), |it| it.flower(4, 0.27));
}

/// 大一 over 大万 and 大吉: "one for all, all for one, and all will be well".
pub fn six_characters(it: &mut Stencil) {
    type Character = &'static [[f32; 4]];
    const GREAT: Character =
        &[[-1.0, 0.3, 1.0, 0.3], [0.15, 1.0, -0.2, -0.3], [-0.15, -0.2, -0.9, -0.95], [0.0, 0.1, 0.9, -0.95]];
    const ONE: Character = &[[-1.3, 0.0, 1.3, 0.0]];
    const MYRIAD: Character =
        &[[-1.0, 0.8, 1.0, 0.8], [-0.1, 0.8, -0.8, -1.0], [-0.3, 0.1, 0.7, 0.1], [0.62, 0.2, 0.35, -1.0]];
    const LUCK: Character = &[
        [-1.0, 0.65, 1.0, 0.65],
        [0.0, 1.1, 0.0, 0.1],
        [-0.7, 0.12, 0.7, 0.12],
        [-0.7, -0.35, 0.7, -0.35],
        [-0.58, -0.3, -0.58, -1.05],
        [0.58, -0.3, 0.58, -1.05],
        [-0.7, -0.95, 0.7, -0.95],
    ];
    let places = [(0.0, 0.74), (0.0, 0.38), (-0.42, 0.0), (-0.42, -0.59), (0.42, 0.0), (0.42, -0.59)];
    for (place, character) in places.into_iter().zip([GREAT, ONE, GREAT, MYRIAD, GREAT, LUCK]) {
        for &[x, y, to_x, to_y] in character {
            it.at(place, (0.32, 0.25), |it| it.stroke((x, y), (to_x, to_y), 0.28));
        }
    }
}

pub fn flowered_diamond(it: &mut Stencil) {
    it.at(MIDDLE, (1.0, 0.72), |it| {
        it.regular(4, MIDDLE, 1.05);
        it.cut().regular(4, MIDDLE, 0.74);
        it.finely(|it| {
            it.around(4, |it| {
                for along in [0.15, 0.35, 0.55, 0.75] {
                    it.cut().disc((along, 0.9 - along), 0.07);
                    it.ink().disc((along + 0.02, 0.92 - along), 0.04);
                }
            });
        });
        it.ink()
            .around(4, |it| it.leaf((0.0, 0.05), (0.0, 0.62), if it.detail == Detail::Print { 0.46 } else { 0.34 }));
    });
}
