//! Where each control was drawn in this frame, so that the guide can point at it.

use bevy_egui::egui::{Id, Rect, Ui};

use crate::app::guide::Control;

pub(in crate::app::ui) fn spot(ui: &Ui, control: Control, rect: Rect) {
    let drawn = (ui.ctx().cumulative_pass_nr(), rect.intersect(ui.clip_rect()));
    ui.data_mut(|data| data.insert_temp(Id::new(control), drawn));
}

pub(super) fn find(ui: &Ui, control: Control) -> Option<Rect> {
    let (pass, rect) = ui.data(|data| data.get_temp::<(u64, Rect)>(Id::new(control)))?;
    (pass == ui.ctx().cumulative_pass_nr() && rect.is_positive()).then_some(rect)
}
