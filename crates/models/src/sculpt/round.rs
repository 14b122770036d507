//! Round forms: limbs, poles, hats and trunks, skinned over a row of rings.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::Sculpt;
use crate::colour::Colour;

/// A place along a limb, its radius, and its colour there.
pub type Knot = (Vec3, f32, Colour);

struct Ring {
    points: Vec<Vec3>,
    colour: Colour,
}

impl Ring {
    fn new(sides: usize, (centre, radius, colour): Knot, first: Vec3, second: Vec3) -> Ring {
        let point = |side| {
            let (sin, cos) = (TAU * side as f32 / sides as f32).sin_cos();
            centre + (first * cos + second * sin) * radius
        };
        Ring { points: (0..sides).map(point).collect(), colour }
    }

    fn is_point(&self) -> bool {
        self.points[0] == self.points[1]
    }

    fn tangent(&self, side: usize) -> Vec3 {
        let sides = self.points.len();
        self.points[(side + 1) % sides] - self.points[(side + sides - 1) % sides]
    }
}

impl Sculpt {
    /// A smooth limb whose colours blend. An end is open unless its radius is 0.
    pub fn limb(&mut self, sides: usize, knots: &[Knot]) {
        self.oval_limb(sides, 1.0, knots);
    }

    /// A limb whose width along x is multiplied by `narrowing`.
    pub fn oval_limb(&mut self, sides: usize, narrowing: f32, knots: &[Knot]) {
        let mut across = Vec3::X;
        let ring = |(index, &knot): (usize, &Knot)| {
            let (before, after) = (knots[index.saturating_sub(1)].0, knots[(index + 1).min(knots.len() - 1)].0);
            let along =
                ((knot.0 - before).normalize_or_zero() + (after - knot.0).normalize_or_zero()).normalize_or(Vec3::Y);
            // Carried from ring to ring, or the limb would twist.
            across = across.reject_from_normalized(along).normalize_or(along.any_orthonormal_vector());
            Ring::new(if self.fine { sides + 4 } else { sides }, knot, across.cross(along), across * narrowing)
        };
        let rings: Vec<Ring> = knots.iter().enumerate().map(ring).collect();
        self.skin(&rings);
    }

    /// The cheapest straight stick.
    pub fn pole(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Colour) {
        self.limb(3, &[(from, radius, colour * 0.8), (to, radius, colour * 1.1)]);
    }

    /// A stick with sawn ends.
    pub fn log(&mut self, sides: usize, from: Vec3, to: Vec3, radius: f32, colour: Colour) {
        let (end, cut) = ((to - from).normalize_or_zero() * radius * 0.3, colour * 1.5);
        self.limb(sides, &[(from - end, 0.0, cut), (from, radius, colour), (to, radius, colour), (to + end, 0.0, cut)]);
    }

    /// A smooth upright form from a profile of heights, radii and colours, listed from the bottom up.
    pub fn turned(&mut self, sides: usize, foot: Vec3, profile: &[(f32, f32, Colour)]) {
        self.skin(&upright(sides, foot, 1.0, profile));
    }

    /// Like [`Sculpt::turned`], but in crisp bands, each the colour of its upper ring and shaded where it tucks under.
    pub fn banded(&mut self, sides: usize, foot: Vec3, flattening: f32, profile: &[(f32, f32, Colour)]) {
        for band in profile.windows(2) {
            let ((low, wide, _), (high, narrow, colour)) = (band[0], band[1]);
            self.skin(&upright(sides, foot, flattening, &[(low, wide, colour * 1.15), (high, narrow, colour * 0.75)]));
        }
    }

    /// A smooth ball, shaded from its underside to its top.
    pub fn ball(&mut self, sides: usize, centre: Vec3, radius: f32, [dark, light]: [Colour; 2]) {
        let profile = [(-1.0, 0.0), (-0.42, 0.9), (0.46, 0.88), (1.0, 0.0)];
        self.turned(
            sides,
            centre,
            &profile.map(|(up, out)| (up * radius, out * radius, dark.lerp(light, up * 0.5 + 0.5))),
        );
    }

    /// A ball that light passes through, so that no side of it goes dark.
    pub fn puff(&mut self, centre: Vec3, radius: f32, colours: [Colour; 2]) {
        let first = self.model.normals.len();
        if !self.fine {
            self.ball(6, centre, radius, colours);
        } else {
            let ring =
                |up: f32| (up * radius, (1.0 - up * up).sqrt() * radius, colours[0].lerp(colours[1], up * 0.5 + 0.5));
            self.turned(10, centre, &[-1.0, -0.8, -0.35, 0.2, 0.65, 0.9, 1.0].map(ring));
        }
        for normal in &mut self.model.normals[first..] {
            *normal = (Vec3::from(*normal) + Vec3::Y * 1.2).normalize().into();
        }
    }

    fn skin(&mut self, rings: &[Ring]) {
        let mut previous: Option<(u32, &Ring)> = None;
        for (index, ring) in rings.iter().enumerate() {
            let (before, after) = (&rings[index.saturating_sub(1)], &rings[(index + 1).min(rings.len() - 1)]);
            let first = self.model.positions.len() as u32;
            for (side, &point) in ring.points.iter().enumerate() {
                let around = before.tangent(side) + ring.tangent(side) + after.tangent(side);
                self.vertex(
                    point,
                    around.cross(after.points[side] - before.points[side]).normalize_or_zero(),
                    ring.colour,
                );
            }
            if let Some((earlier, lower)) = previous {
                let sides = ring.points.len() as u32;
                for (side, next) in (0..sides).map(|side| (side, (side + 1) % sides)) {
                    if !lower.is_point() {
                        self.triangle([earlier + side, earlier + next, first + next]);
                    }
                    if !ring.is_point() {
                        self.triangle([earlier + side, first + next, first + side]);
                    }
                }
            }
            previous = Some((first, ring));
        }
    }
}

fn upright(sides: usize, foot: Vec3, flattening: f32, profile: &[(f32, f32, Colour)]) -> Vec<Ring> {
    let ring = |&(height, radius, colour): &(f32, f32, Colour)| {
        Ring::new(sides, (foot + Vec3::Y * height, radius, colour), vec3(0.0, 0.0, flattening), Vec3::X)
    };
    profile.iter().map(ring).collect()
}
