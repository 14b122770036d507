//! The grain of the ground: a tile of dabs, each lit on its sunward side, that is repeated over the table.

use crate::noise::Noise;

const SIDE: usize = 512;
const DABS: i32 = 42_000;

/// Levels from 0 to 1, about 0.5 on average.
pub struct Flock(Vec<f32>);

impl Flock {
    pub fn new(noise: Noise) -> Flock {
        let index = |column: usize, row: usize| row % SIDE * SIDE + column % SIDE;
        let mut levels: Vec<f32> = (0..SIDE * SIDE).map(|at| 0.32 + 0.3 * noise.speck(at as i32, 0)).collect();
        for dab in 0..DABS {
            let [column, row] = [1, 2].map(|axis| (noise.speck(dab, axis) * SIDE as f32) as usize);
            let (bright, size) = (0.45 + 0.55 * noise.speck(dab, 3).powi(2), 1 + (dab % 7 / 3) as usize);
            for along in 0..size {
                let (column, row) = (column + along * (dab % 2) as usize, row + along);
                levels[index(column + 2, row)] *= 0.62;
                levels[index(column, row + 1)] = bright;
                levels[index(column + 1, row + 1)] = bright * 0.9;
            }
        }
        Flock(levels)
    }

    pub fn at(&self, column: u32, row: u32) -> f32 {
        self.0[row as usize % SIDE * SIDE + column as usize % SIDE]
    }
}
