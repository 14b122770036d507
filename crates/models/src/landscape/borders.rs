//! What runs round the edge of an area: a bund for a field, a fence for a village, bushes for a wood.

use glam::{Vec2, Vec3};
use gunbai_rules::stored::Cover;
use gunbai_rules::view::Period;

use super::undergrowth::bush;
use super::{Landscape, allowance, pace};
use crate::colour::TIMBER;
use crate::sculpt::Sculpt;

const PIECE: f32 = 0.4;
/// The most pieces on a usual table. With more edge than this, the paint has to do.
const PIECES: f32 = 220.0;

pub fn edge_areas(sculpt: &mut Sculpt, landscape: &Landscape) {
    let is_edged = |cover| matches!(cover, Cover::Wood | Cover::Village | Cover::Bamboo | Cover::Paddy);
    let mut left = (PIECES * allowance(landscape.size)) as usize;
    for area in landscape.ground.areas.iter().filter(|area| is_edged(area.cover)) {
        let outline = area.outline.points();
        // Not where it runs through a road, water, or another area of its kind.
        let shows = |at: Vec2| {
            let insets = landscape.chart.sample(at);
            landscape.holds(at, 0.08) && insets.is_clear(0.03) && insets[area.cover.into()] < 0.1
        };
        let all = pace(outline.iter().chain(outline.first()).copied(), PIECE).take(left + 1);
        let pieces: Vec<_> = all.collect();
        let Some(remaining) = left.checked_sub(pieces.len()) else { continue };
        left = remaining;
        for (from, to) in pieces.into_iter().filter(|&(from, to)| shows(from) && shows(to)) {
            let lot = landscape.noise.fork(from.x.to_bits() ^ to.y.to_bits());
            match area.cover {
                Cover::Paddy => bund(sculpt, landscape, from, to),
                Cover::Village if landscape.period == Period::DarkAge => {
                    hurdle(sculpt, landscape.settle(from), landscape.settle(to))
                }
                Cover::Village => fence(sculpt, landscape.settle(from), landscape.settle(to)),
                _ => bush(sculpt, landscape, landscape.settle(from.lerp(to, lot.between(0, 0.0, 1.0))), lot),
            }
        }
    }
}

fn bund(sculpt: &mut Sculpt, landscape: &Landscape, from: Vec2, to: Vec2) {
    let palette = &landscape.palette;
    let crown = |at: Vec2| {
        let wear = landscape.noise.blotch(at * 2.7);
        (landscape.settle(at) + Vec3::Y * (0.015 + 0.025 * wear), palette.grass.lerp(palette.dry, wear))
    };
    for (from, to) in [(from, to), (to, from)] {
        let out = (from - to).normalize_or_zero().perp() * 0.04;
        let foot = |at: Vec2| (landscape.settle(at + out), palette.grass.lerp(palette.earth, 0.3) * 0.6);
        sculpt.shaded_face(&[foot(from), foot(to), crown(to), crown(from)]);
    }
    sculpt.tuft(5, crown(from).0, 0.08, palette.tuft * 0.7, landscape.noise.fork(from.x.to_bits()));
}

fn fence(sculpt: &mut Sculpt, from: Vec3, to: Vec3) {
    for post in [from, from.midpoint(to)] {
        sculpt.limb(3, &[(post, 0.02, TIMBER * 0.6), (post + Vec3::Y * 0.16, 0.0, TIMBER * 1.3)]);
    }
    sculpt.pole(from + Vec3::Y * 0.08, to + Vec3::Y * 0.08, 0.011, TIMBER * 1.3);
}

/// Hazel rods woven in and out of two stakes.
fn hurdle(sculpt: &mut Sculpt, from: Vec3, to: Vec3) {
    let (middle, across) = (from.midpoint(to), (to - from).cross(Vec3::Y).normalize_or_zero() * 0.014);
    for stake in [from, middle] {
        sculpt.limb(3, &[(stake, 0.02, TIMBER * 0.5), (stake + Vec3::Y * 0.18, 0.0, TIMBER)]);
    }
    for (height, weave) in [(0.005, 1.0), (0.065, -1.0)] {
        let rod = |at: Vec3, up: f32| (at + Vec3::Y * (height + 0.06 * up), TIMBER * (0.6 + 1.1 * up));
        let (from, to) = (from + across * weave, to - across * weave);
        sculpt.shaded_sheet(&[rod(from, 0.0), rod(to, 0.0), rod(to, 1.0), rod(from, 1.0)]);
    }
}
