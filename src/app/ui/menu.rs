//! The first screen: Continue, the scenarios, and everything else.

use bevy::prelude::{AppExit, Commands, InMut, Res, ResMut, World};
use bevy_egui::egui::{self, Label, RichText, Sense, Ui, UiBuilder};
use gunbai_rules::stored::Scenario;

use super::files::Files;
use super::lobby::{self, Lobby};
use super::{Dialog, Screen, theme};
use crate::app::Folders;
use crate::app::battle::Battle;
use crate::app::campaign::Campaign;

const BUTTON_ROW: f32 = 46.0;

/// The column at the left that every screen but the battle is written in.
pub(super) fn column(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    column_frame(ui, |ui| egui::ScrollArea::vertical().auto_shrink(false).show(ui, contents).inner);
}

/// As `column`, with a row of buttons that stays in view however long the contents are.
pub(super) fn column_over(ui: &mut Ui, contents: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui)) {
    column_frame(ui, |ui| {
        let room = (ui.available_height() - BUTTON_ROW).max(0.0);
        egui::ScrollArea::vertical().auto_shrink([false, true]).max_height(room).show(ui, contents);
        ui.add_space(10.0);
        ui.horizontal(buttons);
    });
}

fn column_frame(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    egui::Panel::left("column").resizable(false).exact_size(390.0).frame(theme::panel(24, 14)).show(ui, contents);
}

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    (lobby, battle, folders): (Res<Lobby>, Res<Battle>, Res<Folders>),
    campaign: Option<Res<Campaign>>,
    mut screen: ResMut<Screen>,
    mut dialog: ResMut<Dialog>,
    mut files: ResMut<Files>,
) {
    column(ui, |ui| {
        ui.horizontal(|ui| {
            ui.label(theme::title("Gunbai", 44.0));
            ui.label(RichText::new("軍配").size(30.0).color(theme::VERMILION));
        });
        ui.label(RichText::new("Miniatures battles of Sengoku Japan").color(theme::FADED));
        ui.separator();
        let last = lobby.shelved.as_ref().or(Some(&*battle).filter(|it| it.path.is_some()));
        let last = last.map(|it| format!("{}. {}", it.game.header().scenario.title, lobby::recap(it)));
        if let Some(recap) = campaign.map(|it| super::campaign::dialogs::recap(&it.ledger)).or(last) {
            if ui.add_sized([ui.available_width(), 34.0], theme::primary("Continue")).clicked() {
                commands.queue(lobby::resume);
            }
            ui.label(RichText::new(recap).size(12.5));
        }
        theme::caption(ui, "Conquer Japan");
        if theme::wide(ui, "Start a campaign").clicked() {
            *screen = Screen::Founding;
        }
        theme::caption(ui, "Fight a battle");
        for scenario in &lobby.scenarios {
            if entry(ui, scenario) {
                let scenario = scenario.clone();
                commands.queue(move |world: &mut World| lobby::choose(world, &scenario));
            }
        }
        if theme::wide(ui, "Quick battle: choose the armies").clicked() {
            *screen = Screen::Muster;
        }
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            if ui.button("Open a file").clicked() {
                files.open(&folders);
            }
            for (label, its) in [("Options", Dialog::Options), ("Help", Dialog::Help)] {
                if ui.button(label).clicked() {
                    *dialog = its;
                }
            }
            if ui.button("Quit").clicked() {
                commands.write_message(AppExit::Success);
            }
        });
    });
}

/// Says whether it was clicked.
fn entry(ui: &mut Ui, scenario: &Scenario) -> bool {
    let (attacker, defender) = (&scenario.armies.attacker, &scenario.armies.defender);
    let (rect, row) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 48.0), Sense::click());
    row.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("Fight {}", scenario.title)));
    let look = ui.style().interact(&row);
    ui.painter().rect(rect, 2, look.bg_fill, look.bg_stroke, egui::StrokeKind::Inside);

    let inside = UiBuilder::new().max_rect(rect.shrink2(egui::vec2(8.0, 6.0)));
    let ui = &mut ui.new_child(inside.layout(egui::Layout::left_to_right(egui::Align::Center)));
    [attacker, defender].into_iter().for_each(|army| theme::crest(ui, army.clan, 30.0));
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(Label::new(theme::title(&scenario.title, 15.0)).truncate());
        let sizes = format!(
            "{} against {} elements",
            super::briefing::open_count(attacker),
            super::briefing::open_count(defender)
        );
        let date = scenario.date.iter().filter(|_| scenario.generate.is_none());
        ui.add(Label::new(theme::faded(date.fold(sizes, |sizes, date| format!("{date}  ·  {sizes}")))).truncate());
    });
    row.clicked()
}
