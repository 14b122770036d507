//! A skirmish's houses and low barriers.

use super::{Map, along};
use crate::draw::{Colour, Path, Pen, Point};

impl Map<'_> {
    /// A row of stones.
    pub(super) fn barrier(&mut self, course: &[Point]) {
        const INK: Colour = Colour(0x3c3a36);
        let width = (0.14 * self.scale).clamp(0.8, 1.6);
        self.sheet.stroke(Path::line(course.iter().copied()), Pen::new(INK, width + 0.4).rounded());
        self.sheet.stroke(Path::line(course.iter().copied()), Pen::new(Colour(0xd6d3cc), width).rounded());
        let joint = |(spot, way): (Point, Point)| Path::line([-0.5, 0.5].map(|side| spot + way.perp() * width * side));
        self.sheet.stroke(along(course, 1.3 * width).into_iter().map(joint).collect(), Pen::new(INK, 0.16));
    }
}

/// The lines of a hipped roof, seen from above. Only a convex house of four corners has them.
pub(super) fn ridges(outline: &[Point]) -> Path {
    let &[a, b, c, d] = outline else { return Path::default() };
    let turns = [(a, b, c), (b, c, d), (c, d, a), (d, a, b)].map(|(from, by, to)| (by - from).perp_dot(to - by));
    if turns.iter().any(|turn| turn * turns[0] <= 0.0) {
        return Path::default();
    }
    let [near, far] = if a.distance(b) < b.distance(c) { [[a, b], [c, d]] } else { [[b, c], [d, a]] };
    let (from, to) = (near[0].midpoint(near[1]), far[0].midpoint(far[1]));
    let hip = (to - from).clamp_length_max(near[0].distance(near[1]).min(from.distance(to)) * 0.4);
    let hips = [(near, from + hip), (far, to - hip)].map(|(eaves, top)| Path::line([eaves[0], top, eaves[1]]));
    hips.into_iter().chain([Path::line([from + hip, to - hip])]).collect()
}
