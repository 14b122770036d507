//! The slip of paper that the guide writes on.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Color32, FontId, Frame, Margin, RichText, TextFormat, Ui};

use crate::app::Action;
use crate::app::actions::key_name;
use crate::app::settings::Settings;
use crate::app::ui::theme;

/// A low window has the card in smaller print, so that none of it is out of sight.
fn is_cramped(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < 450.0
}

pub(super) fn slip<R>(ui: &mut Ui, heading: &str, title: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let is_cramped = is_cramped(ui);
    theme::sheet(ui, if is_cramped { 10 } else { 14 }, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        if !is_cramped {
            ui.label(
                RichText::new(heading.to_uppercase()).size(10.0).extra_letter_spacing(1.2).color(theme::accent(ui)),
            );
        }
        ui.label(theme::title(title, if is_cramped { 14.0 } else { 18.0 }));
        ui.spacing_mut().item_spacing.y = if is_cramped { 4.0 } else { 8.0 };
        ui.add_space(2.0);
        contents(ui)
    })
}

/// With each `{Action}` as its key now is, and each `*name*` in vermilion.
pub(super) fn words(ui: &mut Ui, markup: &str, settings: &Settings) {
    let keyed = |text: String, action| text.replace(&format!("{{{action:?}}}"), &key_name(settings.key(action)));
    let mut job = LayoutJob::default();
    for (nth, part) in Action::all().fold(markup.to_owned(), keyed).split('*').enumerate() {
        let colour = if nth % 2 == 1 { theme::accent(ui) } else { ui.visuals().text_color() };
        job.append(
            part,
            0.0,
            TextFormat::simple(FontId::proportional(if is_cramped(ui) { 11.5 } else { 13.5 }), colour),
        );
    }
    ui.label(job);
}

/// What the player is to do, set apart from the rule.
pub(super) fn deed(ui: &mut Ui, markup: &str, settings: &Settings) {
    let frame = Frame::new().fill(Color32::from_rgb(252, 246, 228));
    let drawn = frame.inner_margin(Margin { left: 10, right: 6, top: 6, bottom: 6 }).show(ui, |ui| {
        ui.set_width(ui.available_width());
        words(ui, markup, settings);
    });
    let rect = drawn.response.rect;
    ui.painter().vline(rect.left() + 1.5, rect.y_range(), (3.0, theme::VERMILION));
}
