//! The sheet at the left that menus and forms are written on.

use bevy_egui::egui::{self, Ui};

use super::theme;

const BUTTON_ROW: f32 = 48.0;
pub(super) const WIDTH: f32 = 410.0;

/// Its row of buttons stays in view however long the contents are.
pub(super) fn show(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui)) {
    let panel = egui::Panel::left("column").resizable(false).exact_size(width).frame(egui::Frame::NONE);
    panel.show(ui, |ui| {
        theme::sheet(ui, 24, |ui| {
            ui.set_min_size(ui.available_size());
            let room = (ui.available_height() - BUTTON_ROW).max(0.0);
            egui::ScrollArea::vertical().auto_shrink(false).max_height(room).show(ui, contents);
            ui.separator();
            ui.horizontal(buttons);
        });
    });
}
