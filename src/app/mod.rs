//! The window: the 3D table and its panels. No system here decides a rule.
//!
//! [`plugin`] is the whole game with nothing drawn, and runs under `MinimalPlugins`. [`run`] adds the renderer.

// Bevy passes everything that a system needs as its arguments.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod actions;
mod adapter;
mod autosave;
pub mod battle;
mod busy;
pub mod campaign;
mod chores;
mod dialog;
mod engine;
pub mod guide;
pub mod honour;
mod keyboard;
mod layout;
pub mod lobby;
mod notice;
mod redraw;
pub mod render;
mod screen;
mod seeds;
pub mod settings;
pub mod show;
mod sound;
pub mod studio;
pub mod table;
pub mod ui;
mod window;

use std::path::PathBuf;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use gunbai_rules::Match;
use gunbai_rules::campaign::Ledger;

pub use actions::Action;
pub use autosave::Autosave;
pub use busy::Busy;
pub use dialog::Dialog;
pub use layout::Layout;
pub use notice::Notice;
pub use screen::Screen;
pub use seeds::Seeds;
pub use window::{Venue, run, windowed};

use crate::store::Home;

pub struct Launch {
    pub opening: Opening,
    pub home: Home,
}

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
    Honour {
        ledger: gunbai_rules::honour::campaign::Ledger,
        path: PathBuf,
        warning: Option<String>,
    },
    Show(show::Programme),
    /// On a scenario's file or bundled name, or else as it was left.
    Studio(Option<PathBuf>),
    /// A battle after so many steps, to be looked at and not played.
    Tableau(Box<dyn Match>, usize),
    /// A campaign, to be looked at and not played.
    Map(Ledger),
}

/// Where saves and settings live.
#[derive(Resource, Deref)]
pub struct Folders(pub Home);

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// The pointer and the keys become a proposed move.
    Input,
    /// The rules judge the proposal.
    Preview,
    /// Orders from people, bots and dice go to the battle.
    Referee,
    /// Events are animated in turn.
    Playback,
    /// The director and the captions follow the playback.
    Direction,
    Overlays,
    /// Meshes are made for whatever is new.
    Sculpting,
}

pub fn plugin(app: &mut App, launch: Launch) -> Result<(), String> {
    use Frame::*;
    // These systems are many and tiny: handing each to another thread costs more than running it.
    app.edit_schedule(Update, |it| _ = it.set_executor(SingleThreadedExecutor::new()));
    app.configure_sets(Update, (Input, Preview, Referee, Playback, Direction, Overlays, Sculpting).chain())
        .insert_resource(Folders(launch.home))
        .init_resource::<Screen>()
        .init_resource::<Seeds>()
        .init_resource::<Layout>()
        .init_resource::<Notice>()
        .init_resource::<Dialog>()
        .init_resource::<redraw::Waker>()
        .add_plugins((
            keyboard::plugin,
            actions::plugin,
            ui::plugin,
            settings::plugin,
            table::plugin,
            battle::plugin,
            campaign::plugin,
            guide::plugin,
            honour::plugin,
            show::plugin,
            studio::plugin,
            chores::plugin,
        ));
    lobby::open(app.world_mut(), launch.opening)
}
