//! What the guide says, and what it points at.

mod card;
mod glossary;
mod hint;
mod lesson;
mod offer;
mod round;
mod signs;
mod spot;

use bevy::prelude::World;
use bevy_egui::egui::Ui;

pub(super) use glossary::glossary;
pub(super) use hint::hint;
pub(super) use lesson::lesson;
pub(super) use offer::{entry, what_next};
pub(super) use round::tip;
pub(super) use spot::spot;

use super::{is_unobstructed, show};
use crate::app::Screen;

/// The cards themselves are in the panel at the right, where they cover nothing.
pub(super) fn panels(ui: &mut Ui, world: &mut World) {
    match *world.resource::<Screen>() {
        Screen::Menu => show(world, ui, offer::card),
        Screen::Battle if is_unobstructed(world) => show(world, ui, signs::on_table),
        Screen::Campaign if is_unobstructed(world) => show(world, ui, signs::on_map),
        _ => {}
    }
}
