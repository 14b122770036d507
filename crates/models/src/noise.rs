//! Repeatable irregularity, so that nothing looks machine-made.

use glam::Vec2;

#[derive(Clone, Copy, Debug)]
pub struct Noise(pub u32);

impl Noise {
    /// An unrelated noise.
    pub fn fork(self, branch: u32) -> Noise {
        Noise(self.word(branch as i32, -1))
    }

    /// In [0, 1), with no likeness between neighbours.
    pub fn speck(self, column: i32, row: i32) -> f32 {
        (self.word(column, row) >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(self, index: usize, low: f32, high: f32) -> f32 {
        low + (high - low) * self.speck(index as i32, 7)
    }

    pub fn pick<T: Copy, const N: usize>(self, index: usize, from: [T; N]) -> T {
        from[self.word(index as i32, 11) as usize % N]
    }

    /// In [0, 1), in smooth blotches about one unit across.
    pub fn blotch(self, at: Vec2) -> f32 {
        // Moved clear of zero, so that a cast rounds down.
        let at = at + 8192.0;
        let (column, row) = (at.x as i32, at.y as i32);
        let part = at - Vec2::new(column as f32, row as f32);
        let part = part * part * (3.0 - 2.0 * part);
        let along = |row| self.speck(column, row) * (1.0 - part.x) + self.speck(column + 1, row) * part.x;
        along(row) * (1.0 - part.y) + along(row + 1) * part.y
    }

    /// Blotches with ragged edges. Each layer is turned, which hides the lattice.
    pub fn cloud(self, at: Vec2) -> f32 {
        0.62 * self.blotch(at.rotate(Vec2::new(0.92, 0.39))) + 0.38 * self.blotch(at.rotate(Vec2::new(1.3, -1.9)))
    }

    fn word(self, column: i32, row: i32) -> u32 {
        let mixed = (column as u32).wrapping_mul(0x9E37_79B1) ^ (row as u32).wrapping_mul(0x85EB_CA77);
        let mixed = mixed.wrapping_add(self.0.wrapping_mul(0x27D4_EB2F));
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D);
        (mixed ^ (mixed >> 13)).wrapping_mul(0x297A_2D39) ^ (mixed >> 16)
    }
}

/// Eases from 0 at `from` to 1 at `to`, whichever is the larger.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}
