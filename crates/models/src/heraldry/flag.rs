//! Flags on their poles, with the mon on both faces.

use glam::{FloatExt, Vec3, vec3};

use super::{Detail, Livery, emblazon};
use crate::colour::{LACQUER, hex};
use crate::sculpt::Sculpt;

/// Cloth hung from an inverted L.
#[derive(Clone, Copy)]
pub struct Flag {
    pub pole: f32,
    pub width: f32,
    pub drop: f32,
    pub crests: usize,
    pub detail: Detail,
    /// Whether the foot is dyed the colour of the mon.
    pub dipped: bool,
}

impl Flag {
    /// Worn on the back. Each arm has its own cut, since from behind a player sees little else.
    pub const SASHIMONO: Flag =
        Flag { pole: 0.5, width: 0.115, drop: 0.19, crests: 1, detail: Detail::BackFlag, dipped: false };
    pub const SAMURAI: Flag = Flag { pole: 0.7, width: 0.13, drop: 0.3, dipped: true, ..Flag::SASHIMONO };
    pub const SHOOTER: Flag = Flag { pole: 0.47, width: 0.125, drop: 0.15, ..Flag::SASHIMONO };
    /// Planted in the ground.
    pub const NOBORI: Flag = Flag { pole: 1.12, width: 0.17, drop: 0.62, crests: 2, dipped: true, ..Flag::SASHIMONO };

    /// The pole rises from the origin and the cloth hangs towards +X, its foot blown along z by `flutter`.
    pub fn raise(self, sculpt: &mut Sculpt, livery: &Livery, flutter: f32) {
        let Flag { pole, width, drop, crests, detail, dipped } = self;
        sculpt.pole(Vec3::ZERO, Vec3::Y * (pole + 0.015), 0.003 + pole * 0.005, hex(0x5A4028));
        let bar = [(-0.012, 0.0), (width + 0.014, 0.0), (-0.012, 0.014)];
        sculpt.sheet(bar.map(|(x, y)| vec3(x, pole + y, 0.0)), LACQUER);
        if pole > 1.0 {
            // The loops by which a banner hangs from its pole.
            for y in (0..4).map(|nth| pole - drop * (nth as f32 * 0.3 + 0.05)) {
                sculpt.sheet([vec3(-0.028, y, 0.0), vec3(0.0, y - 0.02, 0.0), vec3(0.0, y + 0.02, 0.0)], livery.ink());
            }
        }
        // Flat behind the crests, and free to blow below them.
        let flat = width * (crests as f32 + 0.08);
        let blown = |down: f32| flutter * ((down - flat) / width).max(0.0).powi(2).min(1.5);
        let tail = flat.lerp(drop, 0.5);
        let foot = if dipped { livery.ink() } else { livery.field() };
        let cloths = [(0.0, flat, livery.field()), (flat, tail, livery.field()), (tail, drop, foot)];
        for (top, bottom, colour) in cloths {
            let corner = |(out, down): (f32, f32)| {
                let shade = 1.05 - 0.3 * (1.2 - out) * down / drop;
                (vec3(out * width, pole - down, out * blown(down)), colour * shade)
            };
            sculpt.shaded_sheet(&[(0.0, bottom), (1.0, bottom), (1.0, top), (0.0, top)].map(corner));
        }
        for crest in 0..crests {
            let centre = vec3(width / 2.0, pole - width * (crest as f32 + 0.56), 0.0);
            emblazon(sculpt, livery, centre, width * 0.43, detail);
        }
    }
}
