//! How long each cue takes, and how fast the table's time runs.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gunbai_rules::stored::Actor;
use gunbai_rules::view::{Cue, Gait, Telling, Tone, Track};

use crate::app::settings::Settings;

/// While there is one, the battle is played for onlookers, at this speed and not the player's.
#[derive(Resource, Clone, Copy)]
pub struct Audience {
    pub speed: f32,
}

#[derive(SystemParam)]
pub struct Tempo<'w> {
    time: Res<'w, Time<Real>>,
    settings: Res<'w, Settings>,
    audience: Option<Res<'w, Audience>>,
}

impl Tempo<'_> {
    /// Of the table's time, in this frame. A table at rest draws no frames, so the time since the last may be long.
    pub fn seconds(&self) -> f32 {
        self.time.delta_secs().min(0.4) * self.audience.as_ref().map_or(self.settings.speed, |it| it.speed)
    }

    pub(super) fn pace(&self, telling: &Telling) -> Pace {
        match (&self.audience, telling.actor) {
            (Some(_), _) => Pace::Stately,
            (None, Actor::Person(_)) => Pace::Brisk,
            (None, _) => Pace::Usual,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pace {
    /// A person's own orders need no dwelling on.
    Brisk,
    #[default]
    Usual,
    /// With time to read the captions.
    Stately,
}

impl Pace {
    /// In seconds.
    pub fn duration(self, cue: &Cue) -> f32 {
        let (usual, stately) = match cue {
            Cue::Move { gait: Gait::Placed, .. } => (0.0, 0.0),
            Cue::Move { gait, tracks } => {
                let longest = tracks.iter().map(length).fold(0.0, f64::max) as f32;
                let time =
                    (0.25 + longest * if *gait == Gait::Driven || self == Pace::Brisk { 0.12 } else { 0.25 }).min(1.5);
                (time, time * 1.8)
            }
            Cue::Shoot { .. } => (0.45, 0.8),
            Cue::Clash { .. } => (0.5, 0.9),
            Cue::Roll { .. } => (0.9, 0.9),
            Cue::Remove { .. } => (0.9, 1.2),
            Cue::Say { tone: Tone::Speech, .. } => (1.8, 3.0),
            Cue::Say { tone: Tone::Grave, .. } => (0.0, 0.9),
            Cue::Say { tone: Tone::Plain, .. } => (0.0, 0.5),
            Cue::Say { .. } => (0.0, 0.0),
        };
        if self == Pace::Stately { stately } else { usual }
    }
}

pub(super) fn length(track: &Track) -> f64 {
    track.path.windows(2).map(|pair| pair[0].corner_distance(&pair[1])).sum()
}
