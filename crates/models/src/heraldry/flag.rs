//! Flags on their poles, with the mon on both faces.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

use super::{Detail, Livery, mon::mon};
use crate::colour::{LACQUER, hex};
use crate::sculpt::{Sculpt, placed};

/// How far each layer of a mon stands off the one below.
const LAYER: f32 = 0.0006;

/// Cloth hung from an inverted L.
#[derive(Clone, Copy)]
pub struct Flag {
    pub pole: f32,
    pub width: f32,
    pub drop: f32,
    pub crests: usize,
    pub detail: Detail,
}

impl Flag {
    /// Worn on the back.
    pub const SASHIMONO: Flag = Flag { pole: 0.47, width: 0.135, drop: 0.235, crests: 1, detail: Detail::BackFlag };
    /// Planted in the ground.
    pub const NOBORI: Flag = Flag { pole: 1.12, width: 0.17, drop: 0.62, crests: 2, detail: Detail::BackFlag };

    /// The pole rises from the origin and the cloth hangs towards +X, its foot blown along z by `flutter`.
    pub fn raise(self, sculpt: &mut Sculpt, livery: &Livery, flutter: f32) {
        let Flag { pole, width, drop, crests, detail } = self;
        sculpt.pole(Vec3::ZERO, Vec3::Y * (pole + 0.015), 0.003 + pole * 0.005, hex(0x5A4028));
        // Flat behind the crests, and free to blow below them.
        let fold = pole - width * (crests as f32 + 0.08);
        let (field, hem) = (livery.field(), pole - drop);
        let at = |x: f32, y, z| vec3(x * width, y, z);
        let (left, right) = ((at(0.0, fold, 0.0), field * 0.85), (at(1.0, fold, 0.0), field));
        sculpt.shaded_sheet(&[left, right, (at(1.0, pole, 0.0), field * 1.1), (at(0.0, pole, 0.0), field)]);
        let blown = at(0.96, hem + flutter.abs() * 0.3, flutter);
        sculpt.shaded_sheet(&[(at(0.0, hem, 0.0), field * 0.6), (blown, field * 0.9), right, left]);
        if pole > 1.0 {
            sculpt.pole(at(-0.1, pole, 0.0), at(1.08, pole, 0.0), 0.007, LACQUER);
        }
        for crest in 0..crests {
            let centre = at(0.5, pole - width * (crest as f32 + 0.56), 0.0);
            emblazon(sculpt, livery, centre, width * 0.43, detail);
        }
    }
}

/// Paints the mon on both faces of upright cloth that lies across z.
pub fn emblazon(sculpt: &mut Sculpt, livery: &Livery, centre: Vec3, radius: f32, detail: Detail) {
    let patches = mon(livery.clan, detail);
    for yaw in [0.0, PI] {
        sculpt.within(placed(centre, yaw), |sculpt| {
            for (layer, alike) in patches.chunk_by(|a, b| a.inked == b.inked).enumerate() {
                for patch in alike {
                    let colour = if patch.inked { livery.ink() } else { livery.field() };
                    let corners =
                        patch.corners.iter().map(|&at| ((at * radius).extend(LAYER * (layer + 1) as f32), colour));
                    sculpt.fan(vec3(0.0, 1.0, 0.6), corners);
                }
            }
        });
    }
}
