//! Values at evenly spaced points, from one corner of the table to the other.

use glam::{UVec2, Vec2, Vec4};

pub trait Blend: Copy {
    fn blend(self, other: Self, part: f32) -> Self;
}

impl Blend for f32 {
    fn blend(self, other: f32, part: f32) -> f32 {
        self + (other - self) * part
    }
}

impl Blend for Vec2 {
    fn blend(self, other: Vec2, part: f32) -> Vec2 {
        self.lerp(other, part)
    }
}

impl Blend for Vec4 {
    fn blend(self, other: Vec4, part: f32) -> Vec4 {
        self.lerp(other, part)
    }
}

#[derive(Clone)]
pub struct Grid<T> {
    pub size: Vec2,
    /// The number of points each way, at least 2.
    pub count: UVec2,
    pub step: Vec2,
    /// Row by row from the south.
    pub values: Vec<T>,
}

impl<T: Blend> Grid<T> {
    pub fn new(size: Vec2, step: f32, value: impl Fn(Vec2) -> T) -> Grid<T> {
        let cells = (size / step).round().max(Vec2::ONE);
        let mut grid = Grid { size, count: cells.as_uvec2() + 1, step: size / cells, values: Vec::new() };
        grid.values = grid.points().map(|point| value(grid.place(point))).collect();
        grid
    }

    /// In the order of the values.
    pub fn points(&self) -> impl Iterator<Item = UVec2> + use<T> {
        let count = self.count;
        (0..count.y).flat_map(move |row| (0..count.x).map(move |column| UVec2::new(column, row)))
    }

    pub fn place(&self, point: UVec2) -> Vec2 {
        point.as_vec2() * self.step
    }

    pub fn index(&self, point: UVec2) -> usize {
        (point.y * self.count.x + point.x) as usize
    }

    pub fn sample(&self, at: Vec2) -> T {
        let scaled = at.max(Vec2::ZERO).min(self.size) / self.step;
        let corner = scaled.as_uvec2().min(self.count - 2);
        let (part, first) = (scaled - corner.as_vec2(), self.index(corner));
        let along = |index: usize| self.values[index].blend(self.values[index + 1], part.x);
        along(first).blend(along(first + self.count.x as usize), part.y)
    }
}

impl Grid<f32> {
    /// The rise eastward and northward.
    pub fn slope(&self, at: Vec2) -> Vec2 {
        let rise = |step: Vec2| self.sample(at + step * 0.5) - self.sample(at - step * 0.5);
        Vec2::new(rise(self.step * Vec2::X), rise(self.step * Vec2::Y)) / self.step
    }

    pub fn blurred(&self) -> Grid<f32> {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)].map(|corner| Vec2::from(corner) * self.step);
        let mean = |point| corners.iter().map(|&corner| self.sample(self.place(point) + corner)).sum::<f32>() / 4.0;
        Grid { values: self.points().map(mean).collect(), ..*self }
    }
}
