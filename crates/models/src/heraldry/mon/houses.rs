//! The mon of the vassal houses.

use glam::Vec2;

use super::MIDDLE;
use crate::heraldry::stencil::{Detail, Stencil};

/// 井, the frame of a well.
pub fn well_frame(it: &mut Stencil) {
    it.around(4, |it| it.bar((-0.84, 0.36), (0.84, 0.36), 0.26));
}

/// The fare for the ferry of the dead.
pub fn six_coins(it: &mut Stencil) {
    let coins = || [-0.66, 0.0, 0.66].into_iter().flat_map(|x| [(x, 0.33), (x, -0.33)]);
    coins().for_each(|coin| it.disc(coin, 0.31));
    coins().for_each(|(x, y)| it.cut().bar((x - 0.1, y), (x + 0.1, y), 0.2));
}

pub fn three_commas(it: &mut Stencil) {
    let steps = if it.detail == Detail::Print { 40 } else { 3 };
    it.around(3, |it| {
        it.disc((0.0, 0.47), 0.36);
        // The tail leaves the head and thins out along the rim.
        let edges = |step: usize| {
            let part = step as f32 / steps as f32;
            let (way, outer) = (Vec2::from_angle(part * 2.5).perp(), 1.0 - 0.17 * (1.0 - part).powf(1.5));
            [way * outer, way * (outer - 0.5 * (1.0 - part).powf(1.8))].map(<(f32, f32)>::from)
        };
        for step in 0..steps {
            let ([outer, inner], [next_outer, next_inner]) = (edges(step), edges(step + 1));
            it.polygon(&[outer, next_outer, next_inner, inner]);
        }
    });
}

pub fn rice_cake(it: &mut Stencil) {
    it.disc(MIDDLE, 0.9);
}
