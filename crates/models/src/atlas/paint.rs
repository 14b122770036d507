//! The colours of one province: the country in its season, under a wash of its owner's livery.

use glam::{FloatExt, Vec3};
use gunbai_rules::stored::{Clan, Season};

use super::relief::Spot;
use crate::colour::{Colour, SNOW, hex, lightness};
use crate::livery;
use crate::noise::{Noise, ramp};
use crate::palette::Palette;

const ROCK: Colour = hex(0x8C8172);
const EARTH: Colour = hex(0xE0D4B0);
const INK: Colour = hex(0x211A14);

pub struct Paint {
    /// The owner's colour.
    pub field: Option<Colour>,
    plain: Colour,
    upland: Colour,
    forest: Colour,
    /// The trees that show the season.
    broadleaf: Colour,
    rice: Colour,
    snow_line: f32,
}

impl Paint {
    pub fn new(owner: Option<Clan>, season: Season) -> Paint {
        // The plains stay bare in winter, or every empty province would look like Tokugawa's.
        let (colours, snow_line) = match season {
            Season::Spring => ([0x98B06C, 0x7A9858, 0x4C7844, 0xE8B4BC], 0.85),
            Season::Summer => ([0x8CA864, 0x6C9050, 0x3E6C40, 0x68903C], 1.05),
            Season::Autumn => ([0x9CA868, 0x7C8E54, 0x587442, 0xC05428], 0.95),
            Season::Winter => ([0x9CA484, 0x849478, 0x4E6858, 0xD0D8DC], 0.5),
        };
        let [plain, upland, forest, broadleaf] = colours.map(hex);
        let (field, rice) = (owner.map(|clan| livery(clan).field()), Palette::of(season).rice);
        Paint { field, plain, upland, forest, broadleaf, rice, snow_line }
    }

    /// The wash thins over `trodden` ground, or figures would be lost against their own colour.
    pub fn ground(&self, spot: &Spot, trodden: f32) -> Colour {
        let green = self.plain.lerp(self.upland, ramp(0.03, 0.3, spot.altitude)).lerp(self.forest, spot.forest * 0.85);
        let bare = ramp(0.6, 0.9, spot.altitude).max(ramp(0.65, 0.4, spot.normal.y) * 0.5);
        let snow = ramp(-0.07, 0.1, spot.altitude + (spot.light - 1.0) * 0.4 - self.snow_line);
        let strength =
            0.88.lerp(0.66, ramp(0.1, 0.7, spot.inland)) * (1.0 - 0.8 * snow * ramp(0.6, 1.0, spot.altitude));
        let country = green.lerp(ROCK, bare).lerp(SNOW, snow * 0.9).lerp(EARTH, trodden * 0.45);
        self.wash(country, strength * (1.0 - 0.48 * trodden)) * spot.light
    }

    pub fn tree(&self, lot: Noise) -> Colour {
        let leaves = lot.pick(1, [self.forest, self.forest, self.forest * 0.7, self.forest * 1.3, self.broadleaf]);
        self.wash(leaves, 0.22)
    }

    pub fn paddy(&self, lot: Noise) -> Colour {
        self.wash(lot.pick(1, [self.rice, self.plain * 1.4, self.upland]).lerp(self.plain, 0.3), 0.55)
    }

    /// The line along the border, which is pale where a dark one would be lost.
    pub fn line(&self) -> Colour {
        if self.field.is_some_and(|field| lightness(field) < 18.0) { hex(0xB0AA9C) } else { INK }
    }

    /// Mixed as the eye sees it, or white would swamp the ground and black would hardly show.
    fn wash(&self, ground: Colour, strength: f32) -> Colour {
        let Some(field) = self.field else { return ground };
        let root = |colour: Colour| colour.map(f32::sqrt);
        let tone = root(ground).dot(Vec3::new(0.3, 0.6, 0.1));
        // Drained of its own hue first, so that red over green is not brown.
        let under = root(ground).lerp(Vec3::splat(tone), (strength * 1.3).min(1.0));
        // A dark dye is thinned and a bright one dulled, or no relief would show through them.
        let dye = root(field) * (0.58 / root(field).max_element()).clamp(0.84, 1.4);
        let mixed = under.lerp(dye * (0.3 + 1.2 * tone).min(1.0), strength);
        mixed * mixed
    }
}
