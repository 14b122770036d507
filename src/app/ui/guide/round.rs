//! The card of a campaign's guided round.

use bevy_egui::egui::Ui;

use super::card;
use crate::app::guide::Tip;
use crate::app::settings::Settings;
use crate::app::ui::theme;

pub(in crate::app::ui) fn tip(ui: &mut Ui, tip: &Tip, settings: &mut Settings) {
    card::slip(ui, "Your first round", tip.title, |ui| {
        card::words(ui, tip.words, settings);
        if !tip.deed.is_empty() {
            card::deed(ui, &tip.deed, settings);
        }
        let leave = if tip.is_last { theme::primary("Play on") } else { theme::quiet("Leave the guide") };
        if ui.horizontal(|ui| ui.add(leave)).inner.clicked() {
            settings.guided_campaign = None;
        }
    });
    ui.add_space(4.0);
}
