//! The options.

use bevy_egui::egui::{Button, Ui};

use super::theme;
use crate::app::Dialog;
use crate::app::settings::Settings;
use crate::app::table::Quality;

pub(super) fn options(ui: &mut Ui, dialog: &mut Dialog, settings: &mut Settings) {
    ui.heading("Options");
    row(ui, "Size of the panels", &mut settings.scale, &[(1.0, "100%"), (1.25, "125%"), (1.5, "150%"), (2.0, "200%")]);
    row(ui, "Quality of the picture", &mut settings.quality, &Quality::ALL.map(|it| (Some(it), it.name())));
    settings.quality.into_iter().for_each(|it| drop(ui.label(theme::faded(it.help()))));
    row(ui, "Sound", &mut settings.volume, &[(0.0, "Off"), (0.25, "Quiet"), (0.6, "Usual"), (1.0, "Loud")]);
    row(ui, "Labels on bases", &mut settings.labels, &[(true, "Shown"), (false, "Hidden")]);
    row(ui, "A hint for each new rule", &mut settings.hints, &[(true, "Given"), (false, "Not given")]);
    if ui.add_enabled(!settings.hinted.is_empty(), Button::new("Give every hint again")).clicked() {
        (settings.hints, settings.hinted) = (true, Default::default());
    }
    ui.separator();
    if theme::wide_primary(ui, "Close").clicked() {
        *dialog = Dialog::None;
    }
}

fn row<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, options: &[(T, &str)]) {
    theme::caption(ui, name);
    ui.horizontal_wrapped(|ui| {
        for &(option, label) in options {
            if ui.add(Button::new(label).selected(*value == option)).clicked() {
                *value = option;
            }
        }
    });
}
