//! Irregular forms: foliage, boulders and tufts of grass.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::Sculpt;
use crate::colour::Colour;
use crate::noise::Noise;

impl Sculpt {
    /// A knobbly mass of `4 * sides` facets, shaded from its underside to its crown.
    pub fn clump(&mut self, sides: usize, centre: Vec3, size: Vec3, [dark, light]: [Colour; 2], noise: Noise) {
        let twist = noise.between(99, 0.0, TAU);
        let point = |ring: usize, side: usize| {
            let index = ring * sides + side % sides;
            let (sin, cos) = (twist + TAU * (side as f32 + 0.5 * ring as f32) / sides as f32).sin_cos();
            let (height, radius) = [(-0.35, 1.0), (0.5, 0.78)][ring];
            vec3(sin * radius, height + noise.between(index + 40, -0.14, 0.14), cos * radius)
                * noise.between(index, 0.84, 1.16)
        };
        for side in 0..sides {
            let (low, next_low, high, next_high) =
                (point(0, side), point(0, side + 1), point(1, side), point(1, side + 1));
            let facets = [
                [Vec3::NEG_Y * 0.75, next_low, low],
                [low, next_low, high],
                [next_low, next_high, high],
                [high, next_high, Vec3::Y * 0.95],
            ];
            for (index, facet) in facets.into_iter().enumerate() {
                let flat = ((facet[1] - facet[0]) * size).cross((facet[2] - facet[0]) * size).normalize_or_zero();
                let dab = noise.between(60 + side * 4 + index, 0.88, 1.12);
                let corners = facet.map(|at| {
                    let colour = dark.lerp(light, (at.y * 0.7 + 0.42).clamp(0.0, 1.0)) * dab;
                    self.vertex(centre + at * size, flat + (at / size).normalize_or_zero(), colour)
                });
                self.triangle(corners);
            }
        }
    }

    /// Loose sprigs over the top of a clump, which break up its facets and its outline.
    pub fn leaves(&mut self, count: usize, centre: Vec3, size: Vec3, [dark, light]: [Colour; 2], noise: Noise) {
        let count = self.as_many_as(count);
        for sprig in 0..count {
            let (up, lot) = (0.95 - 1.15 * sprig as f32 / count as f32, noise.fork(sprig as u32));
            let (sin, cos) = (sprig as f32 * 2.4).sin_cos();
            let out = vec3(sin, 0.0, cos) * (1.0 - up * up).sqrt() + Vec3::Y * up;
            let facing = (out + Vec3::Y * 0.7).normalize();
            let (first, second) = facing.any_orthonormal_pair();
            let colour = dark.lerp(light, 0.36 + 0.4 * up + lot.between(0, -0.2, 0.3));
            let corner = |turn: f32| {
                let (sin, cos) = (lot.between(1, 0.0, TAU) + turn * TAU / 3.0).sin_cos();
                (
                    centre
                        + out * size * lot.between(2, 0.88, 1.08)
                        + (first * cos + second * sin) * size.x * 1.1 / (count.max(16) as f32).sqrt(),
                    colour,
                )
            };
            self.fan(facing, [0.0, 1.0, 2.0].map(corner));
        }
    }

    /// Blades that splay from one root. Each shows one face, so a ring of them is seen from every side.
    pub fn tuft(&mut self, blades: usize, root: Vec3, height: f32, colour: Colour, noise: Noise) {
        let twist = noise.between(99, 0.0, TAU);
        for blade in 0..blades {
            let (sin, cos) = (twist + TAU * blade as f32 / blades as f32).sin_cos();
            let (out, across) = (vec3(sin, 0.0, cos), vec3(cos, 0.0, -sin) * (0.008 + height * 0.07));
            let tip =
                root + (Vec3::Y * noise.between(blade, 0.7, 1.1) + out * noise.between(blade + 20, 0.2, 0.65)) * height;
            let foot = root + out * height * 0.08;
            self.fan(Vec3::Y, [(foot + across, colour * 0.55), (foot - across, colour * 0.55), (tip, colour * 1.4)]);
        }
    }
}
