//! The campaign on its map: the books, the board, and handing battles to the table.

mod board;
mod carving;
mod errand;
mod going_on;
mod hand;
mod handoff;
mod pointer;
mod routine;
mod seen;
mod steward;

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gunbai_rules::Match;
use gunbai_rules::campaign::Ledger;

pub use board::{Board, Figurine};
pub use going_on::{ending, go_on};
pub use hand::{Form, Hand};
pub use handoff::{BattleFinished, BattleRequested};
pub use pointer::{Labels, MapEye, Pointed};
pub use routine::Leave;
pub use seen::Seen;
pub use steward::Petition;

use super::table::{Framing, Showing};
use super::{Autosave, Dialog, Screen};

/// The campaign in progress, with every secret. Only the steward changes it, and panels read [`Seen`].
#[derive(Resource)]
pub struct Campaign {
    pub ledger: Ledger,
    pub path: PathBuf,
    pub autosave: Autosave,
    /// Its unfinished battle, while that is not on the table.
    pub shelved: Option<Box<dyn Match>>,
    /// Counts changes.
    revision: u64,
}

impl Campaign {
    pub fn new(ledger: Ledger, shelved: Option<Box<dyn Match>>, path: PathBuf) -> Campaign {
        Campaign { ledger, path, autosave: default(), shelved, revision: 0 }
    }

    pub fn save_as(&mut self, path: &Path) {
        (self.path, self.autosave) = (path.to_owned(), default());
        self.revision += 1;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((errand::plugin, pointer::plugin, steward::plugin, handoff::plugin, seen::plugin, board::plugin));
}

/// Meshes and materials, which are only data until there is a renderer.
pub fn sculpting(app: &mut App) {
    app.add_plugins(carving::plugin);
}

fn is_on_map(screen: Res<Screen>, seen: Option<Res<Seen>>) -> bool {
    *screen == Screen::Campaign && seen.is_some()
}

/// Takes a campaign up, with nothing left over from the last, or with none puts that away.
pub fn set_up(world: &mut World, campaign: Option<Campaign>) {
    board::clear(world);
    world.remove_resource::<Campaign>();
    world.remove_resource::<Seen>();
    world.insert_resource(Hand::default());
    world.insert_resource(Labels::default());
    world.insert_resource(Pointed::default());
    world.insert_resource(steward::Desk::default());
    world.insert_resource(handoff::Dive::default());
    world.resource_mut::<Messages<Petition>>().clear();
    if let Some(campaign) = campaign {
        world.insert_resource(Seen::new(&campaign, None));
        world.insert_resource(campaign);
    }
}

/// Goes to wherever the campaign has got to: its map, or its unfinished battle.
pub fn resume(world: &mut World) {
    let Some(campaign) = world.get_resource::<Campaign>() else { return };
    if world.get_resource::<Board>().is_none() {
        let board = Board::new(&campaign.ledger.campaign().charter().map);
        board::lay_out(world, board);
    }
    world.insert_resource(Dialog::None);
    if !handoff::return_to_battle(world) {
        let board = world.resource::<Board>();
        let (showing, view) = (Showing::Map(board.atlas.size()), board.whole());
        world.insert_resource(showing);
        world.insert_resource(Screen::Campaign);
        world.resource_mut::<Framing>().cut_to(view);
    }
}

/// Whether anything is still to happen on the map without the player.
#[derive(SystemParam)]
pub struct Stirring<'w, 's> {
    desk: Res<'w, steward::Desk>,
    dive: Res<'w, handoff::Dive>,
    screen: Res<'w, Screen>,
    campaign: Option<Res<'w, Campaign>>,
    figurines: Query<'w, 's, (&'static Figurine, &'static Transform)>,
}

impl Stirring<'_, '_> {
    pub fn is_busy(&self) -> bool {
        *self.screen == Screen::Campaign && (self.desk.is_thinking() || self.dive.is_under_way())
            || self.campaign.as_ref().is_some_and(|it| it.is_changed())
            || self.figurines.iter().any(|(figurine, transform)| figurine.goal != *transform)
    }
}
