//! The mon that are flowers, leaves and birds.

use super::{MIDDLE, ONE_OVER_TWO};
use crate::heraldry::stencil::{Detail, Stencil};

pub fn quince_blossom(it: &mut Stencil) {
    let lobes =
        |it: &mut Stencil, size| it.at(MIDDLE, (size, size), |it| it.around(5, |it| it.disc((0.0, 0.58), 0.42)));
    lobes(it, 1.0);
    if it.detail < Detail::Print {
        it.regular(5, MIDDLE, 0.4);
        return it.cut().around(5, |it| it.leaf((0.0, 0.08), (0.0, 0.8), 0.34));
    }
    lobes(it.cut(), 0.84);
    lobes(it.ink(), 0.78);
    lobes(it.cut(), 0.64);
    it.regular(5, MIDDLE, 0.4);
    it.ink().flower(5, 0.46);
}

pub fn sparrows_in_bamboo(it: &mut Stencil) {
    it.ring(0.8, 0.9);
    it.finely(|it| {
        it.around(5, |it| {
            for tip in [(-0.36, 0.96), (0.0, 0.5), (0.36, 0.96)] {
                it.cut().leaf((0.0, 0.92), tip, 0.3);
                it.ink().leaf((0.0, 0.9), tip, 0.2);
            }
        });
    });
    for side in [-1.0, 1.0] {
        it.at(MIDDLE, (side, 1.0), |it| {
            it.curve(&[(0.4, -0.62), (0.1, -0.24), (0.1, 0.12), (0.34, 0.12), (0.46, -0.18)]);
            it.polygon(&[(0.3, -0.14), (0.68, 0.06), (0.5, 0.42)]);
            it.finely(|it| {
                it.disc((0.2, 0.16), 0.135);
                it.polygon(&[(0.01, 0.16), (0.1, 0.11), (0.1, 0.21)]);
                it.cut().disc((0.17, 0.19), 0.03);
                it.bar((0.42, 0.04), (0.58, 0.32), 0.025);
                it.bar((0.44, 0.0), (0.66, 0.2), 0.025);
                it.ink();
            });
        });
    }
}

pub fn hollyhock(it: &mut Stencil) {
    it.ring(0.88, 1.0);
    it.around(3, |it| {
        if it.detail < Detail::Print {
            // Parted and notched more deeply, or the three would run together.
            return it.polygon(&[
                (0.0, 0.08),
                (0.38, 0.34),
                (0.42, 0.58),
                (0.2, 0.74),
                (0.0, 0.6),
                (-0.2, 0.74),
                (-0.42, 0.58),
                (-0.38, 0.34),
            ]);
        }
        it.curve(&[(0.0, 0.03), (0.52, 0.36), (0.38, 0.76), (0.0, 0.76), (-0.38, 0.76), (-0.52, 0.36)]);
        it.finely(|it| {
            it.cut().polygon(&[(0.0, 0.6), (0.1, 0.8), (-0.1, 0.8)]);
            for tip in [(0.0, 0.14), (0.16, 0.24), (0.31, 0.34), (0.39, 0.48), (0.32, 0.64)] {
                it.bar((0.0, 0.58), tip, 0.024);
                it.bar((0.0, 0.58), (-tip.0, tip.1), 0.024);
            }
            it.ink().bar((0.0, 0.58), (0.0, 0.9), 0.05);
        });
    });
}

pub fn three_quinces(it: &mut Stencil) {
    let each = |it: &mut Stencil, size: f32, draw: fn(&mut Stencil)| {
        ONE_OVER_TWO.map(|(x, y)| it.at((x * 1.06, y * 0.9), (0.47 * size, 0.39 * size), draw))
    };
    let lobes = |it: &mut Stencil| match it.detail {
        Detail::BackFlag => it.regular(8, MIDDLE, 1.0),
        _ => it.around(4, |it| it.disc((0.0, 0.45), 0.55)),
    };
    each(it, 1.0, lobes);
    it.finely(|it| {
        each(it.cut(), 0.82, lobes);
        each(it.ink(), 0.73, lobes);
    });
    each(it.cut(), 1.0, |it| it.flower(4, 0.58));
}

pub fn bellflower(it: &mut Stencil) {
    it.around(5, |it| it.curve(&[(0.0, 1.0), (-0.4, 0.8), (-0.38, 0.48), (0.0, -0.1), (0.38, 0.48), (0.4, 0.8)]));
    it.finely(|it| it.disc(MIDDLE, 0.55));
    it.cut().disc(MIDDLE, 0.19);
    it.finely(|it| {
        it.around(5, |it| it.leaf((0.0, 0.16), (0.0, 0.52), 0.11));
        it.around(5, |it| it.bar(MIDDLE, (0.0, -0.8), 0.03));
        it.ink().disc(MIDDLE, 0.12);
    });
}

pub fn paulownia(it: &mut Stencil) {
    let leaves = [((-0.1, -0.06), (-0.95, -0.48)), ((0.1, -0.06), (0.95, -0.48)), ((0.0, -0.02), (0.0, -1.0))];
    let width = if it.detail == Detail::Print { 0.8 } else { 0.58 };
    for (stalk, tip) in leaves {
        it.finely(|it| it.cut().leaf(stalk, tip, 0.92));
        it.ink().leaf(stalk, tip, width);
        it.finely(|it| it.cut().bar(stalk, (tip.0 * 0.8, tip.1 * 0.8), 0.035));
    }
    it.ink();
    for (x, pairs) in [(-0.54, 2), (0.0, 3), (0.54, 2)] {
        let top = 0.3 + 0.22 * pairs as f32;
        if it.detail == Detail::BackFlag {
            it.leaf((x, 0.02), (x, top), 0.36);
            continue;
        }
        it.bar((x, 0.02), (x, top - 0.1), 0.05);
        it.leaf((x, top - 0.22), (x, top + 0.04), 0.17);
        for y in (0..pairs).map(|pair| 0.12 + 0.21 * pair as f32) {
            it.leaf((x, y), (x - 0.25, y + 0.19), 0.17);
            it.leaf((x, y), (x + 0.25, y + 0.19), 0.17);
        }
    }
}
