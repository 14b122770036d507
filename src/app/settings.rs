//! The player's preferences, kept between runs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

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
    let mut settings = read(&path).unwrap_or_else(|fault| {
        let cure = format!("The usual settings apply; {}.", store::set_aside(&path));
        app.world_mut().resource_mut::<Notice>().warn(format!("{}:{fault}. {cure}", path.display()));
        Settings::default()
    });
    settings.scale = if SCALES.contains(&settings.scale) { settings.scale } else { 1.0 };
    settings.speed = if SPEEDS.contains(&settings.speed) { settings.speed } else { 1.0 };
    settings.volume = if (0.0..=1.0).contains(&settings.volume) { settings.volume } else { 0.6 };
    app.insert_resource(settings).add_systems(Last, keep);
}

/// A fault is worded to follow the file's name and a colon.
fn read(path: &Path) -> Result<Settings, String> {
    let bytes = match std::fs::read(path) {
        Ok(bytes) => bytes,
        Err(_) if !path.exists() => return Ok(Settings::default()),
        Err(error) => return Err(format!(" {error}")),
    };
    let text = gunbai_rules::read::decode(&bytes).map_err(|_| " this is not plain text in UTF-8")?;
    ron::from_str(&text).map_err(|error| error.to_string())
}

fn keep(settings: Res<Settings>, folders: Res<Folders>, mut kept: Local<Option<Settings>>, mut notice: ResMut<Notice>) {
    if *kept.get_or_insert_with(|| settings.clone()) == *settings {
        return;
    }
    *kept = Some(settings.clone());
    // A path that is not Unicode cannot be written, and must not take the rest with it.
    let guided_campaign = settings.guided_campaign.clone().filter(|it| it.to_str().is_some());
    let text =
        ron::ser::to_string_pretty(&Settings { guided_campaign, ..settings.clone() }, default()).unwrap_or_default();
    if let Err(failure) = store::write(&folders.settings_path(), &text) {
        notice.warn(failure.to_string());
    }
}
