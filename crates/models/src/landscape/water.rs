//! The paint for rivers and the sea, with their banks and beaches.

use glam::vec2;

use super::chart::Layer;
use super::paint::Spot;
use crate::colour::{Colour, STONE, hex};
use crate::noise::ramp;

const SHALLOWS: Colour = hex(0x6C9A8E);
const CHANNEL: Colour = hex(0x386C7C);
const DEEP: Colour = hex(0x1C4868);
const FOAM: Colour = hex(0xEAF2F0);
const SAND: Colour = hex(0xCDBC94);

impl Spot<'_> {
    pub fn river(&mut self) {
        let inset = self.insets[Layer::River] + (self.mottle - 0.5) * 0.07;
        if inset < -0.5 {
            return;
        }
        self.colour *= 1.0 - 0.3 * ramp(-0.5, -0.1, inset);
        let shingle = self.palette.earth.lerp(STONE, self.mottle) * self.speckle(1.3) * 0.85;
        let bank = 0.04 + 0.3 * ramp(0.35, 0.7, self.broad) * self.mottle;
        self.coat(shingle * (1.0 - 0.5 * ramp(-0.06, 0.0, inset)), self.inside(inset + bank + self.grain * 0.07));
        if inset > -self.pixel {
            // Ripples follow the banks.
            let ripple = self.noise.blotch(vec2(inset * 26.0, self.cloud(4, 1.1) * 9.0));
            let water = SHALLOWS.lerp(CHANNEL, ramp(-0.04, 0.3, inset)) * (0.84 + 0.3 * ripple);
            let glint = 0.3 * ramp(0.76, 0.95, ripple) + 0.35 * ramp(0.035, 0.0, inset) * self.mottle;
            self.coat(water.lerp(FOAM, glint), self.inside(inset));
        }
    }

    pub fn sea(&mut self) {
        let offshore = self.insets[Layer::Sea];
        if offshore < -0.9 {
            return;
        }
        let swell = self.cloud(5, 0.9) - 0.5;
        let dunes = offshore + 0.45 + swell * 0.5 + (self.mottle - 0.5) * 0.2 + (self.grain - 0.5) * 0.2;
        let out = offshore + swell * 0.14;
        // A river runs on through the beach.
        let mouth = self.inside(self.insets[Layer::River]);
        let sand = SAND * self.speckle(0.3) * (1.0 - 0.35 * ramp(-0.18, -0.04, out));
        self.coat(sand, ramp(-0.05, 0.05, dunes) * (1.0 - mouth));
        if out > -self.pixel {
            let wave = self.noise.blotch(vec2((out + swell * 0.5) * 11.0, (self.at.x + self.at.y) * 1.7));
            let water = SHALLOWS.lerp(CHANNEL, ramp(0.0, 0.8, out)).lerp(DEEP, ramp(0.5, 2.2, out + swell));
            let breaker =
                |at: f32, width: f32| ramp(width, 0.0, (out + swell * at - at).abs() - (self.mottle - 0.55) * 0.2);
            let surf = ramp(0.06 + 0.1 * self.mottle, 0.0, out).max(breaker(0.3, 0.06)).max(breaker(0.72, 0.03) * 0.6);
            let foam = surf * (0.35 + self.grain) * (1.0 - mouth) + 0.12 * ramp(0.78, 0.95, wave);
            self.coat((water * (0.82 + 0.36 * wave)).lerp(FOAM, foam.min(1.0)), self.inside(out));
        }
    }
}
