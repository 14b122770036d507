//! The paint for dry land. Every area has a colour of its own and a line at its edge, so that the going can be read.

use glam::{Vec2, vec2};
use gunbai_rules::stored::Season;

use super::chart::{Layer, ROAD_WIDTH};
use super::paint::Spot;
use crate::colour::{Colour, STONE, hex};
use crate::noise::ramp;

impl Spot<'_> {
    /// Worse going is painted over better, as it is the worst that counts.
    pub fn land(&mut self) {
        self.grass();
        self.area(Layer::Hill, Spot::hill);
        self.area(Layer::Rough, Spot::rough);
        self.area(Layer::Paddy, Spot::paddy);
        self.area(Layer::SteepHill, Spot::steep_hill);
        self.area(Layer::Marsh, Spot::marsh);
        self.area(Layer::Wood, Spot::wood);
        self.area(Layer::Village, Spot::village);
    }

    /// Grain, as a factor near 1.
    pub fn speckle(&self, strength: f32) -> f32 {
        1.0 + (self.grain - 0.5) * strength
    }

    fn flock(&self) -> f32 {
        self.speckle(if self.landscape.season == Season::Winter { 0.14 } else { 0.8 })
    }

    fn dust(&self) -> Colour {
        if self.landscape.season == Season::Winter { hex(0xAEAAA2) } else { hex(0xC4B088) }
    }

    fn grass(&mut self) {
        let dryness = self.broad + (self.mottle - 0.5) * 0.22;
        self.colour = self.palette.lush.lerp(self.palette.grass, ramp(0.2, 0.5, dryness));
        self.coat(self.palette.dry, ramp(0.48, 0.78, dryness));
        self.coat(self.palette.earth, 0.7 * ramp(0.72, 0.82, dryness + (self.grain - 0.5) * 0.22));
        self.colour *= self.flock();
    }

    fn area(&mut self, layer: Layer, paint: fn(&Self, f32) -> Colour) {
        let inset = self.frayed(layer);
        if inset > -0.14 {
            // The shadow that a piece of scenery would throw on the cloth.
            self.colour *= 1.0 - 0.42 * ramp(-0.14, 0.02, inset) * ramp(0.1, 0.02, inset);
            self.coat(paint(self, inset), self.inside(inset));
        }
    }

    fn hill(&self, inset: f32) -> Colour {
        let height = ramp(-0.3, 2.0, inset + (self.mottle - 0.5) * 0.6);
        let turf = self.colour.lerp(self.palette.hilltop * self.flock(), 0.3 + 0.6 * height);
        // Terraces along the contours, by which a player can tell who is uphill.
        let step = ((inset + (self.mottle - 0.5) * 0.07) / 0.55).fract();
        let terrace = 1.0 - 0.26 * ramp(0.72, 0.97, step) * (0.5 + self.mottle) + 0.14 * ramp(0.25, 0.0, step);
        let scar = ramp(0.2, 0.04, inset + (self.mottle - 0.5) * 0.3) * 0.6;
        (turf * terrace).lerp(self.palette.earth * self.speckle(0.9), scar)
    }

    fn steep_hill(&self, inset: f32) -> Colour {
        // Ledges wander about the contours, but the lowest keeps to the outline.
        let ledge = (inset / 0.5 + (self.cloud(1, 1.1) * 1.6 + self.mottle * 0.25) * ramp(0.0, 0.8, inset)).fract();
        let bare = self.cloud(7, 1.3) * 0.9 + 0.3 * ramp(0.6, 0.0, inset) + (self.grain - 0.5) * 0.15 - 0.18;
        let cracks = ramp(0.08, 0.0, (self.cloud(8, 3.5) - 0.5).abs());
        let rock =
            hex(0x8E887A) * (0.25 + 1.1 * ledge / bare.max(0.1)).min(1.3) * (1.0 - 0.4 * cracks) * self.speckle(0.6);
        let scrub = self.palette.lush.lerp(self.palette.hilltop, ramp(0.0, 3.0, inset) * self.mottle + 0.1);
        rock.lerp(
            scrub * self.flock() * (1.25 - 0.6 * ledge),
            ramp(-0.04, 0.04, ledge - bare).max(ramp(0.25, 0.15, bare)),
        )
    }

    fn rough(&self, _: f32) -> Colour {
        let gravel = self.palette.earth.lerp(STONE, ramp(0.4, 0.7, self.cloud(2, 2.0)) * 0.8) * self.speckle(1.1);
        let scrub = self.palette.undergrowth.lerp(self.palette.dry, 0.3) * self.speckle(1.0);
        gravel.lerp(scrub, ramp(0.54, 0.64, self.mottle + (self.grain - 0.5) * 0.25))
    }

    fn paddy(&self, inset: f32) -> Colour {
        let (plot, within, to_bund) = self.plot(vec2(1.15, 0.72));
        let to_bund = to_bund.min(inset - 0.03);
        let water = self.palette.puddle * (0.6 + 0.4 * plot + 0.3 * self.broad);
        let growth = match self.landscape.season {
            Season::Spring => 0.15 + 0.3 * plot,
            Season::Summer | Season::Autumn => 0.4 + 0.5 * plot,
            Season::Winter => 0.2,
        };
        let wave = |along: f32| ((along / 0.085).fract() - 0.5).abs() * 2.0;
        let shoots =
            ramp(growth + 0.2, growth - 0.2, wave(within.y).max(wave(within.x) * 0.6) + (self.grain - 0.5) * 0.5);
        let crop = water.lerp(self.palette.rice * self.speckle(0.6), shoots * ramp(0.05, 0.1, to_bund));
        let bund = self.palette.earth.lerp(self.palette.grass, self.mottle)
            * self.flock()
            * (1.35 - 12.0 * to_bund.clamp(0.0, 0.05));
        bund.lerp(crop * (0.35 + 0.65 * ramp(0.03, 0.13, to_bund)), self.inside(to_bund - 0.04))
    }

    /// Small fields in winding rows: a chance for this one, the place within it, and the distance to its edge.
    fn plot(&self, size: Vec2) -> (f32, Vec2, f32) {
        let turned = self.at.rotate(Vec2::from_angle(0.2)) + 100.0;
        let north = turned.y + 0.4 * self.noise.blotch(turned * 0.45);
        let row = (north / size.y) as i32;
        let width = size.x * (0.75 + 0.5 * self.noise.speck(row, 1));
        let east = turned.x + 0.25 * self.noise.blotch(turned.perp() * 0.5);
        let within = vec2(east % width, north % size.y);
        (self.noise.speck((east / width) as i32, row), within, within.min(vec2(width, size.y) - within).min_element())
    }

    fn marsh(&self, inset: f32) -> Colour {
        let wet = self.cloud(3, 2.1) + (self.grain - 0.5) * 0.07 - 0.3 * ramp(0.25, 0.0, inset);
        let sedge =
            self.palette.undergrowth.lerp(hex(0x847A40).lerp(self.palette.dry, 0.2), self.mottle) * self.speckle(1.0);
        let pool = self.palette.puddle * (0.35 + 0.55 * ramp(0.5, 0.72, wet));
        sedge.lerp(hex(0x38321F), ramp(0.42, 0.52, wet)).lerp(pool, ramp(0.5, 0.53, wet))
    }

    fn wood(&self, _: f32) -> Colour {
        let litter = ramp(0.52, 0.72, self.mottle * 0.5 + self.grain * 0.5);
        self.palette.undergrowth.lerp(self.palette.fallen_leaves, litter * 0.6) * self.speckle(0.8) * 1.15
    }

    fn village(&self, inset: f32) -> Colour {
        let yard = self.palette.earth.lerp(self.dust(), self.mottle * 0.8) * self.speckle(0.35);
        let (plot, within, to_edge) = self.plot(vec2(0.62, 0.48));
        let furrow = ramp(0.15, 0.35, ((within.x / 0.09).fract() - 0.5).abs());
        let garden = (self.palette.earth * 0.45).lerp(self.palette.lush * self.speckle(1.4), furrow);
        yard.lerp(garden, if plot > 0.72 { self.inside(to_edge.min(inset - 0.1) - 0.04) } else { 0.0 })
    }

    pub fn road(&mut self) {
        let inset = self.insets[Layer::Road];
        if inset > -0.2 {
            let worn = inset + (self.mottle - 0.5) * 0.14 + (self.grain - 0.5) * 0.12;
            self.coat(self.palette.earth * 0.6, 0.5 * ramp(-0.12, 0.0, worn));
            let rut = ramp(0.06, 0.0, (inset - ROAD_WIDTH * 0.28).abs()) * (0.3 + self.mottle);
            let dust = self.palette.earth.lerp(self.dust(), 0.25 + 0.6 * self.broad);
            self.coat(dust * self.speckle(0.4) * (1.0 - 0.3 * rut), ramp(-0.02, 0.04, worn));
        }
    }
}
