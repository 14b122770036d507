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

/// No battle is a certainty, so none is rounded to one.
fn percent(chance: f64) -> String {
    match chance * 100.0 {
        99.5.. => "over 99%".into(),
        ..0.5 => "under 1%".into(),
        percent => format!("{percent:.0}%"),
    }
}
