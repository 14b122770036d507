//! What each kind of man wears, and in what colours.

use super::garb::Garb;
use super::hat::{Crest, Hat};
use crate::Livery;
use crate::colour::{Colour, GOLD, IRON, LACQUER, LINEN, STRAW, hex};
use crate::noise::Noise;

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
            skin: hex(0xECBA8C) * lot.between(3, 0.85, 1.05),
        }
    }

    pub fn samurai(livery: &Livery, lot: Noise) -> Dress {
        let hat = Hat::Kabuto(lot.pick(14, [Crest::Horns, Crest::Crescent, Crest::Horns, Crest::Sun, Crest::Horns]));
        Dress { garb: Garb::Armour, hat, trim: livery.lacing, shins: livery.armour, ..Dress::ashigaru(livery, lot) }
    }

    pub fn daimyo(livery: &Livery, lot: Noise) -> Dress {
        let garb = Garb::Surcoat(if livery.armour.x > 0.1 { LINEN } else { hex(0xD0301E) });
        Dress { garb, hat: Hat::Kabuto(Crest::Antlers), breeches: GOLD * 0.7, ..Dress::samurai(livery, lot) }
    }

    pub fn ronin(livery: &Livery, lot: Noise, file: usize) -> Dress {
        let body = hex([0x46587A, 0x7A5A3C, 0x8C8A84, 0x34343C, 0x6A4A48][file % 5]);
        let hat = [Hat::Headband, Hat::Topknot, Hat::Headband][file % 3];
        let breeches = lot.pick(5, [0x3C3A40, 0x57493C, 0x6C6A66].map(hex));
        Dress { garb: Garb::Rags, hat, body, sleeves: body, breeches, shins: breeches, ..Dress::ashigaru(livery, lot) }
    }

    pub fn monk(livery: &Livery, lot: Noise) -> Dress {
        let (body, sleeves) = (LACQUER * 1.6, lot.pick(5, [hex(0xD79A3A), LACQUER * 2.0, hex(0xC8842C)]));
        Dress {
            garb: Garb::Robe,
            hat: Hat::Cowl,
            body,
            sleeves,
            breeches: LINEN * 0.8,
            shins: LINEN,
            ..Dress::ronin(livery, lot, 0)
        }
    }

    pub fn peasant(livery: &Livery, lot: Noise, file: usize) -> Dress {
        let body = lot.pick(6, [hex(0x9A8662), hex(0x64748A), STRAW * 0.7, hex(0x7D6A55)]);
        let dress = Dress::ronin(livery, lot, file);
        Dress {
            garb: Garb::Robe,
            hat: Hat::Straw,
            body,
            sleeves: body,
            breeches: body * 0.7,
            shins: dress.skin,
            ..dress
        }
    }
}
