//! A square of points round a piece, over which a move spreads as water would.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::table::{Point, Pose};

/// Lengths are counted in these parts of the distance between two points.
const PARTS: i32 = 1000;
/// Kept empty all round, so that no step leaves the square.
const RIM: usize = 3;
pub(super) const UNREACHED: i32 = i32::MIN;

/// For each point, how much of a move is left on coming to it.
pub(super) type Spare = Vec<i32>;

/// Square to the piece, so that straight ahead is exact.
pub(super) struct Field {
    centre: Pose,
    gap: f64,
    side: usize,
}

impl Field {
    pub fn new(centre: Pose, radius: f64) -> Field {
        let gap = (radius / 8.0).ceil().max(1.0) / 8.0;
        Field { centre, gap, side: 2 * ((radius / gap).ceil() as usize + RIM) + 1 }
    }

    pub fn size(&self) -> usize {
        self.side * self.side
    }

    /// Nowhere but where the piece stands.
    pub fn start(&self) -> Spare {
        let mut spare = vec![UNREACHED; self.size()];
        spare[self.size() / 2] = 0;
        spare
    }

    pub fn pose(&self, index: usize) -> Pose {
        let offset = |along: usize| (along as f64 - (self.side / 2) as f64) * self.gap;
        self.centre.slid(offset(index % self.side)).advanced(offset(index / self.side))
    }

    /// Adds to `reached` all that lies within a distance of `from`, by way of points that are open.
    pub fn spread(&self, from: &Spare, distance: f64, mut is_open: impl FnMut(usize) -> bool, reached: &mut Spare) {
        let side = self.side as isize;
        let ways =
            (-2..=2_isize).flat_map(|x| (-2..=2_isize).map(move |y| (x, y))).filter(|(x, y)| x % 2 != 0 || y % 2 != 0);
        // A knight's move passes between two points, and a diagonal one too.
        let steps: Vec<(isize, i32, [isize; 2])> = ways
            .map(|(x, y)| {
                let past = if x.abs() + y.abs() == 3 {
                    [x / 2 + y / 2 * side, x.signum() + y.signum() * side]
                } else {
                    [x, y * side]
                };
                (x + y * side, (((x * x + y * y) as f64).sqrt() * f64::from(PARTS)) as i32, past)
            })
            .collect();
        let whole = (distance / self.gap * f64::from(PARTS)).round() as i32;
        let (mut spare, mut queue) = (vec![UNREACHED; self.size()], BinaryHeap::new());
        for index in (0..self.size()).filter(|&it| from[it] >= 0 && is_open(it)) {
            // What was left over is the way from this point to the true edge, which lies between points.
            let is_edge = self.neighbours(index).iter().any(|&it| from[it] < 0);
            let is_free = self.neighbours(index).iter().all(|&it| from[it] != UNREACHED);
            spare[index] = whole + if is_edge && is_free { from[index].min(PARTS) } else { 0 };
            queue.extend(is_edge.then_some((spare[index], Reverse(index))));
        }
        while let Some((left, Reverse(index))) = queue.pop().filter(|(left, _)| *left >= 0) {
            if left < spare[index] {
                continue;
            }
            for &(step, length, past) in &steps {
                let next = index.wrapping_add_signed(step);
                if left - length > spare[next]
                    && is_open(next)
                    && past.iter().all(|&it| is_open(index.wrapping_add_signed(it)))
                {
                    spare[next] = left - length;
                    queue.extend(self.is_inner(next).then_some((spare[next], Reverse(next))));
                }
            }
        }
        for (index, (best, spare)) in reached.iter_mut().zip(spare).enumerate() {
            *best = (*best).max(if spare >= 0 && !self.is_inner(index) { -1 } else { spare });
        }
    }

    fn is_inner(&self, index: usize) -> bool {
        [index % self.side, index / self.side].iter().all(|it| (2..self.side - 2).contains(it))
    }

    /// Anticlockwise.
    fn neighbours(&self, index: usize) -> [usize; 4] {
        [index + 1, index + self.side, index - 1, index - self.side]
    }

    /// Walks round the outside of what has been reached, with one hand on it.
    pub fn outline(&self, spare: &Spare) -> Vec<Point> {
        let Some(first) = spare.iter().position(|&it| it >= 0) else { return Vec::new() };
        let (mut inside, mut way, mut outline) = (first, 3, Vec::new());
        loop {
            let (outside, onward) = (self.neighbours(inside)[way], (way + 1) % 4);
            let (left, lacking) = (f64::from(spare[inside]), -f64::from(spare[outside]));
            // Against something that it cannot enter, it stops at the last point.
            let share = if spare[outside] == UNREACHED { 0.0 } else { left / (left + lacking) };
            outline.push(self.pose(inside).at.lerp(self.pose(outside).at, share));
            let (beside, across) = (self.neighbours(inside)[onward], self.neighbours(outside)[onward]);
            (inside, way) = match (spare[beside] >= 0, spare[across] >= 0) {
                (_, true) => (across, (way + 3) % 4),
                (true, false) => (beside, way),
                (false, false) => (inside, onward),
            };
            if (inside, way) == (first, 3) {
                outline.dedup();
                return outline;
            }
        }
    }
}
