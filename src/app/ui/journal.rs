//! The panel at the right: the log in plain sentences, the dice so far, the coach and the briefing.

use bevy::prelude::{InMut, Local, MessageWriter, Res, ResMut, Resource};
use bevy_egui::egui::{self, Ui};

use super::coach::Wish;
use super::real_table::Desk;
use super::{briefing, dice, guide, log, plot, skirmish, theme};
use crate::app::battle::{Battle, Coach, Journal, Lesson, Playback, Shown, Spotlight};
use crate::app::guide::{Course, Hints};
use crate::app::settings::Settings;
use crate::app::table::{Framing, View};

/// In points: a narrower window folds the panel away, and a lower panel shows one thing at a time.
const NARROW: f32 = 900.0;
const LOW: f32 = 400.0;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Log,
    Dice,
    Coach,
    Briefing,
}

fn is_folded(ui: &Ui, settings: &Settings) -> bool {
    settings.log_folded.unwrap_or(ui.ctx().content_rect().width() < NARROW)
}

/// Whether the panel is there to hold a card.
pub(super) fn has_room(ui: &Ui, settings: &Settings, battle: &Battle) -> bool {
    !is_folded(ui, settings) || battle.is_on_a_real_table()
}

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    (battle, journal): (Res<Battle>, Res<Journal>),
    (mut shown, mut playback, mut coach): (ResMut<Shown>, ResMut<Playback>, ResMut<Coach>),
    mut spotlight: ResMut<Spotlight>,
    mut framing: ResMut<Framing>,
    (mut tab, mut heights): (ResMut<Tab>, Local<log::Heights>),
    (mut course, mut hints, mut settings): (Option<ResMut<Course>>, ResMut<Hints>, ResMut<Settings>),
    (mut lessons, mut desk): (MessageWriter<Lesson>, Desk),
) {
    if shown.steps != spotlight.steps {
        *spotlight = Spotlight { at: None, steps: shown.steps };
    }
    let is_folded = is_folded(ui, &settings);
    let course = course.as_deref_mut().filter(|it| it.card.is_some());
    if course.is_none() && !has_room(ui, &settings, &battle) {
        return folded(ui, &mut hints, &mut settings);
    }
    let (share, least) = if course.is_some() { (0.24, 270.0) } else { (0.22, 230.0) };
    let width = (ui.available_width() * share).clamp(least, 330.0);
    egui::Panel::right("journal").resizable(false).exact_size(width).frame(theme::panel(10, 10)).show(ui, |ui| {
        // A low window has room for the card or the log, but not both.
        let is_low = ui.available_height() < LOW;
        let is_busy = battle.is_on_a_real_table() || shown.query(&battle).is_some();
        let has_card = course.is_some() || hints.shown().is_some() || is_busy;
        if has_card {
            egui::ScrollArea::vertical().id_salt("card").auto_shrink([false, true]).show(ui, |ui| {
                desk.card(ui, &battle, &shown);
                match course {
                    Some(course) => guide::lesson(ui, course, &mut settings),
                    None if is_busy => {}
                    None => guide::hint(ui, &mut hints, &mut settings),
                }
            });
        }
        if has_card && is_low {
            return;
        } else if is_folded {
            return unfold(ui, &mut settings);
        }
        tabs(ui, &mut tab, &mut settings);
        let scenario = &battle.game.header().scenario;
        if *tab == Tab::Log && [shown.plot.aims.len(), shown.plot.commands.len(), shown.plot.reserves.len()] != [0; 3] {
            let area = egui::ScrollArea::vertical().id_salt("plot").auto_shrink([false, true]);
            area.max_height(ui.available_height() * if has_card { 0.35 } else { 0.6 }).show(ui, |ui| {
                plot::standing(ui, &shown.plot, scenario);
                shown.skirmishing.iter().for_each(|it| skirmish::boons::standing(ui, it, &battle, &shown));
            });
            ui.separator();
        }
        let area =
            egui::ScrollArea::vertical().id_salt(*tab as u8).auto_shrink(false).stick_to_bottom(*tab == Tab::Log);
        area.show(ui, |ui| match *tab {
            Tab::Log => {
                let lines = journal.lines(shown.steps, playback.so_far().count());
                if let Some(at) = log::lines(ui, lines, &mut heights) {
                    spotlight.at = Some(at);
                    framing.glide_to(View::Place(at));
                }
            }
            Tab::Dice => dice::tally(ui, &battle, &journal, &shown),
            Tab::Coach => {
                coach.consulted = true;
                match super::coach::tab(ui, &battle, &shown, &coach) {
                    Some(Wish::Lesson(lesson)) => drop(lessons.write(lesson)),
                    Some(Wish::Seek(steps)) => playback.seek(&battle, &mut shown, steps),
                    None => {}
                }
            }
            Tab::Briefing => {
                briefing::story(ui, scenario);
                plot::briefing(ui, &shown.plot, scenario);
            }
        });
    });
}

fn tabs(ui: &mut Ui, tab: &mut Tab, settings: &mut Settings) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = ((ui.available_width() - 185.0) / 10.0).max(2.0);
        for (its, label) in [(Tab::Log, "Log"), (Tab::Dice, "Dice"), (Tab::Coach, "Coach"), (Tab::Briefing, "Briefing")]
        {
            theme::tab(ui, tab, its, label);
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let fold = ui.button("»").on_hover_text("Fold the log away");
            fold.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, "Fold the log away"));
            if fold.clicked() {
                settings.log_folded = Some(true);
            }
        });
    });
    ui.separator();
}

/// All that is left of the panel is a button in the corner, over any hint.
fn folded(ui: &mut Ui, hints: &mut Hints, settings: &mut Settings) {
    let room = ui.available_rect_before_wrap().shrink(6.0);
    let corner = |id: &str, down| {
        egui::Area::new(egui::Id::new(id))
            .pivot(egui::Align2::RIGHT_TOP)
            .fixed_pos(room.right_top() + egui::vec2(0.0, down))
    };
    corner("unfold", 0.0).show(ui.ctx(), |ui| unfold(ui, settings));
    if hints.shown().is_some() {
        corner("hint", 30.0).show(ui.ctx(), |ui| {
            ui.set_width((room.width() * 0.38).clamp(200.0, 290.0));
            let height = room.height() - 30.0;
            let area = egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height);
            area.show(ui, |ui| guide::hint(ui, hints, settings));
        });
    }
}

fn unfold(ui: &mut Ui, settings: &mut Settings) {
    if ui.add(egui::Button::new("« Log").wrap_mode(egui::TextWrapMode::Extend)).clicked() {
        settings.log_folded = Some(false);
    }
}
