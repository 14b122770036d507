//! The bar at the bottom: undo, the steward, and the end of a phase.

use bevy::prelude::{InMut, MessageWriter, Res, ResMut};
use bevy_egui::egui::{self, Align, Button, Layout, Ui, vec2};

use crate::app::Dialog;
use crate::app::campaign::{Board, Campaign, Hand, Leave, Petition, Seen, ending, go_on};
use crate::app::guide::Control;
use crate::app::table::Framing;
use crate::app::ui::{guide, theme};

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    (campaign, seen, hand, board): (Res<Campaign>, Res<Seen>, Res<Hand>, Res<Board>),
    mut framing: ResMut<Framing>,
    mut dialog: ResMut<Dialog>,
    mut petitions: MessageWriter<Petition>,
) {
    egui::Panel::bottom("petitions").resizable(false).frame(theme::panel(12, 7)).show(ui, |ui| {
        let (narrow, asked) = (ui.available_width() < 900.0, seen.asked.is_some());
        if narrow {
            ui.spacing_mut().button_padding.x = 4.0;
            ui.spacing_mut().item_spacing.x = 4.0;
        }
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 30.0), Layout::right_to_left(Align::Center), |ui| {
            if let Some(button) = ending(&seen).map(|label| ui.add(theme::primary(label))) {
                guide::spot(ui, Control::GoOn, button.rect);
                petitions.write_batch(button.clicked().then(|| go_on(&seen, &hand, &mut dialog)).flatten());
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if ui.button("Menu").clicked() {
                    *dialog = Dialog::Menu;
                }
                if ui.button("Help").clicked() {
                    *dialog = Dialog::Help;
                }
                if ui.button("Whole map").on_hover_text("Drag to pan, and use the wheel to zoom.").clicked() {
                    framing.glide_to(board.whole());
                }
                ui.separator();
                let undo = ui.add_enabled(asked && campaign.ledger.can_undo(), Button::new("Undo"));
                petitions.write_batch(undo.clicked().then_some(Petition::Undo));
                ui.label(theme::faded(if narrow { "Steward:" } else { "  Leave to my steward:" }));
                for (label, help, leave) in [
                    ("This", "He answers until you are asked something else.", Leave::Question),
                    ("The round", "He plays the rest of the round, and leaves its table battles to you.", Leave::Round),
                ] {
                    let button = ui.add_enabled(asked, Button::new(label)).on_hover_text(help);
                    petitions.write_batch(button.clicked().then_some(Petition::Delegate(leave)));
                }
            });
        });
    });
}
