//! The paint for hills, crags and stony ground.

use glam::{IVec2, Vec2, vec2};

use super::paint::Spot;
use crate::colour::{Colour, STONE, hex};
use crate::noise::ramp;

const ROCK: Colour = hex(0x8C8678);

impl Spot<'_> {
    pub fn hill(&self, inset: f32) -> Colour {
        let sunned = ramp(-0.2, 1.7, inset + self.fold * 0.55 + (self.mottle - 0.5) * 0.4);
        let turf = self.colour.lerp(self.palette.hilltop * self.flock(), 0.12 + 0.72 * sunned);
        let turf = turf.lerp(self.palette.lush * self.flock(), 0.45 * ramp(-0.1, -0.6, self.fold + (self.grain - 0.5) * 0.4));
        // Tracks along the contours, by which a player can tell who is uphill.
        let step = ((inset + (self.mottle - 0.5) * 0.05) / 0.5).fract();
        let track = 1.0 - 0.26 * ramp(0.8, 0.97, step) * (0.3 + self.mottle) + 0.12 * ramp(0.2, 0.0, step);
        // The foot is a low bank, cut back to the earth in places.
        let scar = ramp(0.16, 0.06, inset + (self.mottle - 0.5) * 0.4 + (self.grain - 0.5) * 0.1);
        (turf * track).lerp(self.palette.earth * 0.8 * self.speckle(1.1), scar * 0.75)
    }

    pub fn steep_hill(&self, inset: f32) -> Colour {
        let (tone, crack) = self.stones(vec2(2.6, 3.8));
        let outcrop = self.cloud(7, 1.1) + 0.12 * self.fold + 0.42 * ramp(0.45, 0.1, inset) + (tone - 0.5) * 0.22;
        let bare = outcrop + (self.mottle - 0.5) * 0.16 + (self.grain - 0.5) * 0.08;
        let strata = 0.85 + 0.3 * ((inset * 7.0 + tone * 3.0).fract() - 0.5).abs() * 2.0;
        let rock = ROCK * (0.5 + 0.85 * tone) * strata * (0.45 + 0.55 * ramp(0.0, 0.12, crack)) * self.speckle(0.5);
        let scrub = self.palette.lush.lerp(self.palette.hilltop, ramp(0.2, 2.8, inset + self.fold) * 0.7);
        (scrub * self.flock() * (1.0 - 0.45 * ramp(0.48, 0.57, bare))).lerp(rock, ramp(0.56, 0.59, bare))
    }

    pub fn rough(&self, _: f32) -> Colour {
        let (tone, crack) = self.stones(Vec2::splat(8.0));
        let heath = self.palette.undergrowth.lerp(self.palette.dry, 0.35);
        let soil = (self.palette.earth * 0.8).lerp(heath, ramp(0.44, 0.6, self.mottle + (self.grain - 0.5) * 0.3));
        let stony = ramp(0.0, 0.1, self.cloud(2, 1.6) - tone * 0.5 - 0.3);
        let ground = soil * self.speckle(1.1) * (1.0 - 0.35 * stony);
        ground.lerp(STONE * (0.6 + tone) * self.speckle(0.4), stony * ramp(0.12, 0.26, crack))
    }

    /// Breaks the ground into stones, so many to a base width: a chance for this one, and how far off its edge is.
    pub fn stones(&self, frequency: Vec2) -> (f32, f32) {
        let at = self.at.rotate(vec2(0.95, 0.3)) * frequency + 4096.0;
        let first = (at - 0.5).as_ivec2();
        let (mut nearest, mut next, mut tone) = (9.0f32, 9.0f32, 0.0);
        for cell in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|step| first + step) {
            let lot = self.noise.speck(cell.x, cell.y);
            let distance = at.distance(cell.as_vec2() + 0.15 + 0.7 * vec2((lot * 31.0).fract(), (lot * 977.0).fract()));
            next = next.min(distance.max(nearest));
            if distance < nearest {
                (nearest, tone) = (distance, lot);
            }
        }
        (tone, next - nearest)
    }
}
