//! The window: the 3D table and its panels. No system here decides a rule.
//!
//! [`plugin`] is the whole game with nothing drawn, and runs under `MinimalPlugins`. [`run`] adds the renderer.

// Bevy passes everything that a system needs as its arguments.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod adapter;
pub mod battle;
pub mod campaign;
mod engine;
pub mod guide;
mod redraw;
pub mod render;
pub mod settings;
mod sound;
pub mod table;
pub mod ui;

use std::path::PathBuf;

use bevy::prelude::*;
use gunbai_rules::Match;
use gunbai_rules::campaign::Ledger;

use crate::store::Home;

pub struct Launch {
    pub opening: Opening,
    pub home: Home,
}

#[expect(clippy::large_enum_variant, reason = "there is only one")]
pub enum Opening {
    Menu,
    Game {
        game: Box<dyn Match>,
        path: PathBuf,
        /// Just started, with its sides still to be chosen.
        fresh: bool,
        warning: Option<String>,
    },
    Campaign {
        ledger: Ledger,
        /// The table battle that was being fought.
        battle: Option<Box<dyn Match>>,
        path: PathBuf,
        warning: Option<String>,
    },
}

/// Where saves and settings live.
#[derive(Resource, Deref)]
pub struct Folders(pub Home);

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// The pointer and the keys become a proposed move.
    Input,
    /// The rules judge the proposal.
    Preview,
    /// Orders from people, bots and dice go to the battle.
    Referee,
    /// Events are animated in turn.
    Playback,
    Overlays,
    /// Meshes are made for whatever is new.
    Sculpting,
}

pub fn plugin(app: &mut App, launch: Launch) -> Result<(), String> {
    use Frame::*;
    app.configure_sets(Update, (Input, Preview, Referee, Playback, Overlays, Sculpting).chain())
        .insert_resource(Folders(launch.home))
        .add_plugins((ui::plugin, settings::plugin, table::plugin, battle::plugin, campaign::plugin, guide::plugin));
    ui::open(app.world_mut(), launch.opening)
}

pub fn run(launch: Launch, mute: bool) -> Result<(), String> {
    let adapter = adapter::find()?;
    let window = Window {
        title: "Gunbai".into(),
        name: Some("gunbai".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 360.0, ..default() },
        ..default()
    };
    let mut app = App::new();
    adapter::connect(|| app.add_plugins(engine::plugins(Some(window))).insert_resource(adapter))?;
    plugin(&mut app, launch)?;
    if !mute {
        app.add_plugins(sound::plugin);
    }
    match app.add_plugins((table::drawing, campaign::sculpting, ui::drawing, redraw::plugin)).run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => {
            Err("the graphics driver failed; the game is saved, and `gunbai continue` reopens it".into())
        }
    }
}
