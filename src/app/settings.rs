//! The player's preferences, kept between runs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::guide::rules::Rule;
use super::table::Quality;
use super::{Action, Folders, Notice};
use crate::store;

pub const SCALES: std::ops::RangeInclusive<f32> = 1.0..=2.0;
pub const SPEEDS: [f32; 4] = [0.5, 1.0, 2.0, 8.0];

/// Stored, so fields are only ever added, each with a default.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub scale: f32,
    pub speed: f32,
    pub labels: bool,
    /// None until the first start has chosen one to suit the machine.
    pub quality: Option<Quality>,
    /// From silence at 0 to 1.
    pub volume: f32,
    /// In a campaign, ask a defender about the way and the losses of a bot's dice battles.
    pub every_battle: bool,
    /// Only those that were changed.
    pub keys: BTreeMap<Action, KeyCode>,
    /// Whether the log is folded away. With None, it is only in a narrow window.
    pub log_folded: Option<bool>,
    /// Until the guided battle has been taken or declined.
    pub offer_battle: bool,
    /// Until a first campaign has been founded.
    pub offer_round: bool,
    /// The campaign whose first round is being guided, by its file.
    pub guided_campaign: Option<PathBuf>,
    pub hints: bool,
    /// The rules whose hint has been given.
    pub hinted: BTreeSet<Rule>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            scale: 1.0,
            speed: 1.0,
            labels: true,
            quality: None,
            volume: 0.6,
            every_battle: false,
            keys: BTreeMap::new(),
            log_folded: None,
            offer_battle: true,
            offer_round: true,
            guided_campaign: None,
            hints: true,
            hinted: BTreeSet::new(),
        }
    }
}

impl Settings {
    pub fn key(&self, action: Action) -> KeyCode {
        self.keys.get(&action).copied().unwrap_or(action.usual_key())
    }

    /// An action that had the key takes this one's old key, so that none is left without.
    pub fn bind(&mut self, action: Action, key: KeyCode) {
        if let Some(other) = Action::all().find(|&it| self.key(it) == key) {
            self.keys.insert(other, self.key(action));
        }
        self.keys.insert(action, key);
    }
}

pub(super) fn plugin(app: &mut App) {
    let path = app.world().resource::<Folders>().settings_path();
    let read = std::fs::read_to_string(&path).map(|text| ron::from_str::<Settings>(&text));
    let mut settings = match read {
        Ok(Ok(settings)) => settings,
        Ok(Err(error)) => {
            let cure = "The usual settings apply until you mend the file or change one.";
            app.world_mut().resource_mut::<Notice>().warn(format!("{}:{error}. {cure}", path.display()));
            Settings::default()
        }
        Err(_) => Settings::default(),
    };
    settings.scale = if SCALES.contains(&settings.scale) { settings.scale } else { 1.0 };
    settings.speed = if SPEEDS.contains(&settings.speed) { settings.speed } else { 1.0 };
    settings.volume = if (0.0..=1.0).contains(&settings.volume) { settings.volume } else { 0.6 };
    app.insert_resource(settings).add_systems(Last, keep);
}

fn keep(settings: Res<Settings>, folders: Res<Folders>, mut kept: Local<Option<Settings>>, mut notice: ResMut<Notice>) {
    if *kept.get_or_insert_with(|| settings.clone()) == *settings {
        return;
    }
    *kept = Some(settings.clone());
    let text = ron::ser::to_string_pretty(&*settings, default()).unwrap_or_default();
    if let Err(failure) = store::write(&folders.settings_path(), &text) {
        notice.warn(failure.to_string());
    }
}
