//! Distances from a patch of grid points to a line, in a time that hardly grows with the line's corners.

use glam::{IVec2, UVec2, Vec2};

/// A rectangle of a grid's points.
pub struct Window {
    step: Vec2,
    first: UVec2,
    count: UVec2,
}

impl Window {
    pub fn new(step: Vec2, grid_count: UVec2, (min, max): (Vec2, Vec2)) -> Window {
        let last = (max / step).ceil().as_uvec2().min(grid_count - 1);
        let first = (min / step).as_uvec2().min(last);
        Window { step, first, count: last - first + 1 }
    }

    pub fn points(&self) -> impl DoubleEndedIterator<Item = UVec2> {
        let Window { first, count, .. } = *self;
        (0..count.y).flat_map(move |row| (0..count.x).map(move |column| first + UVec2::new(column, row)))
    }

    /// Each side marks the points along it. Two sweeps then pass the nearest side on from neighbour to neighbour.
    pub fn distances(&self, line: &[Vec2]) -> Vec<f32> {
        let mut nearest = vec![(f32::MAX, 0); self.count.element_product() as usize];
        let offer = |best: &mut (f32, usize), point: UVec2, side: usize| {
            let (offset, along) = (point.as_vec2() * self.step - line[side], line[side + 1] - line[side]);
            let part = (offset.dot(along) / along.length_squared().max(1e-12)).clamp(0.0, 1.0);
            let squared = offset.distance_squared(along * part);
            if squared < best.0 {
                *best = (squared, side);
            }
        };
        let last = self.first + self.count - 1;
        for (side, ends) in line.windows(2).enumerate() {
            let marks = ((ends[1] - ends[0]) / self.step).abs().max_element().clamp(1.0, 2048.0) as usize + 1;
            for mark in 0..=marks {
                let at = ends[0].lerp(ends[1], mark as f32 / marks as f32);
                let point = (at / self.step + 0.5).as_uvec2().clamp(self.first, last);
                offer(&mut nearest[self.index(point)], point, side);
            }
        }
        let mut sweep = |point: UVec2, direction: i32| {
            for behind in [IVec2::new(-1, 0), IVec2::new(-1, -1), IVec2::new(0, -1), IVec2::new(1, -1)] {
                let neighbour = point.saturating_add_signed(behind * direction).clamp(self.first, last);
                let (squared, side) = nearest[self.index(neighbour)];
                if squared < f32::MAX {
                    offer(&mut nearest[self.index(point)], point, side);
                }
            }
        };
        self.points().for_each(|point| sweep(point, 1));
        self.points().rev().for_each(|point| sweep(point, -1));
        // The first sweep back cannot reach points that lie ahead of it on both axes.
        self.points().for_each(|point| sweep(point, 1));
        nearest.into_iter().map(|(squared, _)| squared.sqrt().min(1e3)).collect()
    }

    /// By the even-odd rule, as the rules judge an outline that crosses itself.
    pub fn negate_outside(&self, outline: &[Vec2], distances: &mut [f32]) {
        for (row, distances) in (self.first.y..).zip(distances.chunks_mut(self.count.x as usize)) {
            let y = row as f32 * self.step.y;
            let sides = outline.windows(2).map(|side| (side[0], side[1])).filter(|(a, b)| (a.y > y) != (b.y > y));
            let mut crossings: Vec<f32> = sides.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)).collect();
            crossings.sort_by(f32::total_cmp);
            for (column, distance) in (self.first.x..).zip(distances) {
                if crossings.partition_point(|&x| x <= column as f32 * self.step.x) % 2 == 0 {
                    *distance = -*distance;
                }
            }
        }
    }

    fn index(&self, point: UVec2) -> usize {
        let local = point - self.first;
        (local.y * self.count.x + local.x) as usize
    }
}
