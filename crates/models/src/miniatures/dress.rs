//! What each kind of man wears, from the neck to the knees.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::hat::{Crest, Hat};
use crate::Livery;
use crate::colour::{Colour, GOLD, IRON, LACQUER, LINEN, STRAW, hex};
use crate::noise::Noise;
use crate::sculpt::Sculpt;

/// A chest is this much shallower than it is wide.
const CHEST: f32 = 0.78;

#[derive(Clone, Copy, PartialEq)]
pub enum Garb {
    Cuirass,
    /// Laced plates, with shoulder guards.
    Armour,
    /// Armour under a coat of this colour.
    Surcoat(Colour),
    Robe,
}

#[derive(Clone, Copy)]
pub struct Dress {
    pub garb: Garb,
    pub hat: Hat,
    pub body: Colour,
    pub trim: Colour,
    pub sleeves: Colour,
    pub breeches: Colour,
    pub shins: Colour,
    pub skin: Colour,
}

impl Dress {
    pub fn ashigaru(livery: &Livery, lot: Noise) -> Dress {
        Dress {
            garb: Garb::Cuirass,
            hat: Hat::Jingasa,
            body: livery.armour,
            trim: livery.field(),
            sleeves: livery.cloth * lot.between(1, 0.85, 1.15),
            breeches: lot.pick(2, [livery.cloth, livery.cloth * 0.7, hex(0xB5AA90)]),
            shins: IRON,
            skin: hex(0xE2AE80) * lot.between(3, 0.85, 1.05),
        }
    }

    pub fn samurai(livery: &Livery, lot: Noise) -> Dress {
        let hat = Hat::Kabuto(lot.pick(4, [Crest::Horns, Crest::Crescent, Crest::Horns, Crest::Sun]));
        Dress { garb: Garb::Armour, hat, trim: livery.lacing, shins: livery.armour, ..Dress::ashigaru(livery, lot) }
    }

    pub fn daimyo(livery: &Livery, lot: Noise) -> Dress {
        let garb = Garb::Surcoat(if livery.armour.x > 0.1 { LINEN } else { hex(0xD0301E) });
        Dress { garb, hat: Hat::Kabuto(Crest::Antlers), breeches: GOLD * 0.7, ..Dress::samurai(livery, lot) }
    }

    pub fn ronin(livery: &Livery, lot: Noise, file: usize) -> Dress {
        let body = hex([0x4F5F7C, 0x8A6A48, 0x9C9A90, 0x5E6B4C, 0x7C4A3E][file % 5]);
        let hat = [Hat::Headband, Hat::Straw, Hat::Topknot][file % 3];
        let breeches = lot.pick(5, [0x3C3A40, 0x57493C, 0x6C6A66].map(hex));
        Dress { garb: Garb::Robe, hat, body, sleeves: body, breeches, shins: breeches, ..Dress::ashigaru(livery, lot) }
    }

    pub fn monk(livery: &Livery, lot: Noise) -> Dress {
        let (body, sleeves) = (LACQUER * 1.6, lot.pick(5, [hex(0xD79A3A), LACQUER * 2.0, hex(0xC8842C)]));
        Dress { hat: Hat::Cowl, body, sleeves, breeches: LINEN * 0.8, shins: LINEN, ..Dress::ronin(livery, lot, 0) }
    }

    pub fn peasant(livery: &Livery, lot: Noise, file: usize) -> Dress {
        let body = lot.pick(6, [hex(0x9A8662), hex(0x64748A), STRAW * 0.7, hex(0x7D6A55)]);
        let dress = Dress::ronin(livery, lot, file);
        let hat = if file % 3 == 2 { Hat::Headband } else { Hat::Straw };
        Dress { hat, body, sleeves: body, breeches: body * 0.7, shins: dress.skin, ..dress }
    }

    pub fn clothe(&self, sculpt: &mut Sculpt) {
        let Dress { body, trim, .. } = *self;
        let mut torso = |profile: &[(f32, f32, Colour)]| sculpt.banded(6, Vec3::ZERO, CHEST, profile);
        match self.garb {
            Garb::Cuirass => {
                torso(&[
                    (0.196, 0.063, LINEN),
                    (0.214, 0.061, LINEN * 0.8),
                    (0.298, 0.073, body * 1.2),
                    (0.325, 0.0, trim),
                ]);
                self.skirt(sculpt, body * 1.3, self.sleeves * 0.5);
            }
            Garb::Armour => {
                torso(&[
                    (0.198, 0.06, body),
                    (0.24, 0.069, body),
                    (0.262, 0.073, trim),
                    (0.3, 0.073, body),
                    (0.325, 0.0, trim),
                ]);
                self.skirt(sculpt, trim, body);
                self.shoulder_guards(sculpt);
            }
            Garb::Surcoat(coat) => {
                torso(&[
                    (0.13, 0.098, GOLD),
                    (0.148, 0.092, GOLD),
                    (0.22, 0.07, coat),
                    (0.308, 0.084, coat),
                    (0.33, 0.0, GOLD),
                ]);
                let breast = [
                    vec3(0.03, 0.2, -0.06),
                    vec3(-0.03, 0.2, -0.06),
                    vec3(-0.03, 0.3, -0.068),
                    vec3(0.03, 0.3, -0.068),
                ];
                sculpt.face(breast, body);
                self.shoulder_guards(sculpt);
            }
            Garb::Robe => {
                torso(&[
                    (0.125, 0.086, body),
                    (0.2, 0.06, body),
                    (0.224, 0.06, trim),
                    (0.298, 0.072, body),
                    (0.328, 0.0, body),
                ]);
                let collar = [vec3(0.0, 0.245, -0.054), vec3(-0.026, 0.306, -0.05), vec3(0.026, 0.306, -0.05)];
                sculpt.face(collar, LINEN);
            }
        }
    }

    /// Separate plates, so that the gaps between them show.
    fn skirt(&self, sculpt: &mut Sculpt, hem: Colour, waist: Colour) {
        for plate in 0..6 {
            let at = |edge: f32, radius: f32, height| {
                let (sin, cos) = (TAU * (plate as f32 + 0.5 + edge) / 6.0).sin_cos();
                vec3(sin * radius, height, cos * radius * 0.86)
            };
            sculpt.shaded_face(&[
                (at(-0.42, 0.096, 0.128), hem),
                (at(0.42, 0.096, 0.128), hem),
                (at(0.5, 0.06, 0.2), waist),
                (at(-0.5, 0.06, 0.2), waist),
            ]);
        }
    }

    fn shoulder_guards(&self, sculpt: &mut Sculpt) {
        for side in [-1.0, 1.0] {
            let at = |down: f32, z: f32| vec3(side * (0.07 + 0.052 * down), 0.33 - 0.075 * down, side * z * 0.04);
            for (top, bottom, colour) in [(0.0, 0.35, self.body * 1.3), (0.35, 1.0, self.trim)] {
                let (upper, lower) = (colour * 0.7, colour * 1.1);
                let corners = [(bottom, 1.0, lower), (bottom, -1.0, lower), (top, -1.0, upper), (top, 1.0, upper)];
                sculpt.shaded_face(&corners.map(|(down, z, colour)| (at(down, z), colour)));
            }
            sculpt.face([at(0.0, 1.0), at(0.0, -1.0), at(1.0, -1.0), at(1.0, 1.0)], self.body * 0.6);
        }
    }
}
