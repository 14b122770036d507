//! Plays each step's cues in turn, at the chosen speed.

use bevy::prelude::*;
use gunbai_rules::view::Cue;

use super::{Battle, Journal, Pace, Shown, Tempo};
use crate::app::Frame;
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
    pace: Pace,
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
            (cue, if index < self.over { 1.0 } else { (self.seconds / self.pace.duration(cue).max(1e-3)).min(1.0) })
        })
    }

    /// All of this step's cues, begun or not.
    pub fn cues(&self) -> &[Cue] {
        self.cues.as_deref().unwrap_or_default()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Begun>().add_systems(Update, (keep_journal, play).chain().in_set(Frame::Playback));
}

pub(super) fn keep_journal(battle: Res<Battle>, mut journal: ResMut<Journal>) {
    journal.catch_up(battle.game.as_ref());
}

pub(super) fn play(
    battle: Res<Battle>,
    tempo: Tempo,
    mut playback: ResMut<Playback>,
    mut shown: ResMut<Shown>,
    mut framing: ResMut<Framing>,
    mut begun: MessageWriter<Begun>,
) {
    let mut spare = if playback.cues.is_some() { tempo.seconds() } else { 0.0 };
    let mut steps = shown.steps;
    loop {
        if playback.cues.is_none() {
            let Some(telling) = battle.game.tell(steps).filter(|_| !playback.paused) else { break };
            begun.write_batch(telling.cues.first().cloned().map(Begun));
            *playback =
                Playback { pace: tempo.pace(&telling), cues: Some(telling.cues), until: playback.until, ..default() };
        }
        let Some(cue) = playback.cues.iter().flatten().nth(playback.over) else {
            (playback.cues, steps) = (None, steps + 1);
            playback.paused |= playback.until.take_if(|it| *it == steps).is_some() && steps < battle.game.steps();
            continue;
        };
        let left = playback.pace.duration(cue) - playback.seconds;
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
