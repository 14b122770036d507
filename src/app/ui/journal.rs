//! The panel at the right: the log in plain sentences, the dice so far, the coach and the briefing.

use bevy::prelude::{InMut, MessageWriter, Res, ResMut, Resource};
use bevy_egui::egui::{self, Label, RichText, Sense, Ui};
use gunbai_rules::view::Tone;

use super::coach::Wish;
use super::{briefing, dice, plot, theme};
use crate::app::battle::{Battle, Coach, Journal, Lesson, Playback, Shown, Spotlight};
use crate::app::table::{Framing, View};

/// Older lines are reached by the timeline, so that a long game costs no more to draw than a short one.
const LINES_KEPT: usize = 160;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Log,
    Dice,
    Coach,
    Briefing,
}

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    (battle, journal): (Res<Battle>, Res<Journal>),
    (mut shown, mut playback, mut coach): (ResMut<Shown>, ResMut<Playback>, ResMut<Coach>),
    mut spotlight: ResMut<Spotlight>,
    mut framing: ResMut<Framing>,
    mut tab: ResMut<Tab>,
    mut lessons: MessageWriter<Lesson>,
) {
    if shown.steps != spotlight.steps {
        *spotlight = Spotlight { at: None, steps: shown.steps };
    }
    let width = (ui.available_width() * 0.2).clamp(200.0, 300.0);
    egui::Panel::right("journal").resizable(false).exact_size(width).frame(theme::panel(10, 8)).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = (width - 180.0) / 9.0;
            for (its, label) in
                [(Tab::Log, "Log"), (Tab::Dice, "Dice"), (Tab::Coach, "Coach"), (Tab::Briefing, "Briefing")]
            {
                ui.selectable_value(&mut *tab, its, label);
            }
        });
        ui.separator();
        let scenario = &battle.game.header().scenario;
        if *tab == Tab::Log && [shown.plot.aims.len(), shown.plot.commands.len(), shown.plot.reserves.len()] != [0; 3] {
            let area = egui::ScrollArea::vertical().id_salt("plot").auto_shrink([false, true]);
            area.max_height(ui.available_height() * 0.6).show(ui, |ui| plot::standing(ui, &shown.plot, scenario));
            ui.separator();
        }
        let area =
            egui::ScrollArea::vertical().id_salt(*tab as u8).auto_shrink(false).stick_to_bottom(*tab == Tab::Log);
        area.show(ui, |ui| match *tab {
            Tab::Log => {
                let lines = journal.lines(shown.steps, playback.so_far().count());
                if lines.len() > LINES_KEPT {
                    ui.label(theme::faded("Drag the timeline back for earlier lines."));
                }
                ui.spacing_mut().item_spacing.y = 3.0;
                for alike in lines[lines.len().saturating_sub(LINES_KEPT)..].chunk_by(|a, b| a.text == b.text) {
                    let line = &alike[0];
                    let words =
                        if alike.len() > 1 { format!("{} × {}", line.text, alike.len()) } else { line.text.clone() };
                    if let (true, Some(at)) = (sentence(ui, &words, line.tone, line.at.is_some()), line.at) {
                        spotlight.at = Some(at);
                        framing.glide_to(View::Place(at));
                    }
                }
            }
            Tab::Dice => dice::tally(ui, &battle, &journal, shown.steps),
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

/// Says whether it was clicked.
pub(super) fn sentence(ui: &mut Ui, words: &str, tone: Tone, has_a_place: bool) -> bool {
    let text = RichText::new(words).size(12.5);
    let text = match tone {
        Tone::Heading => {
            ui.add_space(7.0);
            theme::title(words, 13.5).color(theme::GOLD)
        }
        Tone::Plain => text,
        Tone::Detail => theme::faded(words),
        Tone::Grave => text.color(theme::ALARM),
        Tone::Speech => text.italics().color(theme::GOLD),
    };
    let label = ui.add(Label::new(text).wrap().sense(if has_a_place { Sense::click() } else { Sense::hover() }));
    if has_a_place && label.hovered() {
        ui.painter().vline(label.rect.left() - 3.0, label.rect.y_range(), (2.0, theme::GOLD));
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    label.clicked()
}
