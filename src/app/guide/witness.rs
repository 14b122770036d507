//! Reports each step of a battle as a person sees it played.

use bevy::prelude::*;
use gunbai_rules::Side;
use gunbai_rules::view::Telling;

use super::rules::{self, Rule};
use crate::app::Screen;
use crate::app::battle::{Battle, Playback, Shown};

/// A longer leap in one frame is a jump along the timeline.
const STRIDE: usize = 12;

/// It may come twice for one step.
#[derive(Message)]
pub(super) struct Witnessed {
    pub telling: Telling,
    pub rules: Vec<Rule>,
}

pub(super) fn watch(
    (battle, shown, playback, screen): (Res<Battle>, Res<Shown>, Res<Playback>, Res<Screen>),
    mut reached: Local<usize>,
    mut witnessed: MessageWriter<Witnessed>,
) {
    let from = std::mem::replace(&mut *reached, shown.steps);
    let is_playing = *screen == Screen::Battle && !playback.paused && Side::BOTH.iter().any(|&it| battle.is_person(it));
    if !is_playing || !shown.is_changed() || battle.is_added() || !(from..=from + STRIDE).contains(&shown.steps) {
        return;
    }
    // A move that is finished off by a wheel takes the place of the last step.
    for step in from.min(shown.steps - 1).max(1)..shown.steps {
        witnessed.write_batch(battle.game.tell(step).map(|telling| Witnessed {
            rules: rules::raised(&battle, &telling, &Shown::after(&battle, step)),
            telling,
        }));
    }
}
