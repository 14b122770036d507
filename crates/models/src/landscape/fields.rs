//! The paint for ploughland, which lies in Britain where a paddy would in Japan.

use glam::Vec2;
use gunbai_rules::stored::Season;

use super::paint::Spot;
use crate::colour::{Colour, hex};
use crate::noise::ramp;

const STRIP: f32 = 0.5;
const FURLONG: f32 = 3.4;
const FURROWS: f32 = 5.0;

impl Spot<'_> {
    /// Long strips, each with its own crop, between baulks of turf.
    pub fn strip_fields(&self, inset: f32) -> Colour {
        let turned = self.at.rotate(Vec2::from_angle(0.25)) + 300.0;
        // A team of oxen swings wide to turn, which bends every strip.
        let across = turned.y + 0.09 * (turned.x * 1.85).sin();
        let (strip, within) = ((across / STRIP) as i32, (across / STRIP).fract());
        let (furlong, along) = ((turned.x / FURLONG) as i32, turned.x % FURLONG);
        let crops = match self.landscape.season {
            Season::Spring => [0x6C5236, 0x86AC48, 0x7C6040, 0x6C9444],
            Season::Summer => [0xC4B058, 0x6C9040, 0xA8AC50, 0x745A3C],
            Season::Autumn => [0xD0AC58, 0x6C5236, 0xB89C60, 0x80623E],
            Season::Winter => [0xC8CED6, 0x94908A, 0xBCC2CA, 0xA8A49C],
        };
        let crop = hex(crops[(strip + furlong * 3) as usize % 4]) * (0.85 + 0.3 * self.noise.speck(strip, furlong));
        let ridge = ((within * FURROWS).fract() - 0.5).abs() * 2.0 + (self.grain - 0.5) * 0.6;
        let tilled = (self.palette.earth * 0.4).lerp(crop, 0.35 + 0.65 * ramp(0.9, 0.4, ridge));
        let to_baulk = (within.min(1.0 - within) * STRIP).min(along.min(FURLONG - along) - 0.03).min(inset - 0.06);
        let turf = self.palette.grass.lerp(self.palette.lush, self.mottle) * self.flock();
        let sown = self.inside(to_baulk - 0.03 + (self.mottle - 0.5) * 0.04);
        turf.lerp(tilled * self.speckle(0.5) * (0.8 + 0.4 * self.mottle), sown)
    }
}
