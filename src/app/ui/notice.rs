//! Shows the notice, over the table.

use bevy::prelude::{InMut, Local, Res, ResMut};
use bevy_egui::egui::{self, Align2, RichText, Ui};

use super::theme;
use crate::app::{Notice, Screen};

pub(super) fn banner(
    InMut(ui): InMut<Ui>,
    screen: Res<Screen>,
    mut notice: ResMut<Notice>,
    mut read: Local<(Screen, Option<String>)>,
) {
    // A warning that was read on one screen does not follow to the next.
    if read.0 != *screen && read.1 == notice.warning {
        notice.warning = None;
    }
    *read = (*screen, notice.warning.clone());
    let Some(text) = notice.warning.clone().or(notice.passing.clone()) else { return };
    let room = ui.available_rect_before_wrap();
    let area = egui::Area::new("notice".into()).order(egui::Order::Foreground).pivot(Align2::CENTER_BOTTOM);
    let edge = if notice.warning.is_some() { theme::VERMILION } else { theme::GOLD };
    area.fixed_pos(room.center_bottom() - egui::vec2(0.0, 8.0)).show(ui.ctx(), |ui| {
        theme::card().stroke((1.0, edge)).show(ui, |ui| {
            ui.set_max_width((room.width() - 50.0).clamp(120.0, 660.0));
            egui::ScrollArea::vertical().max_height((room.height() - 80.0).max(40.0)).show(ui, |ui| {
                // An error in a file points at its line with carets, which need even spacing.
                ui.label(if text.contains(" | ") { RichText::new(&text).monospace() } else { RichText::new(&text) });
            });
            if notice.warning.is_some() && ui.button("Dismiss").clicked() {
                notice.warning = None;
            }
        });
    });
    if ui.input(|input| input.pointer.any_pressed() && !input.pointer.any_released()) {
        notice.clear_passing();
    }
}
