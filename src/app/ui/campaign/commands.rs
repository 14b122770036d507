//! The bar at the bottom: undo, the steward, and the end of a phase.

use bevy::prelude::{InMut, MessageWriter, Res, ResMut};
use bevy_egui::egui::{self, Align, Button, Layout, Ui, vec2};
use gunbai_rules::campaign::{Order, Phase, Prompt};

use crate::app::campaign::{Board, Campaign, Hand, Leave, Petition, Seen};
use crate::app::table::Framing;
use crate::app::ui::{Dialog, theme};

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
            if let Some(label) = ending(&seen).filter(|&label| ui.add(theme::primary(label)).clicked()) {
                match forgotten(&seen, &hand) {
                    Some(warning) => {
                        *dialog =
                            Dialog::Petition { title: label.into(), warning, petition: Petition::Order(Order::End) }
                    }
                    None => drop(petitions.write(Petition::Order(Order::End))),
                }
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

pub(super) fn ending(seen: &Seen) -> Option<&'static str> {
    Some(match (seen.asked?.1, seen.campaign.war().phase) {
        (Prompt::Levy, _) => "Finish levying",
        (Prompt::Ronin, _) => "Finish hiring",
        (Prompt::War, Phase::March) => "Finish moving",
        (Prompt::War, Phase::Declare) => "Finish declaring",
        (Prompt::War, Phase::Fight) => "Finish fighting",
        (Prompt::War, Phase::Final) => "End turn",
        _ => return None,
    })
}

/// What would be thrown away by going on.
fn forgotten(seen: &Seen, hand: &Hand) -> Option<String> {
    let campaign = &seen.campaign;
    let is_open = |order: &Order| match *order {
        Order::March { to, .. } | Order::Move { to, .. } => campaign[to].field.is_none().then_some(to),
        _ => None,
    };
    match (seen.asked?.1, campaign.war().phase) {
        (Prompt::Levy, _) if seen.options.len() > 1 => {
            Some("Your koku would still buy more, and cannot be kept.".into())
        }
        (Prompt::Ronin, _) if !hand.lit(seen).is_empty() => {
            Some("You have paid for ronin who are not yet placed.".into())
        }
        (Prompt::War, Phase::Fight) if !campaign.war().attacks.is_empty() => {
            Some("Some of your battles have not been fought.".into())
        }
        (Prompt::War, Phase::Final) => {
            let at = seen.options.iter().find_map(is_open)?;
            Some(format!("{} lies open, and you could still move into it.", campaign.province_name(at)))
        }
        _ => None,
    }
}
