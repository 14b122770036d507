//! The paint for dry land. Every area has a colour of its own and a line at its edge, so that the going can be read.

use glam::{Vec2, vec2};
use gunbai_rules::stored::Season;
use gunbai_rules::view::Period;

use super::chart::{Layer, ROAD_WIDTH};
use super::paint::Spot;
use crate::colour::{Colour, STONE, hex};
use crate::noise::ramp;
use crate::palette::Palette;

impl Spot<'_> {
    /// Worse going is painted over better, as it is the worst that counts.
    pub fn land(&mut self) {
        self.grass();
        self.beaten_earth();
        if self.insets.cover() < -0.22 {
            return;
        }
        self.area(Layer::Hill, Spot::hill);
        self.area(Layer::Rough, Spot::rough);
        match self.landscape.period {
            Period::Sengoku => self.paddy(),
            Period::DarkAge => self.area(Layer::Paddy, Spot::strip_fields),
        }
        self.area(Layer::SteepHill, Spot::steep_hill);
        self.marsh();
        self.area(Layer::Wood, Spot::wood);
        self.area(Layer::Bamboo, Spot::grove);
        self.area(Layer::Village, Spot::village);
        self.area(Layer::Building, Spot::paving);
    }

    /// Grain, as a factor near 1.
    pub fn speckle(&self, strength: f32) -> f32 {
        1.0 + (self.grain - 0.5) * strength
    }

    pub fn flock(&self) -> f32 {
        self.speckle(if self.landscape.season == Season::Winter { 0.16 } else { 0.85 })
    }

    fn dust(&self) -> Colour {
        if self.landscape.season == Season::Winter { hex(0xAEAAA2) } else { hex(0xC4B088) }
    }

    fn grass(&mut self) {
        let Palette { lush, grass, dry, earth, bloom, .. } = *self.palette;
        let dryness = self.broad + (self.mottle - 0.5) * 0.16 + (self.grain - 0.5) * 0.1;
        self.colour = lush.lerp(grass, ramp(0.2, 0.5, dryness)).lerp(dry, ramp(0.46, 0.76, dryness));
        // Rank tussocks where it is damp, and bare earth with a dark lip where it is dry.
        let tussock = ramp(0.68, 0.76, self.mottle + (self.grain - 0.5) * 0.3 - (self.broad - 0.4) * 0.5);
        let bare = dryness + (0.5 - self.mottle) * 0.34;
        self.colour = self.colour.lerp(lush * 0.8, tussock * 0.5) * (1.0 - 0.2 * ramp(0.69, 0.73, bare));
        self.coat(earth, 0.7 * ramp(0.72, 0.76, bare));
        self.colour *= self.flock();
        if self.flowers > 0.0 {
            self.coat(bloom, 0.7 * ramp(1.0, 1.08, self.grain + 0.4 * self.flowers * self.mottle));
        }
    }

    fn area(&mut self, layer: Layer, paint: fn(&Self, f32) -> Colour) {
        let inset = self.frayed(layer);
        if inset > -0.14 {
            // The shadow that a piece of scenery would throw on the cloth.
            self.colour *= 1.0 - 0.36 * ramp(-0.14, 0.02, inset) * ramp(0.1, 0.02, inset);
            self.coat(paint(self, inset), self.inside(inset));
        }
    }

    fn wood(&self, _: f32) -> Colour {
        let litter = ramp(0.48, 0.66, self.mottle * 0.5 + self.grain * 0.5);
        self.palette.undergrowth.lerp(self.palette.fallen_leaves, litter * 0.7) * self.speckle(0.9) * 1.25
    }

    /// Pale with fallen bamboo leaves.
    fn grove(&self, _: f32) -> Colour {
        let litter = ramp(0.42, 0.62, self.mottle * 0.45 + self.grain * 0.55);
        (self.palette.earth * 0.6).lerp(self.palette.dry.lerp(self.dust(), 0.4) * 1.15, litter) * self.speckle(0.8)
    }

    /// Feet wear the grass away round a house, and it grows rank and dark along a barrier.
    fn beaten_earth(&mut self) {
        let (house, barrier) = (self.insets[Layer::Building], self.insets[Layer::Barrier]);
        if house > -1.4 {
            let wear =
                house + (self.cloud(12, 0.9) - 0.5) * 1.1 + (self.mottle - 0.5) * 0.4 + (self.grain - 0.5) * 0.35;
            let yard = self.palette.earth.lerp(self.dust(), self.mottle * 0.8) * self.speckle(0.4);
            self.coat(yard, 0.9 * ramp(-0.8, -0.45, wear) * ramp(-1.4, -1.1, house));
        }
        if barrier > -0.2 {
            self.coat(self.palette.undergrowth * self.flock(), 0.75 * ramp(-0.14, 0.0, self.frayed(Layer::Barrier)));
        }
    }

    /// Whatever of a building's outline its house leaves bare.
    fn paving(&self, _: f32) -> Colour {
        let within = (self.at / 0.2).fract();
        let (slab, joint) = ((self.at / 0.2).as_ivec2(), within.min(1.0 - within).min_element());
        STONE
            * (0.7 + 0.4 * self.noise.speck(slab.x, slab.y))
            * (0.5 + 0.5 * ramp(0.02, 0.1, joint))
            * self.speckle(0.3)
    }

    fn village(&self, inset: f32) -> Colour {
        let yard = self.palette.earth.lerp(self.dust(), self.mottle * 0.7) * self.speckle(0.4);
        let weeds = ramp(0.3, 0.05, inset + (self.mottle - 0.5) * 0.7 + (self.grain - 0.5) * 0.3);
        let (turned, size) = (self.at.rotate(Vec2::from_angle(0.2)) + 100.0, vec2(0.62, 0.48));
        let (plot, within) = ((turned / size).as_ivec2(), turned % size);
        let to_edge = within.min(size - within).min_element().min(inset - 0.1);
        let furrow = ramp(0.15, 0.35, ((within.x / 0.09).fract() - 0.5).abs());
        let garden = (self.palette.earth * 0.4).lerp(self.palette.grass * self.speckle(1.6), furrow);
        let dug = if self.noise.speck(plot.x, plot.y) > 0.7 { self.inside(to_edge - 0.04) } else { 0.0 };
        yard.lerp(self.colour, weeds * 0.6).lerp(garden, dug)
    }

    pub fn road(&mut self) {
        let inset = self.insets[Layer::Road];
        if inset > -0.25 {
            let (wear, fray) = (self.cloud(10, 1.4), (self.mottle - 0.5) * 0.14 + (self.grain - 0.5) * 0.14);
            self.coat(self.palette.earth * 0.62 * self.flock(), 0.6 * ramp(-0.1 - 0.14 * wear, 0.0, inset + fray));
            let across = inset - ROAD_WIDTH * 0.26 + (wear - 0.5) * 0.07;
            let rut = ramp(0.055, 0.01, across.abs()) * (0.2 + 1.1 * wear);
            let dust = self.palette.earth.lerp(self.dust(), 0.9 * self.mottle * (1.2 - wear) + 0.15);
            let pebble = 0.5 * ramp(0.82, 0.95, self.grain);
            self.coat(dust * (self.speckle(0.5) + pebble) * (1.0 - 0.42 * rut), ramp(-0.02, 0.04, inset + fray));
            // Grass holds on between the wheels.
            let crown = ramp(0.08, 0.17, across + fray * 0.8) * ramp(0.4, 0.6, wear);
            self.coat(self.palette.grass * self.flock(), 0.6 * crown);
        }
    }
}
