//! The bar along the top: the pages, undo, the files, and the ways out.

use bevy::prelude::{Commands, InMut, ResMut, World};
use bevy_egui::egui::{self, Align, Button, Key, Layout, Modifiers, Ui};
use gunbai_rules::Side;
use gunbai_rules::stored::Scenario;
use gunbai_rules::table::Edge;

use super::{fields, filing};
use crate::app::studio::{Page, Studio, Tool, ask_to_start_on};
use crate::app::table::{Framing, View};
use crate::app::ui::theme;
use crate::app::{Dialog, lobby};
use crate::store;

const PAGES: [(Page, &str); 7] = [
    (Page::Table, "Table"),
    (Page::Ground, "Ground"),
    (Page::Armies, "Armies"),
    (Page::Plot, "Plot"),
    (Page::Scripts, "Scripts"),
    (Page::Test, "Test"),
    (Page::Print, "Print"),
];

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut studio: ResMut<Studio>,
    mut framing: ResMut<Framing>,
    mut dialog: ResMut<Dialog>,
) {
    egui::Panel::top("studio bar").resizable(false).frame(theme::panel(10, 6)).show(ui, |ui| {
        fields::tighten(ui);
        let pages = |ui: &mut Ui, studio: &mut Studio| {
            let mut page = studio.page;
            PAGES.into_iter().for_each(|(its, label)| theme::tab(ui, &mut page, its, label));
            if page != studio.page {
                studio.turn_to(page);
            }
        };
        let is_narrow = ui.available_width() < 1120.0;
        ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), 30.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                play(ui, &mut studio, &mut commands);
                if ui.button("Leave").on_hover_text("To the main menu. The draft is kept.").clicked() {
                    studio.take_up(Tool::Pointer);
                    studio.trial.stop();
                    commands.queue(lobby::leave_the_studio);
                }
                if ui.button("Help").clicked() {
                    *dialog = Dialog::Help;
                }
                ui.separator();
                let near =
                    if studio.draft.armies.attacker.edge == Edge::South { Side::Attacker } else { Side::Defender };
                for (label, view) in [("3D", View::Table(near)), ("Plan", View::Plan)] {
                    if ui.button(label).clicked() {
                        framing.glide_to(view);
                    }
                }
                ui.separator();
                if ui.add_enabled(studio.draft.can_redo(), Button::new("Redo")).clicked() {
                    studio.redo();
                }
                if ui
                    .add_enabled(studio.draft.can_undo() || !studio.hand.stroke.is_empty(), Button::new("Undo"))
                    .clicked()
                {
                    studio.undo();
                }
                ui.separator();
                files(ui, &studio, &mut commands);
                if !is_narrow {
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| pages(ui, &mut studio));
                }
            },
        );
        if is_narrow {
            ui.horizontal(|ui| pages(ui, &mut studio));
        }
    });
}

fn play(ui: &mut Ui, studio: &mut Studio, commands: &mut Commands) {
    let button =
        ui.add_enabled(studio.draft.faults().is_empty(), theme::primary("Play").min_size(egui::vec2(76.0, 30.0)));
    if button.on_disabled_hover_text("Mend its problems first.").clicked() {
        studio.take_up(Tool::Pointer);
        studio.trial.stop();
        studio.is_lent = true;
        let scenario = Scenario::clone(&studio.draft);
        commands.queue(move |world: &mut World| lobby::choose(world, &scenario));
    }
}

fn files(ui: &mut Ui, studio: &Studio, commands: &mut Commands) {
    let file = studio.keeping.file();
    let is_saved = file.is_some() && !studio.is_unsaved();
    let help = file.map_or("This scenario has no file yet.".to_owned(), |it| it.display().to_string());
    let save =
        ui.add_enabled(!is_saved, Button::new(if is_saved { "Saved" } else { "Save" }).min_size(egui::vec2(56.0, 0.0)));
    let is_keyed = ui.input_mut(|it| it.consume_key(Modifiers::COMMAND, Key::S));
    if save.on_hover_text(&help).on_disabled_hover_text(&help).clicked() || is_keyed {
        commands.queue(|world: &mut World| filing::save(world, |_| {}));
    }
    ui.menu_button("File", |ui| {
        if ui.button("New").clicked() {
            commands.queue(|world: &mut World| ask_to_start_on(world, None));
        }
        if ui.button("Open a scenario").clicked() {
            commands.queue(filing::open);
        }
        ui.menu_button("Start from", |ui| {
            for name in store::bundled_names().filter(|name| ui.button(*name).clicked()) {
                commands.queue(move |world: &mut World| ask_to_start_on(world, Some(name.into())));
            }
        });
        if ui.button("Save as").clicked() {
            commands.queue(|world: &mut World| filing::save_as(world, |_| {}));
        }
    });
}
