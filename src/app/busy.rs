//! Whether the window may rest.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::battle::{Audience, Battle, Coach, Counsel, Fleeting, Playback, Shown};
use super::campaign::Stirring;
use super::chores::Chores;
use super::studio::Stage;

/// Whether anything is still to happen without the player.
#[derive(SystemParam)]
pub struct Busy<'w, 's> {
    battle: Res<'w, Battle>,
    shown: Res<'w, Shown>,
    playback: Res<'w, Playback>,
    counsel: Res<'w, Counsel>,
    coach: Res<'w, Coach>,
    audience: Option<Res<'w, Audience>>,
    effects: Query<'w, 's, (), With<Fleeting>>,
    map: Stirring<'w, 's>,
    chores: Res<'w, Chores>,
    stage: Res<'w, Stage>,
}

impl Busy<'_, '_> {
    pub fn is_busy(&self) -> bool {
        let behind = !self.playback.paused && self.shown.steps < self.battle.game.steps();
        behind
            || self.battle.is_changed()
            || self.shown.is_changed()
            || self.counsel.is_thinking()
            || self.coach.is_thinking()
            || !self.effects.is_empty() && self.audience.as_ref().is_none_or(|it| it.speed > 0.0)
            || self.map.is_busy()
            || self.chores.is_busy()
            || self.stage.is_busy()
    }
}
