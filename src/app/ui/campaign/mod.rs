//! The campaign's panels.

mod banner;
mod battle;
mod card;
mod chronicle;
mod commands;
pub(super) mod dialogs;
pub(super) mod founding;
pub(super) mod labels;
mod orders;
mod raising;
mod result;
mod tally;
mod war;

use bevy::prelude::World;
use bevy_egui::egui::{Color32, Ui};
use gunbai_rules::campaign::{Campaign, ClanId};
use gunbai_rules::words::percent;

use super::{is_unobstructed, show, theme};

pub(super) fn panels(ui: &mut Ui, world: &mut World) {
    show(world, ui, banner::panel);
    show(world, ui, commands::panel);
    show(world, ui, orders::panel);
    show(world, ui, labels::paint);
    theme::border(ui);
    if is_unobstructed(world) {
        show(world, ui, card::card);
    }
    show(world, ui, dialogs::hand_over);
}

fn crest(ui: &mut Ui, campaign: &Campaign, clan: ClanId, size: f32) {
    theme::crest(ui, campaign.clan(clan), size);
}

fn colours(campaign: &Campaign, clan: ClanId) -> (Color32, Color32) {
    theme::colours(campaign.clan(clan))
}

/// Nothing in war is a certainty, so no chance is given as one.
fn uncertain(chance: f64) -> String {
    percent(chance.clamp(0.001, 0.999))
}
