//! For the demonstrator: what the keys do while the show is paused, and its menu.

use bevy::prelude::{AppExit, Commands, InMut, Res, ResMut};
use bevy_egui::egui::{self, Ui};

use super::theme;
use crate::app::actions::key_name;
use crate::app::settings::Settings;
use crate::app::show::{Kiosk, Show};
use crate::app::{Action, Dialog, lobby};

pub(super) fn hints(InMut(ui): InMut<Ui>, settings: Res<Settings>) {
    let [pause, next, menu] = [Action::Pause, Action::GoOn, Action::Menu].map(|it| key_name(settings.key(it)));
    egui::Panel::bottom("paused").resizable(false).frame(theme::panel(12, 8)).show(ui, |ui| {
        let keys = format!("{pause}: go on   {next}: next battle   {menu}: menu");
        ui.vertical_centered(|ui| {
            ui.label(format!("Paused. Point at anything, drag to draw, right-drag to orbit.   {keys}"))
        });
    });
}

pub(super) fn menu(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    (mut show, mut dialog): (ResMut<Show>, ResMut<Dialog>),
    kiosk: Option<Res<Kiosk>>,
) {
    if *dialog != Dialog::None {
        return;
    }
    egui::Modal::new("lectern".into()).frame(egui::Frame::NONE).show(ui.ctx(), |ui| {
        theme::sheet(ui, 22, |ui| {
            ui.set_width(380.0);
            egui::ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 80.0).show(ui, |ui| {
                ui.heading("The show");
                ui.label(theme::faded(format!("Battles shown so far: {}.", show.battles)));
                if theme::wide_primary(ui, "Go on").clicked() {
                    (show.menu_open, show.paused) = (false, false);
                }
                if theme::wide(ui, "Next battle").clicked() {
                    show.skip();
                }
                if theme::wide(ui, "Options").clicked() {
                    *dialog = Dialog::Options;
                }
                if kiosk.is_none() && theme::wide(ui, "Main menu").clicked() {
                    commands.queue(lobby::leave_the_show);
                }
                if theme::wide(ui, "Quit").clicked() {
                    commands.write_message(AppExit::Success);
                }
                for why in &show.skipped {
                    let summary = why.lines().take(2).map(str::trim).collect::<Vec<_>>().join(" ").replace("-->", "in");
                    ui.label(
                        theme::faded(format!("Skipped: {}", summary.trim_start_matches("error: ")))
                            .color(theme::alarm(ui)),
                    );
                }
            });
        })
    });
}
