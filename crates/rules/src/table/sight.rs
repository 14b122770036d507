//! Lines of sight over the ground.

use std::cell::LazyCell;

use super::{Footprint, Ground, Outline, Point, Pose, TOLERANCE};

/// Sight lines are tried at points this far apart.
const STEP: f64 = 0.2;
/// A rise this small is no crest.
const RIPPLE: f64 = 0.02;
/// Lines are tried all round, this many degrees apart.
const FAN: usize = 6;

impl Ground {
    /// Whether no wood, village or crest is in the way. Troops within `fringe` of a wood's edge see out and are seen.
    pub fn sees(&self, from: Point, to: Point, fringe: f64) -> bool {
        let eye_level = LazyCell::new(|| self.height(from).max(self.height(to)));
        self.areas.iter().all(|area| match area.cover {
            cover if cover.is_hill() => {
                let stretches = area.outline.stretches_inside(from, to);
                stretches.into_iter().all(|stretch| !goes_deeper(&area.outline, from, to, stretch, *eye_level + RIPPLE))
            }
            cover if cover.hides() => area.outline.stretches_inside(from, to).into_iter().all(|stretch| {
                // Troops that only touch a wood are not in it, and so not in its fringe.
                let is_inside = |end| area.outline.holds_well(end);
                let holds_an_end = stretch.0 <= 0.0 && is_inside(from) || stretch.1 >= 1.0 && is_inside(to);
                holds_an_end && !goes_deeper(&area.outline, from, to, stretch, fringe + TOLERANCE)
            }),
            _ => true,
        })
    }

    /// On each bearing, the last point of the table before a test fails.
    pub(crate) fn all_round(&self, from: Point, most: f64, step: f64, test: &dyn Fn(Point) -> bool) -> Vec<Point> {
        let furthest = |bearing: u16| {
            let ahead = Pose::new(from, f64::from(bearing)).ahead();
            let room = self.size.room_ahead(&Footprint { front: from, ahead, width: 0.0, depth: 0.0 });
            let end = room.min(most).clamp(0.0, 300.0);
            let points = (1..=(end / step).ceil() as u32).map(|nth| from + ahead * end.min(f64::from(nth) * step));
            points.take_while(|&at| test(at)).last().unwrap_or(from)
        };
        (0..360).step_by(FAN).map(furthest).collect()
    }
}

fn goes_deeper(outline: &Outline, from: Point, to: Point, (start, end): (f64, f64), depth: f64) -> bool {
    let (start, end) = (from.lerp(to, start), from.lerp(to, end));
    let steps = (start.distance(end) / STEP).ceil().max(2.0) as u32;
    let mut step = 0;
    while step <= steps {
        let spare = depth - outline.inset(start.lerp(end, f64::from(step) / f64::from(steps)));
        if spare < 0.0 {
            return true;
        }
        // It cannot get deeper faster than it goes along.
        step += 1 + (spare / STEP) as u32;
    }
    false
}
