//! Bots think off the main thread, whether they command a side or advise a person.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use gunbai_bots::coach::{self, Advice};
use gunbai_bots::{Brief, Decision};
use gunbai_rules::Side;
use gunbai_rules::view::{Intent, Preview};

use super::Battle;
use crate::app::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Command,
    Suggest,
    Deploy,
}

#[derive(Resource, Default)]
pub struct Counsel {
    /// With the revision of the battle that it was asked about.
    thinking: Option<(Errand, u64, Task<Option<Advice>>)>,
    pub suggestion: Option<Suggestion>,
}

pub struct Suggestion {
    /// Follows the army's name.
    pub reason: String,
    pub preview: Preview,
    /// The chance of winning if it is taken, and if the moves end now instead.
    pub chances: Option<[f64; 2]>,
    revision: u64,
}

impl Counsel {
    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    pub fn is_suggesting(&self) -> bool {
        matches!(self.thinking, Some((Errand::Suggest, ..)))
    }

    pub(super) fn ask(&mut self, battle: &Battle, side: Side, errand: Errand) {
        let (game, pool) = (battle.game.as_ref(), AsyncComputeTaskPool::get());
        let task = if errand == Errand::Suggest {
            let position = game.position().snapshot();
            pool.spawn(async move { coach::advise(position.as_ref()) })
        } else {
            let brief = Brief::new(game, side);
            pool.spawn(async move { brief.decide().map(|decision| Advice { decision, chances: None }) })
        };
        self.thinking = Some((errand, battle.revision, task));
    }

    /// An order to be played, if one has come. An answer to a state that has since changed is dropped.
    pub(super) fn answer(&mut self, battle: &Battle) -> Option<(Errand, Option<Decision>)> {
        self.thinking.take_if(|(_, revision, _)| *revision != battle.revision);
        let (errand, revision, task) = self.thinking.as_mut()?;
        let (errand, revision, advice) = (*errand, *revision, check_ready(task)?);
        self.thinking = None;
        if errand != Errand::Suggest {
            return Some((errand, advice.map(|it| it.decision)));
        }
        self.suggestion = advice.map(|Advice { decision: Decision { order, remarks }, chances }| Suggestion {
            chances,
            reason: remarks.reason,
            preview: battle.game.position().preview(&Intent::Order(order), None),
            revision,
        });
        None
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drop_stale_suggestion.in_set(Frame::Playback));
}

fn drop_stale_suggestion(battle: Res<Battle>, mut counsel: ResMut<Counsel>) {
    counsel.suggestion.take_if(|it| it.revision != battle.revision);
}
