//! Dark polished boards.

use glam::{Vec3, vec2, vec3};

use super::{DARK, FLOOR, Room};
use crate::colour::{Colour, hex};
use crate::noise::Noise;
use crate::sculpt::Sculpt;

const BOARDS: usize = 48;
const LENGTHS: usize = 24;
const WOOD: Colour = hex(0x4E3420);

pub fn lay(sculpt: &mut Sculpt, room: &Room) {
    let extent = room.half + room.reach;
    for (board, length) in (0..BOARDS).flat_map(|board| (0..LENGTHS).map(move |length| (board, length))) {
        // Each plank is four lengths long, and its joints miss its neighbours'.
        let tone = 0.75 + 0.5 * Noise(30).speck(board as i32, ((length + board * 3) / 4) as i32);
        let corner = |(along, across): (usize, usize)| {
            let part = vec2((length + along) as f32 / LENGTHS as f32, (board + across) as f32 / BOARDS as f32);
            let at = (part * 2.0 - 1.0) * extent;
            (vec3(at.x, FLOOR, at.y), DARK + WOOD * room.light(at) * tone * [0.74, 1.1][across])
        };
        sculpt.fan(Vec3::Y, [(0, 1), (1, 1), (1, 0), (0, 0)].map(corner));
    }
}
