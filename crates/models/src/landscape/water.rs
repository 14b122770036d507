//! The paint for rivers and the sea, with their banks and beaches.

use glam::{Vec2, vec2};

use super::chart::Layer;
use super::paint::Spot;
use crate::colour::{Colour, STONE, hex};
use crate::noise::ramp;

const SHALLOWS: Colour = hex(0x5E9C8E);
const CHANNEL: Colour = hex(0x2E6470);
const DEEP: Colour = hex(0x183E5E);
const FOAM: Colour = hex(0xEAF2F0);
const SAND: Colour = hex(0xCDBC94);

impl Spot<'_> {
    pub fn river(&mut self) {
        let inset = self.insets[Layer::River] + (self.mottle - 0.5) * 0.07;
        if inset < -0.5 {
            return;
        }
        self.coat(self.palette.lush * 0.75 * self.flock(), 0.55 * ramp(-0.5, -0.12, inset));
        // A cut bank of dark earth, with bars of shingle below it.
        let bar = 0.3 * ramp(0.45, 0.75, self.cloud(11, 0.8));
        let bank = inset + bar + 0.09 + (self.grain - 0.5) * 0.14;
        if bank < 0.0 && inset < -self.pixel {
            return;
        }
        let (tone, crack) = self.stones(Vec2::splat(13.0));
        let shingle = (self.palette.earth * 0.7).lerp(STONE * 1.1, tone) * (0.55 + 0.55 * ramp(0.0, 0.3, crack));
        self.coat(self.palette.earth * 0.4 * self.speckle(1.2), ramp(0.0, 0.05, bank) * (0.3 + self.mottle).min(1.0));
        self.coat(shingle * (1.0 - 0.45 * ramp(-0.07, 0.0, inset)), ramp(0.03, 0.13, bank));
        if inset > -self.pixel {
            // Ripples follow the banks.
            let ripple = self.noise.blotch(vec2(inset * 24.0, self.cloud(4, 1.1) * 9.0));
            let depth = ramp(-0.04, 0.24 + bar, inset);
            let water = SHALLOWS.lerp(shingle * 0.7, 0.4).lerp(CHANNEL, depth) * (0.88 + 0.24 * ripple);
            let glint = 0.14 * ramp(0.76, 0.95, ripple) + 0.3 * ramp(0.03, 0.0, inset) * self.mottle;
            self.flood(water.lerp(FOAM, glint), self.inside(inset));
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
        let sand = SAND * self.speckle(0.3) * (1.0 - 0.42 * ramp(-0.22, -0.08, out));
        self.coat(sand, ramp(-0.05, 0.05, dunes) * (1.0 - mouth));
        if out > -self.pixel {
            let wave = self.noise.blotch(vec2((out + swell * 0.5) * 11.0, (self.at.x + self.at.y) * 1.7));
            let water = SHALLOWS.lerp(CHANNEL, ramp(0.0, 0.8, out)).lerp(DEEP, ramp(0.5, 2.2, out + swell));
            let breaker =
                |at: f32, width: f32| ramp(width, 0.0, (out + swell * at - at).abs() - (self.mottle - 0.55) * 0.2);
            let surf = ramp(0.06 + 0.1 * self.mottle, 0.0, out).max(breaker(0.3, 0.06)).max(breaker(0.72, 0.03) * 0.6);
            let foam = surf * (0.35 + self.grain) * (1.0 - mouth) + 0.06 * ramp(0.78, 0.95, wave);
            let cover = self.inside(out) * (1.0 - mouth * ramp(0.7, 0.0, out));
            self.flood((water * (0.86 + 0.28 * wave)).lerp(FOAM, foam.min(1.0)), cover);
        }
    }
}
