//! The room round the table. It is drawn unlit, so its light is in its colours.

mod floor;
mod furniture;
mod mead_hall;
mod skirt;

use glam::{Vec2, Vec3, vec2};
use gunbai_rules::view::Period;

use crate::Model;
use crate::colour::Colour;
use crate::noise::ramp;
use crate::sculpt::{Sculpt, placed};

const FLOOR: f32 = -7.0;
/// The background, sRGB (14, 12, 11), into which everything fades.
const DARK: Colour = Vec3::new(0.004_391, 0.003_677, 0.003_347);

/// What surrounds a table of this width and depth. All of it lies below the frame, so none of it hides the table.
pub fn hall(period: Period, size: [f32; 2]) -> Model {
    let (mut sculpt, half) = (Sculpt::default(), Vec2::from(size) / 2.0);
    let room = Room { half, reach: 20.0 + half.max_element() * 0.8 };
    sculpt.within(placed(Vec3::new(half.x, 0.0, -half.y), 0.0), |sculpt| {
        skirt::hang(sculpt, period, half);
        furniture::set_out(sculpt, period, &room);
        floor::lay(sculpt, &room);
    });
    sculpt.finish()
}

/// Measured from the middle of the table, in x and z.
struct Room {
    half: Vec2,
    /// How far from the table the light dies.
    reach: f32,
}

impl Room {
    fn lanterns(&self) -> [Vec2; 4] {
        [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)].map(|corner| corner * (self.half + 8.0))
    }

    /// From 0 in the dark to about 1 in the pool of light round the table.
    fn light(&self, at: Vec2) -> f32 {
        let beyond = (at.abs() - self.half).max(Vec2::ZERO).length();
        let glow: f32 = self.lanterns().iter().map(|lantern| ramp(8.0, 0.0, lantern.distance(at)).powi(2)).sum();
        ramp(self.reach, -2.0, beyond).powi(3) * (0.3 + 0.7 * ramp(0.0, 4.5, beyond)) + glow * 0.7
    }
}
