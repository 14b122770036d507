//! The light of the season, the weather and the hour.

use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;
use gunbai_models::SUN;
use gunbai_rules::stored::{Season, Weather};

use super::{Lie, Showing};
use crate::app::Frame;
use crate::app::battle::Shown;

/// The share of the day that has gone when the light begins to sink.
const EVENING: f32 = 0.45;

#[derive(Resource, Clone, Copy, Debug, PartialEq, ShaderType)]
pub struct Daylight {
    /// The unit vector towards it.
    pub sun: Vec3,
    pub mist: f32,
    pub sunlight: Vec3,
    pub wet: f32,
    pub sky: Vec3,
    /// How dark their shadows are.
    clouds: f32,
    /// Its width and depth.
    pub table: Vec2,
}

impl Default for Daylight {
    fn default() -> Daylight {
        Daylight::new(Season::Summer, Weather::Clear, 0.0, Vec2::ONE)
    }
}

impl Daylight {
    /// `hour` runs from 0 at the first bound to 1 at nightfall.
    pub fn new(season: Season, weather: Weather, hour: f32, table: Vec2) -> Daylight {
        let (sunlight, sky) = match season {
            Season::Spring => (vec3(0.98, 0.88, 0.74), vec3(0.44, 0.47, 0.55)),
            Season::Summer => (vec3(1.05, 0.91, 0.68), vec3(0.41, 0.45, 0.54)),
            Season::Autumn => (vec3(1.08, 0.86, 0.6), vec3(0.42, 0.43, 0.51)),
            Season::Winter => (vec3(0.82, 0.73, 0.6), vec3(0.42, 0.48, 0.61)),
        };
        let (overcast, mist, wet) = match weather {
            Weather::Clear => (0.0, 0.0, 0.0),
            Weather::Mist => (0.3, 0.26, 0.0),
            Weather::Fog => (0.6, 0.6, 0.0),
            Weather::Rain => (0.5, 0.03, 1.0),
            Weather::Snow => (0.45, 0.15, 0.0),
        };
        let dusk = ((hour - EVENING) / (1.0 - EVENING)).clamp(0.0, 1.0);
        // It keeps its bearing, as the painted shadows do.
        let sun = (Vec3::from(SUN) * vec3(1.0, 0.8 - 0.5 * dusk, 1.0)).normalize();
        Daylight {
            sun,
            sunlight: sunlight.lerp(vec3(1.35, 0.56, 0.22), dusk) * (1.0 - overcast),
            sky: sky.lerp(vec3(0.25, 0.27, 0.45), dusk * dusk) * (1.0 + 0.3 * overcast),
            clouds: 0.3 * (1.0 - overcast),
            mist,
            wet,
            table,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Daylight>().add_systems(Update, follow_the_day.in_set(Frame::Overlays));
}

fn follow_the_day(lie: Res<Lie>, shown: Res<Shown>, showing: Res<Showing>, mut daylight: ResMut<Daylight>) {
    let summary = &shown.summary;
    let hour = f32::from(summary.bound.saturating_sub(1)) / f32::from(summary.bound_limit.max(2) - 1);
    daylight.set_if_neq(match *showing {
        Showing::Table => {
            let day = Daylight::new(lie.season, summary.weather, hour, lie.size.far_corner().as_vec2());
            Daylight { sun: Quat::from_rotation_y(-lie.north.to_radians() as f32) * day.sun, ..day }
        }
        // Provinces are lit and dimmed to mean something, so no cloud may cross them.
        Showing::Map(corner) => Daylight { clouds: 0.0, table: corner.as_vec2(), ..default() },
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_the_grass(weather: Weather, hour: f32) -> Vec3 {
        let day = Daylight::new(Season::Summer, weather, hour, Vec2::ONE);
        day.sky + day.sunlight * day.sun.y
    }

    #[test]
    fn the_light_sinks_and_reddens_toward_nightfall_but_the_table_can_still_be_read() {
        let (noon, night) = (on_the_grass(Weather::Clear, 0.2), on_the_grass(Weather::Clear, 1.0));
        assert!(night.y < 0.6 * noon.y && night.x / night.y > 1.3 * noon.x / noon.y);
        assert!(on_the_grass(Weather::Rain, 1.0).min_element() > 0.3);
    }
}
