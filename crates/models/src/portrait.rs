//! One model as a picture, drawn with no graphics card.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};

use crate::{Model, Picture, SUN};

/// How far the eye looks down, in radians.
const TILT: f32 = 0.72;
/// Each pixel is the mean of so many samples across and down.
const FINE: usize = 2;

/// Seen from +Z and above, on a clear ground, and as tall as it needs to be. It is at most twice as tall as wide.
pub fn portrait(model: &Model, width: u32) -> Picture {
    let seen: Vec<Vec3> = model.positions.iter().map(|&it| Quat::from_rotation_x(TILT) * Vec3::from(it)).collect();
    let (low, high) = seen.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), it| (low.min(it.xy()), high.max(it.xy())));
    let size = (high - low).max(Vec2::splat(1e-3));
    let height = ((width as f32 * size.y / size.x).ceil() as u32).clamp(1, 2 * width.max(1));
    let mut canvas = Canvas::new(width as usize * FINE, height as usize * FINE);
    let scale = canvas.width as f32 / size.x;
    let corner = |index: u32| {
        let index = index as usize;
        let at = Vec3::new(seen[index].x - low.x, high.y - seen[index].y, seen[index].z) * scale;
        let light = 0.45 + 0.85 * Vec3::from(model.normals[index]).dot(SUN.into()).max(0.0);
        (at, Vec3::from_slice(&model.colours[index]) * light)
    };
    model.indices.chunks_exact(3).for_each(|it| canvas.triangle([it[0], it[1], it[2]].map(corner)));
    let pixels = (0..height as usize).flat_map(|y| (0..width as usize).map(move |x| (x, y)));
    Picture { width, height, rgba: pixels.flat_map(|(x, y)| canvas.pixel(x, y)).collect() }
}

struct Canvas {
    width: usize,
    height: usize,
    /// The nearest thing at each sample: how near it is, and its light.
    samples: Vec<Option<(f32, Vec3)>>,
}

impl Canvas {
    fn new(width: usize, height: usize) -> Canvas {
        Canvas { width, height, samples: vec![None; width * height] }
    }

    fn triangle(&mut self, corners: [(Vec3, Vec3); 3]) {
        let [a, b, c] = corners.map(|it| it.0.xy());
        let (area, low, high) = ((b - a).perp_dot(c - a), a.min(b).min(c), a.max(b).max(c));
        for y in low.y as usize..(high.y.ceil() as usize).min(self.height) {
            for x in low.x as usize..(high.x.ceil() as usize).min(self.width) {
                let at = Vec2::new(x as f32, y as f32) + 0.5;
                let shares = [(b, c), (c, a), (a, b)].map(|(from, to)| (to - from).perp_dot(at - from) / area);
                if shares.iter().all(|it| (0.0..=1.0).contains(it)) {
                    let nearness: f32 = (0..3).map(|it| corners[it].0.z * shares[it]).sum();
                    let sample = &mut self.samples[y * self.width + x];
                    if sample.is_none_or(|(nearest, _)| nearness > nearest) {
                        *sample = Some((nearness, (0..3).map(|it| corners[it].1 * shares[it]).sum()));
                    }
                }
            }
        }
    }

    fn pixel(&self, x: usize, y: usize) -> [u8; 4] {
        let within = (0..FINE * FINE).map(|nth| (y * FINE + nth / FINE) * self.width + x * FINE + nth % FINE);
        let (light, count) =
            within.filter_map(|it| self.samples[it]).fold((Vec3::ZERO, 0.0), |all, it| (all.0 + it.1, all.1 + 1.0));
        let colour = (light / f32::max(count, 1.0)).powf(1.0 / 2.2);
        colour.extend(count / (FINE * FINE) as f32).to_array().map(|it| (it * 255.0) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_upper_of_two_tiles_hides_the_lower_and_the_ground_is_clear() {
        let tile = |height: f32, half: f32| [[-half, height, half], [half, height, half], [0.0, height, -half]];
        let (red, blue) = ([[1.0, 0.0, 0.0, 1.0]; 3], [[0.0, 0.0, 1.0, 1.0]; 3]);
        let model = Model {
            positions: [tile(0.1, 0.5), tile(0.0, 2.0)].concat(),
            normals: vec![[0.0, 1.0, 0.0]; 6],
            colours: [red, blue].concat(),
            indices: (0..6).collect(),
            ..Model::default()
        };
        let Picture { width, height, rgba } = portrait(&model, 40);
        let lit = |x: u32, y: u32| [0, 2, 3].map(|it| rgba[((y * width + x) * 4 + it) as usize] > 128);
        assert_eq!(
            [lit(20, height / 2), lit(20, height - 2), lit(0, 0)],
            [[true, false, true], [false, true, true], [false; 3]]
        );
    }
}
