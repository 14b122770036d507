//! What is wrong with the draft, as a card over the table and beside the forms.

use bevy::prelude::{InMut, Local, ResMut};
use bevy_egui::egui::{self, Align2, Button, RichText, Ui, vec2};
use gunbai_rules::{Fault, Place};

use crate::app::studio::{Draft, Studio};
use crate::app::ui::theme;

const MOST_SHOWN: usize = 30;

/// A file's cures speak of its fields, which the forms do not show.
fn words(fault: &Fault) -> String {
    let is_plain =
        !fault.cure.is_empty() && (!fault.cure.contains(['`', '(']) || matches!(fault.place, Place::HouseRules(_)));
    theme::sentence(&if is_plain { format!("{}; {}", fault.cause, fault.cure) } else { fault.cause.clone() })
}

pub(super) fn of(ui: &mut Ui, draft: &Draft, place: Place) {
    for fault in draft.faults().iter().filter(|it| it.place == place) {
        ui.label(RichText::new(words(fault)).small().color(theme::alarm(ui)));
    }
}

/// Says so, if the draft has problems that stop it being played.
pub(super) fn stand_in_the_way(ui: &mut Ui, draft: &Draft) -> bool {
    if !draft.faults().is_empty() {
        ui.colored_label(
            theme::alarm(ui),
            "The scenario has problems. Click one, at the top right of the table, to mend it.",
        );
    }
    !draft.faults().is_empty()
}

pub(super) fn card(InMut(ui): InMut<Ui>, mut studio: ResMut<Studio>, mut is_folded: Local<bool>) {
    let (faults, room) = (studio.draft.faults(), ui.available_rect_before_wrap());
    // It would come between the hand and what is being dragged under it.
    if faults.is_empty() || studio.hand.gesture.is_some() {
        return;
    }
    let mut clicked = None;
    let area =
        egui::Area::new("problems".into()).pivot(Align2::RIGHT_TOP).fixed_pos(room.right_top() + vec2(-8.0, 8.0));
    area.show(ui.ctx(), |ui| {
        theme::card().stroke((1.0, theme::VERMILION)).inner_margin(6).show(ui, |ui| {
            ui.set_max_width(230.0);
            let count = format!("⚠ {} problem{}", faults.len(), if faults.len() == 1 { "" } else { "s" });
            *is_folded ^= ui.add(Button::new(RichText::new(count).color(theme::ALARM)).frame(false)).clicked();
            egui::ScrollArea::vertical().max_height(room.height() / 3.0).show(ui, |ui| {
                for fault in faults.iter().take(if *is_folded { 0 } else { MOST_SHOWN }) {
                    let line = Button::new(RichText::new(words(fault)).small()).frame_when_inactive(false).wrap();
                    clicked = ui.add(line).clicked().then_some(fault.place).or(clicked);
                }
            });
        });
    });
    clicked.into_iter().for_each(|place| studio.show(place));
}
