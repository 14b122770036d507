//! Never through a hill or a tree.

use bevy::prelude::*;

use super::take::{DRIFT, Take};
use crate::app::table::{Lie, Prop, Shot};

/// In base widths, along a line of sight.
const STRIDE: f32 = 0.15;
/// Nothing on a table is this high, so a line need not be followed above it.
const CEILING: f32 = 6.0;
/// From here nothing can be in the way.
const OVERHEAD: f32 = 1.5;

pub(super) struct Scenery<'a> {
    pub lie: &'a Lie,
    pub props: Vec<&'a Prop>,
}

impl Scenery<'_> {
    /// The first with a clear view, raised by as little as will give one.
    pub fn choose(&self, takes: Vec<Take>, spots: &[Vec3]) -> Option<Take> {
        let raised = |take: &Take, by: f32| {
            let mut take = *take;
            take.start.pitch = (take.start.pitch + by).min(OVERHEAD);
            take
        };
        let mut tries = [0.0, 0.18, 0.4, 0.7].into_iter().flat_map(|by| takes.iter().map(move |it| raised(it, by)));
        tries.find(|it| self.allows(it, 0.0, spots)).or(takes.first().map(|it| raised(it, OVERHEAD)))
    }

    /// Whether the take sees its focus and these spots for all that is left of it.
    pub fn allows(&self, take: &Take, seconds: f32, spots: &[Vec3]) -> bool {
        let moments = (0..=6).flat_map(|sixth| [DRIFT, take.travel.1].map(|length| length * sixth as f32 / 6.0));
        moments.map(|then| take.at(then.max(seconds))).all(|shot: Shot| {
            let eye = shot.transform().translation;
            // A wide shot looks at the whole field, and may have a wood in the middle of it.
            let focus = if shot.radius < 12.0 { shot.focus } else { shot.focus.midpoint(eye) };
            spots.iter().chain([&focus]).all(|&spot| self.is_clear(spot, eye))
        })
    }

    fn is_clear(&self, spot: Vec3, eye: Vec3) -> bool {
        let way = (eye - spot).normalize_or(Vec3::Y);
        let length = spot.distance(eye).min((CEILING - spot.y) / way.y.max(1e-3)).max(0.0);
        let mut points = (1..=(length / STRIDE) as u32).map(|nth| spot + way * STRIDE * nth as f32);
        // Whatever stands on the spot itself is lifted off when troops get there.
        let in_the_way = |prop: &&Prop| {
            let foot = self.lie.lift(prop.at);
            let along = ((foot - spot).xz().dot(way.xz()) / way.xz().length_squared().max(1e-6)).clamp(0.0, length);
            let nearest = spot + way * along;
            let radius = prop.radius as f32;
            let entering = nearest.y - way.y * radius / way.xz().length().max(1e-3);
            foot.xz().distance(spot.xz()) > radius + 0.1
                && foot.xz().distance(nearest.xz()) < radius
                && entering < prop.top
        };
        points.all(|it| it.y > self.lie.height(Lie::flatten(it)) + 0.08) && !self.props.iter().any(in_the_way)
    }
}
