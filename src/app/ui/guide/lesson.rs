//! The card of the guided battle.

use bevy_egui::egui::Ui;

use super::card;
use crate::app::guide::{Course, Lesson};
use crate::app::settings::Settings;
use crate::app::ui::theme;

pub(in crate::app::ui) fn lesson(ui: &mut Ui, course: &mut Course, settings: &mut Settings) {
    let Some(lesson) = course.card.as_ref().map(|it| it.lesson) else { return };
    let (is_taught, all) = (Lesson::COURSE.contains(&lesson), Lesson::COURSE.len());
    let heading = match is_taught {
        true => format!("Lesson {} of {all}", (course.lessons_learned() + 1).min(all)),
        false => "The guided battle".to_owned(),
    };
    let [title, rule, deed] = lesson.words();
    card::slip(ui, &heading, title, |ui| {
        card::words(ui, rule, settings);
        card::deed(ui, deed, settings);
        ui.horizontal(|ui| {
            let pass = if lesson.is_reading() { theme::primary("Next") } else { theme::quiet("Skip this") };
            if is_taught && ui.add(pass).clicked() {
                settings.hinted.extend(lesson.rules().iter().filter(|_| lesson.is_reading()));
                course.learn(lesson);
            }
            ui.add_space(if is_taught { 6.0 } else { 0.0 });
            course.left |= ui.add(theme::quiet("Leave the guide")).on_hover_text("The battle goes on.").clicked();
        });
    });
}
