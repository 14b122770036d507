//! The ways into the guided battle from the menu, and on from it when it is over.

use bevy::prelude::{Commands, InMut, ResMut, World};
use bevy_egui::egui::{self, Align2, Ui};

use super::card;
use crate::app::guide::Course;
use crate::app::lobby::Lobby;
use crate::app::settings::Settings;
use crate::app::ui::theme;
use crate::app::{Dialog, Screen, lobby};

pub(super) fn card(InMut(ui): InMut<Ui>, mut commands: Commands, mut settings: ResMut<Settings>) {
    if !settings.offer_battle {
        return;
    }
    let room = ui.available_rect_before_wrap();
    let room = room.shrink((room.width() * 0.04).min(32.0));
    egui::Area::new("offer".into()).pivot(Align2::RIGHT_BOTTOM).fixed_pos(room.right_bottom()).show(ui.ctx(), |ui| {
        ui.set_width(room.width().min(330.0));
        card::slip(ui, "New to the table?", "Learn in five minutes", |ui| {
            ui.label(
                "Lead seven elements in a small battle, with a guide at your elbow. After it you need no rulebook.",
            );
            ui.horizontal_wrapped(|ui| {
                if ui.add(theme::primary("Teach me")).clicked() {
                    commands.queue(lobby::begin_the_guide);
                }
                settings.offer_battle &= !ui.button("No, thanks").on_hover_text("It stays on the menu.").clicked();
            });
        });
    });
}

/// The menu's button. `is_under_way`: the guided battle is on the table, and unfinished.
pub(in crate::app::ui) fn entry(ui: &mut Ui, commands: &mut Commands, is_under_way: bool) {
    if is_under_way {
        let [back, again] = ui.columns_const(|[left, right]| {
            [theme::wide(left, "Back to the guide").clicked(), theme::wide(right, "Start it again").clicked()]
        });
        if back {
            commands.queue(|world: &mut World| {
                world.get_resource_mut::<Course>().into_iter().for_each(|mut it| it.left = false);
                world.insert_resource(Screen::Battle);
            });
        } else if again {
            commands.queue(lobby::begin_the_guide);
        }
    } else if theme::wide(ui, "Learn to play: the guided battle").clicked() {
        commands.queue(lobby::begin_the_guide);
    }
}

/// In the result of the guided battle.
pub(in crate::app::ui) fn what_next(ui: &mut Ui, commands: &mut Commands, dialog: &mut Dialog) {
    ui.label("That is the game. Any rule that you have not met gets a hint when it comes up, and Help has them all.");
    theme::caption(ui, "What to try next");
    if theme::wide_primary(ui, "Hold the palisades at Nagashino").clicked() {
        *dialog = Dialog::None;
        commands.queue(|world: &mut World| {
            let found = world.resource::<Lobby>().famous().cloned();
            found.into_iter().for_each(|it| lobby::choose(world, &it));
        });
    }
    ui.columns_const(|[left, right]| {
        if theme::wide(left, "Start a campaign").clicked() {
            *dialog = Dialog::None;
            commands.insert_resource(Screen::Founding);
        }
        if theme::wide(right, "Fight this again").clicked() {
            commands.queue(lobby::begin_the_guide);
        }
    });
    ui.separator();
}
