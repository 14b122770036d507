//! The paint for paddies and marshes, where land and water are mixed.

use glam::{Vec2, vec2};
use gunbai_rules::stored::Season;

use super::chart::Layer;
use super::paint::Spot;
use crate::colour::{Colour, hex};
use crate::noise::ramp;

const MUD: Colour = hex(0x4A3E28);
/// The usual width of a terrace.
const TERRACE: f32 = 0.58;
const BUND: f32 = 0.03;

/// Where a pixel lies in its field.
struct Field {
    lot: f32,
    /// Along the terrace and down across it.
    within: Vec2,
    to_bund: f32,
}

impl Spot<'_> {
    pub fn paddy(&mut self) {
        let inset = self.insets[Layer::Paddy];
        if inset < -0.1 {
            return;
        }
        let Field { lot, within, to_bund } = self.field(inset);
        let to_bund = to_bund + (self.mottle - 0.5) * 0.035 + (self.grain - 0.5) * 0.025;
        let turf = self.palette.grass.lerp(self.palette.earth, 0.1 + 0.5 * self.mottle) * 1.1;
        self.coat(turf * self.flock() * (0.7 + 0.4 * ramp(-0.08, 0.0, inset)), ramp(-0.1, -0.02, inset));

        let growth = match self.landscape.season {
            Season::Spring => 0.7 * lot,
            Season::Summer => 0.3 + 0.9 * lot,
            Season::Autumn => 0.5 + 0.9 * lot,
            Season::Winter => 0.25,
        };
        let (cover, wave) = (self.inside(to_bund - BUND), |along: f32| ((along / 0.09).fract() - 0.5).abs() * 2.0);
        // Each terrace lies in the shade of the bank above it.
        let shade = (0.75 + 0.25 * ramp(BUND, 0.08, to_bund)) * (0.5 + 0.5 * ramp(0.05, 0.11, within.y));
        let water = MUD.lerp(
            self.palette.puddle,
            0.35 + 0.25 * self.mottle + 0.35 * ramp(0.3, 0.7, self.broad + 0.4 * (0.5 - lot)),
        );
        self.flood(water * shade, cover);
        let gap = wave(within.y).max(wave(within.x) * 0.55) + (self.grain - 0.5) * 0.7;
        let rice = self.palette.rice * self.speckle(0.7) * (0.95 + 0.4 * self.mottle - 0.5 * gap) * shade;
        self.coat(rice, cover * ramp(growth + 0.2, growth - 0.2, gap) * ramp(BUND, 0.08, to_bund));
    }

    /// Long fields that wind along the lie of the land, cut across here and there, with rounded corners.
    fn field(&self, inset: f32) -> Field {
        let turned = self.at.rotate(Vec2::from_angle(0.25)) + 300.0;
        let sway = 0.22 * (turned.x * 1.25 + turned.y * 0.5).sin() + 0.75 * self.noise.blotch(turned * vec2(0.9, 0.55));
        let down = 900.0 - turned.y + sway;
        let terrace = (down / TERRACE) as i32;
        let length = 1.2 + 1.3 * self.noise.speck(terrace, 1);
        let along = turned.x + (down % TERRACE) * (self.noise.speck(terrace, 2) - 0.5);
        let within = vec2(along % length, down % TERRACE);
        let edges = within.min(vec2(length, TERRACE) - within);
        let rounded = |a: f32, b: f32| a.min(b) - (0.12 - (a - b).abs()).max(0.0).powi(2) / 0.48;
        let to_bund = rounded(rounded(edges.x, edges.y), inset);
        Field { lot: self.noise.speck((along / length) as i32, terrace), within, to_bund }
    }

    pub fn marsh(&mut self) {
        let inset = self.frayed(Layer::Marsh);
        if inset < -0.14 {
            return;
        }
        let wet = self.cloud(3, 2.1) + (self.grain - 0.5) * 0.07 - 0.3 * ramp(0.25, 0.0, inset);
        let sedge = self.palette.undergrowth.lerp(hex(0x847A40).lerp(self.palette.dry, 0.4), self.mottle);
        self.colour *= 1.0 - 0.36 * ramp(-0.14, 0.02, inset);
        self.coat((sedge * self.speckle(1.1)).lerp(MUD * 0.6, ramp(0.38, 0.48, wet)), self.inside(inset));
        let pool = MUD.lerp(self.palette.puddle * 0.8, 0.25 + 0.6 * ramp(0.46, 0.7, wet));
        self.flood(pool, ramp(0.46, 0.49, wet) * self.inside(inset));
    }
}
