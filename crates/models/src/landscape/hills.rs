//! The paint for hills, crags and stony ground.

use glam::{IVec2, Vec2, vec2};

use super::paint::Spot;
use crate::colour::{Colour, STONE, hex};
use crate::noise::ramp;

const ROCK: Colour = hex(0x8A8A84);

impl Spot<'_> {
    pub fn hill(&self, inset: f32) -> Colour {
        let sunned = ramp(-0.2, 1.7, inset + self.fold * 0.55 + (self.mottle - 0.5) * 0.4);
        let turf = self.colour.lerp(self.palette.hilltop * self.flock(), 0.1 + 0.65 * sunned);
        let turf =
            turf.lerp(self.palette.lush * self.flock(), 0.35 * ramp(-0.1, -0.7, self.fold + (self.grain - 0.5) * 0.4));
        // Tracks along the contours, by which a player can tell who is uphill.
        let step = ((inset + (self.mottle - 0.5) * 0.05) / 0.5).fract();
        let track = 1.0 - 0.26 * ramp(0.8, 0.97, step) * (0.3 + self.mottle) + 0.12 * ramp(0.2, 0.0, step);
        // The foot is a low bank, cut back to the earth in places.
        let scar = ramp(0.16, 0.06, inset + (self.mottle - 0.5) * 0.4 + (self.grain - 0.5) * 0.1);
        (turf * track).lerp(self.palette.earth * 0.7 * self.speckle(1.1), scar * 0.6)
    }

    pub fn steep_hill(&self, inset: f32) -> Colour {
        let (tone, crack) = self.stones(vec2(4.0, 7.0));
        // Beds of rock crop out along the contours, and all round the foot.
        let bed = ((inset + self.cloud(8, 1.3) * 0.55) / 0.42 + tone * 0.18).fract();
        let outcrop = self.cloud(7, 1.3) + 0.1 * self.fold + 0.3 * ramp(0.4, 0.1, inset) + 0.22 * (0.5 - bed);
        let bare = outcrop + (self.mottle - 0.5) * 0.22 + (self.grain - 0.5) * 0.14;
        let face = (0.3 + 1.15 * bed) * (0.7 + 0.5 * tone) * (0.75 + 0.25 * ramp(0.0, 0.15, crack));
        let rock = ROCK.lerp(self.palette.earth * 0.7, self.mottle * 0.5) * face * self.speckle(0.8);
        let scrub = self.palette.lush.lerp(self.palette.hilltop, ramp(-0.4, 2.8, inset + self.fold) * 0.7);
        (scrub * self.flock() * (1.0 - 0.3 * ramp(0.48, 0.57, bare))).lerp(rock, ramp(0.55, 0.6, bare))
    }

    pub fn rough(&self, _: f32) -> Colour {
        let (tone, crack) = self.stones(Vec2::splat(8.0));
        let heath = self.palette.undergrowth.lerp(self.palette.dry, 0.35);
        let soil = (self.palette.earth * 0.8).lerp(heath, ramp(0.44, 0.6, self.mottle + (self.grain - 0.5) * 0.3));
        let stony = ramp(0.0, 0.1, self.cloud(2, 1.6) - tone * 0.7 - 0.28);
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
