//! The lights and screens that stand back from the table: in Japan, of paper.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec2, vec3};
use gunbai_rules::view::Period;

use super::{DARK, FLOOR, Room, mead_hall};
use crate::colour::{Colour, hex};
use crate::sculpt::{Sculpt, placed};

const PAPER: Colour = hex(0xE8A858);
const GOLD_LEAF: Colour = hex(0x6A5022);
const PANELS: usize = 6;
const PANEL: f32 = 2.3;
const HEIGHT: f32 = 5.8;
/// Well beyond the trays.
const DISTANCE: f32 = 13.0;

pub fn set_out(sculpt: &mut Sculpt, period: Period, room: &Room) {
    let (light, screen) = match period {
        Period::Sengoku => (lantern as fn(&mut Sculpt, Vec3), screen as fn(&mut Sculpt)),
        Period::DarkAge => (mead_hall::brazier as _, mead_hall::wall as _),
    };
    for at in room.lanterns() {
        light(sculpt, vec3(at.x, FLOOR, at.y));
    }
    for side in 0..4 {
        let back = vec3(0.0, FLOOR, -room.half[1 - side % 2] - DISTANCE);
        sculpt.within(placed(Vec3::ZERO, FRAC_PI_2 * side as f32) * placed(back, 0.0), screen);
    }
}

fn lantern(sculpt: &mut Sculpt, foot: Vec3) {
    let wood = DARK * 2.5;
    sculpt.turned(8, foot, &[(0.0, 0.6, wood), (0.15, 0.1, wood), (1.0, 0.08, wood), (1.05, 0.45, wood)]);
    let shade = [(1.05, 0.45, 0.3), (1.4, 0.75, 0.7), (2.0, 0.86, 1.0), (2.6, 0.75, 0.6), (2.95, 0.45, 0.25)];
    sculpt.turned(10, foot, &shade.map(|(height, radius, glow)| (height, radius, PAPER * glow * 0.7)));
    sculpt.banded(10, foot, 1.0, &[(2.95, 0.47, wood), (3.08, 0.4, wood), (3.0, 0.0, PAPER)]);
}

/// Hills painted on gold leaf, facing +Z. It has no back, so that it never stands between a player and the floor.
fn screen(sculpt: &mut Sculpt) {
    for panel in 0..PANELS {
        let hinge = |index: usize| vec2((index as f32 - PANELS as f32 / 2.0) * PANEL, (index % 2) as f32 * -0.9);
        let mut paint = |layer: f32, colour: Colour, corners: [Vec2; 4]| {
            sculpt.shaded_face(&corners.map(|part| {
                let at = hinge(panel).lerp(hinge(panel + 1), part.x);
                let light = [1.0, 0.6][panel % 2] * (1.0 - 0.75 * part.y) * (1.0 - (at.x / 9.0).powi(2));
                (vec3(at.x, part.y * HEIGHT, at.y + layer * 0.02), DARK + colour * light)
            }));
        };
        paint(0.0, DARK, [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]);
        paint(1.0, GOLD_LEAF, [vec2(0.03, 0.04), vec2(0.97, 0.04), vec2(0.97, 0.96), vec2(0.03, 0.96)]);
        for (layer, base, tone) in [(2.0, 0.45, GOLD_LEAF * 0.45), (3.0, 0.22, hex(0x1E2C1E))] {
            let ridge = |x: f32| {
                let along = (panel as f32 + x) * 1.2 + layer * 2.0;
                vec2(0.03 + 0.94 * x, base + 0.12 * along.sin() + 0.05 * (along * 2.7).sin())
            };
            for [left, right] in [[0.0, 0.33], [0.33, 0.67], [0.67, 1.0]].map(|ends| ends.map(ridge)) {
                paint(layer, tone, [left.with_y(0.04), right.with_y(0.04), right, left]);
            }
        }
    }
}
