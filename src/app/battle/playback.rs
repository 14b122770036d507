//! Plays each step's cues in turn, at the chosen speed.

use bevy::prelude::*;
use gunbai_rules::stored::Actor;
use gunbai_rules::view::{Cue, Gait, Tone, Track};

use super::{Battle, Journal, Shown};
use crate::app::Frame;
use crate::app::settings::Settings;
use crate::app::table::Framing;

#[derive(Resource, Default)]
pub struct Playback {
    /// While the player looks back along the timeline, or has stopped the game.
    pub paused: bool,
    /// It pauses when so many steps have been shown.
    pub until: Option<usize>,
    /// Those of the step after the last one shown.
    cues: Option<Vec<Cue>>,
    /// How many of them are over, and how long the next has run.
    over: usize,
    seconds: f32,
    /// A person's own orders need no dwelling on.
    brisk: bool,
}

/// A cue has just begun.
#[derive(Message)]
pub struct Begun(pub Cue);

impl Playback {
    /// Shows the position after so many steps at once. Short of the end, it pauses there.
    pub fn seek(&mut self, battle: &Battle, shown: &mut Shown, steps: usize) {
        let steps = steps.clamp(1, battle.game.steps());
        *self = Playback { paused: steps < battle.game.steps(), ..default() };
        *shown = Shown::after(battle, steps);
    }

    /// The cues of this step that have begun, each with how far it has got.
    pub fn so_far(&self) -> impl Iterator<Item = (&Cue, f32)> {
        let cues = self.cues.iter().flatten().enumerate().take(self.over + 1);
        cues.map(|(index, cue)| {
            (cue, if index < self.over { 1.0 } else { (self.seconds / self.duration(cue).max(1e-3)).min(1.0) })
        })
    }

    fn duration(&self, cue: &Cue) -> f32 {
        match cue {
            Cue::Move { gait: Gait::Placed, .. } => 0.0,
            Cue::Move { gait, tracks } => {
                let longest = tracks.iter().map(length).fold(0.0, f64::max) as f32;
                (0.25 + longest * if *gait == Gait::Driven || self.brisk { 0.12 } else { 0.25 }).min(1.5)
            }
            Cue::Shoot { .. } => 0.45,
            Cue::Clash { .. } => 0.5,
            Cue::Roll { .. } => 0.9,
            Cue::Remove { .. } => 0.9,
            Cue::Say { tone: Tone::Speech, .. } => 1.8,
            Cue::Say { .. } => 0.0,
        }
    }
}

pub(super) fn length(track: &Track) -> f64 {
    track.path.windows(2).map(|pair| pair[0].corner_distance(&pair[1])).sum()
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Begun>().add_systems(Update, (keep_journal, play).chain().in_set(Frame::Playback));
}

pub(super) fn keep_journal(battle: Res<Battle>, mut journal: ResMut<Journal>) {
    journal.catch_up(battle.game.as_ref());
}

pub(super) fn play(
    battle: Res<Battle>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut playback: ResMut<Playback>,
    mut shown: ResMut<Shown>,
    mut framing: ResMut<Framing>,
    mut begun: MessageWriter<Begun>,
) {
    // A table at rest draws no frames, so the time since the last may be long.
    let mut spare = if playback.cues.is_some() { time.delta_secs().min(0.4) * settings.speed } else { 0.0 };
    let mut steps = shown.steps;
    loop {
        if playback.cues.is_none() {
            let Some(telling) = battle.game.tell(steps).filter(|_| !playback.paused) else { break };
            begun.write_batch(telling.cues.first().cloned().map(Begun));
            *playback = Playback {
                brisk: matches!(telling.actor, Actor::Person(_)),
                cues: Some(telling.cues),
                until: playback.until,
                ..default()
            };
        }
        let Some(cue) = playback.cues.iter().flatten().nth(playback.over) else {
            (playback.cues, steps) = (None, steps + 1);
            playback.paused |= playback.until.take_if(|it| *it == steps).is_some() && steps < battle.game.steps();
            continue;
        };
        let left = playback.duration(cue) - playback.seconds;
        if spare < left {
            playback.seconds += spare;
            break;
        }
        (spare, playback.over, playback.seconds) = (spare - left, playback.over + 1, 0.0);
        begun.write_batch(playback.cues.iter().flatten().nth(playback.over).cloned().map(Begun));
    }
    if steps != shown.steps {
        let before = std::mem::replace(&mut *shown, Shown::after(&battle, steps));
        if before.summary.bound == 0 && shown.summary.bound > 0 {
            framing.glide_to(shown.view_from(battle.near_side()));
        }
    }
}
