//! The card for a rule that has just come up.

use bevy_egui::egui::Ui;

use super::card;
use crate::app::guide::Hints;
use crate::app::settings::Settings;
use crate::app::ui::theme;

pub(in crate::app::ui) fn hint(ui: &mut Ui, hints: &mut Hints, settings: &mut Settings) {
    let Some(topic) = hints.shown().map(|it| it.rule.topic()) else { return };
    card::slip(ui, "A new rule", topic.title, |ui| {
        card::words(ui, topic.help, settings);
        ui.horizontal(|ui| {
            if ui.button("Got it").clicked() {
                hints.dismiss();
            }
            settings.hints &= !ui.add(theme::quiet("No hints")).on_hover_text("Options brings them back.").clicked();
        });
    });
}
