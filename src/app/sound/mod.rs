//! Guns, drums, the conch and the dice, made in code and played as their cues begin.

#[cfg(any(windows, target_os = "macos"))]
mod device;
mod mixer;
#[cfg(not(any(windows, target_os = "macos")))]
mod pipe;
mod voices;

use std::sync::mpsc::{self, Sender};

use bevy::prelude::*;
use gunbai_rules::view::{Cue, Figure, Gait, Tone};

use super::Frame;
use super::battle::{Begun, Shown};
use super::campaign::BattleRequested;
use super::settings::Settings;
use super::show::{Act, Show};
#[cfg(any(windows, target_os = "macos"))]
use device::play;
use mixer::Mixer;
#[cfg(not(any(windows, target_os = "macos")))]
use pipe::play;
use voices::Voice;

/// Samples a second.
const RATE: u32 = 32_000;

#[derive(Resource)]
struct Band(Sender<(Voice, f32)>);

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(|| play(Mixer::new(receiver)));
    app.insert_resource(Band(sender)).add_systems(Update, sound.in_set(Frame::Overlays));
}

fn sound(
    (mut begun, mut battles): (MessageReader<Begun>, MessageReader<BattleRequested>),
    (shown, show, settings, band): (Res<Shown>, Option<Res<Show>>, Res<Settings>, Res<Band>),
    mut last_act: Local<Option<Act>>,
) {
    let act = show.map(|it| it.act);
    let fanfare = act.filter(|_| std::mem::replace(&mut *last_act, act) != act).and_then(|act| match act {
        Act::Title | Act::Battle => Some(Voice::Conch),
        Act::Army(_) => Some(Voice::Drums),
        Act::Result => None,
    });
    let cued = begun.read().filter_map(|Begun(cue)| voice(cue, &shown));
    let mut voices: Vec<Voice> = cued.chain(fanfare).chain(battles.read().map(|_| Voice::Conch)).collect();
    voices.sort();
    voices.dedup();
    for voice in voices.into_iter().filter(|_| settings.volume > 0.0) {
        // With no sound device, nobody is listening at the other end.
        let _ = band.0.send((voice, settings.volume));
    }
}

fn voice(cue: &Cue, shown: &Shown) -> Option<Voice> {
    let figure = |id: &gunbai_rules::view::PieceId| shown.pieces.get(id.index()).map(|it| it.figure);
    Some(match cue {
        Cue::Shoot { shooters, .. } => match figure(shooters.first()?)? {
            Figure::Cannon => Voice::Cannon,
            figure if figure.has_guns() => Voice::Volley,
            _ => Voice::Arrows,
        },
        Cue::Clash { .. } => Voice::Blades,
        Cue::Roll { .. } => Voice::Dice,
        Cue::Remove { .. } => Voice::Drum,
        Cue::Move { gait: Gait::Marching, .. } => Voice::March,
        Cue::Say { tone: Tone::Speech, .. } => Voice::Conch,
        Cue::Say { tone: Tone::Heading, .. } => Voice::Drums,
        Cue::Move { .. } | Cue::Say { .. } => return None,
    })
}
