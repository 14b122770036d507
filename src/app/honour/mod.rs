//! A Test of Honour campaign: its ledger, the realms on the table, and handing skirmishes to the table.

mod club;
mod realms;
mod skirmishes;

use bevy::prelude::*;

pub use club::Club;
pub use realms::{Realms, sculpting};
pub use skirmishes::{leave_the_field, settle, take_the_field};

use super::battle::{Battle, Commission};
use super::{Dialog, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((club::plugin, realms::plugin, skirmishes::plugin));
}

/// Takes a campaign up, with nothing left over from the last, or with none puts that away.
pub fn set_up(world: &mut World, club: Option<Club>) {
    realms::clear(world);
    world.remove_resource::<Club>();
    club.into_iter().for_each(|it| world.insert_resource(it));
}

/// Goes to wherever the campaign has got to: its ledger, or the skirmish on the table.
pub fn resume(world: &mut World) {
    let is_fighting = matches!(world.resource::<Battle>().errand, Some(Commission::Skirmish(_)));
    world.insert_resource(Dialog::None);
    world.insert_resource(if is_fighting { Screen::Battle } else { Screen::Honour });
}
