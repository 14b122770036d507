//! The campaign's menu, and the card that hides one player's secrets from the next.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::{self, Ui};

use super::crest;
use crate::app::Dialog;
use crate::app::campaign::{Campaign, Petition, Seen};
use crate::app::settings::Settings;
use crate::app::ui::files::Files;
use crate::app::ui::{dialogs, seats, theme};

pub(in crate::app::ui) fn menu(
    ui: &mut Ui,
    campaign: &Campaign,
    dialog: &mut Dialog,
    settings: &mut Settings,
    files: &mut Files,
) -> Option<Petition> {
    let (ledger, mut petition) = (&campaign.ledger, None);
    ui.heading("The campaign");
    for clan in ledger.campaign().clans_in_play() {
        ui.horizontal(|ui| {
            crest(ui, ledger.campaign(), clan, 24.0);
            let chosen = seats::seat_box(ui, clan.index(), ledger.seat(clan));
            petition = chosen.map(|seat| Petition::Seat(clan, seat)).or(petition.take());
            ui.add(egui::Label::new(theme::title(ledger.campaign().clan_name(clan), 15.0)).truncate());
        });
    }
    ui.checkbox(&mut settings.every_battle, "Ask me about every dice battle that I defend");
    ui.separator();
    if theme::wide_primary(ui, "Back to the map").clicked() {
        *dialog = Dialog::None;
    }
    dialogs::housekeeping(ui, &campaign.path, campaign.autosave.has_failed(), dialog, files);
    ui.label(theme::faded(&ledger.campaign().charter().map.credit));
    petition
}

pub(super) fn hand_over(InMut(ui): InMut<Ui>, campaign: Res<Campaign>, mut seen: ResMut<Seen>) {
    let Some(clan) = seen.covered else { return };
    let name = seen.campaign.clan_name(clan);
    egui::Modal::new("hand-over".into()).frame(egui::Frame::NONE).show(ui.ctx(), |ui| {
        ui.set_width(350.0);
        theme::sheet(ui, 22, |ui| {
            ui.vertical_centered(|ui| {
                crest(ui, &seen.campaign, clan, 72.0);
                ui.label(theme::title(format!("For {name}'s eyes only"), 20.0));
                ui.label("Everyone else, please look away.");
                if ui.add(theme::primary(&format!("I am {name}"))).clicked() {
                    seen.uncover(&campaign);
                }
            })
        });
    });
}
