//! A mon painted on a model: on cloth, a hat or a shield.

use std::f32::consts::PI;

use glam::{Affine3A, Vec3, vec3};

use super::mon::mon;
use super::{Detail, Kit, Livery};
use crate::colour::Colour;
use crate::sculpt::{Sculpt, placed};

/// How far each layer of a mon stands off the one below.
const LAYER: f32 = 0.0006;

/// The mon about the origin, facing +Z, in its ink and the colour of what it is painted on. It is lit as `normal` is.
pub fn stamp(sculpt: &mut Sculpt, kit: Kit, radius: f32, detail: Detail, [ink, ground]: [Colour; 2], normal: Vec3) {
    for (layer, alike) in mon(kit, detail).chunk_by(|a, b| a.inked == b.inked).enumerate() {
        for patch in alike {
            let (colour, lift) = (if patch.inked { ink } else { ground }, LAYER * (layer + 1) as f32);
            sculpt.fan(normal, patch.corners.iter().map(|&at| ((at * radius).extend(lift), colour)));
        }
    }
}

/// On both faces of upright cloth that lies across z.
pub fn emblazon(sculpt: &mut Sculpt, livery: &Livery, centre: Vec3, radius: f32, detail: Detail) {
    for yaw in [0.0, PI] {
        sculpt.within(placed(centre, yaw), |sculpt| {
            stamp(sculpt, livery.kit, radius, detail, [livery.ink(), livery.field()], vec3(0.0, 1.0, 0.6));
        });
    }
}

/// Small, on the front of something that faces -Z and leans back by `lean`.
pub fn badge(sculpt: &mut Sculpt, kit: Kit, centre: Vec3, lean: f32, radius: f32, colours: [Colour; 2]) {
    sculpt.within(placed(centre, PI) * Affine3A::from_rotation_x(-lean), |sculpt| {
        stamp(sculpt, kit, radius, Detail::Badge, colours, vec3(0.0, 0.6, 1.0));
    });
}
